"""Tables, rows, take-away games and typed verdicts agree with the JSON that the program gives."""

import itertools

import pytest

import oyun
from oyun import euclid, frogs, heaps, josephus


def asked(**question):
    return oyun.ask(question)["answer"]


@pytest.mark.parametrize(
    "rules",
    [
        {"row": True},
        {"row": True, "reverse": True, "start": 3, "step": 4},
        {"row": True, "afresh": True, "deal": "UDD", "zero_based": True},
        {"skip": "t"},
    ],
)
def test_rows_and_skips(rules):
    for n in range(3, 12):
        order = asked(game="josephus", question="order", n=n, by_search=True, **rules)
        assert list(josephus.order(n, **rules)) == [int(seat) for seat in order]
        assert josephus.check(n, moves=map(int, order), finished=True, **rules)
        cycles = josephus.cycles(n, **rules)
        assert sum(cycles.lengths) == n and len(cycles.lengths) == cycles.count


@pytest.mark.parametrize(
    "rules", [{"afresh": True}, {"row": True, "bounce": True}, {"row": True, "first": 2}]
)
def test_rules_that_cannot_go_together(rules):
    with pytest.raises(ValueError):
        josephus.survivor(5, **rules)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"take": [1, 3, 4]},
        {"take": range(2, 5)},
        {"octal": "0.77"},
        {"rule": "wythoff"},
        {"misere": True},
    ],
)
def test_heaps(rules):
    for a, b in itertools.product(range(6), repeat=2):
        winner = asked(game="heaps", a=a, b=b, by_search=True, **rules)
        assert heaps.winner(a, b, **rules) == winner
        moves = list(heaps.line(a, b, **rules))[1:]
        assert heaps.check(a, b, moves=moves, finished=True, **rules)
    assert str(heaps.explain(3, 5, lang="tr", **rules)) != str(heaps.explain(3, 5, **rules))
    assert heaps.draw(5, 5, **rules).svg.startswith("<svg")


def test_a_better_frog_move_is_written_as_moves_are():
    assert frogs.check(2, moves=[2, 1]).better == 4
    verdict = frogs.check(1, gaps=2, moves=[(1, 2), (2, 1)])
    assert verdict.turn == 2 and frogs.check(1, gaps=2, moves=[(1, 2), verdict.better])
    assert frogs.check(2, runs=[1, 2, 2, 2, 1], lead="b", finished=True)
    assert frogs.check(2, moves=[0]).result == frogs.check(2, moves=[10**30]).result == "illegal"


def test_a_table_has_ints_of_any_size_and_keeps_failed_rows():
    rows = oyun.table("frogs", a=range(10**5000, 10**5000 + 2))
    assert [(row.arguments["a"], row.answer) for row in rows] == [
        (n, n * (n + 2)) for n in (10**5000, 10**5000 + 1)
    ]
    failed, answered = oyun.table("josephus", "who", n=range(1, 3), turn=2)
    assert failed.error and answered.answer == 1
    assert oyun.table("euclid", "move", a=range(51, 52), b=30)[0].answer == (21, 30)
    assert [row.answer for row in oyun.table("josephus", names=["7", "x"], step=range(1, 3))] == [
        "x",
        "7",
    ]
    with pytest.raises(ValueError):
        oyun.table("josephus", "order", n=5)


def test_totals_conjectures_and_laws():
    lost = [
        a + b for a in range(1, 31) for b in range(a + 1, 31) if euclid.winner(a, b) == "second"
    ]
    pairs = {"a": range(1, 31), "b": "a+1..30"}
    assert oyun.total("sum", "euclid", **pairs, where="not answer", value="a+b") == sum(lost)
    assert oyun.total("max", "euclid", **pairs, where="a > b") is None
    failed = oyun.guess("2n", "frogs", a=range(0, 5))
    assert not failed and (failed.counterexample, failed.actual, failed.guessed) == ({"a": 1}, 3, 2)
    assert oyun.guess("f(n)", "josephus", n=range(1, 9)).circular == 8
    law = oyun.discover("josephus", n=range(1, 201))
    assert law.fitted + law.confirmed <= 200 and oyun.guess(
        law.formula, "josephus", n=range(1, 999)
    )
    assert oyun.discover("josephus", n=range(1, 201), step="prime(t)") is None
    with pytest.raises(ValueError):
        oyun.discover("josephus", n=range(1, 3))


def test_a_class_list_says_what_it_left_out():
    pupils = oyun.class_list(
        "7B\nNo,Name,Mark\n1,Ada,9\n2,Can,\n3,Ece,7\nTotal,3,", without=["Ece"]
    )
    assert pupils.names == ["Ada", "Can"] and pupils.columns == pupils.likely_columns == [2]
    assert [row.left_out for row in pupils.rows][:3] == ["title", "header", None]
    assert pupils.warnings


def test_a_doubt_stops_a_class_list():
    text = "Maths 7\nAda\nCan"
    with pytest.raises(ValueError, match="as_is"):
        oyun.class_list(text)
    assert oyun.class_list(text, without=["Maths 7"]).names == ["Ada", "Can"]
    assert oyun.class_list(text, as_is=True).rows[0].doubtful
    assert oyun.class_list("Name,Name\nAda,Ece\nCan", blocks=2).names == ["Ada", "Can", "Ece"]
