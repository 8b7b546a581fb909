cli-program = Kim kazanır, nasıl ve neden? Dört klasik oyun ve kendi oyununuz için her büyüklükte kesin yanıtlar.
cli-serve = Oyunları web tarayıcısında açar
cli-completions = Kabuk için tamamlama betiğini yazar
cli-manual = Kılavuz (man) sayfasını yazar
cli-numbers-and-ranges = Sayı yerine 1e18, '10^100+1', 'fib(100)' gibi bir formül ya da '@DOSYA' yazılabilir. 1..16 gibi bir aralık tablo oluşturur.
cli-more = Bir oyunun kuralları ve soruları için: "oyun GAME --help".

cli-usage = Kullanım
cli-commands = Komutlar
cli-questions = Diğer sorular
cli-arguments = Argümanlar
cli-options = Seçenekler
cli-tables = Toplu sorular
cli-general = Genel
cli-examples = Örnekler

cli-force = --force sınırı kaldırır.
cli-line = { $line }. satır
cli-out-of-memory = bunun için gereken belleği sistem vermiyor. Daha küçük bir örnek deneyin.
cli-working = Hesaplanıyor
