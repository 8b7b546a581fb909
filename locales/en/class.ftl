### What the server says of a live class. An error follows a colon, so it begins in lower case.

## In the terminal

# The address follows on a line of its own.
class-teacher-address = To teach a live class, open this address. It holds your key, so show it to nobody:
# $cause is one of the messages about the store.
class-none-today = Classes are not available: { $cause } The games still work.

## The store

class-no-folder = there is no home folder to keep them in. Give a folder with { OPTION("data") }.
class-no-randomness = the system gives no random numbers ({ $cause }).
class-store-in-use = another "oyun serve" is using the classes in { $folder }. Stop that one, or give this one another folder with --data.
class-store-damaged = the file { $path } is damaged. Put a copy in its place, or move it away to start with no classes.
class-store-newer = the file { $path } was written by a later version of oyun. Use that version, or give another folder with --data.
class-store-unwritable = { $path } cannot be written: { $cause }. Nothing that was saved is lost, and saving goes on once this is put right.
# What a pupil is told in place of the messages above.
class-unavailable = the teacher's computer cannot save the class just now; its disk may be full. Tell your teacher.

## Who may do what

class-not-the-teacher = this needs the teacher's key. Open the teacher's address, which "oyun serve" shows in the terminal.
class-not-a-pupil = this device is not in that class. Join it again.
class-not-yet-approved = the teacher has not yet let this device in.
class-foreign-host = a class can be reached only by the address in numbers that "oyun serve" shows, or by localhost.
class-foreign-origin = another website cannot use a class.
class-no-such-class = there is no class with that code.
class-no-such-pupil = that pupil is not in the class.
class-closed = this class is closed. Ask your teacher to open it for joining.
class-no-name = give a first name or a nickname.
class-name-taken = another pupil has that name.

## Limits. In the first two, $most is a size such as "32 KiB".

class-link-too-long = this is longer than { $most }; shorten what is written on this page.
class-notebook-full = a notebook in a class holds up to { $pages } pages and { $most }, and this one is full. Clear a page that you no longer need.
class-text-too-long = this may have up to { $most } characters.
class-list-too-long = there may be up to { $most } of these.
class-too-many = there are already { $most } classes, which is the limit. Delete one first.
class-full = this class already has { $most } pupils, which is the limit.
class-too-many-waiting = too many devices are waiting for the teacher. Try again once they have been let in.
class-too-many-guesses = too many wrong codes have been tried. Wait a few seconds, and try again.
class-too-often = this device is sending too much. Wait a moment.
class-too-many-streams = too many pages are following classes at once. Close one.

## Requests that make no sense

class-misshapen = this is not JSON of the kind that the route takes.
class-not-a-link = this is not a link to a game, such as #v1/GAME/play.
class-text-unprintable = this has a character that cannot be shown.
class-not-a-vote = give one of the choices, or a whole number if there are none.
class-voting-over = voting on that question is over.
class-not-your-turn = it is not your turn in that game.
