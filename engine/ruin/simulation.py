"""The bar game played with random numbers."""

from typing import NamedTuple

import numpy as np

from engine import Ints
from engine.ruin.game import BarGame

MOST_GAMES, FEWEST_GAMES = 20_000, 100
MOST_DRAWS = 10_000_000  # about a second
DRAWS_A_ROUND = 250  # what a round costs, however few games are left
LONGEST = 10**15


class Trial(NamedTuple):
    games: int
    cut_short: int  # if any were, `mean` is only a lower bound
    mean: float
    std: float

    @property
    def margin(self) -> float:
        """The half-width of the 95% confidence interval."""
        return 1.96 * self.std / self.games**0.5


def simulate(game: BarGame, seed: int) -> Trial:
    """A marker d steps from the nearer end cannot finish sooner, so it makes d moves in one draw.

    The number of games is fixed beforehand, since stopping at a budget would favour short ones.
    """
    rng, n = np.random.default_rng(seed), min(game.x + game.y, LONGEST)
    games = int(np.clip(MOST_DRAWS // (30 * min(game.x, game.y)), FEWEST_GAMES, MOST_GAMES))
    moves, playing = np.zeros(games, np.int64), np.arange(games)
    positions, draws, runaways = np.full(games, game.x), 0, 0
    while len(playing) and draws < MOST_DRAWS:
        leap = np.minimum(positions, int(n) - positions)
        positions += 2 * rng.binomial(leap, float(game.p)) - leap
        moves[playing] += leap
        draws += len(playing) + DRAWS_A_ROUND
        is_inside = (positions > 0) & (positions < game.x + game.y)
        goes_on = is_inside & (moves[playing] < LONGEST / 4)
        runaways += int(is_inside.sum() - goes_on.sum())
        playing, positions = playing[goes_on], positions[goes_on]

    # The ties before that many moves are negative binomial: Poisson, with a gamma for its mean.
    waits = rng.gamma(moves, float(game.tie) / game.moving)
    flips = moves + np.where(waits < LONGEST, rng.poisson(np.minimum(waits, LONGEST)), waits)
    return Trial(games, len(playing) + runaways, float(flips.mean()), float(flips.std(ddof=1)))


def sample_walks(game: BarGame, seed: int, count: int, longest: int) -> list[Ints]:
    """The marker's place after each flip, until the game ends or `longest` flips are up."""
    chances = [float(c) for c in ((1 - game.p) * (1 - game.tie), game.tie, game.p * (1 - game.tie))]
    steps = np.random.default_rng(seed).choice([-1, 0, 1], (count, longest), p=chances)
    walks = np.pad(steps.cumsum(axis=1), [(0, 0), (1, 0)])
    ended = (walks == -game.x) | (walks == game.y)
    ended[:, -1] = True
    return [walk[: end + 1] for walk, end in zip(walks, ended.argmax(axis=1), strict=True)]
