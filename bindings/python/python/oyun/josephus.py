"""The Josephus problem.

People sit in a circle, in seats 1 to n. Seat 1 says "one"; whoever says the step leaves, and the
next says "one". Turns count from 1, and the survivor's turn is n.

>>> survivor(41, step=3)
31
>>> list(order(["Ada", "Bora", "Can", "Defne"], deal="DU"))
['Ada', 'Can', 'Bora', 'Defne']

`n` is a number, or a list of any objects. With a list, answers are its items, and a seat is given
as an item or, if it is not one, as a number.

The rules are keywords, with at most one of the first four:

    step        a number (2 by default), or a formula in n, the turn t and the number r still in
    skip        pass over so many, and remove the next; a number or a formula
    steps       these steps in turn, repeated
    deal        card dealing, repeated: "U" passes over one, "D" removes one
    start       the seat that says the first "one"
    first       the seat that leaves outright at turn 1
    reverse     count downward
    bounce      the direction flips after each leaver
    row         people stand in a row, and the count turns at each end
    afresh      in a row, each pass starts again from "one"
    zero_based  seats are 0 to n - 1, in arguments and answers
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex, TypeVar, Unpack, overload

from . import _door, _native
from ._arguments import Lang, decimals, ends
from ._people import People, rule_fields
from ._results import Explanation, Picture, Proof, Verdict
from ._rules import CircleRules, RulesButStart, RulesButStep, allow_only

__all__ = [
    "Cycles",
    "arrange",
    "check",
    "cycles",
    "draw",
    "draw_survivors",
    "explain",
    "find_size",
    "find_start",
    "find_step",
    "last",
    "order",
    "prove",
    "survivor",
    "when",
    "who",
]

_Person = TypeVar("_Person")
_Circle = SupportsIndex | Iterable[object]
_Step = SupportsIndex | str | None


@overload
def survivor(
    n: Iterable[_Person], step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> _Person: ...
@overload
def survivor(
    n: SupportsIndex, step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> int: ...
def survivor(
    n: _Circle, step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> Any:
    """Who is left at the end.

    >>> survivor(2**1000 + 5)
    11
    >>> survivor(10, step="prime(t)")
    1
    """
    people = _people(n, rules)
    return people.person(people.circle(step).survivor(force))


@overload
def last(
    n: Iterable[_Person],
    step: _Step = None,
    *,
    count: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[_Person]: ...
@overload
def last(
    n: SupportsIndex,
    step: _Step = None,
    *,
    count: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[int]: ...
def last(
    n: _Circle,
    step: _Step = None,
    *,
    count: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[Any]:
    """The last `count` people, in the order they would leave.

    >>> list(last(41, step=3, count=2))
    [16, 31]
    """
    people = _people(n, rules)
    return people.persons(people.circle(step).last(count, force))


@overload
def order(
    n: Iterable[_Person],
    step: _Step = None,
    *,
    turns: range | None = None,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[_Person]: ...
@overload
def order(
    n: SupportsIndex,
    step: _Step = None,
    *,
    turns: range | None = None,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[int]: ...
def order(
    n: _Circle,
    step: _Step = None,
    *,
    turns: range | None = None,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[Any]:
    """Everyone in the order they leave, or those of some `turns`, worked out as they are read.

    >>> list(order(7, step=3))
    [3, 6, 2, 7, 5, 1, 4]
    >>> list(order(10**30, step=3, turns=range(2, 5)))
    [6, 9, 12]
    """
    people = _people(n, rules)
    circle = people.circle(step)
    seats = circle.order(force) if turns is None else circle.turns(*ends("turns", turns), force)
    return people.persons(seats)


@overload
def who(
    n: Iterable[_Person],
    step: _Step = None,
    *,
    turn: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> _Person: ...
@overload
def who(
    n: SupportsIndex,
    step: _Step = None,
    *,
    turn: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> int: ...
def who(
    n: _Circle,
    step: _Step = None,
    *,
    turn: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Any:
    """Who leaves at `turn`.

    >>> who(41, step=3, turn=14)
    1
    """
    people = _people(n, rules)
    return people.person(people.circle(step).who(turn, force))


def when(
    n: _Circle,
    step: _Step = None,
    *,
    seat: object,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> int:
    """The turn at which `seat` leaves.

    >>> when(41, step=3, seat=1)
    14
    """
    people = _people(n, rules)
    return people.circle(step).when(people.seat("seat", seat), force)


@overload
def arrange(
    n: Iterable[_Person], step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> Iterator[_Person]: ...
@overload
def arrange(
    n: SupportsIndex, step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> Iterator[int]: ...
def arrange(
    n: _Circle, step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> Iterator[Any]:
    """Each seat's turn; for a list, the layout that makes its items leave in the order listed.

    >>> list(arrange(7, step=3))
    [6, 3, 1, 7, 5, 2, 4]
    >>> "".join(order(arrange(list("MAGIC"), deal="UD"), deal="UD"))
    'MAGIC'
    """
    people = _people(n, rules)
    return people.in_places(people.circle(step).arrange(force))


@dataclass(frozen=True, slots=True)
class Cycles:
    """An order as a permutation: its cycles, longest first, and the deals that restore a pack."""

    count: int
    lengths: list[int]
    period: int


def cycles(
    n: _Circle, step: _Step = None, *, force: bool = False, **rules: Unpack[CircleRules]
) -> Cycles:
    """The order as a permutation.

    >>> cycles(7, step=3)
    Cycles(count=3, lengths=[4, 2, 1], period=4)
    """
    return Cycles(*_people(n, rules).circle(step).cycles(force))


def find_step(
    n: _Circle,
    *,
    save: object = None,
    seat: object = None,
    turn: SupportsIndex | None = None,
    order: Iterable[object] | None = None,
    min: SupportsIndex = 1,
    force: bool = False,
    **rules: Unpack[RulesButStep],
) -> int | None:
    """The least step from `min` that meets one goal, or None once it is proved that none does.

    The goal is `save` (a seat, or several that are the last left), `seat` with the `turn` at which
    it leaves, or `order` (the first to leave).

    >>> find_step(41, save=[16, 31])
    3
    """
    people = _people(n, rules, RulesButStep)
    goal = people.seats("save", save), people.seats("order", order), people.seat("seat", seat)
    return people.circle(None).find_step(goal, turn, min, force)


@overload
def find_start(
    n: Iterable[_Person],
    step: _Step = None,
    *,
    save: object,
    force: bool = False,
    **rules: Unpack[RulesButStart],
) -> _Person: ...
@overload
def find_start(
    n: SupportsIndex,
    step: _Step = None,
    *,
    save: object,
    force: bool = False,
    **rules: Unpack[RulesButStart],
) -> int: ...
def find_start(
    n: _Circle,
    step: _Step = None,
    *,
    save: object,
    force: bool = False,
    **rules: Unpack[RulesButStart],
) -> Any:
    """Who must say the first "one" for `save` to survive.

    In a row there may be nobody, which is a `ValueError`.

    >>> find_start(41, step=3, save=1)
    12
    """
    people = _people(n, rules, RulesButStart)
    start = people.circle(step).find_start(people.seat("save", save), force)
    if start is None:
        raise ValueError("save: wherever the count starts in this row, that seat is not the last.")
    return people.person(start)


def find_size(
    step: _Step = None,
    *,
    save: SupportsIndex | Literal["n"],
    max: SupportsIndex,
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Iterator[int]:
    """Every n up to `max` whose survivor is `save`, which may be "n" for the last seat.

    With a formula or any other rule, all are found before the first is given.

    >>> list(find_size(step=2, save="n", max=100))
    [1, 3, 7, 15, 31, 63]
    """
    allow_only(rules, CircleRules)
    seat = None if save == "n" else save
    if not rules and not isinstance(step, str):
        return _native.find_size(2 if step is None else step, seat, max, force)
    question = {"game": "josephus", "question": "find-size", "save": "n"}
    fields = {**decimals(save=seat, max=max), **rule_fields(step, rules)}
    return map(_native.from_decimal, _door.ask({**question, **fields}, force=force)["answer"] or ())


def explain(
    n: _Circle | None = None,
    step: _Step = None,
    *,
    last: SupportsIndex | None = None,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Explanation:
    """Why the survivor survives, or the `last` few; with no arguments, the general proof."""
    fields = {**_people(n, rules).fields(step), **decimals(last=last)}
    return _door.explain("josephus", {**fields, "lang": lang}, force)


def prove(
    guess: str | None = None,
    *,
    claim: str | None = None,
    where: str | None = None,
    lang: Lang = "en",
    force: bool = False,
) -> Proof:
    """Prove a guess at the survivor under step 2, or a claim about it, for every n; or refute it.

    >>> prove(claim="f(2n) = 2f(n) - 1").result
    'proved'
    >>> prove("n").counterexample
    {'n': 2}
    """
    fields = {"guess": guess, "claim": claim, "where": where, "lang": lang}
    return _door.prove("josephus", fields, force)


def check(
    n: _Circle,
    step: _Step = None,
    *,
    moves: Iterable[object],
    finished: bool = False,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Verdict:
    """Whether `moves` are the first to leave; with `finished`, whether the game is also over.

    >>> verdict = check(7, step=3, moves=[3, 6, 1])
    >>> verdict.result, verdict.turn
    ('illegal', 3)
    """
    fields = _people(n, rules).fields(step, moves)
    return _door.check("josephus", {**fields, "finished": finished, "lang": lang}, force)


def draw(
    n: _Circle,
    step: _Step = None,
    *,
    turn: SupportsIndex | None = None,
    last: SupportsIndex | None = None,
    blank: bool = False,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Picture:
    """The circle: the whole game, the moment after `turn`, or `blank` for a handout."""
    fields = {**_people(n, rules).fields(step), **decimals(turn=turn, last=last)}
    return _door.draw("josephus", {**fields, "blank": blank, "lang": lang}, force)


def draw_survivors(
    n: range,
    step: _Step = None,
    *,
    blank: bool = False,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[CircleRules],
) -> Picture:
    """The sawtooth: a plot of the survivor against each size in the range `n`."""
    allow_only(rules, CircleRules)
    ends("n", n)
    fields = {"n": n, **rule_fields(step, rules)}
    return _door.draw("josephus", {**fields, "blank": blank, "lang": lang}, force)


def _people(n: _Circle | None, rules: Mapping[str, object], known: type = CircleRules) -> People:
    allow_only(rules, known)
    return People(n, rules)
