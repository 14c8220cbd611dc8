import type { storage as english } from '../en/storage';
import type { Translated } from '../translated';

export const storage: Translated<typeof english> = {
  title: 'Depolama',
  intro:
    'Çalışmalarınız bu bilgisayarda, bu tarayıcıda tutulur. Proje dosyası bir çalışmayı güvenceye alır ya da başka yere taşır.',
  used: 'Tarayıcının izin verdiği {{quota}} alandan {{used}} kullanılıyor',
  uncompressed: 'Aşağıdaki boyutlar, tarayıcı sıkıştırmadan önceki boyutlardır.',
  none: 'Henüz kayıtlı çalışma yok.',
  groups: { texts: 'Metinler', models: 'Modeller', results: 'Sonuçlar' },
  sized: '“{{name}}” ({{size, bytes}})',
  full: 'Tarayıcıda Isogloss için yer kalmadı. Kaydedilmiş olanlar sağlam. Diskte yer açın ya da Depolama’dan bir çalışmayı silip yeniden deneyin. En büyükleri: {{studies}}.',
  fullAndEmpty: 'Tarayıcıda Isogloss için yer kalmadı. Diskte yer açın ya da gizli pencereden çıkıp yeniden deneyin.',
  unavailable:
    'Bu tarayıcı Isogloss’un veri saklamasına izin vermiyor. Bu sayfa için site verilerine izin verip sayfayı yenileyin.',
  newerDatabase:
    'Çalışmalarınız en son Isogloss’un daha yeni bir sürümüyle açılmış. O sürümü almak için sayfayı yenileyin.',
  inUse: 'Bu çalışma başka bir sekmede açık. Önce orada kapatın.',
  incompleteModel:
    'Kayıtlı bir modelin bir bölümü eksik. Yeni bir çalışmada ya da boş bir --cache dizininde yeniden çalıştırın.',
  persistent: 'Tarayıcı, siz silene dek çalışmalarınızı saklamayı kabul etti.',
  notPersistent:
    'Tarayıcı çalışmalarınızı kalıcı olarak saklamayı kabul etmedi; disk dolarsa silebilir. Önemli olanları proje dosyası olarak kaydedin.',
  askAgain: 'Yeniden iste',
  refusedAgain: 'Reddetti. Chrome genellikle sayfa yer imlerine eklenince ya da yüklenince kabul eder.',
  project: {
    menu: 'Proje dosyası',
    about: 'Başka bir tarayıcıda eksiksiz açılan tek bir dosya.',
    whole: 'İndir',
    withTexts: 'Metinleriyle',
    withoutTexts: 'Metinleri olmadan',
    withoutAbout:
      'Metinsiz dosyada sonuçlar, süzgeç değerleriyle ayarlar, modeller, sözcük sayıları, belge adları ve yılları bulunur; metnin kendisi bulunmaz.',
    metadata: 'Metinsiz dosyada kalacak üstveriler',
    changed: 'Proje dosyası yazılırken çalışma değişti. Yeniden kaydedin.',
    open: 'Proje dosyası aç',
    openAbout: 'Bir meslektaştan, başka bir tarayıcıdan ya da komut satırından. Burada yeni bir çalışma olur.',
    writing: 'Proje dosyası yazılıyor',
    reading: 'Proje dosyası açılıyor',
    damaged:
      '{{file}} bozuk, yarım kalmış ya da proje dosyası değil; hiçbir şey değiştirilmedi. Yeniden kopyalayın ya da dışa aktarın.',
    newer:
      '{{file}} Isogloss’un daha yeni bir sürümünden geliyor; hiçbir şey değiştirilmedi. Açmak için Isogloss’u güncelleyin.',
  },
};
