import type { lexicalChange as english } from '../en/lexical-change';
import type { Translated } from '../translated';

export const lexicalChange: Translated<typeof english> = {
  progress: {
    profiles: 'Sözcüklerin kullanımı karşılaştırılıyor',
    nearestCandidates: 'Gerileyen sözcükler yükselenlerle eşleştiriliyor',
    validation: 'Puanlanıyor',
  },
  errors: {
    invalidJson: '{{file}} bir JSON nesnesi ya da listesi değil. {"sözcük": "tanım"} biçiminde yazın.',
    missingSecondColumn:
      '{{file}} iki sütunlu satır içermiyor. Sözcüğü ilk sütuna, tanımını ya da yeni sözcüğü ikinciye koyun.',
    noDefinedQueries:
      '{{file}} son dönemin sık sözcüklerinden hiçbirini tanımlamıyor. Dilini ve sözcüklerin ilk sütunda olduğunu denetleyin.',
    noTestablePairs:
      '{{file}} içinde, eski sözcüğü bir dönemde, yenisi daha sonraki bir dönemde 20 kez geçen çift yok. Eski sözcüklerin önce geldiğini denetleyin.',
    noQueryWords: '{{file}} içinde sözcük yok. Her satıra bir sözcük yazın.',
  },
  charts: {
    word: 'Sözcük',
    period: 'Dönem',
    frequency: { count: 'Sayı', rate: 'Milyon sözcükte', low: '%95 alt', high: '%95 üst', switch: 'Geçiş' },
    switches: { title: 'Dönem başına geçiş', count: 'Geçişler' },
    energy: { candidate: 'Aday', inPeriod: 'Dönemde', global: 'Genel', value: 'Enerji' },
    sweep: { title: 'α ve θ’ya göre enerjinin doğruluğu', accuracy: 'İlk 1 içinde (%)' },
    projection: { title: 'Tek uzayda iki dönem (PCA)' },
    losses: {
      step: 'Adım',
      discriminator: 'Ayırt edici kaybı',
      map: 'Eşleme kaybı',
      criterion: 'Eşleşme (ortalama CSLS)',
    },
    alignmentFrame: { title: 'İki uzayda aynı sözcükler', global: 'Tüm dönemler' },
  },
};
