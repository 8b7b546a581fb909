### The proof of a take-away game's law. It is meant for a reader of about fifteen.

## The law. $condition is made of the clauses further down.

theorem-title = Theorem
theorem-scope = This is about the positions in which { $condition }. No move leads out of them.
theorem-scope-chosen = This is about the starts that you chose.
theorem-scope-reached = This is about the starts that you chose, and the positions that play can reach from them.
theorem-all-alike =
    { $lost ->
        [yes] Every position is lost.
       *[no] No position is lost: the player to move always wins.
    }
# $position is n or (a, b).
theorem-lost-when = The position { $position } is lost exactly when { $condition }.
theorem-lost-in-cases = The position { $position } is lost in these cases, and in no other.
theorem-case = { $number }. When { $case }.
theorem-formula = As a formula that is true when the first player wins:
# Here $position is in numbers.
theorem-is-lost-since = The position { $position } is lost, since { $condition }.
theorem-is-so =
    By the proved law, the position { $position } is { $lost ->
        [yes] lost
       *[no] won
    }.

## Clauses. $term, $left and $right are short formulas, such as a + b.

theorem-is-one-of = { $term } is { $values }
theorem-or-else = { $first }; or { $second }
theorem-from-to = { $first } to { $last }
theorem-is-even = { $term } is even
theorem-is-odd = { $term } is odd
theorem-is-a-multiple = { $term } is a multiple of { $modulus }
theorem-is-no-multiple = { $term } is not a multiple of { $modulus }
theorem-leaves = { $term } leaves a remainder of { $rests } when divided by { $modulus }
theorem-is-a-power =
    { $term } is { $holds ->
        [yes] a
       *[no] not a
    } power of 2
theorem-is-less = { $left } is less than { $right }
theorem-is-at-most = { $left } is at most { $right }
theorem-is-equal = { $left } equals { $right }
theorem-is-unequal = { $left } does not equal { $right }
theorem-is-at-least = { $left } is at least { $right }
theorem-is-greater = { $left } is greater than { $right }

## The proof

theorem-title-period = Why the pattern goes on for ever
theorem-period = A heap is lost exactly when its Grundy value is 0. From a heap of { $start } on, those values repeat with a period of { $length }.
theorem-title-search = Why this is all of them
theorem-search = The starts that may have a move are few enough to try: there are { $count }. A machine solved each of them from the rule, by following every game to its end and working back.
theorem-search-rest =
    { $misere ->
        [yes] From any other start there is no move, so the player to move has won. ∎
       *[no] From any other start there is no move, so the player to move has lost. ∎
    }
theorem-title-ends = Step 1: play ends
theorem-ends =
    { $several ->
        [yes] Look at { $sizes }, in that order. Every move makes one of them smaller, and leaves those before it as they were. None can go below 0, so the first can fall only so often, and between its falls the same goes for the next. So play cannot go on for ever.
       *[no] Every move makes { $sizes } smaller, and it cannot go below 0. So play cannot go on for ever.
    }
theorem-title-no-return = Step 2: no move leads from lost to lost
theorem-wider = We need not know every move of this rule. It is enough to know which remainders its numbers can leave.
theorem-exits = Start from a position that the theorem calls lost, and make any move. What is true afterwards does not fit the theorem's condition:
theorem-heading-before = Before
theorem-heading-move = Move
theorem-heading-after = After
# The remainders that the amount taken can leave.
theorem-amount = takes { $rests } (mod { $modulus })
theorem-no-return-listed = The theorem lists the lost positions one by one. Try each move from each of them: none reaches another in the list.
theorem-no-return-no-move = From a position that the theorem calls lost, there is no move at all.
theorem-no-return-by-machine = No move leads from a position that the theorem calls lost to another such. No short reason for this was found: a machine checked it.
theorem-title-reply = Step 3: from the others, a move leads to lost
theorem-misere-over = A position with no move is won already, and the theorem calls none of those lost. So suppose that there is a move.
# $step is one of the two messages after the table's headings.
theorem-one-reply = From a position that is not lost, { $step }. That is a legal move, and it leaves a lost position.
theorem-no-reply-needed = No other position has a move, so there is nothing to show.
theorem-replies = A position that is not lost fits at least one of these cases. The case's move is then legal, and leaves a lost position:
theorem-heading-if = Case
theorem-heading-play = What to do
theorem-take = take { $amount }
theorem-move-to = move to { $position }
theorem-reply-by-machine = From any other position, some move leads to a lost one. No short table of such moves was found: a machine checked that there always is one. To find it, try the moves in turn until the theorem says that you have left a lost position.
theorem-title-conclusion = So the theorem holds
theorem-conclusion =
    { $misere ->
        [yes] Whoever leaves a lost position can do so on every turn: by step 2 the other player cannot leave one, and by step 3 there is then a reply, unless no move is left. The other player always has a move. By step 1 somebody runs out of moves, so it is the one who leaves the lost positions, and that player wins. ∎
       *[no] Whoever leaves a lost position can do so on every turn: by step 2 the other player cannot leave one, and by step 3 there is then always a reply. By step 1 somebody runs out of moves, so it is the other player, who loses. ∎
    }
theorem-checked = All three steps were checked by machine for all numbers, however large.
theorem-title-yours = Your position

## A law that is an automaton

theorem-machine =
    No short formula for the lost positions was found. They are the ones that this automaton picks out by their digits. It has { $count } { $count ->
        [one] state
       *[other] states
    }:
theorem-machine-too-large = No short formula for the lost positions was found. They are the ones that an automaton picks out by their digits. It has { $count } states, too many to show, so ask oyun about any position that you want to know.
# $several says whether a position has more than one number.
theorem-machine-how =
    Write { $several ->
        [yes] each number
       *[no] the number
    } in digits whose places are worth { $places } and so on, always using the largest place that fits. { $several ->
        [yes] Set the numbers one under another, with 0s in front where needed. Start in state A, and for each column, from the left, follow the arrow that has its digits, read downward.
       *[no] Start in state A, and for each digit, from the left, follow the arrow that has it.
    } If you end in a state with a double ring, the position is lost. If you end elsewhere, or an arrow is missing, it is won.
theorem-machine-example =
    For example, { $position } is { $lost ->
        [yes] lost
       *[no] won
    }:
theorem-machine-place = place
theorem-machine-state = state
theorem-machine-title = The lost positions
theorem-help-automaton = Draw the automaton that picks out all the lost positions
theorem-no-automaton = no law was proved for this rule, so there is no automaton to draw. "oyun heaps prove" says what is in the way.
theorem-automaton-too-large = the automaton has { $count } states, and a picture has room for { $most }.

## Why there is no file for Lean

theorem-no-lean-for-rule = No Lean file was written. That needs a rule that never splits the game, and uses only sums, comparisons, and products, quotients and remainders by constants.
theorem-no-lean-for-search = No Lean file was written. That needs a proof by induction, and this law was proved by solving every position.
theorem-no-lean-for-law = No Lean file was written. That needs a law that is a formula of sums, comparisons and remainders, and this one depends on the numbers' digits or has no short formula.
theorem-no-lean-for-cases = No Lean file was written, since the proof could not be made simple enough for Lean to be sure to check it.
