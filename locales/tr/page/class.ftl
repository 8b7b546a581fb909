class-title = Sınıf
class-live = Canlı sınıf
class-cancel = Vazgeç
class-no-reply = Öğretmenin bilgisayarı yanıt vermiyor. Ağı ve oyun programının hâlâ çalıştığını denetleyin.
class-pupil-count = { $count } öğrenci
class-with = Eşi: { $name }.

## Katılma

class-join-title = Sınıfınıza katılın
class-code-label = Sınıf kodu
class-name-label = Adınız ya da bir takma ad
class-join-about = Öğretmeniniz bu adı ve sınıftayken defterinize yazdığınız her şeyi görür. Daha önce katıldıysanız aynı adı yazın.
class-join = Katıl
class-continue = { $name } olarak devam et
class-someone-else = Ben başkasıyım
class-waiting = Sınıfta bu adda biri var. O sizseniz öğretmeniniz bu cihazı onaylayabilir; çalışmanız da buraya gelir. Öğretmeninize şu numarayı gösterin:
class-device = Cihaz { $number }
class-not-let-in = Bu cihaz sınıfta değil. Katılmak için adınızı yazın.

## Öğrencinin şeridi

class-sent = Hepsi gönderildi
class-unsent = Henüz gönderilmedi
class-offline = Bağlantı yok
class-out = Artık sınıfta değilsiniz
class-hand = Yardım istiyorum
class-back = Derse dön
class-paused = Ara verildi. Öğretmeninizi dinleyin.
class-seat-about = { $code } kodlu sınıftasınız. Öğretmeniniz defterinizi okuyabilir.
class-out-about = Başka bir cihaza geçtiniz ya da öğretmeniniz sizi çıkardı veya sınıfı sildi. Defteriniz hâlâ burada; Defter düğmesiyle bir dosyaya kaydedebilirsiniz.
class-join-again = Yeniden katıl
class-leave = Sınıftan ayrıl
class-leave-about = Ayrılırsanız sınıf defteriniz bu cihazdan silinir ve geri dönmek için öğretmeninizin onayı gerekir. Öğretmeninizdeki kopya silinmez.
class-leave-unsent = Çalışmanızın bir bölümü gönderilmedi. Şimdi ayrılırsanız, siz buradan yeniden katılana kadar bu cihazda bekler.

## Öğrencinin görevleri

class-vote-label = Tahmininiz
class-vote = Gönder
class-voted = Yanıtınız: { $answer }.
class-vote-over = Oylama bitti.
class-your-case = Sizin durumunuz: { $case }
class-play-it-out = Sonuna kadar oynayın; sonucunuz kaydedilir.
class-record = Kaydet
class-recorded = Kaydedildi: { $value }.
class-result-misfit =
    { $count ->
        [one] Bu durumun sonucu olabilecek bir tam sayı yazın.
       *[other] Bu durumun sonucu olabilecek { $count } tam sayı yazın; örneğin 2, 5.
    }
class-next-case = Sonraki durum
class-skip-case = Atla
class-no-case-left = Size verilecek durum kalmadı. Bir örüntü arayın!
class-duel-first = Birinci oyuncusunuz; rakibiniz { $name }.
class-duel-second = İkinci oyuncusunuz; rakibiniz { $name }.
class-duel-waiting = { $name } bekleniyor…
class-duel-wins = { $name } kazandı.

## Sınıf başlatma

class-start-about = Öğrenciler telefonlarından katılır, sonuçları tek bir tabloyu doldurur. Sınıf, şu an açık olan oyun ve kurallarla başlar.
class-pick-a-game = Sınıf başlatmak için bir oyun açıp kurallarını seçin, sonra buraya dönün.
class-title-label = İsterseniz sınıfa bir ad verin
class-title-example = örneğin 7B
class-start = Sınıfı başlat
class-earlier = Sınıflarınız
class-return = { $code } sınıfına dön
class-bring = Sınıfı buraya getir

## Öğretmenin ekranı

class-pause = Herkesi duraklat
class-project = Yansı görünümünü aç
class-change = Oyunu ya da kuralları değiştir
class-send-to = Herkesi şuraya gönder
class-joining = Katılım
class-open = Öğrenciler katılabilir
class-qr = Sınıfa katılmak için karekod
class-or-open = Okutun ya da şunu açın:
class-cases = Durumlar ve eşler
class-deal-about = Her öğrenci ya da ikili, tabloda en çok gereken durumu alır; bitirince sonrakini.
class-deal = Durumları dağıt
class-deal-stop = Dağıtmayı bitir
class-pairs-play = Eşler aynı durumu alır ve iki telefondan karşılıklı oynar.
class-pairs-share = Eşler aynı durumu alır.
class-pair = Eşleştir
class-part = Eşleri ayır
class-prediction = Tahmin
class-question = Sorunuz
class-predict-seat = Hangi koltuğa otururdunuz?
class-predict-moves = En az kaç hamle yeter?
class-predict-winner = Kim kazanır: birinci mi, ikinci mi?
class-ask-side = Sor: birinci mi, ikinci mi
class-ask-number = Bir sayı sor
class-show-votes = Oylamayı bitir ve oyları göster
class-poll-end = Tabloya dön
class-projector = Yansı
class-show-names = Adları göster
class-show-truth = Doğru yanıtları göster
class-keeping = Dersten sonra
class-keeping-about = Sınıf, siz silene kadar bu bilgisayarda kalır.
class-export = Hesap tablosu olarak indir
class-delete = Sınıfı sil
class-delete-warning = Sınıf, { $count } öğrencisi ve bütün çalışmalarıyla birlikte bu bilgisayardan silinir. Bu işlem geri alınamaz.

## Öğrenci listesi

class-nobody = Henüz kimse katılmadı.
class-pupil = Öğrenci
class-where = Nerede
class-results = Sonuçlar
class-thinking = Formül ve gerekçe
class-working = Çalışıyor
class-absent = Burada değil
class-away = Sayfa ekranda değil
class-asks-for-help = Yardım istiyor
class-quiet = { $minutes } dakikadır hareket yok
class-at-home = Ana sayfa
class-wrong = { $count } yanlış
class-stuck = Takılmış olabilir: { $names }
class-no-work = Henüz bir şey yazılmadı.
class-open-page = Bu sayfayı aç
class-name = Ad
class-rename = Adını değiştir
class-partner = Eşi
class-no-partner = Yok
class-remove = Sınıftan çıkar
class-remove-warning = { $name } ve bütün çalışması bu bilgisayardan silinir. Bu işlem geri alınamaz.
class-claim = Cihaz { $number }, { $name } olduğunu söylüyor.
class-claim-doubt = Bu öğrenci şu an başka bir cihazdan bağlı.
class-approve = Onayla
class-namesake = Aynı adda başka öğrenci
class-refuse = Reddet
class-approve-all = Şu an bağlı olmayan { $count } öğrencinin hepsini onayla

## Sınıfın buldukları

class-who-wins = Kim kazanır?
class-fewest-moves = En az hamle
class-game-length = Oyundaki hamle sayısı
class-no-table = Bu kurallarla bir tablo yok.
class-differ = Sonuçlar farklı
class-opinion = { $answer }, { $count } kişiden
class-true = doğru yanıt: { $answer }
class-formulas = Formüller
class-holds = denenenlerde tutuyor
class-fails = tutmuyor
class-fails-at = { $where } için tutmuyor
class-more = ve { $count } tane daha
class-votes-cast = { $of } kişiden { $count } kişi yanıtladı
class-wall-stale = Güncel değil

## Hesap tablosu

class-cell-separator = ;
class-page = Oyun ve kurallar
class-item = Durum
class-answer = Yanıt
class-true-answer = Doğru yanıt
class-formula = Formül
class-reason = Gerekçe
