"""How a player bids. A style is data: a list of bids whose shares total 1 in every hand."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

MOST_CARDS = 26


class Hand(NamedTuple):
    number: int  # from 1
    cards: int
    half: str  # first or second


class When(NamedTuple):
    """The hands in which a bid is used."""

    fewest: int = 1
    most: int = MOST_CARDS
    half: str = ""  # first, second, or blank for both

    def covers(self, hand: Hand) -> bool:
        return self.fewest <= hand.cards <= self.most and self.half in ("", hand.half)


ALWAYS = When()


class Rule(NamedTuple):
    """How many tricks to bid.

    fixed: `amount`. minus: the cards less `amount`. part: `amount` of the cards, rounded down.
    alternate: `amount` on odd hands and `even` on even ones.
    """

    kind: str
    amount: int | Fraction
    even: int = 0
    extra: int = 0  # added in hands of more than `above` cards
    above: int = 5

    def tricks(self, hand: Hand) -> int:
        if self.kind == "minus":
            bid = hand.cards - int(self.amount)
        elif self.kind == "part":
            bid = hand.cards * self.amount.numerator // self.amount.denominator
        else:
            bid = (
                self.even if self.kind == "alternate" and hand.number % 2 == 0 else int(self.amount)
            )
        return min(max(bid + self.extra * (hand.cards > self.above), 0), hand.cards)


@dataclass(frozen=True)
class Bid:
    share: Fraction
    rule: Rule
    made: Fraction
    when: When = ALWAYS
    seen: int | None = None  # the number of hands that it was fitted from


Style = tuple[Bid, ...]


def groups(style: Style) -> dict[When, list[int]]:
    """The places of the bids that are used in the same hands."""
    places: dict[When, list[int]] = {}
    for place, bid in enumerate(style):
        places.setdefault(bid.when, []).append(place)
    return places


def share_total(style: Style, hand: Hand) -> Fraction:
    return sum((bid.share for bid in style if bid.when.covers(hand)), Fraction(0))
