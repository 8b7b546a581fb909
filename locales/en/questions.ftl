### What is wrong with the way a question was put. Each follows the name of an argument, so it has no capital.

question-missing = this is missing; give { $any_of }.
question-twice = this is given twice; give it once.
question-rivals = { $one } and { $other } cannot go together; keep one of them.
question-meaningless = this means nothing for "{ $command }"; leave it out.
question-only-with = this means something only with { $other }.
question-expects-single = give a single number or text here.
question-expects-list = give a list here.
question-expects-boolean = give true or false here.
question-empty-item = item { $place } of the list is empty; write it as in 3,1,4.
question-open-range = the range { $range } lacks an end; write both, as in 1..16.
# Here and below, $advice is did-you-mean or the message that follows.
question-unknown-name = nobody is called { $name }; { $advice }
question-give-a-name = give a name from the list, or a seat's number.
question-repeated-name = more than one person is called { $name }; give the seat's number.
question-circular = this uses an argument that is not known before it; write a number.
question-no-single-value = { $variable } has no single value here, so a formula cannot use it.
question-too-many-ranges = at most { $most } arguments may be ranges or use other arguments.
question-no-table = "{ $command }" makes no table; give a single number, not a range.
question-no-such-value = "{ $name }" has no value under these rules.
question-not-a-number = only a single number or a winner can be guessed, and this answer is neither.
question-wrong-format = this answer cannot be written as { $format }; use text, plain or json.

## In JSON

question-not-json = a question must be one JSON object; reading stopped at line { $line }, column { $column }.
question-unknown-field = there is no such field; { $advice }
question-name-fields = name fields as the arguments and options are.
question-float = { $text } may have been rounded; write an exact integer, or a string.

## On the command line

question-unknown-option = there is no option { $name }; { $advice }
question-see-help = --help lists the options.
question-needs-value = this option needs a value after it.
question-takes-no-value = this option takes no value.
question-too-many-arguments = { $given } is one argument too many; the form is "oyun { $usage }", less whatever an option gives.
question-not-unicode = { $text } is not valid UTF-8; set the terminal to UTF-8.
