### Errors that any game can meet. Each follows "oyun:" or the name of an argument, so it has no capital.

cancelled = the work was cancelled.
value-too-small = { $value } is too small; give { $least } or more.
value-outside = { $value } is out of range; give a number from { $least } to { $most }.
# $advice is did-you-mean or value-give-one-of.
value-not-among = { $given } is not one of the choices; { $advice }
value-give-one-of = give { $choices }.
value-repeated = { $value } appears twice; give each number once.
value-too-few =
    give at least { $least } { $least ->
        [one] number
       *[other] numbers
    }, not { $given }.
value-descending = the range { $from }..{ $to } descends; write the smaller end first.

## Limits. A length of time is one of the duration messages below.

limit-just-over = this would take a little longer than the limit, which is { $allowed }. Try smaller numbers.
limit-work = this would take { $estimate }, and the limit is { $allowed }. Try smaller numbers.
limit-used-up = the work reached its limit, { $allowed }, with no answer. Try a smaller case.
limit-searched-up-to = the search reached its work limit. Everything up to { $checked } has been tried, and nothing from { $next } on.
limit-guessed-up-to = the work reached its limit after the guess had held for { $held } rows. Try a shorter range.
# $most is an amount of memory, such as "8 MiB".
limit-reply = the reply would be longer than { $most }. Ask for less at a time, or use the command line.
limit-memory = this needs { $needed } of memory, and the limit is { $allowed }. Try a smaller case.
limit-out-of-memory = this needs { $needed } of memory, more than the system gives. Try a smaller case.
limit-digits = the number is too long; the limit is { $most } digits.
limit-too-many = too many { $things }; the limit is { $most }.
limit-picture = the picture would be too crowded to read; it holds at most { $most } { $things }. Try smaller numbers.
duration-seconds =
    about { $count } { $count ->
        [one] second
       *[other] seconds
    }
duration-minutes = about { $count } minutes
duration-hours = about { $count } hours
duration-days = about { $count } days
duration-years = about { $count } years
duration-ages = over a thousand years

## What there can be too many of.

things-people = people
things-cells = cells
things-moves = moves
things-numbers = numbers
things-squares = squares
things-rows = rows
things-characters = characters
things-digits = digits in a number
things-bytes = bytes of numbers

## Files. $cause is one of the cause messages, or the words of the operating system.

output-closed = the output was closed.
output-unwritable = cannot write the output: { $cause }.
output-unwritable-file = cannot write { $path }: { $cause }.
cause-not-found = there is no such file or folder
cause-not-allowed = permission was denied
cause-folder = it is a folder
cause-disk-full = the disk is full
