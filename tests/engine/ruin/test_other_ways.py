import math
from fractions import Fraction

import numpy as np
import pytest

from engine.ruin.game import BarGame
from engine.ruin.iteration import sweep_estimates
from engine.ruin.simulation import sample_walks, simulate

TIED = BarGame(1, 4, Fraction(2, 3), Fraction(1, 4))
FAIR = BarGame(25, 100, Fraction(1, 2))


def test_exact_fractions():
    assert TIED.exact_mean() == Fraction(196, 31)
    assert BarGame(3, 7, Fraction(0)).exact_mean() == 3
    assert BarGame(10, math.inf, Fraction(2, 5)).exact_mean() == 50
    assert BarGame(10**6, 1, Fraction(2, 5)).exact_mean() is None


@pytest.mark.parametrize(
    "game", [TIED, FAIR, BarGame(6, 2, Fraction(3, 10)), BarGame(1, 1, Fraction(1))]
)
def test_the_iteration_is_a_spreadsheets_cell_by_cell(game):
    cells, truth = [0.0] * (game.x + game.y + 1), []
    p, tie = float(game.p), float(game.tie)
    for _ in range(100):
        for i in range(1, len(cells) - 1):
            cells[i] = 1 + tie * cells[i] + (1 - tie) * ((1 - p) * cells[i - 1] + p * cells[i + 1])
        truth.append(cells[game.x])
    assert sweep_estimates(game, until=0) == pytest.approx(truth)


def test_the_iteration_converges_slowly():
    estimates = sweep_estimates(FAIR, until=2499.999)
    assert estimates[99] < 250
    assert estimates[-1] == pytest.approx(2500, abs=1e-3)


def test_the_confidence_interval_covers_about_as_often_as_it_claims():
    trials = [simulate(TIED, seed) for seed in range(100)]
    assert 88 <= sum(abs(trial.mean - 196 / 31) <= trial.margin for trial in trials) < 100
    assert trials[0].std == pytest.approx(TIED.summary().std, rel=0.05)


def test_games_that_are_cut_short_are_counted():
    assert simulate(FAIR, 1).cut_short == 0
    trial = simulate(BarGame(10, math.inf, Fraction(3, 5)), 1)
    assert trial.cut_short / trial.games == pytest.approx(1 - (2 / 3) ** 10, abs=0.005)


def test_sample_walks_stop_at_an_end():
    for walk in sample_walks(TIED, 1, 20, 500):
        assert (walk[0], walk[-1] in (-1, 4)) == (0, True)
        assert np.all((walk[:-1] > -1) & (walk[:-1] < 4))


def test_an_endless_game_that_favours_tails_is_like_one_with_a_far_end():
    p, tie = Fraction(2, 5), Fraction(1, 3)
    assert BarGame(10, math.inf, p, tie).summary()[:3] == pytest.approx(
        BarGame(10, 999, p, tie).summary()[:3]
    )
