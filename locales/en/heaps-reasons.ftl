### Take-away games: why a position is won or lost. Both words are about the player who is to move there.

## What decides every position. Each law follows heaps-lost-means, in the same paragraph.

heaps-lost-means = Call a position lost if the player to move there cannot force a win.
# The $fate of a position.
heaps-won = won
heaps-lost = lost
heaps-law-nim = Write the heaps in binary, one under another. By Bouton's theorem a position is lost exactly when every column has an even number of 1s: any move spoils that, and from anywhere else some move restores it.
heaps-law-nim-misere = In misère play there is one exception: when no heap is above 1, the position is lost exactly when the number of heaps of 1 is odd.
heaps-law-wythoff = The first lost pairs are { $pairs }, and their mirror images. Each starts with the least number not yet used, and their differences are 0, 1, 2, 3, …. No two share a number or a difference, so no move leads from one to another; from any other pair, a move leads to one of them. Wythoff showed that the pair with the difference d starts at d·φ rounded down, where φ = 1.618… is the golden ratio.
heaps-law-fibonacci = Write the heap as a sum of Fibonacci numbers (1, 2, 3, 5, 8, 13, …), each time taking the largest that fits. A position is won exactly when the smallest term may be taken. The next term is more than twice as large, so taking the smallest leaves that one out of reach. Taking less always leaves a smallest term that is within reach.
# A move takes from $least to $most. If $least is 1, only one remainder is lost.
heaps-law-interval = From a heap of { $modulus } or more, whatever one player takes, the other can make the two moves add up to { $least } + { $most } = { $modulus }. The lost heaps are those that leave { $least ->
        [1] the remainder { $first }
       *[other] a remainder from { $first } to { $last }
    } on division by { $modulus }: no move leads from one of them to another, and from any other heap that has a move, some move leads to one.
heaps-backwards = Work back from the end. A position with no move is { $fate }. Any other is won if some move leaves a lost position, and lost if every move leaves a won one.
heaps-value-means = The value of a heap is the least number from 0 that is not the value of a heap one move away, so the lost heaps have the value 0.
heaps-split-value-means = The value of a heap is the least number from 0 that no move reaches, where a split reaches the XOR of its parts' values. The lost heaps have the value 0.
# The paragraph before a table of heaps. Add a key to the table's two letters if they need one.
heaps-before-strip = { $paragraph }
heaps-strip-heap = heap
heaps-strip-fate = won/lost
heaps-strip-value = value
heaps-strip-won = W
heaps-strip-lost = L
# A misère table has only the letters, and no values.
heaps-period-from = From a heap of { $start } on, the { $has_values ->
        [yes] values
       *[no] letters
    } repeat with period { $length }.
heaps-period-octal = That was checked on every heap below { $checked }, which is 2·({ $start } + { $length }) plus the { $reach } that a move can take. By the theorem of Guy and Smith this is enough: after any move from a larger heap, the larger part is already in the repeating stretch, and can be shortened by one period.
heaps-period-take = A move takes at most { $reach }, so each heap depends only on the { $reach } before it. The { $reach } { $has_values ->
        [yes] values
       *[no] letters
    } from { $start } on are the same as those from { $again } on, so everything after them repeats too, for ever.
heaps-none-lost = No position with numbers up to { $most } is lost.
heaps-these-lost = With numbers up to { $most }, the lost positions { $is_all ->
        [yes] are
       *[no] include
    } { $positions }.
heaps-by-search = No formula is used for this game. The answer comes from search: the same work is carried on through every position that is needed.

## The reason in the reader's own numbers.

# $values is a list of heaps-value-for.
heaps-sum = Here several games lie side by side. By the Sprague-Grundy theorem each acts as a Nim heap whose size is its Grundy value: the least number from 0 that is not the value of a position one move away. So the sum is lost exactly when those values, in binary, have an even number of 1s in every column. The values are { $values }.
heaps-value-for = { $value } for { $position }
# The label of the row that marks the odd columns.
heaps-odd-row = odd
heaps-columns-even = Every column is even.
heaps-columns-odd = The odd columns are worth { $total } together; this is the XOR. Any row with a 1 in the highest of them can be changed so that every column is even.
heaps-singles = Here no heap is above 1, and the number of heaps of 1 is { $singles }, which is { $is_odd ->
        [yes] odd
       *[no] even
    }.
heaps-one-large = Here just one heap is above 1. The player to move cuts it down to 0 or 1, whichever leaves an odd number of heaps of 1.
heaps-heap-is = So a heap of { $heap } is { $fate }.
heaps-reduced = { $heap } is { $like } more than a multiple of { $length }, so it is like a heap of { $like }, which is { $fate }.
heaps-reduced-value = { $heap } is { $like } more than a multiple of { $length }, so it is like a heap of { $like }, which has the value { $value } and is { $fate }.
heaps-golden = Your numbers differ by { $difference }. The lost pair with that difference is { $pair }, and yours is { $is_won ->
        [yes] another
       *[no] that pair
    }.
heaps-smallest-term = The smallest term is { $smallest }, and at most { $most } may be taken, so it is { $is_won ->
        [yes] within reach
       *[no] out of reach
    }.
# A list of positions follows these two.
heaps-options =
    { $count ->
        [1] From your position, the only move leaves this for the other player:
       *[other] From your position, the moves leave these for the other player:
    }
heaps-first-options = From your position, the first few moves leave these for the other player:
# $made is a move, such as "7 → 4", and $after is the whole position that it leaves.
heaps-verdict-won =
    { $is_sum ->
        [yes] So the first player wins, by playing { $made }. That leaves { $after }, which is lost.
       *[no] So the first player wins, by playing { $made }, which leaves a lost position.
    }
heaps-verdict-over = There is no move from { $position }, so the { $player } wins.
heaps-verdict-lost = So { $position } is lost: every move leaves a won position, and the second player wins.
