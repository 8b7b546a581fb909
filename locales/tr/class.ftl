## Terminalde

class-teacher-address = Canlı bir sınıf yönetmek için şu adresi açın. Anahtarınızı içerir; kimseye göstermeyin:
class-none-today = Sınıflar kullanılamıyor: { $cause } Oyunlar yine de çalışır.

## Kayıt dosyası

class-no-folder = saklanacakları bir ev klasörü yok. { OPTION("data") } ile bir klasör verin.
class-no-randomness = sistem rastgele sayı vermiyor ({ $cause }).
class-store-in-use = { $folder } içindeki sınıfları başka bir "oyun serve" kullanıyor. Onu durdurun ya da buna --data ile başka bir klasör verin.
class-store-damaged = { $path } dosyası bozuk. Yerine bir yedeğini koyun ya da sınıfsız başlamak için dosyayı başka yere taşıyın.
class-store-newer = { $path } dosyasını oyun programının daha yeni bir sürümü yazmış. O sürümü kullanın ya da --data ile başka bir klasör verin.
class-store-unwritable = { $path } yazılamıyor: { $cause }. Kaydedilmiş hiçbir şey kaybolmadı; sorun giderilince kayıt sürer.
class-unavailable = öğretmenin bilgisayarı şu an sınıfı kaydedemiyor; diski dolmuş olabilir. Öğretmeninize söyleyin.

## Kim ne yapabilir

class-not-the-teacher = bunun için öğretmenin anahtarı gerekir. "oyun serve" komutunun terminalde gösterdiği öğretmen adresini açın.
class-not-a-pupil = bu cihaz o sınıfta değil. Sınıfa yeniden katılın.
class-not-yet-approved = öğretmen bu cihazı henüz onaylamadı.
class-foreign-host = bir sınıfa yalnızca "oyun serve" komutunun gösterdiği sayısal adresle ya da localhost ile ulaşılır.
class-foreign-origin = başka bir site sınıfı kullanamaz.
class-no-such-class = bu kodla bir sınıf yok.
class-no-such-pupil = o öğrenci sınıfta değil.
class-closed = bu sınıf katılıma kapalı. Öğretmeninizden açmasını isteyin.
class-no-name = adınızı ya da bir takma ad yazın.
class-name-taken = bu ad başka bir öğrencinin.

## Sınırlar

class-link-too-long = uzunluk { $most } sınırını aşıyor; bu sayfaya yazılanları kısaltın.
class-notebook-full = sınıfta bir defter en çok { $pages } sayfa ve { $most } alır; bu defter doldu. Artık gerekmeyen bir sayfayı temizleyin.
class-text-too-long = en çok { $most } karakter olabilir.
class-list-too-long = bunlardan en çok { $most } tane olabilir.
class-too-many = zaten { $most } sınıf var; sınır budur. Önce birini silin.
class-full = bu sınıfta zaten { $most } öğrenci var; sınır budur.
class-too-many-waiting = öğretmenin onayını bekleyen çok fazla cihaz var. Onlar alındıktan sonra yeniden deneyin.
class-too-many-guesses = çok fazla yanlış kod denendi. Birkaç saniye bekleyip yeniden deneyin.
class-too-often = bu cihaz çok fazla istek gönderiyor. Biraz bekleyin.
class-too-many-streams = sınıfları aynı anda çok fazla sayfa izliyor. Birini kapatın.

## Anlamsız istekler

class-misshapen = bu, adresin beklediği biçimde bir JSON değil.
class-not-a-link = bu, #v1/GAME/play gibi bir oyun bağlantısı değil.
class-text-unprintable = burada gösterilemeyen bir karakter var.
class-not-a-vote = seçeneklerden birini, seçenek yoksa bir tam sayı verin.
class-voting-over = o sorunun oylaması bitti.
class-not-your-turn = o oyunda sıra sizde değil.
