"""What would help a player, and what would make the game even."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine import Floats, Ints
from engine.black_eye import editing
from engine.black_eye.odds import odds, wins_outright
from engine.black_eye.scores import Rates, final_scores, variant_scores
from engine.black_eye.table import Table

STEP = Fraction(1, 10)
NUDGES = (1, -1, 2, -2, 3, -3, 5, -5, 10, -10)
MOST_WORK = 20_000_000  # scores weighed in a search for head starts: under a second


class Improvement(NamedTuple):
    place: int  # of the bid
    aspect: str  # made or share
    value: Fraction
    wins: float


def improvements(table: Table, seat: int) -> list[Improvement]:
    """Each make rate and each share raised by a tenth, one at a time, most helpful first."""
    style = table.players[seat].style
    changes, variants = [], []
    for place, bid in enumerate(style):
        if bid.made < 1:
            changes.append((place, "made", min(bid.made + STEP, Fraction(1))))
            variants.append(editing.with_bid(style, place, made=changes[-1][2]))
        if bid.share < (total := editing.group_total(style, place)):
            changes.append((place, "share", min(bid.share + STEP, total)))
            variants.append(editing.with_share(style, place, changes[-1][2]))
    if not changes:
        return []

    others = [spread for at, spread in enumerate(final_scores(table)) if at != seat]
    own = variant_scores(table, seat, Rates.of_variants(variants))
    results = [
        Improvement(*change, float(wins_outright([spread, *others])[0]))
        for change, spread in zip(changes, own, strict=True)
    ]
    return sorted(results, key=lambda result: -result.wins)


def even_head_starts(table: Table) -> Ints:
    """Whole points to add to each score so that the chances of winning are as equal as found.

    It levels the means, homes in on equal chances, and then nudges one player at a time.
    """
    spreads = [spread.without_tails(1e-7) for spread in final_scores(table)]
    together = np.array([spread.mean for spread in spreads])
    typical = np.mean([spread.std for spread in spreads])

    def chances(starts: Ints) -> Floats:
        result = odds(
            [spread.plus(start) for spread, start in zip(spreads, starts.tolist(), strict=True)]
        )
        return (result.outright + result.or_ties) / 2

    def unevenness(starts: Ints) -> float:
        return float(np.var(chances(starts)))

    guess, guesses = -together, []
    for _ in range(12):
        guesses.append(np.rint(guess).astype(np.int64))
        guess = guess - 0.35 * typical * np.log(
            np.maximum(len(spreads) * chances(guesses[-1]), 0.05)
        )
    best = min(guesses, key=unevenness)

    moves = np.kron(np.array(NUDGES)[:, None], np.eye(len(spreads), dtype=np.int64))
    work = len(moves) * len(spreads) * max(len(spread.chances) for spread in spreads)
    for _ in range(min(30, 1 + MOST_WORK // work)):
        nudged = min([best, *(best + moves)], key=unevenness)
        if nudged is best:
            break
        best = nudged
    return best - best.min()
