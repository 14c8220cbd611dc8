import type { gpu as english } from '../en/gpu';
import type { Translated } from '../translated';

export const gpu: Translated<typeof english> = {
  calibrating: 'GPU, CPU ile karşılaştırılıyor',
  timeout: '{{seconds}} sn içinde yanıt gelmedi',
  deviceLost: 'GPU yanıt vermeyi kesti',
  fallback: 'GPU başarısız oldu ({{cause}}). CPU ile devam ediliyor',
  reason: {
    none: 'WebGPU ile kullanılabilen bir GPU yok.',
    software: 'WebGPU burada yalnızca yazılımla taklit ediliyor; bu daha yavaştır.',
    uncalibrated: 'İlk çalıştırmada GPU kısaca denenir; aynı ölçüde iyi ve daha hızlıysa o kullanılır.',
    better:
      'Denemede GPU, CPU kadar iyi öğrendi; hızı {{gpuRate, number}} sözcük/sn, CPU’nunki {{cpuRate, number}} oldu.',
    slower: 'Denemede GPU daha yavaştı: hızı {{gpuRate, number}} sözcük/sn, CPU’nunki {{cpuRate, number}} oldu.',
    worse:
      'Denemede GPU, CPU kadar iyi öğrenemedi: puanı {{gpuQuality, fixed(decimals: 2)}}, CPU’nunki {{cpuQuality, fixed(decimals: 2)}} oldu.',
    failed: 'GPU denemede başarısız oldu ({{cause}}).',
  },
  check: {
    title: 'GPU denetimi',
    intro:
      'Isogloss’un ekran kartına (GPU) verebildiği her hesabı yapay veriyle çalıştırır, sonuçları işlemcininkilerle (CPU) karşılaştırır ve ikisinin de hızını ölçer. Genellikle bir dakikadan kısa sürer.',
    button: 'Denetimi başlat',
    adapter: {
      hardware: 'GPU: {{name}}',
      software:
        'Bu bir GPU değil, yazılım bağdaştırıcısı: {{name}}. Sonuçları küçük girdilerle denetlenir; süreleri bir GPU hakkında bilgi vermez.',
      none: 'WebGPU bağdaştırıcısı bulunamadı. Yalnızca CPU’nun hızı, küçük girdilerle ölçüldü.',
    },
    conclusion: {
      passed: 'Bütün sonuçlar doğru.',
      failed: 'Sonuçların hepsi doğru değil. Bu bilgisayarda CPU’yu seçin.',
      unchecked: 'Hiçbir GPU sonucu denetlenmedi.',
    },
    columns: {
      kernel: 'Hesap',
      status: 'Sonuç',
      difference: 'Fark',
      tolerance: 'Tolerans',
      cpu: 'CPU',
      gpu: 'GPU',
      software: 'Yazılım bağdaştırıcısı',
      unit: 'Birim',
    },
    kernels: {
      skipGramUpdate: 'Skip-gram güncellemesi',
      skipGramTraining: 'Skip-gram eğitimi',
      ngramCounting: 'N-gram sayımı',
      ngramScoring: 'N-gram puanlaması',
      adversarialTurn: 'Çekişmeli eğitim',
    },
    units: {
      skipGramTraining: 'sözcük/sn',
      ngramCounting: 'harf/sn',
      ngramScoring: 'harf/sn',
      adversarialTurn: 'adım/sn',
    },
    status: { right: 'doğru', wrong: 'YANLIŞ', failed: 'BAŞARISIZ', unchecked: 'denetlenmedi' },
    threads: 'CPU iş parçacığı: eğitimde {{threads}}, diğerlerinde 1.',
    auto: 'Eğitim için otomatik seçim: {{backend}}. {{reason}}',
  },
};
