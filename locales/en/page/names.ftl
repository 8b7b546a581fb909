### The box for a class list, and its preview.

names-count =
    { $count ->
        [one] { $count } person taking part
       *[other] { $count } people taking part
    }
names-left-out =
    { $count ->
        [one] { $count } row left out
       *[other] { $count } rows left out
    }
names-remove = Remove the list
names-restore = Bring the list back
# It follows names-count.
names-ends = (first { $first }, last { $last })
# The heading over the names that the grid makes.
names-seated = Seated as
names-column = Column { $number }
names-rows = Untick anyone who is away
names-rows-and-columns = Tick the columns with the names, and untick anyone who is away
# This and the next seven are remarks beside one row of the list.
names-title = a title or a note?
names-header = a header?
names-figures = points, dates or a total?
names-no-name = no name
names-doubtful = is this one person?
names-private = has an e-mail address or a pupil number
names-namesake = the same name twice
names-privacy = Only the ticked names go into the link. This device remembers who is away, so you can tick them again next time.
names-nobody = Nobody is ticked. Tick someone, or remove the list.
names-too-many = The page has no room for { $count } people. Untick some.
names-too-long = “{ $name }…” is too long for a name. Shorten it, or untick it.
names-too-many-rows = The list has { $count } rows, which is too many for the page. Paste one class at a time.
names-reading = The list is still being read.

## Questions that are asked before Start

names-answer-first = Answer the question about the class list first.
names-which-columns = Are the names in { $columns }, as in “{ $name }”? If not, tick the right columns below.
names-these-columns = Yes, use these
names-in-blocks = It is { $blocks } lists side by side
names-is-a-person = Is “{ $name }” one person?
names-is-a-namesake = “{ $name }” is listed again. Is this another person?
names-row-has-no-name = The row “{ $row }” has no name in the ticked columns. Tick another column, or leave it out.
names-seat = Yes, seat them
names-leave-out = Leave it out
names-more-doubts =
    { $count ->
        [one] 1 more question
       *[other] { $count } more questions
    }
