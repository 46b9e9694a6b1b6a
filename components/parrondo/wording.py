"""The names and colours of the ways to play."""

from fractions import Fraction

from components.ui.words import mark
from engine.parrondo.rules import MIX

TONES = {"A": "blue", "B": "orange", MIX: "green"}
LONGEST_NAME = 10
LONGEST_FRACTION = 18


def tone(play: str) -> str:
    return TONES.get(play, "violet")


def name(play: str) -> str:
    if play == MIX:
        return "the mix"
    return play if len(play) <= LONGEST_NAME else f"{play[: LONGEST_NAME - 1]}…"


def named(play: str) -> str:
    return mark(name(play), tone(play))


def compared(play: str) -> list[str]:
    """A, B, the mix, and the pattern if there is one."""
    return list(dict.fromkeys([*TONES, play]))


def combination(play: str) -> str:
    """What is set against A and B alone."""
    return MIX if play in ("A", "B") else play


def short_fraction(rate: Fraction | None) -> str:
    return (
        str(rate).replace("-", "−")
        if rate is not None and len(str(rate)) <= LONGEST_FRACTION
        else ""
    )
