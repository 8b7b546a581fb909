### The frogs puzzle on the page.

frogs-name = The frogs puzzle
# The name in the bar at the top, where there is little room.
frogs-short = Frogs
frogs-teaser = Two families, one free lily pad. How few hops will get them past each other?
frogs-limits = The pond on this page holds from 1 to 12 a side. For more, see “Numbers of any size” under Why.
frogs-a = Frogs
frogs-b = Toads
# An animal of the family that starts on the left.
frogs-A = Frog
# An animal of the family that starts on the right.
frogs-B = Toad
# A lily pad with nobody on it.
frogs-empty = Free
frogs-gaps = Free pads
frogs-gaps-1 = One
frogs-gaps-2 = Two
frogs-gaps-3 = Three
frogs-forward = Forward only
frogs-jump-any = May jump their own kind too
frogs-fore-and-aft = Fore and Aft: two squares, eight a side
frogs-board = The pond
# $what is frogs-A, frogs-B or frogs-empty.
frogs-pad = Pad { $number }: { $what }
frogs-begin = Swap the two sides. Tap a frog or a toad.
frogs-where = It has a choice: tap the pad it should go to.
frogs-sofar =
    { $count ->
        [one] { $count } move so far.
       *[other] { $count } moves so far.
    }
frogs-solved =
    { $count ->
        [one] All across, in { $count } move!
       *[other] All across, in { $count } moves!
    }
frogs-stuck = Stuck! Nobody can move. Undo, and try another way.
# A line in the list of moves. $what is frogs-A or frogs-B; $from and $to are the numbers of pads.
frogs-hop = { $what }, { $from } → { $to }
frogs-log = Moves
frogs-table = How few moves?
frogs-table-intro = Each pond you finish is noted here. If you played with counters, type your result in.
frogs-size = Frogs + toads
frogs-yours = Your moves
frogs-best = Fewest
frogs-slides = Slides
frogs-jumps = Jumps
frogs-cell = Your moves for { $a } + { $b }
frogs-try = Play { $a } + { $b }
frogs-matched = you matched it
frogs-show-best = Show the fewest possible
frogs-show-kinds = Count slides and jumps apart
frogs-formula = With a frogs and b toads, or with n a side, how many moves does it take? Say it in a formula.
frogs-target-moves = The fewest moves
frogs-target-slides = The slides among them
frogs-target-jumps = The jumps among them
frogs-stack = Move by move
frogs-paths = Every crossing is a jump
frogs-crossing = A jump
frogs-film = A shortest solution
frogs-frame = The pond after move { $turn }
frogs-mat = A mat for counters
frogs-more-left = More pads to the left
frogs-more-right = More pads to the right
