"""The main chart: the game's length against the coin's bias."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from components.game import Film, Frame, Shot
from components.ruin import endless
from components.ruin.headline import Facts, sentences
from components.ruin.panel import POINTS_AT_REST, POINTS_IN_SWEEP, Panel
from components.ruin.settings import RuinSettings
from components.ui import charts
from components.ui.charts import Layout, Trace
from components.ui.words import number
from engine import Floats, Ints
from engine.ruin.best import best_bias, window_end
from engine.ruin.coin import Coin
from engine.ruin.solver import solve

TRAIL = np.array([1, 2, 3, 5, 10, 15, 25, 40, 60, 100, 160, 250, 400, 630])
TOP = 2.24
NO_TRAIL = charts.line([0.5], [math.nan], "blue", style={"width": 1}, opacity=0.3)


def film(shot: Shot[RuinSettings]) -> Film:
    if shot.stops[0].game.is_endless:
        return endless.film(shot)
    start = shot.start
    x = np.array([stop.x for stop in shot.stops])
    panels = [(Panel.fitted(start, start.x), x)]
    if start.beside:
        panels.append((Panel.fitted(start, 1, "x2"), np.ones_like(x)))

    drawn = [_draw(shot, panel, x) for panel, x in panels]
    frames = [
        Frame([trace for traces, _ in views for trace in traces], sentences(stop, views[0][1]))
        for stop, *views in zip(shot.stops, *drawn, strict=True)
    ]
    return Film(_layout([panel for panel, _ in panels]), frames)


def table(settings: RuinSettings) -> pd.DataFrame:
    x, y, game = settings.x, settings.y, settings.game
    if game.is_endless:
        return endless.table(settings)
    biases = Panel.fitted(settings, x).biases(max(x, y), POINTS_AT_REST)
    biases = np.union1d(biases, [best_bias(x, y).p, float(settings.p)])
    solution = solve(x, y, Coin.from_floats(biases))
    return pd.DataFrame(
        {
            "p": biases,
            "expected_flips": solution.flips / game.moving,
            "ratio": solution.flips / (x * y),
            "reach_x_probability": solution.reach_x,
            "reach_y_probability": solution.reach_y,
        }
    )


def _draw(shot: Shot[RuinSettings], panel: Panel, xs: Ints) -> list[tuple[list[Trace], Facts]]:
    """One panel at every stop, from a few vectorised calls."""
    ys = np.array([stop.y for stop in shot.stops])
    coins = Coin.from_fractions([stop.p for stop in shot.stops])
    x, y = _single_if_constant(xs), _single_if_constant(ys)
    here, peak = solve(x, y, coins), best_bias(x, y)
    columns = here.flips / (x * y), here.reach_x, here.reach_y, *peak, window_end(x, y)
    facts = [Facts(*row) for row in np.transpose(np.broadcast_arrays(*columns)).tolist()]

    count = POINTS_IN_SWEEP if shot.slider else POINTS_AT_REST
    biases = panel.biases(max(xs.max(), ys.max()), count)
    curves = np.broadcast_to(_ratios(x, y, biases), (len(xs), count))
    has_trail = shot.slider == "y" or (shot.start.trail and shot.slider != "x")
    trails = _trails(panel, xs[0], ys, biases) if has_trail else [NO_TRAIL] * len(xs)

    views = []
    for near, far, p, fact, curve, trail in zip(
        xs.tolist(), ys.tolist(), coins.heads.tolist(), facts, curves, trails, strict=True
    ):
        traces = [
            trail,
            *_window_marks(panel, fact),
            _curve(panel, biases, curve, fact),
            *_peak_marks(panel, fact, f"X = {near:,}, Y = {far:,}"),
            *panel.coin_marks(p, fact.ratio),
        ]
        views.append(([trace | {"xaxis": panel.name} for trace in traces], fact))
    return views


def _single_if_constant(values: Ints) -> Ints:
    return values[0] if (values == values[0]).all() else values


def _ratios(x: Ints, y: Ints, biases: Floats) -> Floats:
    x, y = (size[..., None] if size.ndim else size for size in (x, y))
    return (solve(x, y, Coin.from_floats(biases)).flips / (x * y)).round(4)


def _curve(panel: Panel, biases: Floats, ratios: Floats, facts: Facts) -> Trace:
    if abs(facts.best_p - 0.5) < panel.reach:  # the line goes through the true peak
        at = biases.searchsorted(facts.best_p)
        biases = np.concatenate([biases[:at], [facts.best_p], biases[at:]])
        ratios = np.concatenate([ratios[:at], [facts.best_ratio], ratios[at:]])
    hover = "%{x}: %{y:.4~g} × a fair coin"
    return charts.line(panel.across(biases), ratios, "blue", hover, style={"width": 3})


def _trails(panel: Panel, x: Ints, ys: Ints, biases: Floats) -> list[Trace]:
    """The curves of some smaller Y, as one line with gaps."""
    biases = biases[:: len(biases) // 60]
    curves = np.pad(_ratios(x, TRAIL, biases), [(0, 0), (0, 1)], constant_values=np.nan)
    across = np.append(panel.across(biases), np.nan)
    by_count = [NO_TRAIL]
    for count in range(1, len(TRAIL) + 1):
        by_count.append(NO_TRAIL | {"x": np.tile(across, count), "y": curves[:count].ravel()})
    return [by_count[count] for count in TRAIL.searchsorted(ys)]


def _window_marks(panel: Panel, facts: Facts) -> list[Trace]:
    end = panel.across(facts.window_end)
    text, side = ("longer → ", "middle left") if end > 0.5 else (" ← longer", "middle right")
    return [
        charts.band(0.5, round(end, 10), 0, 2, "green"),
        charts.label(0.5, 1.55, text * bool(end != 0.5), "green", side),
    ]


def _peak_marks(panel: Panel, facts: Facts, title: str) -> list[Trace]:
    text = f"peak {number(facts.best_ratio, 4)}"
    place = panel.across(facts.best_p)
    height = facts.best_ratio if abs(place - 0.5) <= panel.reach else math.nan
    return [
        charts.dot(place, height, text, "green"),
        charts.label(0.5 - panel.reach, TOP, title, "blue", "top right"),
    ]


def _layout(panels: Sequence[Panel]) -> Layout:
    def level_name(text: str, height: float) -> dict[str, Any]:
        return charts.note(text, xref="paper", x=0, y=height, xanchor="left", yanchor="top")

    layout = charts.layout(
        panels[0].axis(),
        charts.axis("length ÷ a fair coin’s", (0, TOP), dtick=0.5, showgrid=False),
        shapes=[charts.level(1, "solid"), charts.level(2, "dash")],
        annotations=[level_name("fair coin", 1), level_name("ceiling", 2)],
    )
    layout["margin"]["t"] = 24
    if len(panels) > 1:
        layout["xaxis"] = panels[0].narrow_axis((0.53, 1))
        layout["xaxis2"] = panels[1].narrow_axis((0, 0.47))
        layout["yaxis"]["anchor"] = "x2"
    return layout
