import type { meaning as english } from '../en/meaning';
import type { Translated } from '../translated';
import { meaningBuild } from './meaning-build';
import { meaningEvaluate } from './meaning-evaluate';
import { meaningFiles } from './meaning-files';
import { meaningQuestionnaire } from './meaning-questionnaire';
import { meaningReport } from './meaning-report';

export const meaning: Translated<typeof english> = {
  views: {
    evaluate: 'Değerlendir',
    explore: 'Sözcükleri keşfet',
    build: 'Küme oluştur',
    questionnaire: 'Anket',
    analyse: 'Yanıtları çözümle',
  },
  start: {
    evaluate: {
      title: 'Model değerlendirin',
      about: 'Bir modelin sözcük benzerliklerinin insan puanlarına ne kadar uyduğunu ve nerede yanıldığını görün.',
      name: 'Model değerlendirmesi',
    },
    build: {
      title: 'Çift kümesi oluşturun',
      about: 'Kendi diliniz için, dengeyi gözeterek sözcük seçin ve eşleştirin.',
      name: 'Yeni çift kümesi',
    },
    questionnaire: {
      title: 'Anket hazırlayın',
      about: 'Sözcük çiftlerini, sunucu olmadan puanlanan bir bağlantıya ya da tek bir dosyaya dönüştürün.',
      name: 'Yeni anket',
    },
    analyse: {
      title: 'Yanıtları çözümleyin',
      about: 'Yanıt dosyalarını bırakın, katılımcıların ne kadar uzlaştığını görün ve bitmiş kümeyi kaydedin.',
      name: 'Anket yanıtları',
    },
  },
  close: 'Kapat',
  remove: 'Kaldır',
  removeNamed: 'Kaldır: “{{name}}”',
  confirmRemove: '“{{name}}” ve ona ait her şey bu çalışmadan kaldırılsın mı? Kendi dosyalarınıza dokunulmaz.',
  oneFile: 'Buraya tek bir dosya verin.',
  ...meaningFiles,
  ...meaningReport,
  ...meaningEvaluate,
  ...meaningBuild,
  ...meaningQuestionnaire,
};
