### Take-away games: rules, answers and faults. A $position is "7" or "(3, 4, 5)".

## A rule in words. $is_sum says whether several heaps or games lie side by side.

heaps-rule-nim = A move takes any number of counters from { $is_sum ->
        [yes] one heap
       *[no] the heap
    }.
heaps-rule-nim-numbers = A move makes one of the numbers smaller, by any amount.
# $amounts is a list such as "1, 3 or 4".
heaps-rule-take = A move takes { $amounts } from { $is_sum ->
        [yes] one heap
       *[no] the heap
    }.
# One item of such a list.
heaps-amount-range = { $least } to { $most }
# $kind is one of the heaps-amount messages below, and $amounts is like "1, 4, 9, …".
heaps-rule-take-named = A move takes { $kind } ({ $amounts }) from { $is_sum ->
        [yes] one heap
       *[no] the heap
    }.
heaps-rule-take-kind = From { $is_sum ->
        [yes] one heap
       *[no] the heap
    }, a move takes { $kind }.
heaps-rule-take-written = A move takes { $amounts } from { $is_sum ->
        [yes] one heap
       *[no] the heap
    }, by the rule { $rule }.
heaps-amount-square = a square number
heaps-amount-prime = a prime number
heaps-amount-power-of-2 = a power of 2
heaps-amount-fibonacci = a Fibonacci number
heaps-amount-divisor = a proper divisor of the heap's size
heaps-amount-half = any amount up to half
heaps-rule-race = A move adds { $amounts } to the number, which may not pass { $goal }.
# Short labels for two of these rules.
heaps-fact-take-kind = take { $kind }
heaps-fact-race = race to { $goal }
heaps-rule-grundy = A move splits one heap into two heaps of different sizes.
heaps-rule-wythoff = A move takes any amount from one of two numbers, or the same amount from both.
heaps-rule-fibonacci = The first number is a heap, and the second is the most that may be taken from it. After each move, the most is twice what was just taken.
heaps-rule-no-move = There is never a move.
# $ways is one or more of the heaps-way messages, joined by heaps-way-or.
heaps-rule-octal = A move { $ways }.
heaps-way-or = { $others }; or { $last }
heaps-way-split = splits a heap in two
heaps-way-clear = takes a whole heap of { $taken }
heaps-way-shrink = takes { $taken } from a heap, but not the whole heap
heaps-way-take = takes { $taken } from a heap
heaps-way-take-and-split = takes { $taken } from a heap and splits the rest in two
heaps-way-clear-or-split = takes { $taken } from a heap and leaves either nothing or two heaps
heaps-way-shrink-or-split = takes { $taken } from a heap, but not the whole heap, and may split the rest in two
heaps-way-any = takes { $taken } from a heap, and may split the rest in two
# $names is "n" or "(a, b)". $ways is one or more of heaps-turn, joined by heaps-turn-or.
heaps-rule-written = A move turns { $names } { $ways }.
heaps-turn-or = { $others }, or { $last }
# $parts are the formulas of what is left.
heaps-turn = into { $splits ->
        [yes] the separate games { $parts }
       *[no] { $parts }
    }
heaps-turn-range = { $turn } with { $ranges }
heaps-turn-if = { $turn } if { $condition }
heaps-turn-range-if = { $turn } with { $ranges } if { $condition }
# $name is a choice, such as k.
heaps-choice-range = { $name } from { $from } to { $to }
heaps-rule-chooses-from-1 = The player chooses { $name } from 1, 2, 3 and so on.
heaps-rule-chooses = The player chooses { $name }.
heaps-rule-stays-whole = Every number must stay whole and 0 or more.
heaps-rule-sum =
    { $width ->
        [1] Where there are several numbers, a move changes just one of them.
       *[other] Each { $width } numbers in turn are a separate game, and a move is made in just one.
    }
heaps-rule-normal = Whoever cannot move loses.
heaps-rule-misere = Whoever cannot move wins.

## Answers. $player is "first player" or "second player".

heaps-wins = From { $position } the { $player } wins.
heaps-wins-by = From { $position } the { $player } wins, by moving to { $after }.
# A list of positions follows.
heaps-wins-by-any = From { $position } the first player wins, by moving to { $count ->
        [1] this position:
       *[other] any of these { $count } positions:
    }
heaps-wins-over = From { $position } the { $player } wins: the game is already over.
heaps-wins-no-move = From { $position } the { $player } wins: there is no winning move.
heaps-grundy = The Grundy value of { $position } is { $value }.
heaps-line = With perfect play the { $player } wins, for example like this:
# $values is a list that ends in a full stop or in "…".
heaps-period = From a heap of { $start } on, the Grundy values are proved to repeat with period { $length }: { $values }

## The picture.

heaps-picture-title = Who wins from here?
heaps-picture-won = The player to move wins
heaps-picture-lost = The player to move loses
heaps-picture-fixed = The other numbers stay at { $numbers }.
heaps-picture-faulty = The rule cannot be worked out in the empty cells.
heaps-picture-has-no-turns = the picture shows many games and has no turns; leave the turn out.

## Faults. Each follows "error: ". The words of the rule language (for, in, where, and, or) stay as they are.

# $flaw is one of the heaps-flaw messages.
heaps-syntax = in { $text }, at character { $place }: { $flaw }
heaps-flaw-no-number = a number is missing; write what is left after the move, as in n-k.
heaps-flaw-no-condition = "where" needs a condition after it, as in "where k<n".
heaps-flaw-doubled-sign = in a condition write "and" or "or". One | parts the alternatives, and one & splits the game.
heaps-flaw-between-moves = write | between two moves, as in "n-1 | n-2". A comma parts the numbers of one position, as in "a-1,b".
heaps-flaw-divides = | starts another move. To say that k divides n, write "n%k=0".
heaps-flaw-only-amounts = a rule says what a move leaves, as in "n-1 | n-2". To list the amounts that may be taken, use { OPTION("take") }.
heaps-flaw-joined = join conditions with "and". The parts of a split go before "where", as in "k & n-k where 2k<n".
heaps-flaw-twice = an alternative has only one "{ $word }"; start another with |.
heaps-flaw-for-after-where = "for" comes before "where", as in "n-k for k in 1..9 where k!=5".
heaps-flaw-for-shape = write the choice as "for k in 1..3". A second and a third are l and m, as in "for k in 1..3, l in 0..k".
heaps-flaw-range-uses = the ends of { $name }'s range cannot use { $used }, since a range knows only the choices before it in the order k, l, m. Put that in a "where".
heaps-flaw-two-ranges = { $name } already has a range. Call a further choice l or m, or start another alternative with |.
heaps-flaw-taken-or-left = it is not clear whether { $amount } is taken or left. To take it, write the whole move, as in "n-1 or n-2". To leave it, write "| { $amount }".
heaps-flaw-move-or-value = it is not clear whether { $formula } is another move or another value. For a move, write "| { $formula }". For a value, write the whole comparison, as in "or k={ $formula }".
heaps-flaw-too-wide = a position has at most { $most } numbers.
heaps-flaw-uneven = this position has { $given } { $given ->
        [one] number
       *[other] numbers
    }, but the first has { $first }. Give them all, even those that stay the same, as in "a-k,b | a,b-k".
heaps-flaw-no-such-number = { $name } is used, but a position here has only { $width } { $width ->
        [one] number
       *[other] numbers
    }. Give every number after the move, as in "a-k,b".
heaps-unknown-name = { $name } is not a rule. Write the numbers after a move, as in "n-k^2", or one of the names { $names }.
heaps-too-long = a rule may have at most { $most } characters.
heaps-bad-amounts = give at least one amount, each from 1 to 10^18, as in 1,3,4 or 2..5.
heaps-bad-code = { $text } is not an octal code. Write 0 or 4, a point, and digits from 0 to 7, as in 0.77.
heaps-code-as-rule = { $text } looks like an octal code; give it as "octal", not as "rule".
heaps-count = a position under this rule has { $width } { $width ->
        [one] number
       *[other] numbers
    }, and { $given } { $given ->
        [one] was
       *[other] were
    } given; give { $width }, or a multiple of { $width } for a sum of games.
heaps-unbounded = at { $position }, no limit on { $name } can be worked out from the rule. Say how far it goes, as in "for { $name } in 1..3".
# $cause is a whole sentence.
heaps-fails = the rule fails at { $position }: { $cause } A "where" can leave that case out.
# $choices is like "k = 3".
heaps-fails-with = the rule fails at { $position } with { $choices }: { $cause } A "where" can leave that case out.
heaps-cycle = under this rule a position can come back, so a game need never end: { $cycle }. Forbid one of these moves with "where".
# It stands for the positions that are left out of a long cycle.
heaps-cycle-gap = … ({ $skipped } more)
heaps-endless = under this rule a game can go on for ever: a move such as { $from } → { $to } can always be followed by another. Give it a bound, as in "n+1 where n<100".
heaps-too-large = this question needs a search, which holds only numbers below 2^63. Start from smaller numbers or, if the rule makes them grow, give it a bound with "where".
heaps-too-many-sums = in misère play whole positions must be searched, and smaller starts show that this one would take longer than the limit. Try smaller numbers.
heaps-misere-grundy = Grundy values belong to normal play; in misère play, ask for the winner or the move.
heaps-no-period-test = a period can be proved only for an octal code, or for a rule that takes one of finitely many amounts from a heap. For this rule, ask for a table of Grundy values.
heaps-no-period-yet = the limit was reached after { $heaps } { $heaps ->
        [one] heap
       *[other] heaps
    }, and their values prove no period.
