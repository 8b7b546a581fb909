"""The frogs puzzle.

`a` stones A stand on the left and `b` stones B (by default as many) on the right, with a gap
between: "AA_BB". Swap the sides. A stone slides one cell into a gap, or jumps one stone of the
other colour into a gap. Cells count from 1, and a move is the pair (from, to).

>>> count(2)
8
>>> list(moves(1))
[(1, 2), (3, 1), (2, 3)]

Where a function takes other rules, they are keywords:

    forward_only  A moves only rightward, and B only leftward
    jump          "any" lets a stone jump its own colour too
    reach         a jump lands up to so many cells away (2 by default)
"""

from collections.abc import Iterable, Iterator
from typing import Literal, SupportsIndex, Unpack

from . import _door, _native
from ._arguments import Lang, decimals, ends
from ._results import Explanation, Picture, Proof, Verdict
from ._rules import FrogRules, allow_only

__all__ = [
    "at",
    "check",
    "count",
    "distance",
    "draw",
    "explain",
    "jumps",
    "moves",
    "prove",
    "runs",
    "slides",
    "solutions",
    "solve",
]

_Optional = SupportsIndex | None
_Lead = Literal["a", "b"]
_Move = SupportsIndex | tuple[SupportsIndex, SupportsIndex]


def count(
    a: SupportsIndex,
    b: _Optional = None,
    *,
    gaps: SupportsIndex = 1,
    force: bool = False,
    **rules: Unpack[FrogRules],
) -> int | None:
    """The fewest moves. Only a `reach` of 1 can make it None.

    >>> count(10**10)
    100000000020000000000
    """
    if rules.keys() <= {"forward_only"}:
        return _native.Sides(a, b, gaps, "a").count()
    question = {"game": "frogs", **decimals(a=a, b=b, gaps=gaps), **_rule_fields(rules)}
    return _door.number(_door.ask(question, force=force)["answer"])


def slides(a: SupportsIndex, b: _Optional = None, *, gaps: SupportsIndex = 1) -> int:
    """How many moves of a shortest solution are slides.

    >>> slides(3, 4)
    7
    """
    return _native.Sides(a, b, gaps, "a").slides()


def jumps(a: SupportsIndex, b: _Optional = None, *, gaps: SupportsIndex = 1) -> int:
    """How many moves of a shortest solution are jumps.

    >>> jumps(3, 4)
    12
    """
    return _native.Sides(a, b, gaps, "a").jumps()


def runs(a: SupportsIndex, b: _Optional = None, *, lead: _Lead = "a") -> Iterator[int]:
    """How many moves in a row each colour makes, in turn, with one gap.

    >>> list(runs(2))
    [1, 2, 2, 2, 1]
    """
    return _native.Sides(a, b, 1, lead).runs()


def solutions(a: SupportsIndex, b: _Optional = None, *, force: bool = False) -> int:
    """How many shortest solutions there are, with one gap.

    >>> solutions(3)
    2
    """
    return _native.Sides(a, b, 1, "a").solutions(force)


def moves(
    a: SupportsIndex,
    b: _Optional = None,
    *,
    gaps: SupportsIndex = 1,
    lead: _Lead = "a",
    turns: range | None = None,
) -> Iterator[tuple[int, int]]:
    """A shortest solution, or some `turns` of it, worked out as it is read. No move is backward.

    >>> list(moves(10**9, turns=range(1, 3)))
    [(1000000000, 1000000001), (1000000002, 1000000000)]
    """
    sides = _native.Sides(a, b, gaps, lead)
    return sides.moves() if turns is None else sides.turns(*ends("turns", turns))


def at(
    a: SupportsIndex,
    b: _Optional = None,
    *,
    turn: SupportsIndex,
    gaps: SupportsIndex = 1,
    lead: _Lead = "a",
    blocks: bool = False,
) -> str:
    """The board after `turn` moves of that solution. In `blocks` it may be of any length.

    >>> at(3, turn=6)
    '_ABABAB'
    >>> at(3, turn=6, blocks=True)
    '_ (AB)^3'
    """
    return _native.Sides(a, b, gaps, lead).at(turn, blocks)


def solve(
    board: str, *, goal: str | None = None, force: bool = False, **rules: Unpack[FrogRules]
) -> list[tuple[int, int]] | None:
    """A shortest solution from any board, or None if there is none.

    Rows are joined by "/", and "#" is no cell. The default goal is every B, the gaps, every A.

    >>> solve("B_AA")
    []
    >>> solve("AAB_ABB", forward_only=True) is None
    True
    """
    allow_only(rules, FrogRules)
    return _native.Puzzle(board, goal, **rules).solve(force)


def distance(
    board: str, *, goal: str | None = None, force: bool = False, **rules: Unpack[FrogRules]
) -> int | None:
    """The length of what `solve` gives, without the moves.

    >>> distance("_BAAB")
    6
    """
    allow_only(rules, FrogRules)
    return _native.Puzzle(board, goal, **rules).distance(force)


def explain(
    a: _Optional | str = None,
    b: _Optional = None,
    *,
    gaps: _Optional = None,
    goal: str | None = None,
    lead: _Lead | None = None,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[FrogRules],
) -> Explanation:
    """Why no solution is shorter; with no arguments, the general proof. `a` may be a board."""
    fields = {**_start(a, b, gaps, rules), "goal": goal, "lead": lead, "lang": lang}
    return _door.explain("frogs", fields, force)


def prove(
    guess: str | None = None,
    *,
    claim: str | None = None,
    where: str | None = None,
    gaps: _Optional = None,
    lang: Lang = "en",
    force: bool = False,
) -> Proof:
    """Prove a guess at the fewest moves, or a claim about them, for every a and b; or refute it.

    A formula in n is about equal sides.

    >>> prove("n(n+2)").result
    'proved'
    """
    fields = {"guess": guess, "claim": claim, "where": where, **decimals(gaps=gaps), "lang": lang}
    return _door.prove("frogs", fields, force)


def check(
    a: SupportsIndex | str,
    b: _Optional = None,
    *,
    moves: Iterable[_Move] | None = None,
    runs: Iterable[SupportsIndex] | None = None,
    finished: bool = False,
    gaps: _Optional = None,
    goal: str | None = None,
    lead: _Lead | None = None,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[FrogRules],
) -> Verdict:
    """Replay `moves` or `runs`, and find the first that is illegal or fails to shorten the way.

    `a` may be a board. With one gap, a move may be just the cell it leaves.

    >>> check(2, moves=moves(2), finished=True).result
    'ok'
    >>> check(2, moves=[2, 1]).turn
    2
    """
    allow_only(rules, FrogRules)
    if isinstance(a, str):
        if b is not None or gaps is not None:
            raise ValueError("board: a board takes the place of b and gaps.")
        puzzle = _native.Puzzle(a, goal, **rules)
    elif goal is None:
        puzzle = _native.Sides(a, b, 1 if gaps is None else gaps, "a").puzzle(**rules)
    else:
        raise ValueError("goal: give it with a board.")
    if runs is not None and moves is None:
        return Verdict(*puzzle.check_runs(runs, lead or "a", finished, lang, force))
    if moves is None or runs is not None or lead is not None:
        raise ValueError("give either moves, or runs with their lead.")
    cells = (move if isinstance(move, tuple | list) else [move] for move in moves)
    return Verdict(*puzzle.check(cells, finished, lang, force))


def draw(
    a: SupportsIndex | str,
    b: _Optional = None,
    *,
    turn: _Optional = None,
    blank: bool = False,
    gaps: _Optional = None,
    goal: str | None = None,
    lead: _Lead | None = None,
    lang: Lang = "en",
    force: bool = False,
    **rules: Unpack[FrogRules],
) -> Picture:
    """A whole solution, the moment after `turn`, or `blank` for a handout. `a` may be a board."""
    fields = {**_start(a, b, gaps, rules), **decimals(turn=turn)}
    options = {"goal": goal, "lead": lead, "blank": blank, "lang": lang}
    return _door.draw("frogs", {**fields, **options}, force)


def _start(
    a: _Optional | str, b: _Optional, gaps: _Optional, rules: FrogRules
) -> dict[str, object]:
    left = {"board": a} if isinstance(a, str) else decimals(a=a)
    return {**left, **decimals(b=b, gaps=gaps), **_rule_fields(rules)}


def _rule_fields(rules: FrogRules) -> dict[str, object]:
    allow_only(rules, FrogRules)
    return {**rules, **decimals(reach=rules.get("reach"))}
