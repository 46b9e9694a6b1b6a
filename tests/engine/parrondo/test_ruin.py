from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from engine.parrondo.barriers import TRAPPED, between_barriers
from engine.parrondo.cycle import ruin_chances
from engine.parrondo.rules import Rules
from tests.engine.parrondo import judge

COINS = list(product([Fraction(k, 10) for k in (0, 1, 8, 10)], repeat=2))


def played_out(coins, m, low, high):
    """The chance of going from anywhere to anywhere in 2^30 rounds, stopping at both ends."""
    moves = np.zeros((high - low + 1,) * 2)
    moves[0, 0] = moves[-1, -1] = 1
    for at in range(1, high - low):
        win = float(coins[(low + at) % m != 0])
        moves[at, at + 1], moves[at, at - 1] = win, 1 - win
    return np.linalg.matrix_power(moves, 2**30)


@pytest.mark.parametrize("m", [2, 4])
@pytest.mark.parametrize("coins", COINS, ids=str)
def test_ruin_against_an_opponent_too_rich_to_matter(coins, m):
    truth = played_out(coins, m, 0, 160)[1:10, 0]
    assert ruin_chances(m, coins, np.arange(1, 10)) == pytest.approx(truth, abs=1e-6)


@pytest.mark.parametrize("coins", COINS, ids=str)
def test_barriers_from_every_start(coins):
    for start, barrier in product(range(-3, 2), (1, 2, 5)):
        stop = between_barriers(Rules(Fraction(1, 2), coins, m=4, start=start), "B", barrier)
        truth = played_out(coins, 4, start - barrier, start + barrier)[barrier]
        assert (stop.bottom, stop.top) == pytest.approx((truth[0], truth[-1]), abs=1e-6)
        assert (stop == TRAPPED) == (truth[0] + truth[-1] == 0)


@pytest.mark.parametrize(("play", "top"), [("A", 0.26893), ("B", 0.13336), ("mix", 0.85505)])
def test_the_classic_games_between_fifty_and_minus_fifty(play, top):
    assert between_barriers(judge.CLASSIC, play, 50).top == pytest.approx(top, abs=5e-6)


def test_a_fair_a_takes_the_square_of_the_barrier():
    assert between_barriers(replace(judge.FAIR, start=7), "A", 50).rounds == pytest.approx(2500)
