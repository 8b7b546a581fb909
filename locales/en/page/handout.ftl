### The printed handout of every game.

handout-print = Print
handout-key = Add the key, on its own page
# $title is the name of the game. The key is the teacher's sheet of answers.
handout-key-title = { $title }: key
# Labels the line on which a pupil writes their name.
handout-name = Name
handout-blank = An empty picture to fill in
handout-filled = The completed picture
handout-too-large-title = Too large for a page
handout-too-large = With these numbers the handout would be too small to read or write on.
handout-smaller = Use these instead
