### The pupil's notebook.

notebook = Notebook
notebook-title = Your notebook
notebook-about = Your work is kept in this browser, on a page for each set of rules. A browser may erase it, as Safari can after a week unused, so save a file of anything that you want to keep.
notebook-unsaved = This browser will not store your work. To keep it, save it to a file before you close this tab.
notebook-empty = Nothing is written in it yet.
notebook-others = Your work under other rules
notebook-games = Games that you invented
notebook-usual = No special rules
notebook-clear = Clear this page
notebook-restore = Bring it back
notebook-open = Hand in or save

## The pupil's own explanation.

reason-title = Why I think so
reason-intro = What have you noticed, and why should it always be true? Say it in your own words.
reason-full = There is room for { $most } characters, and the box is full.

## Answers that were cleared, or that came with a link and differ from those on the page.

aside-title = Set aside
aside-about = These were cleared, or differ from what is on the page. If you bring some back, whatever they replace is set aside in turn.
aside-count =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }

## What is said when a link or a file has work in it.

brought-added =
    { $count ->
        [one] { $count } answer was added to your notebook.
       *[other] { $count } answers were added to your notebook.
    }
brought-differing =
    { $count ->
        [one] { $count } answer differs from yours. Yours stays, and the other is set aside at the foot of its page, under Investigate.
       *[other] { $count } answers differ from yours. Yours stay, and the others are set aside at the foot of their page, under Investigate.
    }
brought-nothing = Your notebook already had everything in that file.
brought-not-mine = Not mine: keep it apart
parcel-cut = That link to a notebook is damaged or cut short. Ask for it again, or for a file.
parcel-not-notebook = This is not a notebook file, or it is damaged. Nothing was changed.
parcel-newer = This notebook comes from a newer version of oyun. Open it with that version.
parcel-too-large = This is too large to be a notebook. Nothing was changed.
parcel-partial = Part of this notebook is damaged, or comes from a newer version of oyun. The rest was opened.

## Handing in, saving and opening.

hand-in-title = Hand it in
hand-in-about =
    { $count ->
        [0] You hand in your name, the game that is open and any that you invented. Nothing is sent by itself: give your teacher the link or the file.
        [one] You hand in your whole notebook ({ $count } page), with your name. Nothing is sent by itself: give your teacher the link or the file.
       *[other] You hand in your whole notebook ({ $count } pages), with your name. Nothing is sent by itself: give your teacher the link or the file.
    }
hand-in-name = Your name
hand-in-name-needed = Type your name to get the link and the file.
hand-in-link = Link for your teacher
hand-in-copy = Copy the link
hand-in-file = Hand in as a file
hand-in-local = This link may not open on another device. Hand in the file to be sure.
keep-title = Keep a copy, or open one
keep-save = Save to a file
keep-open = Open a file
# The name of the file that is saved, without its ending.
keep-file-name = notebook

## Reading a notebook that someone has handed in.

# $name is what the pupil typed, so it can take no suffix.
handed-title = Handed in by { $name }
handed-nameless = Work with no name
handed-about = It is kept apart from your own notebook.
handed-changed = It has been changed on this device since it arrived. It is kept apart from your own notebook.
handed-empty = Nothing is written in it.
# A list of games follows.
handed-games = Invented:
handed-own = Open my notebook
handed-keep = It is mine: add it to my notebook
handed-gone = That address is of a notebook that was handed in on another device, or has been deleted. This is your own notebook.
received-title = Handed in to you
# $when is a date and a time.
received-facts = Opened { $when }
received-changed = Opened { $when }, and changed here
