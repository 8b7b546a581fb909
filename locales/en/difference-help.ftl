### What `oyun difference --help` says. The rules take a line for each paragraph.

difference-help-a = A number on the board
difference-help-b = Another
difference-help-part = Which part of the lesson
difference-help-teaser = Write the difference of two numbers on the board. Who wins?
difference-help-rules =
    Different positive numbers are on a board. Two players take turns to write the difference of two numbers on it, which must not be there yet. Whoever cannot move loses.
    This is also called Euclid's game. For the one in which multiples of one number are taken from the other, see "oyun euclid".
difference-question-winner = Who wins, and what to play
difference-question-length = How many moves every game from here lasts
difference-question-move = A number that can be written
difference-question-line = The numbers written in a whole game
