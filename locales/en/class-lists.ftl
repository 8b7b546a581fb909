### Reading a class list.

## The words by which a list is read. Each message is words in small letters, parted by bars; those of
## every language count, whichever language is in use. They need not match the English word for word.
## The English ones end with a few from languages that have no folder.

# In the heading of a column of names.
words-name = name|names|nom|nombre|nome|naam|namn|navn|nama|nimi|név|姓名|名字|名前|氏名|이름|الاسم|фио
# In the heading of a column that has the given name, alone or not.
words-given-name = first|firstname|forename|forenames|given|full|fullname|display|vorname|prénom|prenom|nombres|voornaam|imię|jméno|имя
words-surname = last|lastname|surname|family|nachname|familienname|apellido|apellidos|cognome|sobrenome|achternaam|nazwisko|příjmení|фамилия
# Whose name it is.
words-person = student|students|pupil|pupils|learner|person|people|player|players|participant|participants|member|members|child|children|kid|schüler|élève|élèves|alumno|alumnos|alumnado|estudiante|aluno|alunos|alunno|leerling|uczeń|ученик|学生
words-and = and
# They may stand between the others, and mean nothing.
words-joining = of|the|your|legal
# Headings that are also names of people, with their capitals.
words-also-people = Date|Nama|Nimi|Nome
# In the heading of a column that numbers the rows.
words-number = id|no|nr|number|index|case|question
# In the heading of some other column, which does not hold the pupils' names.
words-detail = email|mail|nickname|username|login|grade|score|age|seat|turn|gender|sex|role|status|notes|note|comment|comments|remarks|city|town|house|form|tutor|parent|guardian|mother|father|carer|contact|hometown|address|country|nationality|language|hobby
# Found in titles and notes.
words-title = class|list|roster|register|group|team|school|table|sheet|report|export|exported|printed|test|teacher|girls|boys|absent|absentees|klasse|classe|clase|lista
# Found in a row of figures.
words-total = total|totals|sum|count|average|avg|mean|median|points|possible|date|due|summe|gesamt|durchschnitt|moyenne|promedio|totale|итого|合计
# They name a row of each column's greatest or least numbers, or else a person.
words-extreme = max|min|maximum|minimum|highest|lowest
# School registers end each row with one of these.
words-sex = female|male

## What cannot be read. $cells lists columns by number and heading.

help-blocks = The list stands in N blocks side by side
heading-likely-blocks = likely_blocks
list-no-names = there are no names in it; write one a line.
list-too-many-people = too many people; the limit is { $most }.
list-too-many-cells = too many cells; the limit is { $most }.
list-no-such-column = there is no column { $given }. Give { OPTION("column") } one of these, by header or number: { $cells }.
list-repeated-heading = several columns are headed { $cell }. Choose one by number, as in { OPTION("column") } { $number }; or, if the list stands in blocks side by side, give only { OPTION("blocks") } { $blocks }.
list-error-code = { $name } is what a spreadsheet shows for a formula that failed. Correct the formula, or write the name in.
list-damaged = { $name } has a damaged letter or a control character in it. Correct it, and save the file as UTF-8.

## Doubts. $rows is a list of list-row, and each list-if- message may follow a doubt.

list-row = { $text } (line { $line })
list-more-rows = { $count } more
list-several-columns = the names may be in several columns: { $cells }. Choose one, or several to join, as in { OPTION("column") } { $likely }.
list-odd-rows = { $rows } { $count ->
        [one] is unlike the other rows, and may not be a person. To leave it out, add { OPTION("without") } { $places }; to seat it, add { OPTION("as-is") }.
       *[other] are unlike the other rows, and may not be people. To leave them out, add { OPTION("without") } { $places }; to seat them, or those that you do not leave out, add { OPTION("as-is") }.
    }
list-nameless = somebody seems to have no name in the chosen columns: { $rows }. Write the names in, give { OPTION("column") } another of { $cells }, or add { OPTION("as-is") } to leave out the rows with no name.
list-repeated = somebody seems to be listed more than once, as in a log: { $rows }. To seat each person once, add { OPTION("without") } { $places }; to seat every row, add { OPTION("as-is") }.
list-several-people = { $rows } may be more than one person. Write one name a line, and delete any stray quotation mark; or add { OPTION("as-is") } if each row is one person.
list-too-wide = a row has { $found } cells, which is more than the header: { $rows }. If a name has a comma in it, put it in quotation marks; if the further cells do not matter, add { OPTION("as-is") }.
list-if-a-header = If the first row is a header, give { OPTION("column") } { $headings } instead.
list-if-a-title = A title can also be dropped with { OPTION("skip-rows") } { $line }.
list-if-in-blocks = If the list stands in blocks side by side, give { OPTION("blocks") } { $blocks } instead.

## How a list was read

list-chosen-columns = warning: the names were taken from { $cells }. { OPTION("column") } chooses others.
# $reason is one of the next four.
list-left-out = warning: { $text } was left out: { $reason }.
list-reason-title = it looks like a title or a note
list-reason-header = it looks like a header
list-reason-figures = it looks like points, dates or a total
list-reason-no-name = it has no name of its own
list-taken-as-a-person = warning: { $text } is unlike the other rows, and may not be one person.
list-more-warnings = warning: there are { $count } more like these.

## Those who are absent

# $advice is did-you-mean or absent-give-a-name.
absent-not-listed = { $name } is not in the list; { $advice }
absent-give-a-name = give a whole name, or a place in the list.
absent-namesakes = several people are called { $name }. Give a place in the list instead: { $places }.
absent-nobody-left = that would leave nobody.
