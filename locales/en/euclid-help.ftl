### What `oyun euclid --help` says. The rules take a line for each paragraph.

euclid-help-a = A number on the board
euclid-help-b = Another
euclid-help-ending = Play stops at a zero (default), at equal numbers, or at a multiple
euclid-help-part = Which part of the lesson
euclid-help-squares = Speak of cutting squares off a rectangle
euclid-help-more-pairs = Further pairs
euclid-help-side = A side of the rectangle, such as 1..300
euclid-help-teaser = Take multiples of the smaller number from the larger. Who wins?
euclid-help-rules =
    Two numbers are on a board. Two players take turns to subtract a positive multiple of the smaller from the larger, and whoever makes a 0 wins. With further pairs, a move changes one pair, and whoever cannot move loses.
    For the other "Euclid's game", in which differences are written on a board, see "oyun difference".
euclid-question-winner = Who wins, and what to play
euclid-question-move = The position after a winning move
euclid-question-grundy = The Sprague-Grundy value
euclid-question-line = Every position of the perfect game
euclid-question-length = The most moves that a game can last; also the fewest, and in perfect play
euclid-question-count = How many positions in a rectangle the first player wins
euclid-question-draw = An SVG picture of the game; for two ranges, who wins where
