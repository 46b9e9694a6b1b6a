"""A table of players, the hands that they have left, and how those are scored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.black_eye.style import Hand, Style


class Scoring(NamedTuple):
    """Its methods take a bid, or an array of bids."""

    bonus: int = 10
    variant: str = "standard"  # or penalty: a miss costs the bid; or squared: a made bid is squared

    def if_made(self, bid: Any) -> Any:
        return self.bonus + (bid * bid if self.variant == "squared" else bid)

    def if_missed(self, bid: Any) -> Any:
        return -bid if self.variant == "penalty" else 0 * bid


class Player(NamedTuple):
    name: str
    style: Style
    score: int = 0  # so far, or as a head start


class Table(NamedTuple):
    players: tuple[Player, ...]
    hands: tuple[Hand, ...]  # still to be played
    scoring: Scoring = Scoring()


def deal(cards: Sequence[int], first_half: int | None = None) -> tuple[Hand, ...]:
    first_half = (len(cards) + 1) // 2 if first_half is None else first_half
    return tuple(
        Hand(number, count, "first" if number <= first_half else "second")
        for number, count in enumerate(cards, 1)
    )
