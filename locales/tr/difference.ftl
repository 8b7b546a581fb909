## Answers

difference-rules =
    Tahtada { $numbers } var; her hamlede yeni bir fark yazılır; hamle yapamayan { $misere ->
        [yes] kazanır
       *[no] kaybeder
    }.
difference-winner =
    Nasıl oynanırsa oynansın { $winner } kazanır.
    Ebob { COPULA($gcd) }. Buradan başlayan her oyun { $length } hamle sürer; ilk hamle { $step } olabilir.
difference-winner-at-once = Ebob { COPULA($gcd) } ve yapılacak hamle yoktur: { $winner } kazanır.
difference-length = Buradan başlayan her oyun { $length } hamle sürer.
difference-move = { $step } yazılabilir.
difference-line = Baştan sona bir oyunda şu sayılar yazılır:
difference-no-move = Yapılacak hamle yok: bütün farklar tahtada.

## Play

difference-how-to-type = Yeni sayıyı ya da 9-4 gibi bir çıkarma işlemi yazın.
difference-board = Tahtada: { $numbers }
difference-prompt = Hangi sayıyı yazıyorsunuz?
difference-prompt-player = { CAPITAL($player) }: Hangi sayıyı yazıyorsunuz?
difference-illegal-over = Oyun bitti: bütün farklar tahtada.
difference-illegal-not-positive = { $written } pozitif değil; büyük sayıdan küçüğünü çıkarın.
difference-illegal-there = { $written } zaten tahtada; yeni bir sayı yazın.
difference-illegal-no-pair = Tahtada farkı { $written } olan iki sayı yok.
difference-nudge = Tahtadaki bütün sayıları hangi sayı böler? Oyunun sonunda tahtada hangi sayılar olacak ve bu kaç hamle eder?
difference-hint-missing =
    Hiçbir hamle ötekinden iyi değil. Oyun, { $gcd ->
        [1] { DATIVE($largest) } kadarki bütün sayılar
       *[other] { GENITIVE($gcd) } { DATIVE($largest) } kadarki bütün katları
    } yazılınca biter; bunlardan { $missing } tanesi eksik.
difference-hint-parity =
    { $odd ->
        [yes] Bu sayı tek olduğundan son hamleyi siz yaparsınız.
       *[no] Bu sayı çift olduğundan son hamleyi rakibiniz yapar.
    } { $misere ->
        [yes] Bu oyunda son hamle kaybettirir. Kim ne oynarsa oynasın
       *[no] Kim ne oynarsa oynasın
    } { $wins ->
        [yes] kazanırsınız
       *[no] kaybedersiniz
    }.

## The explanation

difference-why-gcd =
    Tahtadaki { $given } sayının en büyük ortak böleni (ebob) { COPULA($gcd) }{ $gcd ->
        [1] .
       *[other] :
    }
difference-why-left-out = … { $lines } tane daha …
difference-why-confined =
    { $gcd ->
        [1] İki sayının farkı büyük olandan küçüktür; bu yüzden { ABLATIVE($largest) } büyük bir sayı hiç yazılamaz.
       *[other] { GENITIVE($gcd) } katı olan iki sayının farkı da { GENITIVE($gcd) } katıdır ve büyük olandan küçüktür. Bu yüzden yalnızca { GENITIVE($gcd) } { ABLATIVE($largest) } küçük katları yazılabilir.
    }
difference-why-filled =
    En küçük sayıyı bir başkasından çıkarmak yeni bir sayı verdikçe oyun sürer. Artık vermiyorsa tahtada en küçük sayı, iki katı, üç katı, … eksiksiz sıralanmıştır; demek ki en küçük sayı ebobdur. Oyunun sonunda tahta hep şöyledir:

    {"    "}{ $multiples }
difference-why-length =
    Burada { $size } sayı var. Oyun { $given } sayıyla başlar ve her hamle bir sayı ekler; öyleyse hamle sayısı:

    {"    "}{ $size } − { $given } = { $length }
difference-why-no-move = Yani birinci oyuncunun hiç hamlesi yok.
difference-why-odd = { $length } tek olduğundan son hamleyi birinci oyuncu yapar.
difference-why-even = { $length } çift olduğundan son hamleyi ikinci oyuncu yapar.
difference-why-verdict =
    { $misere ->
        [yes] Ters oyunda hamle yapamayan kazandığı için { $winner } kazanır.
       *[no] Hamle yapamayan kaybettiği için { $winner } kazanır.
    }
difference-why-any-game = Hiçbir seçim sonucu değiştirmez: oyuncular yalnızca sayıların hangi sırayla yazılacağını belirler. Örnek bir oyun:

## The picture

difference-picture-title = { $numbers } ile fark oyunu
difference-picture-title-many = { $count } sayıyla fark oyunu
difference-picture-given = başlangıç
difference-picture-rule = Sırayla, tahtadaki iki sayının henüz yazılmamış farkını yazın.
difference-picture-ending =
    { $misere ->
        [yes] Hamle yapamayan kazanır.
       *[no] Hamle yapamayan kaybeder.
    }
difference-picture-after = Tahtanın { $moves } hamle sonraki hâli.
difference-picture-filled =
    { $gcd ->
        [1] Ebob 1 olduğundan { DATIVE($largest) } kadar her sayı yazılır.
       *[other] Ebob olan { GENITIVE($gcd) } { DATIVE($largest) } kadarki bütün katları yazılır.
    }
difference-picture-result =
    { $misere ->
        [yes] Her oyun { $moves } hamle sürer: ters oyunda { $winner } kazanır.
       *[no] Her oyun { $moves } hamle sürer: { $winner } kazanır.
    }

## The page

difference-fact-start = başlangıç: { $numbers }
difference-fact-last-move =
    { $misere ->
        [yes] son hamle kaybettirir
       *[no] son hamle kazandırır
    }
difference-how-to-play =
    Sırayla oynanır. Tahtadan iki sayı seçin; farkları tahtada yoksa onu yazın. Hamle yapamayan { $misere ->
        [yes] kazanır
       *[no] kaybeder
    }.
difference-multiples-title = Hep { GENITIVE($gcd) } katları
difference-multiples-intro = Başlangıç sayılarının ebobu { $gcd }; öyleyse her fark da ona bölünür. Oyun ancak, { DATIVE($largest) } kadarki bütün katlar yazılınca biter.
difference-parity-title = Hamle sayısı tek mi, çift mi?
difference-parity-intro = Katları sayın, başlangıçtaki sayıların adedini çıkarın. Kim nasıl oynarsa oynasın hamle sayısı budur.
difference-stuck =
    { $length ->
        [0] Birinci oyuncunun hiç hamlesi yok.
       *[other]
            { $odd ->
                [yes] Hamleler ikişer ikişer eşleşmiyor; hamlesiz kalan ikinci oyuncu olur.
               *[no] Hamleler ikişer ikişer eşleşiyor; hamlesiz kalan birinci oyuncu olur.
            }
    } { $misere ->
        [yes] Bu ters oyun: hamle yapamayan kazanır.
       *[no] Hamle yapamayan kaybeder.
    }
difference-verdict = { CAPITAL($winner) } kazanır.
difference-result-no-move =
    Hiç hamle yok. Hamle yapamayan { $misere ->
        [yes] kazandığı
       *[no] kaybettiği
    } için { $winner } kazanır.
difference-result =
    Her oyun { $digits } hamle sürer. { $misere ->
        [yes] Son hamle kaybettirdiği için { $winner } kazanır.
       *[no] { CAPITAL($winner) } kazanır.
    }
difference-wrong-side = { $result } Öteki, rakibi nasıl oynarsa oynasın kaybeder.
difference-any-order = Başka oyunlarda sayılar başka sırayla yazılır, ama son tahta da kazanan da aynı olur.
difference-pattern =
    Hiçbir seçim sonucu değiştirmez. Tahtada sonunda hep ebobun en büyük sayıya kadarki katları bulunur. Bu yüzden oyun (en büyük sayı ÷ ebob − başlangıçtaki sayı adedi) hamle sürer. { $misere ->
        [yes] Son hamle kaybettirdiği için bu sayı çiftse birinci oyuncu kazanır.
       *[no] Son hamle kazandırdığı için bu sayı tekse birinci oyuncu kazanır.
    }
