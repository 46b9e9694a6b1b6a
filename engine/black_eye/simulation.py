"""Games played hand by hand with random numbers, which shares nothing with the convolution."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine import Array, Ints
from engine.black_eye.style import Hand
from engine.black_eye.table import Table


class Result(NamedTuple):
    """One player's hand, in every game."""

    hand: Hand
    seat: int
    bids: Ints
    made: Array
    points: Ints


def play(table: Table, games: int, seed: int) -> Iterator[Result]:
    rng = np.random.default_rng(seed)
    for hand in table.hands:
        for seat, player in enumerate(table.players):
            options = [bid for bid in player.style if bid.when.covers(hand)]
            chosen = rng.choice(len(options), games, p=[float(bid.share) for bid in options])
            bids = np.array([bid.rule.tricks(hand) for bid in options])[chosen]
            made = rng.random(games) < np.array([float(bid.made) for bid in options])[chosen]
            points = np.where(made, table.scoring.if_made(bids), table.scoring.if_missed(bids))
            yield Result(hand, seat, bids, made, points)


def simulated_scores(table: Table, games: int, seed: int) -> Ints:
    """One row a player, one column a game."""
    scores = np.repeat([[player.score] for player in table.players], games, axis=1)
    for result in play(table, games, seed):
        scores[result.seat] += result.points
    return scores
