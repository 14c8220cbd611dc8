import type { classroom as english } from '../en/classroom';
import type { Translated } from '../translated';

export const classroom: Translated<typeof english> = {
  credits: 'Kaynaklar ve lisanslar',
  languageWaits: 'Dil, süren iş bittikten sonra değiştirilebilir.',
  offline: {
    saving: 'Uygulama çevrimdışı kullanım için kaydediliyor…',
    ready: 'Çevrimdışı çalışmaya hazır.',
    updateWaiting: 'Çevrimdışı çalışmaya hazır. Tüm Isogloss sekmeleri kapatılınca yeni sürüm başlayacak.',
    failed: 'Uygulama çevrimdışı kullanım için kaydedilemedi. Ağı ve boş disk alanını denetleyip sayfayı yenileyin.',
    unavailable: 'Burada çevrimdışı kullanılamıyor. Bunun için https adresi ve gizli olmayan bir pencere gerekir.',
  },
  reset: {
    button: 'Bu bilgisayarı sıfırla',
    confirm:
      'Isogloss’un bu tarayıcıda tuttuğu tüm çalışmalar, anket yanıtları ve ayarlar silinsin mi? Bu işlem geri alınamaz. Kaydettiğiniz dosyalara dokunulmaz; uygulama çevrimdışı çalışmayı sürdürür.\n\n.html dosyası olarak açılan bir anket, yanıtlarını ayrı tutar. Dosyayı açıp “Bu aygıttaki tüm yanıtları sil” düğmesine basın.',
  },
  examples: {
    open: 'Örneği aç',
    openNamed: 'Örneği aç: {{name}}',
    newStudy: 'Yeni çalışma',
    time: {
      name: 'İki İngilizce Kutsal Kitap, 1769 ve 2020',
      shown: 'Hiçbir sözcük verilmeden bulunan değişimler',
      credit: 'King James Version ve World English Bible; ikisi de kamu malıdır.',
    },
    place: {
      name: 'Türk dilleri ve İngilizce',
      varieties: {
        azj_latn: 'Azerbaycanca',
        chv: 'Çuvaşça',
        crh: 'Kırım Tatarcası',
        gag: 'Gagavuzca',
        kaa: 'Karakalpakça',
        kaz: 'Kazakça',
        kir: 'Kırgızca',
        sah: 'Sahaca',
        tat: 'Tatarca',
        tur: 'Türkçe',
        tuk_latn: 'Türkmence',
        tyv: 'Tuvaca',
        uzn_latn: 'Özbekçe',
        eng: 'İngilizce',
      },
      shown: 'En yakın çiftler ve uzaklıkları',
      credit: 'İnsan Hakları Evrensel Bildirgesi: Birleşmiş Milletler çevirileri, UDHR in Unicode derlemesinden.',
    },
    meaning: {
      name: 'Gündelik sözcük çiftlerinde iki model',
      set: 'Gündelik çiftler (bir dil modeli puanladı)',
      shown: 'Modelin puanlarla sıra korelasyonu',
      credit:
        'Puanları insanlar değil, bir dil modeli verdi. İnsan puanları için bkz. AnlamVer (Ercan ve Yıldız, COLING 2018, aclanthology.org/C18-1323).',
    },
  },
  tour: {
    start: 'Rehberli tur',
    step: 'Adım {{step}} / {{steps}}',
    finish: 'Bitir',
    close: 'Turu kapat',
    time: {
      findings: {
        title: 'Bir sözcük geriler, öteki yükselir',
        text: 'Isogloss her dönem için bir sözcük anlamı modeli eğitti, sonra gerileyen bir sözcüğün yerini alan sözcüğü aradı. İki eğriyi görmek için bir satır, cümlelerini okumak için bir sözcük seçin.',
      },
      energy: {
        title: 'α değiştikçe enerji',
        text: 'Yayımlanmış yöntem “{{word}}” sözcüğünün her komşusunu iki kez puanlar: bir dönemin modelindeki ve tüm dönemlerin modelindeki kosinüsüyle. α bu ikisini tartar. Kaydırın ve sıranın değişmesini izleyin.',
      },
      adversarial: {
        title: 'İki uzay hizaya giriyor',
        text: 'Her modelin kendi eksenleri vardır; bu yüzden aynı sözcük iki ayrı yerde durur. Çekişmeli eğitimde ayırt edici, bir vektörün hangi modelden geldiğini tahmin eder; eşleme ise o ayırt edemeyene dek uzayı döndürür. Sözlük kullanılmaz ve küçük bir derlemde eğitim başarısız olabilir; yenisi için tekrar başlatın.',
      },
      report: {
        title: 'İnanmadan önce',
        text: 'Konu ya da yazım değişikliği dil değişimi gibi görünebilir. Cümleleri okuyun, her çifti kabul edin ya da reddedin; tabloları ve yöntem paragrafını buradan alın.',
      },
    },
    place: {
      letters: {
        title: 'Önce tek bir alfabe',
        text: 'Aynı sesin iki ayrı yazımı fark sayılırdı; bu yüzden her metin önce aynı harflere çevrilir. Burada her harfin nasıl okunduğunu görüyorsunuz; istediğinizi değiştirebilirsiniz.',
      },
      surprisal: {
        title: 'Harf harf şaşkınlık',
        text: 'Model bir değişkede hangi harfin hangisini izlediğini öğrenir, sonra başka bir değişkeyi okur. Parçada adım adım ilerleyin: her bir bit şaşkınlık, modelin o harfi yarı yarıya daha az olası bulduğunu gösterir.',
      },
      distances: {
        title: 'Tüm çiftler bir arada',
        text: 'İki değişkenin harf dizileri ne kadar farklıysa aralarındaki uzaklık o kadar büyüktür. Yakın akrabalar köşegen boyunca öbekler oluşturur. Nedenini görmek için bir hücre seçin.',
      },
      tree: {
        title: 'Hangi dallar sağlam?',
        text: 'Ağaç önce en yakın değişkeleri birleştirir. Metinler birçok kez yeniden örneklenir ve ağaç yeniden çizilir; seyrek yinelenen bir dala güvenilmemelidir.',
      },
    },
    meaning: {
      simRel: {
        title: 'Benzer olmak, ilişkili olmak değildir',
        text: 'Her çiftin iki puanı vardır. Fincan ile kupa benzerdir; fincan ile çay yalnızca ilişkilidir. Sim-Rel grafiğinde eş anlamlılar iki puanın da, karşıt anlamlılar yalnızca ilişkililiğin yüksek olduğu yerde toplanır.',
      },
      scores: {
        title: 'Model aynı fikirde mi?',
        text: 'Model her çifte bir kosinüs verir. Bu, çiftleri puanlarla aynı sıraya diziyorsa Spearman korelasyonu 1, sıra rastgeleyse 0 olur. Az çiftle aralık geniştir; küçük farklar pek bir şey söylemez.',
      },
      explore: {
        title: 'Modele kendiniz sorun',
        text: 'En yakın komşularını görmek için bir sözcük yazın. Ona benziyorlar mı, yoksa yalnızca ilişkililer mi? Model sözcükleri komşularından tanır; bu yüzden karşıtlar çoğu kez yakın çıkar.',
      },
      questionnaire: {
        title: 'Kendi puanlarınızı toplayın',
        text: 'Birkaç çift yazın ve anketi bağlantı ya da dosya olarak dağıtın. Sınıfın ne kadar uzlaştığını görmek için yanıt dosyalarını geri getirin.',
      },
    },
    energyChart: '“{{word}}” sözcüğünün komşularının enerjisi',
    adversarial: {
      run: 'Eğitimi başlat',
      step: 'Adım {{step, number}}',
      before: 'Eğitimden önce',
      starting: 'İlk tur eğitiliyor',
      matched: 'En yakını öteki modeldeki aynı sözcük olan sözcüklerin oranı: {{fraction, percent}}.',
    },
    surprisal: {
      position: 'Okunan harfler',
      letter: '“{{letter}}” harfinin olasılığı {{probability}} idi: {{bits}} bit şaşkınlık.',
    },
  },
};
