### Heap games and the designer of new games on the page.

heaps-name = Your own game
# The name in the bar at the top, where there is little room.
heaps-short = Your game
heaps-teaser = Play Nim and its cousins, or invent a rule and send it to a friend. Who wins your game?
heaps-log = Moves
heaps-formula = Write a condition that is true exactly when the first player can force a win.
heaps-limits = Give up to four whole numbers from 0 to { $most }, with spaces between them.
heaps-rule-limit = This is too long for a link, or its numbers are too large for the board.
heaps-a = First number
heaps-b = Second number
heaps-c = Third number
heaps-d = Fourth number
heaps-take-label = Amounts that may be taken
heaps-take-about = Such as 1,3,4. Empty this to give another kind of rule. With no rule, the game is Nim.
heaps-octal-label = Or an octal code
heaps-octal-about = Such as 0.77.
heaps-rule-label = Or a rule
# The letters and the sign | are typed as they are here.
heaps-rule-about = Write what is left after a move. The heap is n, or the numbers are a, b, c, d. The player chooses k. Put | between different moves.
heaps-others = Other games:
heaps-classic-take = Take 1, 2 or 3
heaps-classic-nim = Nim
heaps-classic-wythoff = Wythoff’s queen
heaps-classic-fibonacci = Fibonacci nim
heaps-classic-kayles = Kayles
heaps-invent = Invent your own
heaps-board = The position
# $place numbers the heap, and $count is its size.
heaps-heap = Heap { $place }: { $count }
# $move is such as “7 → 4”.
heaps-take = Take { $count }: { $move }
heaps-most = take up to { $most }
heaps-pin = Counter { $place }
# $square is her column and row.
heaps-queen = The queen, on { $square }
heaps-squares = The queen’s column is the first number, and her row the second.
heaps-knock = Take the chosen ones
heaps-moves = Moves to choose from
# $move is such as “7 → 4”, and $place numbers the heap.
heaps-in-heap = { $move } in heap { $place }
heaps-in-game = { $move } in game { $place }
heaps-typed = What you leave, as in { $example }
heaps-typed-sum = Which row, and what you leave, as in { $example }
heaps-play = Play
heaps-tap-counters = Tap a counter to take it and all after it.
heaps-tap-pins = Choose counters that stand side by side.
heaps-tap-board = Tap a marked square.
heaps-tap-list = Choose a move.
heaps-map = Map the wins and losses
heaps-map-whole = Every win and loss
heaps-strip-intro = Each cell is a start. If it is your turn there, can you force a win? Work back from the end of the game.
heaps-grid-intro = Each cell is a start: a along the bottom, b up the side. If it is your turn there, can you force a win? Work back from the end of the game.
heaps-further = The other numbers stay at { $further }.
heaps-one-heap = This is about one heap alone, not several together.
heaps-one-pair = This is about one pair alone, not two together.
heaps-size = Numbers
heaps-pattern-show = Show what decides it
heaps-perfect = A game with no slip by the winner
heaps-lasts =
    { $count ->
        [one] It lasts { $count } move.
       *[other] It lasts { $count } moves.
    }
heaps-left-first = Left by the first player
heaps-left-second = Left by the second player
heaps-task-play = Play from { $position } with a partner. Who can force a win, and how?
heaps-task-strip = Shade the numbers at which the player to move loses.
heaps-task-grid = Shade the cells in which the player to move loses.
heaps-task-pattern = How did you find the losses? Is there a pattern?
# The first hint, before a side is chosen.
heaps-side-hint = Work back from the end, and find the positions that are lost for the player to move. Is the start one of them?
# It stands beside one of several heaps, which hints and the list of moves call by this number.
heaps-row = heap { $place }

## The theorem of an invented game, under Why and in the handout's key.

heaps-theorem = The theorem
heaps-theorem-intro = It is proved for every position. The proof is at the foot of this page.
heaps-strategy = How to win
heaps-no-theorem = Is there a law for every position?
heaps-no-theorem-intro = A quick search found no short law. A longer one may take some seconds, and you can stop it.
heaps-prove = Try to prove one
heaps-automaton = The machine that reads a position
