"""The gain after a given number of rounds."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine import Array, Floats, Ints
from engine.parrondo.rules import Rules


class Distribution(NamedTuple):
    gains: Ints  # in steps of 2
    chances: Floats

    @property
    def mean(self) -> float:
        return float(self.gains @ self.chances)

    @property
    def ahead(self) -> float:
        return min(1.0, float(self.chances[self.gains > 0].sum()))

    def quantiles(self, levels: Sequence[float]) -> Ints:
        return self.gains[self.chances.cumsum().searchsorted(np.subtract(levels, 1e-12))]


def mean_gains(games: Sequence[Rules], play: str, rounds: Ints) -> Floats:
    """The expected gain of each game (rows) after each of the ascending `rounds` (columns).

    The boards of all the games lie end to end in one array, so they may differ in size.
    """
    schedules = [game.schedule(play) for game in games]
    if len(schedules[0].order) == 1 and all(len(set(s.games[0])) == 1 for s in schedules):
        return np.outer([float(2 * s.games[0][0] - 1) for s in schedules], rounds)

    boards = [game.board for game in games]
    sizes = [board.size for board in boards]
    offsets = np.cumsum([0, *sizes[:-1]])
    shift, owner = np.repeat(offsets, sizes), np.repeat(range(len(games)), sizes)
    coin, after_win, after_loss = (np.concatenate([b[part] for b in boards]) for part in range(3))
    wins = np.array([s.games for s in schedules], float)[owner, :, coin].T.copy()
    after_win, after_loss = after_win + shift, after_loss + shift
    chances: Array = np.zeros(sum(sizes))
    for board, offset in zip(boards, offsets, strict=True):
        chances[offset + board.starts] = 1 / len(board.starts)

    order, won_so_far, gains, played = schedules[0].order, np.zeros_like(chances), [], 0
    for target in rounds.tolist():
        for turn in range(played, target):
            won = chances * wins[order[turn % len(order)]]
            won_so_far += won
            chances = np.bincount(after_win, won, len(won)) + np.bincount(
                after_loss, chances - won, len(won)
            )
        played = target
        gains.append(2 * np.add.reduceat(won_so_far, offsets) - played)
    return np.transpose(gains)


def distribution(game: Rules, play: str, rounds: int) -> Distribution:
    games, order = game.schedule(play)
    wins = np.array(games, float)
    turns = [order[turn % len(order)] for turn in range(rounds)]
    chances = _by_history(wins, turns) if game.by_history else _by_capital(game, wins, turns)
    return Distribution(np.arange(-rounds, rounds + 1, 2), chances)


def is_foregone(game: Rules, play: str, spread: Distribution) -> bool:
    """Whether being ahead is certain or impossible, and not just too near that for a float."""

    def is_one_sided(chances: Floats) -> bool:
        return len(set(spread.gains[chances > 0] > 0)) == 1

    def evened(coin: Fraction) -> Fraction:
        return coin if coin.denominator == 1 else Fraction(1, 2)

    # The same paths are possible with even coins, and none of them is vanishingly rare.
    even = replace(game, a=evened(game.a), b=tuple(map(evened, game.b)), gamma=evened(game.gamma))
    rounds = len(spread.gains) - 1
    return is_one_sided(spread.chances) and is_one_sided(distribution(even, play, rounds).chances)


def sample_paths(game: Rules, play: str, rounds: int, count: int, seed: int) -> Ints:
    """The gain after 0, 1, … `rounds` rounds, one column a game."""
    rng, board = np.random.default_rng(seed), game.board
    games, order = game.schedule(play)
    wins = np.array(games, float)[:, board.coin]
    states, steps = rng.choice(board.starts, count), np.zeros((rounds + 1, count), np.int64)
    for turn, draws in enumerate(rng.random((rounds, count))):
        won = draws < wins[order[turn % len(order)], states]
        states = np.where(won, board.after_win[states], board.after_loss[states])
        steps[turn + 1] = 2 * won - 1
    return steps.cumsum(axis=0)


def _by_capital(game: Rules, wins: Floats, turns: list[int]) -> Floats:
    """The chance of each number of wins. That number and the round give the capital."""
    rounds = len(turns)
    by_gain = wins[:, game.board.coin[(game.start + np.arange(-rounds, rounds + 1)) % game.m]]
    chances = np.zeros(rounds + 1)
    chances[0] = 1
    for played, turn in enumerate(turns):
        so_far = chances[: played + 1]
        won = so_far * by_gain[turn, rounds - played : rounds + played + 1 : 2]
        so_far -= won
        chances[1 : played + 2] += won
    return chances


def _by_history(wins: Floats, turns: list[int]) -> Floats:
    chances = np.zeros((2, 2, len(turns) + 1))  # older result, newer result, number of wins
    chances[..., 0] = 1 / 4
    for played, turn in enumerate(turns):
        so_far = chances[..., : played + 1]
        won = np.einsum("onw,on->nw", so_far, wins[turn].reshape(2, 2))
        chances[:, 0, : played + 1] = np.maximum(so_far[0] + so_far[1] - won, 0)
        chances[:, 1, 1 : played + 2] = won
        chances[:, 1, 0] = 0
    return chances.sum(axis=(0, 1))
