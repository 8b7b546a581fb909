"""Many questions at once: tables, totals, conjectures and laws.

Each function takes a game, a question if it is not the main one, and that question's arguments and
options as keywords. A `range`, or a string such as "a+1..60", makes a table. So do `i` and `j`,
which are free indices that other arguments may use. `where`, `value` and `field` are as on the
command line.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._arguments import ends
from ._door import ask, number

_Answer = int | str | tuple["_Answer", ...] | None
_INDICES = ("i", "j")
# In these a range is itself the value.
_LISTS = ("turns", "steps", "take", "rule", "order", "runs")
_DECIMAL = re.compile(r"-?[0-9]+")
_GIVE_NAMES = ("survivor", "order", "who", "arrange", "find-start")


@dataclass(frozen=True, slots=True)
class Row:
    """The arguments that vary, and their answer. A row that has none says why in `error`."""

    arguments: dict[str, _Answer]
    answer: _Answer
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Trial:
    """How a conjecture fared. It is true if it held, and prints as its `message`.

    It held in `count` rows, of which `circular` only read back their own answer and are no
    evidence; `skipped` could not be tested.
    """

    count: int
    circular: int
    skipped: int
    counterexample: dict[str, _Answer] | None
    actual: _Answer
    guessed: _Answer
    message: str

    def __bool__(self) -> bool:
        return self.counterexample is None

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Law:
    """A law that some rows fitted and others confirmed: only evidence, unless it is `proved`.

    `guess` accepts its `formula`, and it prints as a person would write it.
    """

    formula: str
    text: str
    family: str
    fitted: int
    confirmed: int
    proved: bool = False

    def __str__(self) -> str:
        return self.text


def table(
    game: str, question: str | None = None, /, *, force: bool = False, **fields: Any
) -> list[Row]:
    """Every row of a table.

    >>> [row.answer for row in table("josephus", n=range(1, 8))]
    [1, 1, 3, 1, 3, 5, 7]
    >>> table("josephus", n="10^i", step=3, i=range(2, 3))
    [Row(arguments={'i': 2}, answer=91, error=None)]
    """
    reply = _ask(game, question, fields, force)
    varying = [name for name in fields if name not in _LISTS and _is_range(fields[name])]
    rows = reply["answer"]
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise ValueError("a table needs a range, such as n=range(1, 21).")
    has_names = (
        "names" in fields and "value" not in fields and reply["asked"]["question"] in _GIVE_NAMES
    )

    def read(row: dict[str, Any]) -> Row:
        if "error" in row:
            return Row({}, None, row["error"]["message"])
        given = {**row["asked"], **{index: row.get(index) for index in _INDICES}}
        arguments = {name: _typed(given[name]) for name in varying}
        return Row(arguments, _typed(row["answer"], has_names))

    return [read(row) for row in rows]


def total(
    kind: Literal["sum", "count", "min", "max"],
    game: str,
    question: str | None = None,
    /,
    *,
    force: bool = False,
    **fields: Any,
) -> int | None:
    """One number for the whole table. The least or greatest of no rows is None.

    >>> total("count", "euclid", a=range(1, 301), b=range(1, 301), where="answer")
    55808
    """
    return number(_ask(game, question, {**fields, "total": kind}, force)["answer"])


def guess(
    formula: str, game: str, question: str | None = None, /, *, force: bool = False, **fields: Any
) -> Trial:
    """Test a formula for the answer on every row. In it, f(…) is the true answer.

    >>> bool(guess("n(n+2)", "frogs", a=range(1, 21)))
    True
    >>> guess("n", "josephus", n=range(1, 21)).counterexample
    {'n': 2}
    """
    return _trial(_ask(game, question, {**fields, "guess": formula, "text": True}, force))


def claim(
    statement: str, game: str, question: str | None = None, /, *, force: bool = False, **fields: Any
) -> Trial:
    """Test a statement about the `answer` on every row.

    >>> claim("answer % 2 = 1", "josephus", n=range(1, 101)).count
    100
    """
    return _trial(_ask(game, question, {**fields, "claim": statement, "text": True}, force))


def discover(
    game: str, question: str | None = None, /, *, force: bool = False, **fields: Any
) -> Law | None:
    """The simplest law of a table, or None. Too few rows to tell are a `ValueError`.

    >>> law = discover("euclid", a=range(1, 61), b="a+1..60")
    >>> law.family, bool(guess(law.formula, "euclid", a=range(1, 200), b="a+1..200"))
    ('inequality', True)
    """
    reply = _ask(game, question, {**fields, "discover": True, "text": True}, force)
    if reply.get("too_few"):
        raise ValueError(reply["text"])
    if reply["answer"] is None:
        return None
    rows = int(reply["fitted"]), int(reply["confirmed"])
    return Law(reply["answer"], reply["law"], reply["family"], *rows, reply["proved"])


def _ask(game: str, question: str | None, fields: Mapping[str, Any], force: bool) -> dict[str, Any]:
    indices = [f"{name}={_span(name, fields[name])}" for name in _INDICES if name in fields]
    rest = {name: value for name, value in fields.items() if name not in _INDICES}
    return ask({"game": game, "question": question, "for": indices or None, **rest}, force=force)


def _span(name: str, span: Any) -> str:
    if isinstance(span, str):
        return span
    return "..".join(_native.to_decimal(name, end) for end in ends(name, span))


def _is_range(value: object) -> bool:
    return isinstance(value, range) or (isinstance(value, str) and ".." in value)


def _typed(value: Any, is_name: bool = False) -> _Answer:
    if isinstance(value, list):
        return tuple(_typed(item, is_name) for item in value)
    if isinstance(value, str) and (is_name or not _DECIMAL.fullmatch(value)):
        return value
    return number(value)


def _trial(reply: Mapping[str, Any]) -> Trial:
    found = reply.get("counterexample")
    return Trial(
        count=int(reply["count"]),
        circular=int(reply.get("circular", 0)),
        skipped=int(reply["skipped"]),
        counterexample=None if found is None else {name: _typed(found[name]) for name in found},
        actual=_typed(reply.get("actual")),
        guessed=_typed(reply.get("guessed")),
        message=reply["text"],
    )
