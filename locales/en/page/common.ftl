### What every part of the page may say.

# The name of this language, in this language. It is the label of the button that switches to it.
language-own = English
# Names the list of games for a screen reader.
games = Games
# Names the row of tabs for a screen reader.
views = Views
view-play = Play
view-investigate = Investigate
view-why = Why
view-handout = Handout
theme-dark = Use dark colours
theme-light = Use light colours
close = Close
delete = Delete
# Delete says this after the first press.
delete-surely = Delete for good?
stop = Stop
stopped = Stopped.
working = Working…
retry = Try again
failed = That did not work
unreachable = No answer came. Check that oyun is still running, then try again.
damaged = That link is damaged or cut short, so here is a fresh game.
damaged-home = That link is damaged or cut short. Pick a game to start afresh.
locked = Your teacher is keeping this for later.
language = Language
copy = Copy
copied = Copied.
not-copied = The browser would not copy it. Select it, and copy it yourself.
# Follows the name of a box and a colon, so it begins with a small letter.
number-between = give a whole number from { $least } to { $most }.
# Follows the name of a box and a colon.
number-from = give a whole number, { $least } or more.

## Shown in every language at once, before the page has started.

before-javascript = This page needs JavaScript.
before-loading = Loading…
before-too-old = This browser is too old for oyun. It needs Chrome or Edge 105, Safari 16.4, Firefox 121, or a later one.
