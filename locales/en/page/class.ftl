### A live class: joining, a pupil's bar, the teacher's view and the projector.

# The button that opens the teacher's classes, and the name of the bar for a screen reader.
class-title = Class
class-live = Live class
class-cancel = Cancel
class-no-reply = The teacher’s computer does not answer. Check the network, and that oyun is still running.
class-pupil-count =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-with = With { $name }.

## Joining

class-join-title = Join your class
class-code-label = Class code
class-name-label = Your first name or a nickname
class-join-about = Your teacher will see this name, and all that you write in your notebook while you are in the class. If you have joined before, type the same name.
class-join = Join
class-continue = Go on as { $name }
class-someone-else = I am someone else
class-waiting = Someone in the class has that name. If it is you, your teacher can let this device in, and your work will be here. Show your teacher this number:
class-device = Device { $number }
class-not-let-in = This device is not in the class. Type your name to join.

## A pupil's bar

class-sent = All sent
class-unsent = Not sent yet
class-offline = No connection
class-out = No longer in the class
class-hand = I need help
class-back = Back to the lesson
class-paused = Paused. Eyes on the teacher.
class-seat-about = You are in class { $code }. Your teacher can read your notebook.
class-out-about = You have moved to another device, or your teacher has removed you or deleted the class. Your notebook is still here, and the Notebook button can save it to a file.
class-join-again = Join again
class-leave = Leave the class
class-leave-about = Leaving takes your class notebook off this device, and your teacher must let you back in. What your teacher has stays there.
class-leave-unsent = Some of your work has not been sent. If you leave now, it waits on this device until you join again here.

## A pupil's tasks

class-vote-label = Your prediction
class-vote = Send
class-voted = You said: { $answer }.
class-vote-over = Voting is over.
# $case is such as “n = 7”.
class-your-case = Your case: { $case }
class-play-it-out = Play it to the end, and your result is recorded.
class-record = Record
class-recorded = Recorded: { $value }.
class-result-misfit =
    { $count ->
        [one] Give one whole number that can be the result of this case.
       *[other] Give { $count } whole numbers that can be the result of this case, as in 2, 5.
    }
class-next-case = Next case
class-skip-case = Skip
class-no-case-left = There is no case left for you. Look for a pattern!
class-duel-first = You are first, against { $name }.
class-duel-second = You are second, against { $name }.
class-duel-waiting = Waiting for { $name }…
class-duel-wins = { $name } wins.

## Starting a class

class-start-about = Pupils join from their phones, and their results fill one table. The class begins at the game and rules that are open now.
class-pick-a-game = To start a class, open a game and set its rules, and then come back here.
class-title-label = A name for the class, if you like
class-title-example = such as 7B
class-start = Start the class
class-earlier = Your classes
class-return = Back to class { $code }
class-bring = Bring the class here

## The teacher's view

class-pause = Pause everyone
class-project = Open the projector view
class-change = Change the game or rules
class-send-to = Send everyone to
class-joining = Joining
class-open = Pupils can join
class-qr = QR code for joining the class
# An address follows.
class-or-open = Scan, or open
class-cases = Cases and pairs
class-deal-about = Each pupil or pair gets the case that the table needs most, and then the next.
class-deal = Deal out the cases
class-deal-stop = Stop dealing
class-pairs-play = Partners share a case, and play each other from their two phones.
class-pairs-share = Partners share a case.
class-pair = Pair up
class-part = End the pairs
class-prediction = Prediction
class-question = Your question
class-predict-seat = Which seat would you take?
class-predict-moves = How few moves will do?
class-predict-winner = Who wins: first or second?
class-ask-side = Ask: first or second
class-ask-number = Ask for a number
class-show-votes = Close voting and show the votes
class-poll-end = Back to the table
class-projector = Projector
class-show-names = Show names
class-show-truth = Show the true answers
class-keeping = Afterwards
class-keeping-about = The class stays on this computer until you delete it.
class-export = Export for a spreadsheet
class-delete = Delete the class
class-delete-warning =
    { $count ->
        [one] This deletes the class, with { $count } pupil and all their work, from this computer. It cannot be undone.
       *[other] This deletes the class, with { $count } pupils and all their work, from this computer. It cannot be undone.
    }

## The list of pupils

class-nobody = Nobody has joined yet.
class-pupil = Pupil
class-where = Where
class-results = Results
class-thinking = Formula and reason
class-working = Working
class-absent = Not here
class-away = Page out of sight
class-asks-for-help = Asks for help
class-quiet = Nothing for { $minutes } min
class-at-home = Home page
class-wrong = { $count } wrong
class-stuck = May be stuck: { $names }
class-no-work = Nothing has been written yet.
class-open-page = Open this page
class-name = Name
class-rename = Rename
class-partner = Partner
class-no-partner = Nobody
class-remove = Remove from the class
class-remove-warning = This removes { $name } and all their work from this computer. It cannot be undone.
class-claim = Device { $number } says it is { $name }.
class-claim-doubt = That pupil is here on another device.
class-approve = Let it in
class-namesake = Another pupil, same name
class-refuse = Refuse
class-approve-all = Let in all { $count } who are not already here

## What the class has found

class-who-wins = Who wins?
class-fewest-moves = Fewest moves
class-game-length = Moves in the game
class-no-table = There is no table under these rules.
class-differ = Results differ
# A screen reader says these two of a cell.
class-opinion = { $answer }, from { $count }
class-true = true answer: { $answer }
class-formulas = Formulas
class-holds = holds where tried
class-fails = fails
# $where is such as “n = 5”.
class-fails-at = fails at { $where }
class-more = and { $count } more
class-votes-cast = { $count } of { $of } have answered
class-wall-stale = Not up to date

## The spreadsheet

# What a spreadsheet in this language expects between cells: a comma or a semicolon.
class-cell-separator = ,
class-page = Game and rules
class-item = Case
class-answer = Answer
class-true-answer = True answer
class-formula = Formula
class-reason = Reason
