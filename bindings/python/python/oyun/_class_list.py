"""Class lists, as they are pasted or exported."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ._arguments import Lang
from ._door import ask


@dataclass(frozen=True, slots=True)
class ListRow:
    """A row that is not blank. `left_out` says why it is no person, if it is not.

    It can be `doubtful` only in a list that was read as it is.
    """

    line: int
    cells: list[str]
    name: str
    left_out: Literal["title", "header", "figures", "no-name"] | None
    doubtful: bool = False


@dataclass(frozen=True, slots=True)
class ClassList:
    """The people in a list, and how they were found. Columns count from 1.

    `warnings` names every row that was left out, and the columns that were taken.
    """

    names: list[str]
    columns: list[int]
    likely_columns: list[int]
    rows: list[ListRow]
    warnings: list[str]


def class_list(
    text: str,
    *,
    columns: Iterable[str | int] = (),
    without: Iterable[str] = (),
    blocks: int | None = None,
    as_is: bool = False,
    lang: Lang = "en",
) -> ClassList:
    """Read the people in a list. `columns` chooses where their names are, by heading or number.

    Raises ValueError where a row may not be a person, or the names may be in other columns.
    `without` and `columns` settle that, and `as_is` takes the list as it stands. `blocks` says
    how many tables stand side by side.

    >>> class_list("No;First name;Last name\\n1;Ada;Alder\\n2;Can;Meşe\\nTotal: 2").names
    ['Ada Alder', 'Can Meşe']
    """
    if isinstance(columns, str) or isinstance(without, str):
        raise TypeError("give columns and without as lists, not as a str.")
    choices = {
        "column": list(columns) or None,
        "without": list(without) or None,
        "blocks": blocks,
        "as_is": as_is,
        "lang": lang,
    }
    reply = ask({"game": "josephus", "question": "names", "list": text, **choices})
    looks = enumerate(reply["columns"], 1)
    return ClassList(
        names=reply["answer"],
        columns=[int(place) for place in reply["column"]],
        likely_columns=[place for place, column in looks if column["looks_like_names"]],
        rows=[
            ListRow(int(row["line"]), row["cells"], row["name"], row["left_out"], row["doubtful"])
            for row in reply["rows"]
        ],
        warnings=reply["warnings"],
    )
