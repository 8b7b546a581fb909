## Terminalde

server-serving = Oyunlar şu adreste: { $url }
server-shared = Bu ağdaki öteki cihazlar şu adresi açabilir: { $url }
server-otherwise = Açılmazsa şunu deneyin: { $url }
server-revealing = Düzey belirtmeyen adresler "{ $level }" düzeyinde açılır.
server-no-network = Bu bilgisayar bir ağa bağlı görünmüyor.
server-how-to-share = Başka cihazlar da bağlanacaksa { OPTION("host") } 0.0.0.0 ekleyin.
server-how-to-stop = Sunucuyu Ctrl-C durdurur.

## Başlayamadığında

server-not-a-port = { $given } bir port değil; 0 ile 65535 arasında bir sayı verin.
server-not-an-address = { $given } bir IP adresi değil; yalnız bu bilgisayar için 127.0.0.1, başkaları da bağlanacaksa 0.0.0.0 verin.
server-foreign-address = { $address } bu bilgisayarın adresi değil; yalnız bu bilgisayar için 127.0.0.1, başkaları da bağlanacaksa 0.0.0.0 verin.
server-port-in-use = { $port } numaralı port kullanımda; başka bir "oyun serve" açık olabilir. Onu durdurun ya da başka bir port verin; { OPTION("port") } 0 boş bir port seçer.
server-cannot-listen = { $address } dinlenemiyor: { $cause }. 1023'ten büyük başka bir { OPTION("port") } ya da başka bir { OPTION("host") } deneyin.

## Bir isteği geri çevirdiğinde

server-no-such-route = burada bir şey yok. Sayfa / adresindedir; sorular POST /api/ask ile sorulur.
server-wrong-method = bu yöntem burada geçmez; /api/ask için POST, öteki adresler için GET kullanın.
server-unreadable = istek okunamıyor; eksiksiz ve UTF-8 olarak gönderin.
server-stalled = istek { $seconds } saniye içinde ulaşmadı; yeniden gönderin.
server-body-too-big = sorunun uzunluğu { $most } sınırını aşıyor. Uzun sayıları formülle yazın ya da komut satırını kullanın.
server-too-long-for-qr = bu metin karekoda sığmaz; daha kısa bir metin verin.
server-busy = sunucu başka büyük sorularla meşgul. Birazdan yeniden sorun.
server-overdue = { $seconds } saniyede yanıt bulunamadı. Daha küçük bir örnek deneyin ya da komut satırını kullanın.
server-panicked = bu soru programda bir hataya yol açtı; lütfen bildirin. Başka sorular sorabilirsiniz.
