### The Game of Euclid on the page.

euclid-name = The Game of Euclid
# The name in the bar at the top, where there is little room.
euclid-short = Euclid
euclid-teaser = Take turns to cut squares off a rectangle. Which shapes are traps?
euclid-limits = A side on this page is at least 1 and has up to 12 digits. For more, see “Numbers of any size” under Why.
euclid-a = Width
euclid-b = Height
euclid-ending = Play stops
euclid-ending-zero = When nothing is left
euclid-ending-equal = When a square is left
euclid-ending-multiple = When one side is a multiple of the other
# $sides is such as “12 × 5”.
euclid-board = A rectangle, { $sides }
euclid-tiled = The first rectangle, { $sides }, with the squares that each player cut
euclid-tap = How many squares?
euclid-how-many = Squares to cut
euclid-cut = Cut { $count }
euclid-cut-them = Cut
# A line in the list of moves: how many squares were cut, and the sides that were left.
euclid-move =
    { $count ->
        [one] { $count } square → { $sides }
       *[other] { $count } squares → { $sides }
    }
euclid-log = Moves
euclid-grid = Map the wins and losses
euclid-grid-intro = Each cell is a rectangle: width along the bottom, height up the side. If it is your turn there, can you force a win? Start with the small ones.
euclid-size = Grid
euclid-formula = Call the sides a and b. Write a condition that is true exactly when the first player can force a win.
euclid-to-move-first = First player to move
euclid-to-move-second = Second player to move
euclid-perfect = The perfect game
euclid-task-board = Play with a partner. Shade the squares that each of you cuts.
euclid-no-move = no move
euclid-one-move = one move only
euclid-choices = { $count } moves to choose from
euclid-task-record = Play with a partner. Write down the sides after each move.
euclid-after = After move
euclid-task-grid = Put ✕ on each rectangle in which the player to move loses against the best play.
# The first hint, before a side is chosen.
euclid-side-hint = Follow the moves that are forced. Who is the first to have a choice of how many squares to cut? If nobody is, who moves last?
