import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from engine.parrondo.gain import distribution, mean_gains, sample_paths
from engine.parrondo.long_run import coin_use, variance
from engine.parrondo.rate import exact_rate, rates
from engine.parrondo.rules import Rules
from tests.engine.parrondo import judge

GAMES = list(judge.random_games(np.random.default_rng(3), 150))


def test_short_games_match_brute_force_in_fractions():
    for game, play in GAMES:
        truth = list(judge.gains(game, play, 9))
        means = mean_gains([game], play, np.arange(1, 10))[0]
        assert means == pytest.approx([float(judge.moments(c)[0]) for c in truth], abs=1e-13)
        gains, chances = distribution(game, play, 9)
        assert chances == pytest.approx([float(truth[-1][gain]) for gain in gains], abs=1e-15)


def test_rate_and_variance_are_the_slopes_of_a_long_game():
    """240 rounds is a whole number of turns of every cycle that these boards can have."""
    infinite = 0
    for game, play in GAMES:
        early, late = (
            judge.moments(dict(zip(*distribution(game, play, rounds), strict=True)))
            for rounds in (960, 1200)
        )
        (rate,), exact = rates([game], play), exact_rate(game, play)
        assert rate.value == pytest.approx(float(exact), abs=1e-14)
        assert rate.value == pytest.approx((late[0] - early[0]) / 240, abs=1e-7), (game, play)
        assert rate.verdict == {1: "winning", 0: "fair", -1: "losing"}[np.sign(exact)]
        if math.isinf(variance(game, play)):
            infinite += 1
            assert late[1] / early[1] > 1.5  # it grows with the square of the rounds
        else:
            slope = (late[1] - early[1]) / 240
            assert variance(game, play) == pytest.approx(slope, abs=1e-4), (game, play)
    assert 0 < infinite < 20


def test_the_coins_share_all_the_time_and_all_the_gain():
    for game, play in GAMES:
        use = coin_use(game, play)
        assert use.share.sum() == pytest.approx(1)
        assert use.gain.sum() == pytest.approx(float(exact_rate(game, play)), abs=1e-13)


def test_fair_b_spends_five_rounds_in_thirteen_on_its_bad_coin():
    assert coin_use(judge.FAIR, "B").share == pytest.approx([0, 5 / 13, 8 / 13])


@pytest.mark.parametrize("play", ["A", "B", "mix", "ABB"])
def test_games_of_different_sizes_go_together(play):
    games = [replace(judge.CLASSIC, m=m, start=m - 5) for m in (2, 7, 3, 3)]
    together = mean_gains(games, play, np.array([0, 5, 40]))
    for game, means, rate in zip(games, together, rates(games, play), strict=True):
        assert means[-1] == pytest.approx(distribution(game, play, 40).mean)
        assert rate.value == pytest.approx(float(exact_rate(game, play)))


@pytest.mark.parametrize("play", ["B", "AB"])
@pytest.mark.parametrize(("nudge", "verdict"), [(1, "winning"), (0, "fair"), (-1, "losing")])
def test_a_verdict_far_below_rounding(play, nudge, verdict):
    coins = (Fraction(1, 10) + Fraction(nudge, 10**30), Fraction(3, 4))
    assert rates([replace(judge.FAIR, b=coins)], play)[0].verdict == verdict


def test_a_verdict_is_undecided_only_past_the_limit_on_fractions():
    half, tiny = Fraction(1, 2), Fraction(1, 10**39)
    game = Rules(half, (half + tiny, half), m=50)
    assert exact_rate(game, "B") is exact_rate(game, "AB" * 5 + "B") is None
    assert rates([game], "B")[0].verdict == "winning"
    assert rates([game], "AB" * 5 + "B")[0].verdict == "undecided"


def test_sample_paths_are_seeded_and_agree_with_the_mean():
    paths = sample_paths(judge.CLASSIC, "ABB", 30, 20_000, seed=4)
    assert np.array_equal(paths, sample_paths(judge.CLASSIC, "ABB", 30, 20_000, seed=4))
    assert paths[-1].mean() == pytest.approx(distribution(judge.CLASSIC, "ABB", 30).mean, abs=0.15)
