### The dialog that sets up a game.

rules-change = Change
rules-title = Set up a game
rules-start = Start
rules-how = How to play
# Follows the name of a box and a colon.
rules-missing = fill this in.
rules-any-size = Answer it in “Numbers of any size”
list-unused = This list is not in use yet. Press Start to use it, or close again to drop it.
list-in-the-way = The class list sets the number of people. Remove the list to get new numbers.
list-dropped = This game does not use the class list.
list-restore = Bring the list back
