import type { shell as english } from '../en/shell';
import type { Translated } from '../translated';

export const shell: Translated<typeof english> = {
  studies: 'Çalışmalar',
  theme: 'Açık ve koyu görünüm arasında geçiş yap',
  headline: 'Dilin nasıl değiştiğini ölçün',
  lead: 'Metinlerinizi bırakın; hangi sözcüğün hangisinin yerini aldığını, lehçelerin ne kadar uzak olduğunu ve bir modelin insanlarla uyuşup uyuşmadığını görün. Programlama da hesap da gerekmez.',
  privacy: 'Her şey bu bilgisayarda çalışır ve burada kalır. Hiçbir şey dışarı gönderilmez.',
  saved: 'Çalışmalarınız',
  studyName: 'Çalışmanın adı',
  delete: 'Sil',
  deleteNamed: 'Sil: “{{name}}”',
  confirmDelete: '“{{name}}” ve onun için hesaplanan her şey silinsin mi? Bu işlem geri alınamaz.',
  missingStudy: 'Bu çalışma bu tarayıcıda yok. Silinmiş olabilir.',
  elsewhere:
    'Bu çalışma başka bir sekmede açık. Değişiklikler birbirini bozmasın diye üzerinde aynı anda tek sekme çalışır.',
  useHere: 'Burada kullan',
  background: {
    running: '“{{name}}” üzerinde çalışılıyor',
    finished: '“{{name}}” hazır.',
    failed: '“{{name}}” üzerindeki iş durdu.',
    dismiss: 'Kapat',
    cannotDelete: 'Bu çalışma hâlâ sürüyor. Önce onu iptal edin.',
  },
  views: 'Görünümler',
  time: {
    name: 'Zaman',
    question: 'Hangi sözcük hangisinin yerini ne zaman aldı?',
    intro:
      'Tarihli metinler verin. Isogloss her dönemin sözcük anlamlarını öğrenir ve eskilerin yerini alan sözcükleri bulur.',
  },
  place: {
    name: 'Yer',
    question: 'Diller ve lehçeler birbirinden ne kadar uzak?',
    intro:
      'Her dil ya da lehçe (değişke) için, herhangi bir yazıda bir metin verin. Uzaklıkları, ağaçları ve haritayı alın.',
  },
  meaning: {
    name: 'Anlam',
    question: 'Bir model benzerliği insanlar gibi değerlendiriyor mu?',
    intro: 'Sözcük vektörlerini insan puanlarıyla sınayın ya da bir anketle kendi puanlarınızı toplayın.',
  },
};
