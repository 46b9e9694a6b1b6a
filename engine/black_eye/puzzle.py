"""The four players and thirteen hands of GeekDad's puzzle."""

from fractions import Fraction

from engine.black_eye.style import Bid, Rule, When
from engine.black_eye.table import Player, Table, deal

CARDS = (7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7)

WILF = (
    Bid(Fraction(2, 3), Rule("fixed", 0), Fraction(4, 5)),
    Bid(Fraction(1, 6), Rule("fixed", 1), Fraction(1, 2)),
    Bid(Fraction(1, 6), Rule("minus", 2), Fraction(1, 4)),
)
LINDA = (
    Bid(Fraction(1, 2), Rule("part", Fraction(1, 2)), Fraction(3, 5)),
    Bid(Fraction(1, 4), Rule("fixed", 0), Fraction(1, 2)),
    Bid(Fraction(1, 4), Rule("alternate", 2, even=1), Fraction(2, 5)),
)
JUDD = (Bid(Fraction(1), Rule("alternate", 1, even=2, extra=1, above=5), Fraction(3, 4)),)
ALLISON = (
    Bid(Fraction(1), Rule("alternate", 0, even=1), Fraction(1, 2), When(half="first")),
    Bid(Fraction(1), Rule("alternate", 2, even=3), Fraction(9, 20), When(half="second")),
)

PLAYERS = (
    Player("Wilf", WILF),
    Player("Linda", LINDA),
    Player("Judd", JUDD),
    Player("Allison", ALLISON),
)
TABLE = Table(PLAYERS, deal(CARDS))
