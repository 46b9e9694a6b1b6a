from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import numpy as np
import pytest

from engine.black_eye import editing, puzzle
from engine.black_eye.advice import even_head_starts, improvements
from engine.black_eye.odds import beats_all, odds, odds_so_far
from engine.black_eye.scores import difference, final_scores
from engine.black_eye.simulation import simulated_scores
from engine.black_eye.style import Rule, When, groups, share_total
from engine.black_eye.table import Scoring, Table, deal


def every_score(player, table):
    """The probability tree that the post calls the hard way, in fractions."""
    bonus, variant = table.scoring
    branches = []
    for hand in table.hands:
        branches.append([])
        for bid in (bid for bid in player.style if bid.when.covers(hand)):
            tricks = bid.rule.tricks(hand)
            won, lost = (
                bonus + tricks ** (1 + (variant == "squared")),
                -tricks * (variant == "penalty"),
            )
            branches[-1] += [(won, bid.share * bid.made), (lost, bid.share * (1 - bid.made))]
    scores = Counter()
    for path in product(*branches):
        scores[player.score + sum(points for points, _ in path)] += prod(c for _, c in path)
    return scores


@pytest.mark.parametrize("seed", range(12))
def test_small_tables_match_brute_force(seed):
    rng = np.random.default_rng(seed)
    players = [
        puzzle.PLAYERS[k]._replace(score=int(rng.integers(-3, 4))) for k in rng.integers(0, 4, 3)
    ]
    scoring = Scoring(int(rng.choice([0, 1, 10])), ["standard", "penalty", "squared"][seed % 3])
    table = Table(tuple(players), deal(rng.integers(1, 8, seed % 4).tolist()), scoring)

    truth = Counter()
    for (a, pa), (b, pb), (c, pc) in product(*(every_score(p, table).items() for p in players)):
        events = {
            "wins": a > max(b, c),
            "or ties": a >= max(b, c),
            "beats": c > b,
            "by one": a - b == 1,
        }
        for event, happens in (events | {"tie": [a, b, c].count(max(a, b, c)) > 1}).items():
            truth[event] += happens * pa * pb * pc

    spreads = final_scores(table)
    result, gap = odds(spreads), difference(*spreads[:2])
    found = {
        "wins": result.outright[0],
        "or ties": result.or_ties[0],
        "beats": result.beats[2, 1],
        "by one": gap.chances[gap.points == 1].sum(),
        "tie": result.tie,
    }
    assert found == pytest.approx({event: float(c) for event, c in truth.items()}, abs=1e-14)
    assert beats_all(spreads, 0, [2, 1]) == pytest.approx(found["wins"])


@pytest.mark.parametrize(
    ("rule", "bids"),
    [
        (Rule("fixed", 3), [3, 3, 1, 2]),
        (Rule("minus", 2), [5, 4, 0, 0]),
        (Rule("part", Fraction(1, 3)), [2, 2, 0, 0]),
        (Rule("alternate", 1, even=2, extra=1, above=6), [2, 2, 1, 2]),
    ],
)
def test_rules_are_clamped_to_the_cards(rule, bids):
    assert [rule.tricks(hand) for hand in deal([7, 6, 1, 2])] == bids


def test_the_simulation_agrees():
    scores = simulated_scores(puzzle.TABLE, 100_000, seed=1)
    assert (scores[3] > scores[2]).mean() == pytest.approx(0.0478, abs=0.003)
    assert scores.std(axis=1) == pytest.approx(
        [s.std for s in final_scores(puzzle.TABLE)], rel=0.01
    )


def test_the_odds_so_far_are_those_of_the_hands_that_are_left():
    totals = {0: [0, 0, 0, 0], 9: [90, 70, 60, 85], 13: [1, 2, 9, 3]}
    start, middle, end = odds_so_far(puzzle.TABLE, totals)
    players = tuple(p._replace(score=s) for p, s in zip(puzzle.PLAYERS, totals[9], strict=True))
    assert start[2] == pytest.approx(0.7889342620195414)
    assert middle == pytest.approx(
        odds(final_scores(Table(players, puzzle.TABLE.hands[9:]))).outright
    )
    assert end.tolist() == [0, 0, 1, 0]


def test_the_best_improvement_gives_what_it_promises():
    best, *rest = improvements(puzzle.TABLE, 0)
    assert (best.place, best.aspect, best.value, len(rest)) == (0, "made", Fraction(9, 10), 5)
    wilf = puzzle.PLAYERS[0]._replace(style=editing.with_bid(puzzle.WILF, 0, made=best.value))
    table = puzzle.TABLE._replace(players=(wilf, *puzzle.PLAYERS[1:]))
    assert odds(final_scores(table)).outright[0] == pytest.approx(best.wins)


@pytest.mark.parametrize("seats", [(2, 3), (0, 1, 2), (0, 1, 3)])
def test_head_starts_are_the_best_that_a_full_search_finds(seats):
    table = puzzle.TABLE._replace(players=tuple(puzzle.PLAYERS[seat] for seat in seats))
    spreads = final_scores(table)

    def unevenness(starts):
        result = odds(
            [spread.plus(int(start)) for spread, start in zip(spreads, starts, strict=True)]
        )
        return np.var(result.outright + result.or_ties)

    others = product(range(-35, 51), repeat=len(seats) - 1)
    best = min(unevenness((0, *starts)) for starts in others)
    assert unevenness(even_head_starts(table)) == pytest.approx(best)


def test_no_run_of_edits_breaks_the_shares():
    rng = np.random.default_rng(6)
    hands = deal([*range(1, 27)] * 2)
    for _ in range(20):
        style = puzzle.WILF
        for action in rng.integers(0, 6, 15):
            place = int(rng.integers(len(style)))
            when = style[place].when
            has_company = len(groups(style)[when]) > 1
            if action == 0 and has_company:
                style = editing.with_share(style, place, Fraction(int(rng.integers(101)), 100))
            elif action == 1 and has_company:
                style = editing.without_bid(style, place)
            elif action == 2:
                style = editing.with_new_bid(style, place)
            elif action == 3 and when == When():
                style = editing.split(style, place, When(1, 4), When(5))
            elif action == 4 and when.most < 26:
                style = editing.with_boundary(style, place, int(rng.integers(1, 26)))
            elif action == 5:
                style = editing.used_everywhere(style, place)
            assert {share_total(style, hand) for hand in hands} == {1}
            assert all(bid.share >= 0 and bid.share.denominator < 10**4 for bid in style)
