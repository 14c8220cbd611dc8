import { time as english } from '../en/time';
import type { Translated } from '../translated';

export const time: Translated<typeof english> = {
  period: 'Dönem',
  meanLength: 'Ortalama sözcük uzunluğu',
  energy: 'Enerji',
  yes: 'evet',
  allPeriods: 'Tüm dönemler ({{from}}-{{to}})',
  modelName: '{{label}}, {{dim}} boyut, {{epochs}} tur, tohum {{seed}}',
  semicolonList: '{{first}}; {{rest}}',
  settings: {
    preset:
      'Varsayılan ayarlar ve sıralama yöntemi. Öteki ayarlar bunu geçersiz kılar. Varsayılan: Isogloss hazır ayarı (default).',
    spelling:
      'Harflerin hangi dilin kurallarıyla küçültüleceği ve düzeltme, uzatma ve kesme işaretlerinin kaldırılıp kaldırılmayacağı. Varsayılan: algılanan dil.',
    periods:
      'Eşit yıl aralıkları ya da verilen aralıklar. Varsayılan: en çok 8 kadar dönem veren yuvarlak aralıklar; tezde 5 yıl.',
    cap: 'Tek bir uzun belgenin dönemine baskın çıkmasını önler. Varsayılan: sınırsız; tezde 10.000 sözcük alınmıştır.',
    filters:
      'Yalnızca üstveri sütununda verilen değerlerden biri olan belgeleri tutar; yinelenebilir. Varsayılan: tüm belgeler.',
    dim: 'Sözcük vektörünün uzunluğu. Varsayılan: 100; sınıf için 60, tezde 200.',
    epochs: 'Metnin üzerinden geçiş sayısı. Varsayılan: 3-10; küçük derlemlerde daha çok. Sınıf için en az 1, tezde 5.',
    minCount: 'Daha seyrek sözcüklere vektör verilmez. Varsayılan: 5.',
    seed: 'Rastgele sayı tohumu. Hangi bulguların kalıcı olduğunu görmek için başkasını deneyin. Varsayılan: 1.',
    backend: 'Eğitimin yapılacağı aygıt. Varsayılan: otomatik; daha hızlıysa donanım GPU’sunu seçer.',
    repeatable:
      'CPU’da belirlenimci olarak eğitir; sonuç her makinede aynıdır. Varsayılan: yalnızca Sınıf hazır ayarında.',
    alignment: 'Her dönemin genel modele nasıl eşleneceği. Varsayılan: Procrustes; tezde çekişmeli.',
    width: 'Çekişmeli hizalamada ayırt edicinin genişliği. Varsayılan: GPU’da 2048, CPU’da 128.',
    maxSteps: 'Eşleme artık iyileşmiyorsa çekişmeli hizalama daha erken durur. Varsayılan: hazır ayarın sınırı.',
    alpha: 'Dönem modelinin genel modele göre ağırlığı. Varsayılan: 0,75.',
    theta: 'Bir aday için gereken en düşük enerji. Varsayılan: 0,4.',
    k: 'Her dönemde denenen en yakın sözcük sayısı. Varsayılan: 10.',
  },
  views: {
    corpus: 'Derlem ve dönemler',
    findings: 'Değişimler',
    word: 'Tek sözcük',
    frequency: 'Sıklık',
    drift: 'Anlam kaymaları',
    spaces: 'Hizalı uzaylar',
    validate: 'Doğrulama',
    marks: 'İşaretleriniz',
    report: 'Dışa aktar',
  },
  start: {
    drop: 'Tarihli metinleri buraya bırakın',
    dropHint:
      'Metin ve tarih sütunu olan bir tablo veya JSON Lines ya da adında yıl geçen belgeler (konusma-1923.txt gibi). Klasör, zip ve gzip de olur.',
    exampleName: 'Birliğin Durumu konuşmaları, 1790-2021',
    exampleHint:
      'ABD başkanlarının yıllık konuşmaları: 1,8 milyon sözcük, kamu malı. Burada yaklaşık bir dakikada eğitilir.',
    example: 'Örneği çalıştır',
  },
  corpus: {
    replace: 'Derlemi değiştirmek için başka dosyaları buraya bırakın',
    details: 'Neler okundu',
    files: 'Dosyalar',
    topWords: 'En sık sözcükler',
    foldMarks: 'â, ā ve kesme işaretlerini yok say',
    undated_one: '{{count, number}} belgenin tarihi yok; hiçbir döneme girmiyor.',
    undated_other: '{{count, number}} belgenin tarihi yok; hiçbir döneme girmiyorlar.',
    skipped_one: '{{count, number}} dosya ya da satır atlandı. Nedeni aşağıda.',
    skipped_other: '{{count, number}} dosya ya da satır atlandı. Nedenleri aşağıda.',
  },
  periods: {
    title: 'Dönemler',
    kind: 'Bölme biçimi',
    equal: 'Eşit aralıklar',
    explicit: 'Kendi aralıklarım',
    years: 'Dönem başına yıl',
    ranges: 'Yıl aralıkları',
    rangesHint: 'Örneğin 1908-1925, 1996-2020. Aralıkların dışındaki yıllar alınmaz.',
    capTitle: 'Uzun belgeleri sınırla',
    cap: 'Belge başına en çok sözcük',
    noCap: 'Sınırsız',
  },
  filters: {
    title: 'Yalnızca bazı belgeleri tut',
    column: 'Sütun',
    search: 'Değer bul',
    more: '{{more, number}} tane daha var; listeyi daraltmak için yazın.',
    active: 'Yalnızca {{column}} değeri {{values}} olanlar',
    clear: 'Kaldır',
  },
  run: {
    title: 'Yöntem',
    preset: 'Hazır ayar',
    presets: { default: 'Isogloss', classroom: 'Sınıf', thesis: 'Yayımlandığı gibi (Almahdi 2020)' },
    presetHints: {
      default: 'Kullanımı, sıklığı ve sözcük biçimlerini tartar; her bulguyu rastlantıya karşı sınar.',
      classroom: 'Yaklaşık bir dakikada eğitilen daha küçük modeller; her bilgisayarda aynı sonuç.',
      thesis:
        'Tezin enerjisi ve ayarları. GPU yoksa ayırt edicinin genişliği 2.048 değil 128 olur; bu, sıralamayı etkilemez.',
    },
    alignment: 'Hizalama',
    alignments: { procrustes: 'Procrustes', adversarial: 'Çekişmeli' },
    alignmentHints: {
      procrustes: 'Her dönemi, değişmeyen sözcükler buluşacak biçimde döndürür. Hızlı ve kararlıdır.',
      adversarial: 'Döndürmeyi sözcük çifti olmadan öğrenir. Daha yavaştır ve büyük dönemler ister.',
    },
    expert: 'Uzman ayarları',
    backend: 'Eğitim aygıtı',
    dim: 'Boyut sayısı',
    epochs: 'Tur sayısı',
    minCount: 'En az geçiş sayısı',
    seed: 'Tohum',
    width: 'Ayırt edicinin genişliği',
    maxSteps: 'En çok çekişme adımı',
    button: 'Değişimleri bul',
    invalidRanges: 'Önce yıl aralıklarını düzeltin.',
    runsOn: {
      wasm: 'CPU’da çalışır (WebAssembly SIMD, {{threadCount}} iş parçacığı).',
      webgpu: 'GPU’da çalışır (WebGPU).',
    },
    resumes:
      'Biten işler anında kaydedilir. İptalden ya da sekme kapandıktan sonra aynı düğme kaldığı yerden sürdürür.',
  },
  estimate: {
    pending: 'Süre ve bellek tahmin ediliyor…',
    procrustes:
      'Çalıştırmanın tamamı bu makinede yaklaşık {{seconds, duration}} sürer ve {{bytes, bytes}} bellek kullanır.',
    adversarial:
      'Çalıştırmanın tamamı bu makinede yaklaşık {{seconds, duration}} sürer ve {{bytes, bytes}} bellek kullanır. Her dönemin çekişmeli eğitimi bu süreye eklenir.',
    useAlternative: 'Bu ayarları kullan',
  },
  kinds: {
    replacement: 'Yerini alanlar',
    respelling: 'Yazım değişiklikleri',
    name: 'Yanıltıcı: özel adlar',
    ocr: 'Yanıltıcı: işaretler ve tarama hataları',
    inflection: 'Yanıltıcı: aynı sözcüğün biçimleri',
    context: 'Yanıltıcı: ortak bağlamlar',
  },
  kindHints: {
    replacement:
      'Bir sözcük geriledi, aynı biçimde kullanılan bir başkası yükseldi ve öne geçti. Kanıtını görmek için bir satır seçin.',
    respelling: 'Aynı sözcük, biraz farklı yazılmış.',
    name: 'İkisi de genellikle büyük harfle yazılıyor.',
    ocr: 'İkisi yalnızca tarayıcıların karıştırdığı işaret ya da harflerle ayrılıyor veya biri bir sözcük parçası.',
    inflection: 'Aynı gövdenin iki biçimi: söz varlığından çok dil bilgisi ya da üslup değişimi.',
    context:
      'Benzer bağlamlarda kullanılıyorlar ama eşleşme zayıf ya da yan yana geçiyorlar: çoğu kez karşıtlar ya da konu değişimi.',
  },
  review: {
    verdict: 'Karar',
    accepted: 'kabul',
    rejected: 'ret',
    acceptedButton: 'Kabul et',
    rejectedButton: 'Reddet',
    note: 'Not',
    notePlaceholder: 'Not ekleyin',
    inherited: {
      accepted: '{{pair}} biçimi kabul edildi',
      rejected: '{{pair}} biçimi reddedildi',
      note: '{{pair}} biçiminde not var',
    },
    location: 'Bu sonuçta',
    formOf: '{{pair}} çiftinin biçimi',
    notFound: 'Bulunmadı',
    listHint: 'Bu çalışmanın herhangi bir çalıştırmasında karar ya da not verilen tüm çiftler.',
    none: 'Henüz işaret yok. Değişimler altında bir çifti kabul edin, reddedin ya da ona not ekleyin.',
  },
  outdated: {
    corpus: 'Güncel değil: bu sonuçlar, sonradan değiştirilen bir derlemden elde edildi.',
    periods: 'Güncel değil: bu sonuçlar hesaplandıktan sonra dönemler değişti.',
    settings: 'Güncel değil: bu sonuçlar hesaplandıktan sonra ayarlar değişti.',
    review: 'Gözden geçir ve yeniden çalıştır',
    label: 'güncel değil',
    column: 'Durum',
  },
  deviations: {
    summary: 'Almahdi’nin (2020) ayarlarından farklar: {{deviations}}.',
    entry: '{{label}} = {{published}} yerine {{value}}',
    number: '{{value, number}}',
    years_one: '{{count}} yıl',
    years_other: '{{count}} yıl',
  },
  pair: {
    switch: 'Yeni sözcük {{label}} döneminde öne geçiyor.',
    interval: 'En erken {{first}}, en geç {{last}} olabilir (%95).',
    otherSwitches: 'Üstünlük şu dönemlerde de el değiştiriyor: {{labels}}.',
    confidence: 'Belgeler yeniden örneklendiğinde geçiş {{fraction, percent}} oranında korunuyor.',
    forms_one: '{{count}} biçim daha',
    forms_other: '{{count}} biçim daha',
    energy: '{{oldWord}} ile {{newWord}} arasındaki enerji',
    energyHint:
      'İki sözcüğün her dönemin modelinde ve genel modelde ne kadar benzediği (α = {{alpha, number}}; θ = {{theta, number}}).',
  },
  frequency: {
    title: 'Kullanım: {{words}}',
    caption: 'Şeritler %95 aralıklarıdır. Cümleleri için bir noktaya tıklayın.',
    words: 'Sözcükler',
    wordsHint: 'Sözcükleri virgülle ayırın. * herhangi harflerin, ? tek harfin yerini tutar.',
    show: 'Göster',
    missing: '“{{word}}” bu dönemlerde {{minCount}} kereden az geçiyor.',
    matches_one: '{{pattern}} şununla eşleşiyor: {{words}}.',
    matches_other: '{{pattern}} {{count, number}} sözcükle eşleşiyor; en sıkları: {{words}}.',
  },
  concordance: {
    title: 'Metinlerde “{{word}}”',
    open: 'Cümlelerini göster',
    queryWord: 'Bu sözcüğü sor',
    close: 'Kapat',
    more: 'Daha fazla göster',
    none: 'Bu dönemde geçmiyor.',
  },
  shift: {
    title: 'Kullanımı en çok kayan sözcükler',
    hint: 'Her sözcüğün erken ve geç kullanımları karşılaştırılır. Sapma, benzerliklerinin aynı sıklıktaki sözcüklerinkinden kaç standart sapma düşük olduğudur.',
    splitPeriod: 'Geç kullanımların başlangıcı',
    similarity: 'Benzerlik',
    zScore: 'Sapma',
    none: 'Hem erken hem geç dönemde yeterince sık geçen sözcük yok.',
  },
  spaces: {
    words: 'Etiketlenecek sözcükler',
    wordsHint: 'Sözcükleri virgülle ayırın. Sözcük, geçtiği dönemlerde görünür.',
    firstPeriod: 'İlk dönem',
    secondPeriod: 'İkinci dönem',
    projectionHint:
      'Yakın duran sözcükler benzer kullanılır. Soluk noktalar her dönemin en sık sözcükleridir. Cümleleri için bir noktaya tıklayın.',
    unreliable: 'Bu dönemlerden birinde hizalama başarısız oldu; aralarındaki uzaklıklar anlamsızdır.',
    quality: '{{method}} hizalama',
    qualityHint:
      'Dönemin en sık sözcüklerinden kaçının genel modeldeki en yakın sözcüğü yine kendisi. %30’un altı başarısız sayılır.',
    testedWords: 'Sınanan sözcük',
    selfMatches: 'Kendine düşen',
    outcome: 'Sonuç',
    succeeded: 'sağlam',
    failed: 'başarısız',
    switchTo: { adversarial: 'Çekişmeli eşlemeyi kullan', procrustes: 'Procrustes kullan' },
    lossCurves: 'Çekişmeli eğitim',
    lossCurvesHint:
      'Ayırt edici şaşırdıkça kaybı 0,69’a doğru yükselir. En iyi eşleşen eşleme tutulur ve iyileştirilir.',
  },
  validate: {
    dictionary: {
      title: 'Sözlükle',
      method:
        'Tezin sınaması: son dönemde olasılığı %0,01 olan her sözcük sorulur; aday, tanımda tam sözcük olarak geçiyorsa doğrudur.',
      drop: 'Bir sözlük bırakın',
      hint: 'CSV, TSV ya da JSON biçiminde sözcükler ve tanımlar.',
      coverage: '{{file}}, {{asked, number}} sözcükten {{covered, number}} tanesini tanımlıyor.',
      expected: 'Tanım',
    },
    pairs: {
      title: 'Bilinen çiftlerle',
      method:
        'Her eski sözcük sorulur; aday, listedeki yeni sözcüklerden biriyle aynıysa doğrudur. İki sözcük de bir dönemde 20 kez geçiyorsa ve eskisi önce geliyorsa çift sayılır.',
      drop: 'Bilinen çiftleri bırakın',
      hint: 'CSV, TSV ya da JSON biçiminde, her satırda bir eski ve bir yeni sözcük.',
      coverage: '{{file}} içindeki {{asked, number}} eski sözcükten {{covered, number}} tanesi sınanabiliyor.',
      expected: 'Listedeki',
    },
    turkish: 'Türkçe sözlüğü kullan',
    turkishCredit: 'KeNet, Bakay vd. (2021)',
    discoveries: 'İlk {{checked}} değişimden {{confirmed}} tanesini doğruluyor.',
    energy: 'Enerji (α = {{alpha, number}}; θ = {{theta, number}}; k = {{k}})',
    accuracy: 'Doğruluk',
    examples: 'Örnekler',
    ranking: 'Sıralama',
    topK: 'İlk {{cutoff}} içinde (%)',
    topCandidate: 'İlk aday',
    rank: 'Doğrunun sırası',
  },
  report: {
    findingsHint: 'Tüm bulgular ve yanıltıcı eşleşmeler; tarihleri, biçimleri, kararlarınız ve notlarınızla.',
    saveFindings: 'Bulguları CSV olarak kaydet',
    methods: 'Yöntem paragrafı',
    saveMethods: 'Metin olarak kaydet',
  },
  methods: {
    corpus:
      'Isogloss {{version}}, şu dönemlere ayrılmış {{documents, number}} belgedeki {{tokens, number}} sözcüğe uygulandı: {{periods}}.',
    period: '{{label}}, {{tokens, number}} sözcük',
    undated_one: 'Tarihi olmayan {{count, number}} belge dışarıda bırakıldı.',
    undated_other: 'Tarihi olmayan {{count, number}} belge dışarıda bırakıldı.',
    leftOut: 'Şu dönemler, metinleri çok az olduğu için dışarıda bırakıldı: {{periods}}.',
    filter: 'Yalnızca {{column}} değeri {{values}} olan belgeler kullanıldı.',
    cap: 'Her belgeden en çok {{cap, number}} sözcük alındı.',
    case: 'Harfler {{language, language}} kurallarına göre küçültüldü.',
    caseAndMarks:
      'Harfler {{language, language}} kurallarına göre küçültüldü; düzeltme, uzatma ve kesme işaretleri kaldırıldı.',
    training:
      'Her dönem için ayrı ayrı ve tüm dönemler için birlikte, 3-6 karakterlik n-gramlar içeren skip-gram modelleri (Bojanowski vd. 2017) eğitildi: {{dim}} boyut, {{epochs}} tur, en az geçiş sayısı {{minCount}}, pencere 5, {{negatives}}, alt örnekleme eşiği 0,0001, öğrenme oranı 0,05, tohum {{seed}}, aygıt {{backend}}.',
    negatives: { wasm: '5 negatif örnek (5/3 ağırlıklı 3 örnekle yaklaşık olarak)', webgpu: '5 negatif örnek' },
    mapped: 'Her dönem, {{method}} genel modele eşlendi.',
    mappingFailed:
      'Her dönemden genel modele bir eşleme, {{method}} kestirildi. En sık sözcüklerin %30’undan azının kendine eşlendiği şu dönemlerde eşleme başarısız oldu: {{periods}}.',
    failedUnused: 'Bu dönemlerin vektörleri sıralamada kullanılmadı.',
    failedUsed: 'Enerji eşlemelere bağlı olmadığından bu dönemler de ötekiler gibi sıralamaya girdi.',
    procrustes: 'sıklığı kararlı olan sık sözcükler üzerinden dik Procrustes ile',
    adversarial:
      '{{width}} birimlik iki gizli katmanı olan bir ayırt edici, {{start}} başlayan en çok {{maxSteps, number}} {{optimiser}} adımı ve beş tur Procrustes iyileştirmesiyle çekişmeli olarak (Conneau vd. 2018)',
    start: { identity: 'birim matristen', principalAxes: 'eşleştirilmiş ana eksenlerden' },
    energy:
      'Değişimler Almahdi’nin (2020) enerjisine göre sıralandı: α = {{alpha, number}}; θ = {{theta, number}}; k = {{k}}.',
    ranking:
      'Almahdi (2020) genişletilerek her sözcük, hizalanmış vektörleri ve komşu sözcükleriyle betimlendi; bunlar kararlı sözcüklerin zaman içinde uyuştuğu yönlere izdüşürüldü. Gerileyen ve yükselen iki sözcük, merkezîlik düzeltmesinden (Conneau vd. 2018) sonra biri ötekinin en iyi eşiyse ve üstünlük, belgelere dağılım da hesaba katılarak G² > {{threshold, fixed(decimals: 1)}} ile el değiştirdiyse eşleştirildi. Tarihler karıştırıldığında ortalama {{byChance, fixed(decimals: 1)}} çift bu eşiği geçti (karıştırma sayısı: {{shuffles}}). Güven değerleri ve tarih aralıkları, belgelerin 100 kez yeniden örneklenmesinden elde edildi.',
    references: english.methods.references,
  },
  progress: {
    counting: 'Sözcükler sayılıyor',
    training: '{{models}} model eğitiliyor',
    aligning: '{{label}} hizalanıyor',
    step: 'adım {{step, number}}',
    discovering: 'Değişimler sınanıyor ve tarihlendiriliyor',
  },
  errors: {
    undated:
      '{{files}} içinde hiçbir belgenin tarihi yok. “date” ya da “year” adlı bir sütun ekleyin veya yılı dosya adlarına yazın (konusma-1923.txt gibi).',
    tooManyPeriods: 'Bu {{periodCount}} dönem eder; sınır {{max}}. Daha uzun dönemler seçin.',
    onePeriod:
      'Bir çalışma için en az iki dönem gerekir; bu seçim bir dönem veriyor. {{files}} içindeki belgelerin yılları: {{years}}. Daha kısa dönemler seçin ya da başka bir zamandan metin ekleyin.',
    emptyPeriod:
      '{{label}} döneminde belge yok; geriye ikiden az dönem kalıyor. {{files}} içindeki belgelerin yılları: {{years}}. Dönemleri ya da süzgeçleri değiştirin.',
    smallPeriod:
      '{{files}} çok küçük: {{label}} döneminde {{tokens, number}} sözcük var; geriye ikiden az dönem kalıyor. Her dönemde {{minTokens, number}} sözcük, bunların arasında da yinelenen {{minVocabulary}} farklı sözcük gerekir. Metin ekleyin ya da daha uzun dönemler seçin.',
    semanticShiftUnavailable: 'Tezde böyle bir ölçü yok. Görmek için çalışmayı varsayılan yöntemle çalıştırın.',
    unknownKey: '{{name}} “{{key}}” bu çalışmanın deposunda yok.',
  },
  warnings: {
    excludedPeriods:
      'Metni çok az olduğu için ({{words, number}} sözcükten az ya da yinelenen sözcüğü yetersiz) dışarıda bırakılanlar: {{periods}}.',
    smallPeriods:
      'Şu dönemlerde metin az ({{words, number}} sözcükten az): {{periods}}. Oralarda yalnızca sık sözcükler değerlendirilebilir. Daha uzun dönemler işe yarar.',
    alignmentFailed: {
      procrustes:
        'Şu dönemlerde hizalama başarısız oldu ve vektörleri sıralamada kullanılmadı: {{periods}}. Daha uzun dönemler daha kararlı modeller verir.',
      adversarial:
        'Şu dönemlerde çekişmeli hizalama başarısız oldu ve vektörleri sıralamada kullanılmadı: {{periods}}. Procrustes’i, başka bir tohumu ya da daha uzun dönemleri deneyin.',
      energy:
        'Şu dönemlerde hizalama başarısız oldu; Hizalı uzaylar bunları karşılaştıramaz: {{periods}}. Enerji hizalamayı kullanmadığından bu dönemler de ötekiler gibi sıralamaya girdi.',
    },
    cpuFallback: 'GPU eğitim sırasında arızalandı; işi CPU bitirdi.',
    insufficientMemory:
      'Bu makine büyük olasılıkla {{bytes, bytes}} ayıramaz. Daha az metin ya da belleği daha büyük bir makine kullanın.',
    insufficientMemoryWithAlternative:
      'Bu makine büyük olasılıkla {{bytes, bytes}} ayıramaz. En az geçiş sayısı {{minCount}} ve {{dim}} boyutla yaklaşık {{reducedBytes, bytes}} yeter.',
  },
  findings: {
    kind: 'Tür',
    interval: 'Geçiş, %95 aralık',
    forms: 'Öteki biçimler',
    control: 'Tarihler karıştırıldığında ortalama {{byChance, fixed(decimals: 1)}} çift aynı sınamalardan geçiyor.',
    switchesHint: 'O dönemin geçişlerini listelemek için bir çubuğa tıklayın.',
    allPeriods: 'Yalnızca {{label}} gösteriliyor. Tümünü göster',
    energyHint:
      'Her sık sözcük ve kullanımı onunkiyle kesişen en yüksek enerjili adayı. Hiçbir şey rastlantıya karşı sınanmaz.',
    old: 'Eski sözcük',
    new: 'Yeni sözcük',
    score: 'Puan',
    switch: 'Geçiş',
    confidence: 'Güven',
    onlyCandidate: 'Tek aday',
    none: 'Öne çıkan bir şey yok: hiçbir sözcük, rastlantının açıklayabileceğinden öte, benzer bir sözcüğe yerini bırakmamış.',
  },
  word: {
    label: 'Sözcük',
    hint: 'Eski ya da yeni bir sözcük.',
    submit: 'Sor',
    predecessors: 'Olası öncüller',
    rankingHint:
      'Her liste bir değişim olduğunu varsayar ve olasılığı adaylar arasında paylaştırır. İki sözcüğü karşılaştırmak için birini seçin.',
    energyCandidates: 'Enerjiye göre adaylar',
    candidate: 'Aday',
    inPeriod: 'Dönemde',
    global: 'Genel',
    singleCandidate: 'Yalnızca “{{word}}” eşiği geçiyor; tezin kuralına göre ikisi birbirinin yerini tutar.',
    noEnergyCandidates: 'Hiçbir dönemde θ eşiğini geçen aday yok.',
    rerun: 'Değişimleri bu değerlerle listele',
    neighbours: 'Dönemlere göre komşular',
    neighboursHint: 'Sözcük bir dönemde yoksa yalnızca yazılışına göre yerleştirilir.',
    successors: 'Olası ardıllar',
    noCandidates: '(bu dönemlerde çok seyrek)',
  },
};
