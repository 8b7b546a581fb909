"""Who wins, how, and why, for four classic games and your own. Every answer is exact, at any size.

>>> import oyun
>>> oyun.josephus.survivor(41, step=3)
31
>>> oyun.frogs.count(3)
15
>>> oyun.difference.winner(16, 40)
'first'
>>> oyun.euclid.move(51, 30)
(21, 30)
>>> oyun.heaps.move(21, take=[1, 2, 3])
(20,)

Bad input raises `ValueError`, or `TypeError` where a float or bool stands for an int. Work that
would take over about a minute or 2 GiB raises `LimitError`, unless `force=True` is given.
"""

from . import _native, difference, euclid, frogs, heaps, josephus
from ._class_list import ClassList, ListRow, class_list
from ._door import ask
from ._native import LimitError
from ._results import Explanation, Picture, Proof, Verdict
from ._tables import Law, Row, Trial, claim, discover, guess, table, total

__all__ = [
    "ClassList",
    "Explanation",
    "Law",
    "LimitError",
    "ListRow",
    "Picture",
    "Proof",
    "Row",
    "Trial",
    "Verdict",
    "ask",
    "claim",
    "class_list",
    "difference",
    "discover",
    "euclid",
    "frogs",
    "guess",
    "heaps",
    "josephus",
    "table",
    "total",
]
__version__ = _native.VERSION
