### What the page's lessons say of the Josephus problem.

# One person, as the subject of a sentence: the $who of the messages below.
josephus-lesson-who =
    { $named ->
        [yes] { $name } (seat { $number })
       *[no] Seat { $number }
    }

## The rules in a few words, under the page's heading

josephus-fact-downward = counting the other way
josephus-fact-flips = direction flips
josephus-fact-afresh = each pass from 1
josephus-fact-left = { $last } are left
josephus-fact-first = { $who } leaves first

## The rules in full. Several of these make one paragraph.

josephus-how-begins = { $who } begins the count.
josephus-how-outright = { $who } leaves at once, and a neighbour begins the count.
josephus-how-round =
    It goes round the circle, towards the { $downward ->
        [yes] lower
       *[no] higher
    } seats.
josephus-how-along =
    It goes along the row, towards the { $downward ->
        [yes] lower
       *[no] higher
    } seats first, and turns at each end, where the person at the end speaks only once.
josephus-how-to-and-fro =
    It goes to and fro along the row, towards the { $downward ->
        [yes] lower
       *[no] higher
    } seats first.
josephus-how-step = Whoever says { $step } leaves. The next person starts again from 1.
josephus-how-formula = Whoever says the step, { $formula }, leaves. Here n is the number of people at the start, t is the turn, from 1, and r is how many are still in. The next person starts again from 1.
josephus-how-steps = Whoever says the step leaves. The steps are { $steps }, over and over. The next person starts again from 1.
josephus-how-deal = They say the letters { $pattern } over and over, one each, and whoever says D leaves.
josephus-how-turns-round = After that, the count changes direction each time someone leaves.
josephus-how-afresh = Each pass starts afresh, with whoever is then at the end just reached. If a pass would remove nobody, its last person leaves.
josephus-how-stops =
    { $last ->
        [1] Can you be the last one left?
       *[other] The count stops when { $last } are left. Can you be one of them?
    }

## The table and the handout. $last is how many are left when the count stops. Where they are too
## many to write down, the table asks for the last to leave, in the messages that end in "leaver".

josephus-table-title =
    { $last ->
        [1] Who survives?
       *[other] Which { $last } are left?
    }
josephus-table-title-leaver = Who is the last to leave?
josephus-table-task =
    { $last ->
        [1] Under each number of people, write the seat that is left.
       *[other] Under each number of people, write the { $last } seats that are left.
    }
josephus-table-task-leaver = Under each number of people, write the last seat to leave before the count stops.
josephus-table-heading =
    { $last ->
        [1] Survivor
       *[other] Seats left
    }
josephus-table-heading-leaver = Last to leave
josephus-sheet-task =
    { $last ->
        [1] Cross people out as they leave. Who is left?
       *[other] Cross people out as they leave. Which { $last } are left?
    }
josephus-sheet-notice = What do you notice?
josephus-sheet-predict =
    { $last ->
        [1] What do you notice? Can you predict the survivor of { $people }?
       *[other] What do you notice? Can you predict who is left of { $people }?
    }
josephus-sheet-predict-leaver = What do you notice? Can you predict the last to leave among { $people }?
# $seats is a list of numbers.
josephus-key-predicted =
    { $last ->
        [1] With { $people } people, seat { $seats } is left.
       *[other] With { $people } people, seats { $seats } are left.
    }
josephus-key-predicted-leaver = With { $people } people, seat { $seats } is the last to leave.
josephus-key-seats-move-on = One more person adds { $step } to each seat in the table. Whenever that passes the new number of people, take that number away.
josephus-key-positions-move-on = Give those who are counted positions from 1, starting with whoever begins and going the way the count goes. One more person adds { $step } to the position of each seat in the table. Whenever that passes the last position, go on round to the first.
josephus-key-powers-of-two = Seat 1 is the very last at each power of two: with 2, 4, 8, 16, … people.
# It follows the message above, and "it" is seat 1.
josephus-key-thrice-powers = It is the last but one with 3, 6, 12, 24, … people.
josephus-key-beginner-stays = Whoever begins the count also begins every later one, and so is always left.
josephus-key-odd-or-even = The count runs to and fro over the first { $speakers } to speak, and removes whoever is next beyond. So with more than { $step } people, which of those speakers is left depends only on whether the number of people is odd or even.
josephus-key-every-other-digit = Write one less than the number of people in binary. Turn the digits worth 1, 4, 16, 64, … into 0, and add 1: that is the seat that is left.
josephus-key-open = This key offers no short rule for this way of counting. Accept any observation that the table bears out, and any prediction that comes with a reason.

## The Why view

josephus-lap-title =
    { $row ->
        [yes] A pass leaves a shorter row
       *[no] Counting leaves a smaller circle
    }
josephus-lap-intro =
    Count until { $turns } { $turns ->
        [one] person has
       *[other] people have
    } left. Then number those still in afresh, { $row ->
        [yes] starting from the low end
       *[no] starting with whoever speaks next and going the way the count goes
    }.
# $places and $seats are lists of $count numbers: the new and the old numbers of those who will be left.
josephus-lap-moral =
    That leaves { $still } { $still ->
        [one] person
       *[other] people
    }. { $count ->
        [1] In the end new seat { $places } is left, which is old seat { $seats }.
       *[other] In the end new seats { $places } are left, which are old seats { $seats }.
    }
josephus-binary-title = One digit goes to the back
josephus-binary-intro = Write the number of people in binary. Move its leading 1 to the end, and you have the survivor.
josephus-binary-moral = Taking the leading 1 away removes the largest power of two. Putting it at the end doubles the rest and adds one.
josephus-binary-elsewhere = Under other rules the survivor can be read straight from the binary digits: in a circle, counted upward from seat 1 with step 2 until one is left.
josephus-proof-of-usual-game = This proof is not of your rules. It is of the usual game: a circle, counted upward from seat 1 with a step that never changes, until one is left. The reason in your own numbers follows your rules.

## The third hint

# A seat to take: the $own and the $friend of the messages below.
josephus-hint-seat =
    { $named ->
        [yes] seat { $number } ({ $name })
       *[no] seat { $number }
    }
josephus-hint-take = Take { $own }.
josephus-hint-take-two = Take { $own }, and give a friend { $friend }.
# $rest turns leave $power people.
josephus-hint-power-of-two =
    { $rest ->
        [0] At the start
        [one] After { $rest } turn,
       *[other] After { $rest } turns,
    } { $power } are in, and you are about to say 1. As { $power } is a power of two, each lap then halves the circle exactly, and brings 1 back to you.
# $positions is a list of the message after it.
josephus-hint-work-back =
    { $row ->
        [yes] Work back from the end. Counting from the low end of the row, you are { $positions }.
       *[no] Work back from the end. Counting from whoever speaks next, you are { $positions }.
    }
josephus-hint-position = { ORDINAL($place) } of { $size }
josephus-hint-moves-on = Each person who is put back moves you on by { $step }, round the circle.
josephus-hint-moves-on-by-turn = Each person who is put back moves you on by the step of that turn, round the circle.
