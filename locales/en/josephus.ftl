### The Josephus problem: answers, play, explanations, pictures and errors.

## Seats and people

# $labels is a list of numbers. It stands where a list of names might.
josephus-seats =
    { $count ->
        [one] seat { $labels }
       *[other] seats { $labels }
    }
# A name that has a comma in it, among other names.
josephus-name-set-off = “{ $name }”
# One person in an explanation or a caption.
josephus-who =
    { $named ->
        [yes] { $name } (seat { $number })
       *[no] seat { $number }
    }

## The rules, above an answer. $rules is some of the phrases below, with commas between them.

josephus-summary =
    { $rules }.
    { $finding }
josephus-names-read =
    { $count ->
        [one] { $count } name read
       *[other] { $count } names read
    }
josephus-people =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
josephus-any-size =
    { $row ->
        [yes] Any number of people
       *[no] In a circle of any size
    }
josephus-along-a-row = to and fro along a row
josephus-along-a-row-afresh = along a row with each pass counted afresh
josephus-from-zero = seats numbered from 0
josephus-outright = { $seat } leaves outright
josephus-each-in-turn = each in turn leaves
josephus-every = every { ORDINAL($step) } leaves
josephus-steps-repeat = the steps are { $steps } over and over
josephus-dealt = dealt { $pattern } (U passes over one, D removes one)
josephus-step-formula = the step is { $formula }
josephus-says-one = { $seat } says "one"
josephus-downward =
    { $row ->
        [yes] downward first
       *[no] counting downward
    }
josephus-bouncing = turning round after each
josephus-first-out = { $seat } first

## Answers. $seat and $seats are "seat 3" or names. If they are $named, they keep their own capitals.

josephus-try-to-last =
    { $last ->
        [1] Try to be the last one left.
       *[other] Try to be one of the last { $last }.
    }
josephus-one-left =
    { $named ->
        [yes] { $seat } is left.
       *[no] { CAPITAL($seat) } is left.
    }
josephus-few-left =
    { $named ->
        [yes] { $seats } are left, and would leave in that order.
       *[no] { CAPITAL($seats) } are left, and would leave in that order.
    }
josephus-last-listed = The last { $count }, in the order they would leave:
josephus-order = They leave in this order, the survivor last:
josephus-window = These leave at turns { $from } to { $to }:
josephus-survives-at =
    { $named ->
        [yes] { $seat } is the survivor, whose turn is { $turn }.
       *[no] { CAPITAL($seat) } is the survivor, whose turn is { $turn }.
    }
josephus-leaves-at =
    { $named ->
        [yes] { $seat } leaves at turn { $turn }.
       *[no] { CAPITAL($seat) } leaves at turn { $turn }.
    }
josephus-arranged-names = Seated like this, they leave in the order listed:
josephus-arranged-turns = The turn at which each seat leaves, seat by seat:
josephus-cycles =
    As a permutation, the order has { $count } { $count ->
        [one] cycle
       *[other] cycles
    }, the longest of length { $longest }. A pack that is dealt this way is back in its first order after { $period } { $period ->
        [one] deal
       *[other] deals
    }.
# What a step is sought for. Each is the $wish of the two messages after them.
josephus-wish-save = leaves { $seats } to the last
josephus-wish-leaves = makes { $seat } leave at turn { $turn }
josephus-wish-order = makes { $seats } leave first, in that order
# $min is the least step that was tried.
josephus-least-step =
    { $min ->
        [1] The least step that { $wish } is { $step }.
       *[other] The least step from { $min } that { $wish } is { $step }.
    }
josephus-no-step = No step { $wish }: every step has been ruled out.
josephus-start = For { $saved } to be left, { $start } must say "one".
josephus-no-start = Whoever says "one", { $saved } is not the one left.
# It may be the $saved of the two messages after it.
josephus-last-seat = the last seat
josephus-sizes =
    { $row ->
        [yes] Up to { $max } people, { $saved } is left in rows of these sizes:
       *[no] Up to { $max } people, { $saved } is left in circles of these sizes:
    }
# $row (optional) is yes in a row, and no in a circle.
josephus-no-size = Up to { $max } people, { $saved } is never the one left.

## Play

josephus-board =
    { $row ->
        [yes] In the row: { $people }
       *[no] In the circle, in counting order: { $people }
    }
josephus-prompt = Press Enter to count.
josephus-choose-seat = Which seat will you take?
josephus-choose-friend = And your friend's? (Enter for no friend.)
josephus-seat-taken = that seat is taken; choose another.
# A move, in a list of moves.
josephus-move = { $seat } leaves
# One of those who speak in a turn.
josephus-says = { $who } "{ $number }"
josephus-counted-out = { $aloud }: { $seat } leaves.
josephus-not-this-seat = The count stops at { $seat }.
josephus-nobody-left = Everyone has already left.
josephus-stopped = The count is over, with { $last } left.
josephus-nudge-circle = Once someone has left, the count goes on among fewer people. Try small circles first, and watch how the last seat changes as the circle grows.
josephus-nudge-row = Each pass leaves a shorter row. Follow the count a pass at a time, and note who is still in and where the next pass begins.
josephus-will-be-left = When the count stops, { $seats } are left.
josephus-last-two = The last one left is { $survivor }, and the last but one is { $other }.
josephus-only-seat = There is only one seat to take.
# $count (optional) is how many are left.
josephus-ending =
    { $count ->
        [1] The last one left is { $seats }.
       *[other] The last { $count } left are { $seats }.
    }
josephus-lasted =
    { $you ->
        [yes] You lasted to the end!
       *[no] Your friend lasted to the end!
    }
josephus-lasted-to-two =
    { $you ->
        [yes] You lasted to the last two.
       *[no] Your friend lasted to the last two.
    }
josephus-left-at =
    { $you ->
        [yes] You left at turn { $turn }.
       *[no] Your friend left at turn { $turn }.
    }

## Explanations. A "position" counts from whoever says "one", while a "seat" is where someone sits.

josephus-why-outright =
    First { $who } leaves with no count. That leaves { $left } { $left ->
        [one] person
       *[other] people
    }.
josephus-why-alone = With only one person, nobody is counted out.
josephus-why-lap-by-lap = Whoever says { $step } leaves, and the count runs on from one lap of the circle into the next. The leavers, lap by lap:
# It heads a list of seats.
josephus-why-lap = lap { $lap }:
josephus-why-lap-in-brief = lap { $lap }: { $leavers } of { $people }
josephus-why-turn-by-turn = The count, turn by turn:
josephus-why-turn = turn { $turn }: { $who } says { $step } and leaves
# The $way of the messages below: towards the lower seats, or the higher.
josephus-way =
    { $downward ->
        [yes] downward
       *[no] upward
    }
josephus-why-positions = Set the seat numbers aside for now, and give each person a position: 1 for { $who }, who says "one", then 2, 3, … { $way } round the circle.
josephus-why-head-start =
    This deal is step { $step }, but its first count is { $by } short. So first solve the usual problem, as if the count had begun { $by } { $by ->
        [one] place
       *[other] places
    } earlier.
josephus-why-in-order = With step 1 nobody is passed over. People leave in the order they sit, and the last of them, in position { $people }, is left.
josephus-why-halving = Write J(n) for the survivor's position among n people. One lap removes every even position, and leaves the same problem with half as many. From an even number, positions 1, 3, 5, … remain, so J(2n) = 2·J(n) − 1. From an odd number, position 1 goes next and 3, 5, 7, … remain, so J(2n+1) = 2·J(n) + 1:
# $people is $rest more than a power of 2.
josephus-why-power-of-two =
    There is a shortcut. When the number of people is a power of 2, every lap halves it exactly, and whoever is about to say "one" survives. { $rest ->
        [0] And { $people } is 2^{ $exponent }:
        [one] Here 2^{ $exponent } people are left after { $rest } turn. Each turn uses up two positions, and the next person is the survivor:
       *[other] Here 2^{ $exponent } people are left after { $rest } turns. Each turn uses up two positions, and the next person is the survivor:
    }
josephus-why-rotation = In binary, that moves the leading 1 to the end:
josephus-why-recurrence = Write J(n) for the survivor's position among n people. Once the first has left, the other n − 1 face the same problem, starting { $step } places further on. So J(n) is J(n−1) + { $step }, less whole laps of n if that is more than n:
josephus-why-backwards =
    Under these rules the answer comes from simulating the count, backwards from its end. Write J(r) for the survivor's position when r people are in, counted from whoever then says "one". If the step at that turn is k, { $bounces ->
        [yes] the next count runs back from position k. So J(r) is k − J(r−1)
       *[no] the next count starts k places further on. So J(r) is J(r−1) + k
    }, brought between 1 and r by whole laps of r:
josephus-why-without-head-start =
    Going back { $by } { $by ->
        [one] place
       *[other] places
    } round the circle turns position { $from } into position { $position }.
# $who (optional) is the person from whom positions are counted.
# $origin (optional) is the number of that person's seat.
josephus-why-back-to-seats =
    Now back to the seats. Position { $position } is { $away } { $away ->
        [one] seat
       *[other] seats
    } { $way } from { $who }:
josephus-why-survivor = So the survivor is { $who }.
josephus-why-nobody-leaves = That is everybody, so the count stops before anyone leaves.
# $rule is one of the three messages after it.
josephus-why-carried-back =
    Now work backwards. When the count stops, the { $last } who are left hold positions { $last ->
        [2] 1 and 2
       *[other] 1 to { $last }
    }, counted from whoever would say "one" next. { $rule }:
josephus-why-back-by-step = A turn earlier, "one" was said { $step } places further back. So add { $step } to each position, less whole laps of the r people then in
josephus-why-back-by-k = A turn earlier, if the step was k, "one" was said k places further back. So add k to each position, less whole laps of the r people then in
josephus-why-back-bouncing = A turn earlier, if the step was k, the count ran the other way and ended at position k. So take each position from k, and bring it between 1 and r by whole laps of the r people then in
josephus-why-last-two = There is a shortcut. A lap halves an even circle, and the same person says "one" again. So whoever says "one" among 3, 6, 12, 24, … people is the last but one to leave, as among 3; and among 2, 4, 8, 16, … people, the survivor. Each turn until so many are in uses up two positions:
# $away is "p" or "p − 1".
# $who (optional) is the person from whom positions are counted.
# $origin (optional) is the number of that person's seat.
josephus-why-all-back-to-seats = Now back to the seats. Position p is { $away } seats { $way } from { $who }:
josephus-why-passes =
    { $afresh ->
        [yes] Each pass along the row starts again from "one". While the row is shorter than that count, its two ends leave in turn (↔).
       *[no] The count runs on along the row and turns at each end, where the person at the end speaks once.
    }
josephus-why-passes-key = Each line gives how many are in, which way the count is heading (→ is towards the higher seats), and who leaves:
# It heads a list of seats.
josephus-why-pass = { $people } in { $arrow }
josephus-why-pass-in-brief =
    { $people } in { $arrow } { $leavers } { $leavers ->
        [one] leaves
       *[other] leave
    }
# Seats are $renumbered if they count from 0.
josephus-why-put-back =
    Now work backwards. Give those still in positions from 1, beginning at the low end, so that { $last ->
        [1] the survivor ends in position 1
       *[other] those who are left end in the first { $last } positions
    }. Put the leavers back, last first, to make a row of r. A position grows by the number who come back below it, and in the full row it is { $renumbered ->
        [yes] 1 more than the seat
       *[no] the seat
    }:
josephus-why-left = So { $seats } are left.
josephus-why-many-left = The count stops with { $last } left, who are too many to list here.

## Pictures

# The $step of the titles below.
josephus-step = step { $step }
josephus-steps = steps { $steps }
josephus-deal = deal { $pattern }
# The $people of the title below, and a fact under the page's heading.
josephus-crowd =
    { $count } { $count ->
        [one] person
       *[other] people
    }{ $row ->
        [yes] {" "}in a row
       *[no] {""}
    }
josephus-picture-title = The Josephus problem: { $people }, { $step }
josephus-picture-order = Order of leaving
josephus-picture-says-one = The count starts at { $who } and follows the arrow.
josephus-picture-outright = First { $who } leaves; then the count follows the arrow.
josephus-picture-bounces = It turns round after each leaver.
josephus-picture-turns-at-ends = It runs on and turns at each end, where the end person speaks once.
josephus-picture-afresh = Each pass starts again from 1 at the end just reached. A pass that would remove nobody removes its last person.
josephus-picture-runs-on =
    { $row ->
        [yes] The row runs on from line to line.
       *[no] The circle runs on from line to line, and from the last seat to the first.
    }
josephus-picture-after =
    The { $row ->
        [yes] row
       *[no] circle
    } after { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
josephus-picture-inner-ring = The inner numbers are the turns at which people leave.
josephus-picture-beneath = Beneath each seat is the turn at which it leaves.
josephus-picture-fill-in =
    Beside each seat, write the turn at which it leaves. { $last ->
        [1] Who is left?
       *[other] Which { $last } are left?
    }
josephus-picture-left = Left at the end: { $seats }.
josephus-picture-survivor = The survivor is { $who }.
josephus-graph-title =
    { $row ->
        [yes] The Josephus survivor in a row, { $step }
       *[no] The Josephus survivor, { $step }
    }
josephus-graph-people = number of people
josephus-graph-seat = survivor's seat

## Errors

josephus-deal-letter = { $letter } means nothing in a deal; write U to pass over one and D to remove one, as in UDD.
josephus-nothing-dealt = this deal removes nobody; give it at least one D, as in UD.
josephus-start-and-first = the first leaver already settles who says "one"; give a start or a first leaver, not both.
josephus-start-is-sought = where the count begins is what is being sought; give no start and no first leaver.
josephus-bounce-in-row = along a row the count turns round only at the ends, so it cannot also turn after each leaver.
josephus-first-in-row = along a row nobody leaves without a count; say who starts the count instead.
josephus-start-afresh = when each pass starts afresh, it starts at an end of the row, so no other start can be chosen.
josephus-step-too-small =
    { $skip ->
        [yes] at turn { $turn } the number to skip { $formula } is { $value }; it must be 0 or more at every turn but the survivor's.
       *[no] at turn { $turn } the step { $formula } is { $value }; it must be 1 or more at every turn but the survivor's.
    }
josephus-step-fails =
    { $skip ->
        [yes] at turn { $turn } the number to skip { $formula } fails: { $cause }
       *[no] at turn { $turn } the step { $formula } fails: { $cause }
    }

# As play-commands, with the word for josephus-command-lap.
josephus-commands = At any time you may type hint, why, undo, redo, lap (count one lap), solve (count to the end), help or quit.
josephus-command-lap = lap
