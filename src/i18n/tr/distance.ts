import type { distance as english } from '../en/distance';
import type { Translated } from '../translated';

export const distance: Translated<typeof english> = {
  progress: {
    models: 'Her değişke için bir model eğitilip puanlanıyor',
    modelCount: '{{completed}} / {{total}}',
    soundPatterns: 'Uzaklıklar ölçülüyor',
    trees: 'Yeniden örnekleniyor ve ağaçlar kuruluyor',
  },
  errors: {
    noLetters: 'Örnekte hiç harf yok. En az bir cümle verin.',
    gpuBufferTooLarge:
      'Bu metinler GPU’nun bir kerede bağlayabileceğinden fazla bellek istiyor. CPU’yu ya da Otomatik’i seçin.',
    missingCoordinateColumns:
      '{{file}} içinde “latitude” ve “longitude” başlıklı sütunlar yok. Bunları adlandıran bir başlık satırı ekleyin.',
    missingNameColumn:
      '{{file}} değişkelerin hiçbirini anmıyor. Çalışmadaki adlarla (örneğin “{{name}}”) bir ad sütunu ekleyin.',
    invalidLatitude: '{{file}}, satır {{row}}: “{{value}}” bir enlem değil. -90 ile 90 arasında derece verin.',
    invalidLongitude: '{{file}}, satır {{row}}: “{{value}}” bir boylam değil. -180 ile 180 arasında derece verin.',
    tooManyCells:
      '{{file}}, satır {{row}} başlıktan fazla hücre içeriyor. Ondalıkları noktayla yazın ya da tırnak içine alın.',
    duplicateRow: '{{file}}, satır {{row}}: “{{name}}” için zaten bir satır var. Birini bırakın.',
    invalidNumber: '{{file}}, satır {{row}}: “{{value}}” bir sayı değil. 1234.5 gibi yalın yazın.',
    tooFewVarieties: '{{file}} hem üst satırda hem ilk sütunda en az üç değişkeyi (örneğin “{{name}}”) anmalıdır.',
    missingPair: '{{file}} “{{a}}” ve “{{b}}” için değer içermiyor. Tamamlayın ya da birini tablodan çıkarın.',
  },
};
