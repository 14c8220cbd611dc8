import type { vectors as english } from '../en/vectors';
import type { Translated } from '../translated';

export const vectors: Translated<typeof english> = {
  location: { line: '{{file}}, satır {{position}}', entry: '{{file}}, sözcük {{position}}' },
  empty: '{{file}} sözcük vektörü içermiyor. Bir word2vec, GloVe ya da fastText dosyası verin.',
  unknownFormat:
    '{{location}}: bu, ardından sayılar gelen bir sözcük değil. Bir word2vec, GloVe ya da fastText dosyası (.vec, .txt ya da .bin) verin.',
  invalidDimensions:
    '{{file}} {{dimensions, number}} sayılık vektörler içeriyor; 1 ile {{limit, number}} arası okunabilir.',
  tooLarge: '{{file}} bütünüyle tutulamayacak kadar büyük. En çok ilk {{limit, number}} sözcüğünü okuyun.',
  wrongValueCount:
    '{{location}}: sözcükten sonra {{expected}} sayı bekleniyordu, {{actual}} bulundu. Dosya yarım kaldıysa yeniden kopyalayın; değilse o satırı düzeltin.',
  notNumber: '{{location}}: “{{value}}” bir sayı değil. O satırı düzeltin ya da modeli yeniden dışa aktarın.',
  notFinite: '{{location}}: “{{word}}” vektöründe sonsuz ya da eksik bir sayı var. Modeli yeniden dışa aktarın.',
  tooFewWords:
    '{{location}}: dosya {{declared, number}} sözcükten {{readCount, number}} tanesinden sonra bitiyor. Yeniden kopyalayın; bilerek kısaltıldıysa ilk satırını düzeltin.',
  tooManyWords: '{{location}}: ilk satırda belirtilenden ({{declared, number}}) fazla sözcük var. O satırı düzeltin.',
  truncated: '{{location}}: dosya yarım kalmış. Yeniden kopyalayın ya da indirin.',
  damaged: '{{location}}: dosya bozuk. Yeniden kopyalayın ya da indirin.',
  quantized: '{{location}} nicemlenmiş bir fastText modeli ve okunamıyor. .bin ya da .vec dosyasını verin.',
  unsupportedVersion: '{{location}} okunamayan bir fastText sürümünden. .vec dosyasını verin.',
  zeroVector: '{{location}}: “{{word}}” vektörü sıfır; hiçbir şeyle benzerliği olmadığından sözcük dışarıda bırakıldı.',
  duplicateWord: '{{location}}: “{{word}}” yeniden geçiyor; ilk vektörü kullanıldı.',
  moreSkipped_one: 'Sıfır ya da yinelenen bir vektör daha dışarıda bırakıldı.',
  moreSkipped_other: 'Sıfır ya da yinelenen {{count, number}} vektör daha dışarıda bırakıldı.',
};
