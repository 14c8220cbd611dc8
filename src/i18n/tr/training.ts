import type { training as english } from '../en/training';
import type { Translated } from '../translated';

export const training: Translated<typeof english> = {
  label: 'Eğitiliyor',
  corpusName: 'Derlem',
  summary:
    '{{tokens, number}} sözcüklük metinde {{words, number}} sözcük {{seconds, duration}} içinde eğitildi ve {{file}} yazıldı.',
  rate: '{{backend}} · {{rate, number}} sözcük/sn · {{remainingSeconds, duration}} kaldı',
  tooSmall:
    '{{name}} öğrenmek için çok küçük: en az {{minCount}} kez geçen yalnızca {{wordCount, number}} farklı sözcük var, oysa {{minWordCount}} gerekiyor. Metin ekleyin ya da en az geçiş sayısını düşürün.',
  tooLarge:
    'Bu model tek parça {{gigabytes, fixed(decimals: 1)}} GB istiyor; bu arka uç o kadarına izin vermiyor. En az geçiş sayısını artırın ya da boyut sayısını düşürün.',
  diverged: 'Eğitim bu aygıtta kararsızlaştı. CPU’yu seçip yeniden çalıştırın.',
};
