### The proof of a take-away game's law. It is meant for a reader of about fifteen.

## The law. $condition is made of the clauses further down.

theorem-title = Teorem
theorem-scope = Şu koşulu sağlayan konumları ele alıyoruz: { $condition }. Hiçbir hamle bu konumların dışına çıkarmaz.
theorem-scope-chosen = Seçtiğiniz başlangıçları ele alıyoruz.
theorem-scope-reached = Seçtiğiniz başlangıçları ve oyunun bunlardan varabileceği konumları ele alıyoruz.
theorem-all-alike =
    { $lost ->
        [yes] Her konum kaybeden konumdur.
       *[no] Kaybeden konum yoktur: sırası gelen oyuncu her zaman kazanır.
    }
theorem-lost-when = { $position } konumu, ancak ve ancak şu durumda kaybeden konumdur: { $condition }.
theorem-lost-in-cases = { $position } konumu yalnızca aşağıdaki durumlarda kaybeden konumdur.
theorem-case = { $number }. durum: { $case }.
theorem-formula = Birinci oyuncu kazandığında doğru olan bir formül olarak:
theorem-is-lost-since = { $position } kaybeden konumdur, çünkü { $condition }.
theorem-is-so =
    Kanıtlanan yasaya göre { $position } { $lost ->
        [yes] kaybeden
       *[no] kazanan
    } konumdur.

## Clauses. $term, $left and $right are short formulas, such as a + b.

theorem-is-one-of = { $term } = { $values }
theorem-or-else = { $first }; ya da { $second }
theorem-from-to = { $first } ile { $last } arası
theorem-is-even = { $term } çift
theorem-is-odd = { $term } tek
theorem-is-a-multiple = { $term }, { $modulus } ile bölünür
theorem-is-no-multiple = { $term }, { $modulus } ile bölünmez
theorem-leaves = { $term } sayısının { $modulus } ile bölümünden kalan { $rests }
theorem-is-a-power =
    { $term }, 2'nin bir { $holds ->
        [yes] kuvveti
       *[no] kuvveti değil
    }
theorem-is-less = { $left }, { $right } sayısından küçük
theorem-is-at-most = { $left } en çok { $right }
theorem-is-equal = { $left } ile { $right } eşit
theorem-is-unequal = { $left } ile { $right } farklı
theorem-is-at-least = { $left } en az { $right }
theorem-is-greater = { $left }, { $right } sayısından büyük

## The proof

theorem-title-period = Örüntü neden sonsuza dek sürer
theorem-period = Bir yığın, ancak ve ancak Grundy değeri 0 ise kaybeden konumdur. Bu değerler { $start } taşlık yığından başlayarak { $length } periyoduyla yinelenir.
theorem-title-search = Neden hepsi bunlar
theorem-search = Hamlesi olabilecek başlangıçlar tek tek denenebilecek kadar azdır: { $count } tane. Bir makine, her oyunu sonuna kadar izleyip geriye doğru giderek bunların her birini kuraldan çözdü.
theorem-search-rest =
    { $misere ->
        [yes] Öteki başlangıçlarda hamle yoktur; bu yüzden sırası gelen oyuncu kazanmıştır. ∎
       *[no] Öteki başlangıçlarda hamle yoktur; bu yüzden sırası gelen oyuncu kaybetmiştir. ∎
    }
theorem-title-ends = 1. adım: oyun biter
theorem-ends =
    { $several ->
        [yes] Sırasıyla { $sizes } değerlerine bakın. Her hamle bunlardan birini küçültür, ondan öncekileri ise değiştirmez. Hiçbiri 0'ın altına inemez; bu yüzden ilki ancak sonlu kez küçülebilir, onun değişmediği sürece de aynısı bir sonraki için geçerlidir. Demek ki oyun sonsuza dek süremez.
       *[no] Her hamle { $sizes } değerini küçültür ve bu değer 0'ın altına inemez. Demek ki oyun sonsuza dek süremez.
    }
theorem-title-no-return = 2. adım: kaybeden konumdan kaybeden konuma hamle yoktur
theorem-wider = Bu kuralın bütün hamlelerini bilmemiz gerekmez. Kuraldaki sayıların hangi kalanları verebileceğini bilmek yeter.
theorem-exits = Teoremin kaybeden dediği bir konumdan başlayıp herhangi bir hamle yapın. Hamleden sonraki durum teoremin koşuluna uymaz:
theorem-heading-before = Önce
theorem-heading-move = Hamle
theorem-heading-after = Sonra
theorem-amount = { $rests } (mod { $modulus }) alır
theorem-no-return-listed = Teorem kaybeden konumları tek tek sayıyor. Her birinden her hamleyi deneyin: hiçbiri listedeki bir başka konuma varmaz.
theorem-no-return-no-move = Teoremin kaybeden dediği konumlarda hiç hamle yoktur.
theorem-no-return-by-machine = Teoremin kaybeden dediği bir konumdan yine böyle bir konuma götüren hamle yoktur. Bunun kısa bir gerekçesi bulunamadı; makineyle denetlendi.
theorem-title-reply = 3. adım: öteki konumlardan kaybeden konuma hamle vardır
theorem-misere-over = Hamle kalmayan konum zaten kazanılmıştır; teorem de bunların hiçbirine kaybeden demez. Öyleyse hamle olduğunu varsayalım.
theorem-one-reply = Kaybeden olmayan bir konumda { $step }. Bu hamle kurallara uyar ve geriye kaybeden bir konum bırakır.
theorem-no-reply-needed = Öteki konumlar arasında hamlesi olan yoktur; gösterilecek bir şey yok.
theorem-replies = Kaybeden olmayan her konum aşağıdaki durumlardan en az birine uyar. O durumun hamlesi kurallara uyar ve geriye kaybeden bir konum bırakır:
theorem-heading-if = Durum
theorem-heading-play = Hamle
theorem-take = { $amount } alın
theorem-move-to = { $position } konumuna geçin
theorem-reply-by-machine = Öteki her konumdan kaybeden bir konuma götüren bir hamle vardır. Bu hamleler için kısa bir tablo bulunamadı; her zaman böyle bir hamle olduğu makineyle denetlendi. Onu bulmak için, teoreme göre kaybeden bir konum kalana dek hamleleri sırayla deneyin.
theorem-title-conclusion = Sonuç
theorem-conclusion =
    { $misere ->
        [yes] Rakibine kaybeden konum bırakan oyuncu bunu her turda yapabilir: 2. adıma göre rakibi böyle bir konum bırakamaz, 3. adıma göre de hamle kaldığı sürece bir karşılık vardır. Rakibinin ise her zaman hamlesi olur. 1. adıma göre birinin hamlesi tükenecektir; demek ki bu, kaybeden konumları bırakan oyuncudur ve oyunu o kazanır. ∎
       *[no] Rakibine kaybeden konum bırakan oyuncu bunu her turda yapabilir: 2. adıma göre rakibi böyle bir konum bırakamaz, 3. adıma göre de her zaman bir karşılık vardır. 1. adıma göre birinin hamlesi tükenecektir; demek ki bu, rakibidir ve oyunu rakibi kaybeder. ∎
    }
theorem-checked = Üç adım da, ne kadar büyük olursa olsun bütün sayılar için makineyle denetlendi.
theorem-title-yours = Sizin konumunuz

## A law that is an automaton

theorem-machine = Kaybeden konumlar için kısa bir formül bulunamadı. Bunlar, aşağıdaki otomatın basamaklarına bakarak seçtiği konumlardır. Otomatın { $count } durumu var:
theorem-machine-too-large = Kaybeden konumlar için kısa bir formül bulunamadı. Bunlar, bir otomatın basamaklarına bakarak seçtiği konumlardır. Otomatın { $count } durumu var; bu, gösterilemeyecek kadar çok. Merak ettiğiniz konumu oyun'a sorabilirsiniz.
theorem-machine-how =
    { $several ->
        [yes] Her sayıyı
       *[no] Sayıyı
    }, basamak değerleri { $places } diye süren sistemde, hep sığan en büyük basamağı kullanarak yazın. { $several ->
        [yes] Sayıları, gerekirse başlarına 0 koyarak alt alta dizin. A durumundan başlayın; soldan sağa her sütun için, o sütunun yukarıdan aşağı okunan rakamlarını taşıyan oku izleyin.
       *[no] A durumundan başlayın; soldan sağa her rakam için, o rakamı taşıyan oku izleyin.
    } Çift halkalı bir durumda bitirirseniz konum kaybeden konumdur. Başka bir durumda bitirirseniz ya da gereken ok yoksa kazanan konumdur.
theorem-machine-example =
    Örneğin { $position } { $lost ->
        [yes] kaybeden
       *[no] kazanan
    } konumdur:
theorem-machine-place = basamak
theorem-machine-state = durum
theorem-machine-title = Kaybeden konumlar
theorem-help-automaton = Bütün kaybeden konumları seçen otomatı çizer
theorem-no-automaton = bu kural için bir yasa kanıtlanamadı; çizilecek bir otomat da yok. Engelin ne olduğunu "oyun heaps prove" söyler.
theorem-automaton-too-large = otomatın { $count } durumu var; resme ise en çok { $most } durum sığar.

## Why there is no file for Lean

theorem-no-lean-for-rule = Lean dosyası yazılmadı. Bunun için kuralın oyunu hiç bölmemesi; yalnızca toplama, karşılaştırma ve sabitlerle çarpma, bölme ve kalan kullanması gerekir.
theorem-no-lean-for-search = Lean dosyası yazılmadı. Bunun için tümevarımla bir kanıt gerekir; bu yasa ise her konum tek tek çözülerek kanıtlandı.
theorem-no-lean-for-law = Lean dosyası yazılmadı. Bunun için yasanın toplama, karşılaştırma ve kalanlardan oluşan bir formül olması gerekir; bu yasa ise sayıların basamaklarına bağlı ya da kısa bir formülü yok.
theorem-no-lean-for-cases = Kanıt, Lean'in kesinlikle denetleyebileceği kadar yalınlaştırılamadığı için Lean dosyası yazılmadı.
