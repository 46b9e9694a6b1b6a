"""Recovery: play games from known styles, fit them, and compare with the exact odds."""

import numpy as np
import pytest

from engine.black_eye import puzzle
from engine.black_eye.fitting import COVERAGE, Record, fit_styles, win_intervals
from engine.black_eye.odds import wins_outright
from engine.black_eye.scores import final_scores
from engine.black_eye.simulation import play
from engine.black_eye.style import share_total
from engine.black_eye.table import deal

TRUTH = wins_outright(final_scores(puzzle.TABLE))


def fitted_table(games, seed):
    parts = [
        np.broadcast_arrays(result.seat, result.hand.cards, result.bids, result.made)
        for result in play(puzzle.TABLE, games, seed)
    ]
    styles = fit_styles(Record(*map(np.concatenate, zip(*parts, strict=True))))
    players = [p._replace(style=style) for p, style in zip(puzzle.PLAYERS, styles, strict=True)]
    return puzzle.TABLE._replace(players=tuple(players))


def test_the_fitted_odds_approach_the_exact_ones():
    errors = [
        np.mean(
            [
                np.abs(wins_outright(final_scores(fitted_table(games, s))) - TRUTH).max()
                for s in range(12)
            ]
        )
        for games in (3, 30, 300, 3000)
    ]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] < 0.015


@pytest.mark.parametrize("games", [3, 20])
def test_the_interval_covers_about_as_often_as_it_claims(games):
    intervals = np.array([win_intervals(fitted_table(games, seed)) for seed in range(400)])
    covered = (intervals[..., 0] <= TRUTH) & (intervals[..., 1] >= TRUTH)
    assert covered.mean() == pytest.approx(COVERAGE, abs=0.05)


@pytest.mark.parametrize("made", [True, False])
def test_a_perfect_or_hopeless_record_gives_no_certain_rate(made):
    cards = np.tile(puzzle.CARDS, 3)
    (style,) = fit_styles(Record(0 * cards, cards, cards // 2, np.full(len(cards), made)))
    assert all(0 < bid.made < 1 for bid in style)
    assert sum(bid.seen for bid in style) == 39


def test_a_player_gets_a_style_for_hands_that_only_others_played():
    seats, cards = np.array([0, 0, 0, 1]), np.array([1, 5, 9, 9])
    for style in fit_styles(Record(seats, cards, cards * 0 + 1, cards > 1)):
        assert {share_total(style, hand) for hand in deal(range(1, 27))} == {1}
