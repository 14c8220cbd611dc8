import type { common as english } from '../en/common';
import type { Translated } from '../translated';

export const common: Translated<typeof english> = {
  seconds: '{{value}} sn',
  minutes: '{{value}} dk',
  hours: '{{value}} sa',
  verbatim: '{{text}}',
  unknownSetting: '“{{name}}” diye bir ayar yok.',
  invalidSetting: '“{{name}}” ayarının değeri {{value}}; beklenen: {{expected}}.',
  newerMethod:
    'Bu sonuç hesaplandığı haliyle gösteriliyor. Isogloss’un bu sürümünde daha yeni bir yöntem var; kullanmak için çalışmayı yeniden hesaplayın.',
  cancel: 'İptal',
  loading: 'Yükleniyor…',
  unexpected: 'Bir sorun çıktı: {{cause}}. Kaydedilmiş olanlar sağlam; lütfen yeniden deneyin.',
  workerCrashed: 'Arka plandaki işlem durdu; bellek yetmemiş olabilir',
  noGpu: 'Burada WebGPU yok. Yerine CPU’yu seçin.',
  backend: { auto: 'Otomatik', wasm: 'CPU (WebAssembly SIMD)', webgpu: 'GPU (WebGPU)' },
  drop: { files: 'Dosya seç', directory: 'Klasör seç' },
  table: {
    search: 'Ara',
    csv: 'CSV olarak kaydet',
    empty: 'Eşleşen satır yok.',
    range: '{{first, number}}–{{last, number}} / {{total, number}}',
    previous: 'Önceki',
    next: 'Sonraki',
  },
  chart: { data: 'Veri', svg: 'SVG', png: 'PNG', saveAs: '“{{title}}” grafiğini {{format}} olarak kaydet' },
};
