notes-choice = Ne yazdırılsın?
notes-for-pupils = Öğrenciler için
notes = Öğretmen notları
notes-title = { $title }: öğretmen notları
notes-idea = İşin matematiği
notes-plan = 40 dakikalık ders
notes-minutes = { $from }–{ $to } dk
notes-launch = Giriş
notes-play = Oyun
notes-record = Kayıt
notes-explain = Açıklama
notes-close = Kapanış
notes-questions = Kilit sorular
notes-wrong = Sık görülen yanılgılar
notes-support = Destek
notes-extension = İleri çalışma

notes-josephus-rules = Bu notlar, 2. koltuktan başlayarak her iki kişiden birinin çıktığı ve sona tek kişinin kaldığı çember içindir.
notes-josephus-idea = Kişi sayısı ikinin bir kuvvetiyse 1. koltuk kalır. Sonraki kuvvete kadar eklenen her kişi, sona kalan koltuğu iki ileri taşır. Öyleyse kişi sayısından ikinin en büyük kuvvetini çıkarın, kalanı ikiyle çarpın ve 1 ekleyin. 41 kişi için 2 × 9 + 1 = 19 bulunur.
notes-josephus-launch = On öğrenciyi çember yapıp numaralayın. Herkes seçeceği koltuğu yazsın. Sonra sayın: 5. koltuk kalır.
notes-josephus-play = Araştırma düzeyinde bir bağlantı paylaşın. İkililer 16’ya kadar farklı kişi sayılarıyla oynasın, her saymadan önce koltuk seçsin.
notes-josephus-record = Tablo doldurulup kontrol edilsin. Örüntüleri sorun; sonra ikinin her kuvvetinde yeni satıra geçin. İkililer formül kutusunda bir kural sınasın.
notes-josephus-explain = Önce 16, sonra 8 kişiyle bir devir sayın. Ardından 11 kişi alın ve üç kişi çıkınca durun: 8 kişi kalmıştır, saymaya 7. koltuk başlar.
notes-josephus-close = Herkes 41 kişi için koltuğu tahmin etsin ve “Neden böyle düşünüyorum?” kutusunu doldursun. Saymayı oynatın.
notes-josephus-questions =
    Hangi koltuklar hiçbir zaman sona kalamaz? Neden?
    1. koltuk ne zaman sona kalır? Bir devir böyle bir çemberi neye dönüştürür?
    Kalanların sayısının ikinin kuvveti olması için kaç kişi çıkmalı? O anda sıra kimdedir?
notes-josephus-wrong =
    “Hep son tek numaralı koltuk kalır.” 3 ve 7 kişide öyledir, ama 5 kişide 3. koltuk kalır.
    “Her seferinde iki eklenir.” 7 kişide 7. koltuk kalır; oysa 8 kişilik çemberde 9. koltuk yoktur.
    “Her denemede tuttu, demek ki kanıtlandı.” Bir milyon kişide neden tutacağını sorun.
notes-josephus-support = Çalışma kâğıdındaki çemberde çıkanların üstü çizilsin. En çok 8 kişiyle çalışın; çıkanlar sayılmasın diye “Bir say” düğmesini kullanın.
notes-josephus-extension = Kişi sayısını ve kalan koltuğu ikilik tabanda yazıp karşılaştırın. Sondan ikinci için bir kural bulun. Adımı 3 yapın: hangi örüntüler sürüyor?

notes-frogs-rules = Bu notlar, tek boş yaprak varken yalnızca ileri giden ve yalnızca öteki rengin üzerinden atlayan kurbağalar içindir.
notes-frogs-idea = Her yanda n kurbağa varken n(n + 2) hamle gerekir: 3, 8, 15, 24, 35. Her mavi her sarıyı bir atlamayla geçer; yani n² atlama vardır. 2n kurbağanın her biri n + 1 yaprak ilerler. Atlamalar bu yolun 2n² kadarını alır; geriye 2n kayma kalır.
notes-frogs-launch = Yedi sandalye dizin, iki uca üçer öğrenci oturtun. Kaymayı ve atlamayı gösterin; tıkanana kadar hamleleri sınıf söylesin.
notes-frogs-play = Araştırma düzeyinde bir bağlantı paylaşın. İkililer önce birer, sonra ikişer ve üçer kurbağayla çözsün; tıkanmadan yinelemeyi denesin.
notes-frogs-record = Beşer kurbağaya kadar sonuçları toplayın. Sıradaki sonuç oynamadan önce tahmin edilsin. İkililer formül kutusunda bir kural sınasın.
notes-frogs-explain = Kaymaları ve atlamaları ayrı sayın. Neden bölümünü yansıtıp bir kurbağayı izleyin: yolların her kesişmesi bir atlamadır.
notes-frogs-close = Herkes onar kurbağa için hamle sayısını (120) tahmin etsin ve “Neden böyle düşünüyorum?” kutusunu doldursun.
notes-frogs-questions =
    Tıkanmadan hemen önce göl nasıl görünüyor?
    Bir mavi kurbağa ne kadar yol gider? Kaç sarıyı geçmesi gerekir?
    Daha az hamleyle yapılabilir mi? Nereden biliyorsunuz?
notes-frogs-wrong =
    “3, 8; demek ki beşer artıyor.” Üçer kurbağayla 13 değil, 15 hamle gerekir.
    “Kurbağalar iki katına çıkınca hamleler de çıkar.” İkişer kurbağayla 8, dörder kurbağayla 24 hamle gerekir.
    “Kimse 15’in altına inemedi, demek ki en azı bu.” Bunu ancak atlamaları ve kaymaları saymak gösterir.
notes-frogs-support = Çalışma kâğıdındaki altlıkta pullarla oynansın; biri oynarken öteki çetele tutsun. Bağlantınızda “Çıkmaza girince uyar” seçeneğini açın.
notes-frogs-extension = a mavi ve b sarı için kuralı bulun (ab + a + b). Her hamlede hangi rengin oynadığını yazıp örüntüyü anlatın. İki boş yaprakla ne değişir?

notes-difference-rules = Bu notlar, iki sayıyla başlanan ve yeni bir fark yazamayanın kaybettiği oyun içindir.
notes-difference-idea = Oyun bitince tahtada, başlangıç sayılarının en büyük ortak böleninin (ebob) büyük sayıya kadarki bütün katları bulunur. Yani seçimlerin önemi yoktur. Büyük sayının eboba bölümü tekse birinci oyuncu kazanır. 15 ve 27 ile 9 sayı, 7 hamle olur.
notes-difference-launch = Tahtaya 15 ve 27 yazın. Sınıfa karşı oynayın; siz başlayın. Bir oyun daha önerin, kimin başlayacağını onlar seçsin.
notes-difference-play = Araştırma düzeyinde bir bağlantı paylaşın. İkililer 40’tan küçük sayılar seçip oynasın; aynı başlangıcı farklı hamlelerle iki kez denesin.
notes-difference-record = Bitmiş tahtaları yüzlük tablolarda karşılaştırın. En küçük sayı, hamle sayısı ve kazanan yazılsın. Kazanan için bir kural sınansın.
notes-difference-explain = 3’ün katı olan iki sayının farkı neden yine 3’ün katıdır? Tahtaya 3 yazıldıktan sonra 3’ün 27’den küçük bütün katları neden gelmek zorundadır?
notes-difference-close = 16 ve 40’ı gösterin. Herkes sırasını seçsin (birinci 3 hamlede kazanır) ve “Neden böyle düşünüyorum?” kutusunu doldursun.
notes-difference-questions =
    Hangi sayılar yazılıyor, hangileri hiç yazılmıyor?
    En küçük sayıyı oyuna başlamadan söyleyebilir misiniz?
    Kaybeden, sonucu değiştirmek için bir şey yapabilir mi?
notes-difference-wrong =
    “İyi oynayan kazanır.” Aynı başlangıcı bir de olabildiğince kötü oynayın.
    “Küçük sayıların hepsi er geç yazılır.” 6 ve 10 ile hiçbir tek sayı yazılmaz.
    “Büyük sayı çiftse ikinci oyuncu kazanır.” 6 ve 10 ile birinci oyuncu kazanır.
notes-difference-support = Sayılar 20’den küçük olsun; her biri çalışma kâğıdındaki tabloda işaretlensin. Katları kolay görülen 4 ve 10 ya da 3 ve 12 ile başlayın.
notes-difference-extension = 6, 10 ve 15 gibi üç sayıyla başlayın. Tam on hamle süren bir başlangıç tasarlayın. 391 ile 299’un ebobunu yalnızca farklarla bulun (23).

notes-euclid-rules = Bu notlar, hiç parça kalmayana kadar süren ve son kareyi kesenin kazandığı oyun içindir.
notes-euclid-idea = Biçim kareyse ya da uzun kenar kısanın φ ≈ 1,618 katından büyükse sırası gelen kazanır. Öteki biçimlerde tek hamle vardır ve rakibe kazandıran bir biçim bırakır. Kazandıran bir biçimde ise oyunu bitiren ya da kaybettiren bir biçim bırakan bir hamle bulunur.
notes-euclid-launch = Sınıfa karşı 25 × 7 oynayın. Her hamlede uçtan, olabilecek en büyük karelerden bir ya da birkaç tane kesilir.
notes-euclid-play = Araştırma düzeyinde bir bağlantı paylaşın. İkililer kenarları en çok 12 olan dikdörtgenlerle oynasın; ne zaman seçenekleri olduğunu yazsın.
notes-euclid-record = Tabloyu küçük biçimlerden başlayarak paylaştırın. Bir hamle rakibe kayıp bırakıyorsa o biçim kazançtır. Tablo kontrol edilsin, kayıp şeridi anlatılsın.
notes-euclid-explain = Şeridin sınırının iki yanındaki biçimlerde uzun kenarı kısaya bölün. Altın oran çizgilerini ekleyin; Neden bölümünde oranı izleyin.
notes-euclid-close = 34 × 20’yi gösterin. Herkes sırasını seçsin (1,7 > φ olduğundan birinci kazanır) ve “Neden böyle düşünüyorum?” kutusunu doldursun.
notes-euclid-questions =
    Ne zaman tek hamleniz var? Seçeneğinizin olması neden iyi?
    6 × 4 ile 3 × 2 neden aynı oyundur?
    Kareye yakın bir biçimden bir kare kesilince oran ne olur?
notes-euclid-wrong =
    “Hep kesebildiğin kadar kes.” 25 × 7’de iki kare kesen kazanır, üç kare kesen kaybeder.
    “Sınır bir buçukta ya da ikidedir.” 8 × 5 kayıptır, 5 × 3 ise kazançtır.
    “Oradan kazandım, demek ki kazanç.” Kazanç, rakibin her yanıtına karşı işlemelidir.
notes-euclid-support = Kareli kâğıttan gerçek kareler kesilsin. 8 × 8 tabloyu kullanın; tek hamlede bitirilebilen biçimlerle başlayın.
notes-euclid-extension = 2 × 1, 3 × 2, 5 × 3, 8 × 5 ve 13 × 8’i deneyin. Hangi dikdörtgen bir kare kesilince biçimini korur? Son hamleyi yapan kaybetsin: hangi hücreler değişir?

notes-heaps-rules = Bu notlar, tek yığından 1, 2 ya da 3 taş alınan ve son taşı alanın kazandığı oyun içindir. Sonra kuralı öğrenciler değiştirir.
notes-heaps-idea = Bir hamle rakibe kayıp bırakıyorsa o sayı kazançtır; hiçbiri bırakmıyorsa kayıptır. Sıfırdan yukarı çıkarak her sayı belirlenir. Her hamle 4’e tamamlanabildiği için burada kayıplar 4’ün katlarıdır. Miktarların listesi sabit ve sonluysa örüntü er geç yinelenir.
notes-heaps-launch = Sınıfa karşı 13 taşla oynayın; 1 taş alarak başlayın. Nasıl yaptığınızı söylemeden iki kez kazanın.
notes-heaps-play = Araştırma düzeyinde bir bağlantı paylaşın. İkililer küçük yığınlarla oynasın; kimin kazanacağını hangi anda anladıklarını yazsın.
notes-heaps-record = Kazançlar ve kayıplar sıfırdan başlayarak işaretlenip kontrol edilsin. İkililer nasıl kazanılacağını anlatsın, sonra bilgisayara karşı denesin.
notes-heaps-explain = Bir sayıyı kazanç ya da kayıp yapanın ne olduğunda anlaşın. Her ikili başka miktarlarla bir oyun uydursun; kayıplarını tahmin edip işaretlesin.
notes-heaps-close = İkililer oyunlarını değiştirip sıralarını seçsin. Herkes oyunlardan biri için “Neden böyle düşünüyorum?” kutusunu doldursun.
notes-heaps-questions =
    Rakibinize en çok hangi sayıyı bırakmak istersiniz? Ya ondan önce?
    Kazanç için tek iyi hamle yeterken kayıp için neden bütün hamlelere bakmak gerekir?
    Bir örüntünün hep süreceğinden emin olmak için ne kadarını görmelisiniz?
notes-heaps-wrong =
    “Alabildiğin kadar al.” 13 taşta yalnızca 1 taş almak kazandırır.
    “Çift sayılar kayıptır.” 6 taştan 2 taş alan kazanır.
    “Kayıplar, en büyük miktarın bir fazlasının katlarıdır.” 1, 3 ya da 4 alınırsa kayıplar 0, 2, 7, 9, 14 diye gider.
notes-heaps-support = Gerçek pullar ve çalışma kâğıdındaki şeridi kullanın. 7 taştan 1 ya da 2 alarak başlayın; pulları üçerli dizin.
notes-heaps-extension = Son taşı alan kaybetsin (kayıplar 1, 5, 9, 13 diye gider). Kayıpları 5’in katları olan bir kural tasarlayın. Önce iki, sonra üç yığınla Nim oynayın.
