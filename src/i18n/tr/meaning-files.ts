import type { meaningFiles as english } from '../en/meaning-files';
import type { Translated } from '../translated';

export const meaningFiles: Translated<typeof english> = {
  missingArtifact: 'Bu çalışmanın bir bölümü ({{key}}), belki başka bir sekmede kaldırıldı. Sayfayı yenileyin.',
  modelFile: {
    reading: '{{file}} okunuyor',
    wordCount_one: '{{count, number}} sözcük',
    wordCount_other: '{{count, number}} sözcük',
    partial: 'Dosyanın yalnızca ilk {{maxWords, number}} sözcüğü okundu.',
    multipleFiles: '{{file}} {{fileCount, number}} dosya içeriyor. Açın ve istediğiniz modeli verin.',
  },
  linkedModel: {
    name: '{{study}}: {{label}}',
    missing: '{{name}} modeli artık zaman çalışmasında yok. Buradan kaldırın ya da orada yeniden eğitin.',
  },
  pairs: {
    location: '{{file}}, satır {{line}}',
    empty:
      '{{file}} sözcük çifti içermiyor. Her satırında bir çift olan bir tablo verin: iki sözcük, ardından puanlar.',
    noScoreColumn:
      '{{file}} sözcük çiftleri içeriyor ama puan sütunu yok. Bir sütun ekleyin ya da puanları anketle toplayın.',
    tooManyColumns:
      '{{location}} başlıktaki {{columnCount}} sütundan fazlasını içeriyor. Ondalık virgül varsa sütunları noktalı virgül ya da sekmeyle ayırın.',
    missingWord: '{{location}}: bir sözcük eksik. Tamamlayın ya da satırı silin.',
    ambiguousLine:
      '{{location}}: bunun tek bir çift olduğu anlaşılmıyor. İki sözcüğün arasına virgül koyun ya da satırı silin.',
    invalidScore: '{{location}}: {{name}} altındaki “{{value}}” bir sayı değil. Düzeltin ya da satırı silin.',
    missingScore: '{{location}}: {{name}} altında puan yok. Tamamlayın ya da satırı silin.',
    duplicateColumn: '{{file}} içinde {{name}} adlı iki sütun var. Birinin adını değiştirin.',
    inferredTitle: '{{location}}: “{{title}}” liste adı sayıldı.',
    inferredHeader: '{{location}} puan içermediği için başlık sayıldı.',
    inferredScoreColumn: '{{file}} başlıksız; {{column}}. sütun puan sayıldı, öteki sayılar kullanılmadı.',
    errorCells_one: '{{location}}: {{value}} içeren bir hücre boş sayıldı. Sözcükler ve puanlar sağlam.',
    errorCells_other:
      '{{location}}: {{value}} gibi hatalar içeren {{count, number}} hücre boş sayıldı. Sözcükler ve puanlar sağlam.',
  },
  wordList: {
    empty: '{{file}} sözcük içermiyor. Her satıra bir sözcük yazın; başka sütunlar varsa başlık ekleyin.',
    missingHeader:
      '{{file}} birkaç sütun içeriyor ama başlığı yok. Sütunları adlandıran bir ilk satır ekleyin; sözcüklerin üstüne “word” yazın.',
    invalidFrequency: '{{location}}: “{{value}}” sıklığı bir tam sayı değil. Düzeltin ya da satırı silin.',
    duplicates_one: 'Yinelenen bir sözcük bir kez sayıldı.',
    duplicates_other: 'Yinelenen {{count, number}} sözcük birer kez sayıldı.',
  },
  wordCounts: {
    summary: '{{language, language}} olarak okunan {{tokenCount, number}} sözcüklük metinde sayıldı.',
    moreSkipped: 'Ayrıca atlanan: {{unlistedCount, number}}.',
  },
  documents: {
    invalidQuestionnaire:
      '{{file}} bir anket değil ya da bozuk veya yarım kalmış. Hazırlayandan yeniden göndermesini isteyin.',
    invalidAnswers:
      '{{file}} bir yanıt dosyası değil ya da bozuk veya yarım kalmış. Katılımcıdan yeniden kaydetmesini isteyin.',
    newerVersion: '{{file}} Isogloss’un daha yeni bir sürümünden geliyor. Açmak için Isogloss’u güncelleyin.',
    link: 'Bu bağlantı',
    tooManyPairs:
      'Bir ankette en çok {{limit, number}} çift olabilir; bu listede {{pairCount, number}} çift var. Daha kısa bir liste verin.',
  },
  answerFiles: {
    otherQuestionnaire: '{{file}} başka bir anketi (“{{title}}”) yanıtlıyor; dışarıda bırakıldı.',
    duplicate: '{{file}}, {{other}} dosyasının kopyası; dışarıda bırakıldı.',
    alreadyImported: '{{file}} daha önce verilmişti; bir kez sayılıyor.',
    superseded: '{{file}}, {{other}} içindeki yanıtların eski bir kaydı; dışarıda bırakıldı.',
  },
  defaultQuestionnaire: {
    title: 'Bu sözcükler ne kadar yakın?',
    instructions: [
      'Her seferinde iki sözcük göreceksiniz. Her çifte 0 ile 10 arasında iki puan verin.',
      'Benzerlik: biri ötekinin yerine geçebilir mi? Aynı anlama geliyorlarsa 10, hiç ortak anlamları yoksa 0 verin.',
      'İlişkililik: birlikte anılırlar mı? Biri hep ötekini akla getiriyorsa 10, hiçbir ilgileri yoksa 0 verin.',
      'Doğru yanıt yoktur; ilk izleniminize uyun. Bir sözcüğü bilmiyorsanız o çifti atlayın.',
    ].join('\n\n'),
    synonyms: {
      first: 'yanıt',
      second: 'cevap',
      comment: 'İki sözcük birbirinin yerine geçebilir.',
    },
    associated: {
      first: 'anahtar',
      second: 'kapı',
      comment: 'Birlikte anılırlar ama farklı şeylerdir.',
    },
    antonyms: {
      first: 'erken',
      second: 'geç',
      comment: 'Karşıtlar yakından ilişkilidir ama benzer değildir.',
    },
    unrelated: {
      first: 'kaşık',
      second: 'şimşek',
      comment: 'Birbirleriyle hiçbir ilgileri yok.',
    },
  },
};
