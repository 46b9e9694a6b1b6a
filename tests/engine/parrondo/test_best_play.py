from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from engine.parrondo import tuning
from engine.parrondo.patterns import rank_patterns
from engine.parrondo.rate import exact_rate
from tests.engine.parrondo import judge


def test_the_ranking_misses_no_pattern():
    words = ["".join(word) for length in range(1, 7) for word in product("AB", repeat=length)]
    for game, _ in judge.random_games(np.random.default_rng(5), 25):
        best = rank_patterns(game, 6).entries(0, 200)
        truth = {word: float(exact_rate(game, word)) for word in words}
        assert [rate for _, rate in best] == pytest.approx([truth[w] for w, _ in best], abs=1e-13)
        gaps = np.abs(np.subtract.outer(list(truth.values()), [rate for _, rate in best]))
        assert gaps.min(axis=1).max() < 1e-13


def test_ababb_leads_up_to_twenty_letters():
    ranking = rank_patterns(judge.FAIR, 20)
    assert ranking.entries(0, 1)[0] == ("ABABB", pytest.approx(3613392 / 47747645))
    assert (ranking.longest, len(ranking.rates)) == (20, 111_013)  # OEIS A062692


def test_a_large_board_shortens_the_search():
    assert 12 <= rank_patterns(replace(judge.CLASSIC, m=50), 20).longest < 20


def test_the_best_mix_and_the_winning_range():
    assert tuning.survey_mixes(judge.FAIR).best_gamma == pytest.approx(0.414588, abs=5e-7)
    assert tuning.survey_mixes(judge.FAIR).winning == [(0, 1)]
    ((low, high),) = tuning.survey_mixes(judge.CLASSIC).winning
    for inside, outside in (low + 1e-8, low - 1e-8), (high - 1e-8, high + 1e-8):
        rate = [
            exact_rate(replace(judge.CLASSIC, gamma=Fraction(g)), "mix") for g in (inside, outside)
        ]
        assert rate[0] > 0 > rate[1]


def test_the_mix_breaks_even():
    assert tuning.break_even_cut(judge.FAIR, "mix") == pytest.approx(0.0131093, abs=5e-8)


def test_looking_at_the_capital():
    choice, game = tuning.best_informed(judge.FAIR)
    assert (choice, exact_rate(game, "B")) == ("AB", Fraction(12, 37))


@pytest.mark.parametrize("play", ["A", "B", "mix", "ABB"])
def test_the_map_holds_each_games_own_rate(play):
    tenths = np.arange(11) / 10
    rates = tuning.rate_map(judge.FAIR, play, tenths, tenths)
    for across, up in (0, 10), (10, 0), (1, 7), (6, 4):
        game = replace(judge.FAIR, b=(Fraction(across, 10), Fraction(up, 10)))
        assert rates[up, across] == pytest.approx(float(exact_rate(game, play)), abs=1e-14)


def test_the_fair_boundary_of_b_passes_through_the_classic_coins():
    grid = np.arange(201) / 200
    boundary = tuning.fair_boundary(tuning.rate_map(judge.FAIR, "B", grid, grid), grid)
    assert boundary[[20, 100]] == pytest.approx([0.75, 0.5])
