"""Take-away games with a rule of your own.

Two players take turns on whole numbers from 0. Who cannot move loses, or with `misere` wins. More
numbers than a position holds make a sum of games, in which a move changes one part.

>>> winner(3, 4, 5)
'first'
>>> move(20, 30, rule="wythoff")
(20, 12)

The rules are keywords, with at most one of the first three. With none it is Nim.

    take    a move takes one of these amounts from one heap: [1, 3, 4] or range(2, 6)
    octal   an octal game, such as "0.77"
    rule    the numbers after a move, as in "n-k^2"; or a stored rule's name
    misere  who cannot move wins
"""

import functools
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import SupportsIndex, TypedDict, Unpack

from . import _door, _native
from ._arguments import Lang, Winner, decimal_list, decimals, ends
from ._people import is_number
from ._results import Explanation, Picture, Proof, Verdict
from ._rules import allow_only

__all__ = [
    "Period",
    "check",
    "draw",
    "explain",
    "grundy",
    "line",
    "move",
    "period",
    "prove",
    "winner",
    "winning_moves",
]

_Amounts = tuple[tuple[int, int], ...] | None


class _Rules(TypedDict, total=False):
    take: Iterable[SupportsIndex]
    octal: str
    rule: str
    misere: bool


@dataclass(frozen=True, slots=True)
class Period:
    """From the heap `start` on, the Grundy values repeat every `length`. `values` is one period."""

    length: int
    start: int
    values: list[int]


def winner(*numbers: SupportsIndex, force: bool = False, **rules: Unpack[_Rules]) -> Winner:
    """Who wins with best play.

    >>> [n for n in range(20) if winner(n, rule="n-k^2") == "second"]
    [0, 2, 5, 7, 10, 12, 15, 17]
    """
    return _game(rules).winner(numbers, force)


def move(
    *numbers: SupportsIndex, force: bool = False, **rules: Unpack[_Rules]
) -> tuple[int, ...] | None:
    """All the numbers after a winning move, or None if there is none.

    >>> move(3, 4, 5)
    (1, 4, 5)
    """
    after = _game(rules).winning_move(numbers, force)
    return None if after is None else tuple(after)


def winning_moves(
    *numbers: SupportsIndex, force: bool = False, **rules: Unpack[_Rules]
) -> list[tuple[int, ...]]:
    """Every position that a winning move leaves, once each, in the order of `move`.

    >>> winning_moves(1, 3, 3)
    [(0, 3, 3), (1, 2, 3), (1, 3, 2)]
    """
    return [tuple(after) for after in _game(rules).winning_moves(numbers, force)]


def grundy(*numbers: SupportsIndex, force: bool = False, **rules: Unpack[_Rules]) -> int:
    """The Sprague-Grundy value, in normal play.

    >>> grundy(10**1000, take=[1, 3, 4])
    2
    """
    return _game(rules).grundy(numbers, force)


def line(
    *numbers: SupportsIndex, force: bool = False, **rules: Unpack[_Rules]
) -> Iterator[tuple[int, ...]]:
    """Every position of a game in which each move wins if one does, worked out as they are read.

    >>> list(line(5, take=[1, 2]))
    [(5,), (3,), (2,), (0,)]
    """
    return _game(rules).line(numbers, force)


def period(*, force: bool = False, **rules: Unpack[_Rules]) -> Period:
    """The least period of one heap's Grundy values under amounts or an octal game, once proved.

    >>> period(take=[1, 3, 4])
    Period(length=7, start=0, values=[0, 1, 0, 1, 2, 3, 2])
    """
    return Period(*_game(rules).period(force))


def explain(
    *numbers: SupportsIndex, lang: Lang = "en", force: bool = False, **rules: Unpack[_Rules]
) -> Explanation:
    """Why the winner wins; with no arguments, the general theorems and their proofs."""
    return _door.explain("heaps", {**_fields(numbers, rules), "lang": lang}, force)


def prove(
    guess: str | None = None,
    *,
    where: str | None = None,
    lean: bool = False,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[_Rules],
) -> Proof:
    """Find who wins from every position and prove it, or decide a guess at when the first does.

    `where` says which starts are meant. With `lean`, the result also holds a file for Lean 4.

    >>> prove(rule="a-1,b | a,b-1 | a-1,b-1").formula
    'a%2=1 or b%2=1'
    >>> prove("n%2=1", take=[1, 2]).counterexample
    {'n': 2}
    """
    fields = {**_fields((), rules), "guess": guess, "where": where, "lean": lean, "lang": lang}
    return _door.prove("heaps", fields, force)


def check(
    *numbers: SupportsIndex,
    moves: Iterable[SupportsIndex | Iterable[SupportsIndex]],
    finished: bool = False,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[_Rules],
) -> Verdict:
    """Replay `moves`, each all the numbers after it, and find one that loses a won game.

    >>> verdict = check(3, 4, 5, moves=[(3, 4, 0)])
    >>> verdict.result, verdict.better
    ('mistake', (1, 4, 5))
    """
    positions = [[after] if is_number(after) else after for after in moves]
    result, turn, better, message = _game(rules).check(numbers, positions, finished, lang, force)
    return Verdict(result, turn, None if better is None else tuple(better), message)


def draw(
    *numbers: SupportsIndex | range,
    turn: SupportsIndex | None = None,
    blank: bool = False,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[_Rules],
) -> Picture:
    """Who wins where: a strip for one number or range, and a grid for two."""
    fields = {**_fields(numbers, rules), **decimals(turn=turn), "blank": blank, "lang": lang}
    return _door.draw("heaps", fields, force)


def _amounts(rules: _Rules) -> _Amounts:
    take = rules.get("take")
    if take is None:
        return None
    if isinstance(take, range) and take.step == 1:
        return (ends("take", take),)
    amounts = map(_native.from_decimal, decimal_list("take", take))
    return tuple((amount, amount) for amount in amounts)


def _game(rules: _Rules) -> _native.Heaps:
    allow_only(rules, _Rules)
    rule = _amounts(rules), rules.get("octal"), rules.get("rule"), rules.get("misere", False)
    return _solver(threading.get_ident(), *rule)


@functools.lru_cache(maxsize=1)
def _solver(
    thread: int, take: _Amounts, octal: str | None, rule: str | None, misere: bool
) -> _native.Heaps:
    """The last game keeps its table, so that a loop over positions fills it once."""
    return _native.Heaps(take, octal, rule, misere)


def _fields(numbers: tuple[SupportsIndex | range, ...], rules: _Rules) -> dict[str, object]:
    allow_only(rules, _Rules)
    amounts = _amounts(rules)
    take = None if amounts is None else [f"{first}..{last}" for first, last in amounts]
    named = dict(zip("abcd", numbers, strict=False))
    return {**named, "more": numbers[4:] or None, **rules, "take": take}
