### What is wrong, or doubtful, in a file.

## Any file. A $flaw is any other message of this file or of class-lists.ftl.

file-flaw = { $path }: { $flaw }
file-flaw-on-line = { $path }, line { $line }: { $flaw }
flaw-on-line = line { $line }: { $flaw }
file-unreadable = cannot read { $path }: { $cause }.
file-neither-file-nor-list = there is no file { $given }. A list of names needs a comma, as in Ada,Can,Ece.
file-not-a-count = { $given } is not a count; give 0, 1, 2 or more.
file-not-text = this is not plain text. Save it as CSV or text, in UTF-8.
file-markup = this is a web page or XML. Open it in a spreadsheet, save it as CSV (UTF-8), and give that file.
file-read-twice = it can be read only once; put one of the two in a file.
file-too-large = the file is too large; the limit is { $most } MiB.
file-line-too-long = the line is too long; the limit is { $most } MiB.
file-too-many-columns = too many columns; the limit is { $most }.
file-open-quote = a quotation mark is opened and never closed. Close it or delete it.
file-guessed-encoding = warning: this is not UTF-8, so the encoding is a guess: { $name }. If letters look wrong, save it as UTF-8.
help-as-is = Take every row and cell as it stands, where a doubt would stop the answer
help-counted = Each case in that file is a count, and then that many numbers

## Cells

cell-rounded = { $cell } looks like a number that a spreadsheet has rounded. To keep every digit, format the column as text and enter it again. If it is exact, add { OPTION("as-is") }.
cell-date = { $cell } looks like a date, but a number is wanted. If a spreadsheet changed it, format the column as text and enter it again. If it is a formula, add { OPTION("as-is") }.
cell-no-value = a formula here has no stored value. Open the workbook in a spreadsheet, have it recalculated, and save it again.
several-numbers = { $text } may be one number or several. Write { $joined } for one, or give { $parted } as separate numbers.
# What a cell may say for a rule that is on, and one that is off: words in small letters, parted by
# bars. Those of every language are understood, whichever language is in use.
words-yes = yes|true
words-no = no|false

## Workbooks. $sheets lists them by number and name.

workbook-none = no file that was read is a workbook.
workbook-unreadable = this is not an xlsx, xls or ods workbook that can be read: it may be another kind of document, damaged, or locked with a password. Save it as CSV (UTF-8), and give that file.
workbook-too-large = the workbook is too large once unpacked; the limit is { $most } MiB. Save the sheet as CSV, and give that file.
workbook-no-such-sheet = there is no sheet { $given }. Give { OPTION("sheet") } one of these, by name or number: { $sheets }.
workbook-several-sheets = several sheets have something in them: { $sheets }. Choose one by name or number, as in { OPTION("sheet") } 1.

## One question a row

rows-none = there are no rows to answer; write one question a line.
rows-width = this row has { FILE-CELLS($found) }, but the table has { $expected } { $expected ->
        [one] column
       *[other] columns
    }.
rows-maybe-count-line = { $flaw } If the first line only counts the rows, add { OPTION("skip-rows") } 1.
rows-cannot-vary = this cannot be a column that changes from row to row; give it on the command line.
rows-unnamed-columns = this row has { FILE-CELLS($found) }, but the command leaves { $open } { $open ->
        [one] argument
       *[other] arguments
    } open. Name the columns in a header or with { OPTION("columns") }, with _ for one to leave out.
rows-unknown-heading = this looks like a header, but { $cell } names no argument ({ $choices }). Rename it, or add { OPTION("skip-rows") } { $line } and name the columns with { OPTION("columns") }, with _ for one to leave out.
rows-header-disagrees = this header differs from { OPTION("columns") }. Leave out { OPTION("columns") }, or add { OPTION("skip-rows") } { $line } to overrule the header.
rows-hidden-row = warning: a quoted cell runs over lines that look like rows. If they are rows, delete its quotation marks.
rows-skipped-column = warning: the column { $heading } names no argument, and was skipped.
rows-unknown-column = the column { $heading } names no argument, but holds { $cell }, which may be meant as one. Rename it ({ $choices }), or add { OPTION("as-is") } to skip it.
rows-other-answer = the column { $heading } has { $theirs }, but under the rules in force it is { $ours }. If the table was made under other rules, give those too ({ OPTION("format") } excel writes them as columns). To answer under these rules all the same, add { OPTION("as-is") }.
rows-split-number = { $before } and { $cell } may be parts of one number. If so, write it with nothing between its digits; if they are two numbers, add { OPTION("as-is") }.

## A judge's file

# $what is one of the next three messages.
rows-judges-doubt = { $what } If so, add { $options }. If every row is a question as it stands, add { OPTION("as-is") }.
rows-counted = each case seems to be a count, and then that many numbers.
rows-count-line = this number seems to count the cases below it.
rows-of-zeros = the last row is all zeros, and seems only to mark the end.
rows-counted-with-rules = each case seems to be a line such as "n k", and then a line of n numbers. If so, delete the lines before the numbers, and give what k means as an option. If every row is a question as it stands, add { OPTION("as-is") }.
rows-no-count = a case begins with a count, but { $cell } is none.
rows-miscounted = the count is { $count }, but the numbers after it come to { $found }.
rows-count-alone = the last line is a count with no numbers after it, so the rest seems to be missing.
rows-count-of-zero = a count of 0 leaves nothing to answer. If it marks the end, add { OPTION("until") } 0.

## One value, from @FILE

value-file-empty = the file is empty.
value-several-lines = it has { $lines } lines, but one value is wanted. End a line with \ to continue it, or use { OPTION("from") } for one question a line.
value-cut-short = the last line ends with \, so the rest seems to be missing.
value-joined-lines = warning: its { $lines } lines were read as one long value.
value-equal-lines = its { $lines } lines are equally long, and may be one value or several. Add { OPTION("as-is") } to join them, or use { OPTION("from") } for one question a line.
value-several-numbers = { $text } may be one number or several. For several, give the file to { OPTION("from") }; for one, write it with nothing between its digits, or add { OPTION("as-is") }.

-file-cells = { $n } { $n ->
        [one] cell
       *[other] cells
    }
