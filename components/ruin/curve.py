"""The main chart: the game's length against the coin's bias."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from components.game import Film, Frame, Shot
from components.ruin.headline import Facts, endless_sentences, sentences
from components.ruin.settings import RuinSettings
from components.ruin.wording import bias
from components.ui import charts
from components.ui.charts import Layout, Trace
from components.ui.words import number
from engine import Floats, Ints
from engine.ruin import endless
from engine.ruin.best import best_bias, window_end
from engine.ruin.coin import Coin
from engine.ruin.solver import solve

POINTS_AT_REST = 501
POINTS_IN_SWEEP = 121
TRAIL = np.array([1, 2, 3, 5, 10, 15, 25, 40, 60, 100, 160, 250, 400, 630])
TOP = 2.24
NO_TRAIL = charts.line([0.5], [math.nan], "blue", style={"width": 1}, opacity=0.3)


@dataclass(frozen=True)
class Panel:
    """One bias axis. It depends on where a sweep starts only, so it holds still."""

    reach: float  # either side of ½
    as_tails: bool
    name: str = "x"

    @classmethod
    def fitted(cls, settings: RuinSettings, x: int, name: str = "x") -> "Panel":
        # With a trail Y is on the move, so only X may set the scale.
        nearest = x if settings.trail else min(x, settings.y)
        reach = 0.5 if settings.view == "whole" else min(0.5, float(f"{0.9 / nearest:.1g}"))
        return cls(reach, settings.tails, name)

    def biases(self, furthest: float, count: int) -> Floats:
        """Even steps very near ½ and even ratios beyond, so a peak of any width is resolved."""
        scale = 0.5 / furthest
        offsets = scale * np.sinh(np.linspace(-1, 1, count) * np.arcsinh(self.reach / scale))
        return np.round(np.clip(0.5 + offsets, 0, 1), 3 + math.ceil(math.log10(furthest)))

    def across(self, p: Any) -> Any:
        return np.round(1 - p, 12) if self.as_tails else p

    def axis(self) -> dict[str, Any]:
        title = "1 − p, the chance of tails" if self.as_tails else "p, the chance of heads"
        return charts.axis(title, (0.5 - self.reach, 0.5 + self.reach), hoverformat=".7~g")

    def narrow_axis(self, domain: tuple[float, float]) -> dict[str, Any]:
        ticks = [round(0.5 + side * self.reach / 2, 12) for side in (-1, 0, 1)]
        title = {"text": "1 − p" if self.as_tails else "p", "standoff": 6}
        return self.axis() | {"domain": domain, "anchor": "y", "tickvals": ticks, "title": title}

    def coin_marks(self, p: float, height: float) -> list[Trace]:
        """The current coin, or an arrow at the edge when it lies beyond."""
        offset = self.across(p) - 0.5
        beyond = abs(offset) > self.reach
        place = 0.5 + math.copysign(min(abs(offset), self.reach), offset)
        text = f"this coin, p = {bias(p)}" if beyond else "this coin"
        text = (f"{text} →" if offset > 0 else f"← {text}") if beyond else f" {text} "
        side = "top left" if offset > 0.5 * self.reach else "top right"
        height = math.nan if beyond else height
        return [
            charts.line([place] * 2, [0, height], "orange", style={"width": 1.5}),
            charts.dot(place, height, "", "orange"),
            charts.label(place, 0.02, text, "orange", side),
        ]


def film(shot: Shot[RuinSettings]) -> Film:
    if shot.stops[0].game.is_endless:
        return _endless_film(shot)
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
    biases = Panel.fitted(settings, x).biases(x if game.is_endless else max(x, y), POINTS_AT_REST)
    if game.is_endless:
        coins = Coin.from_floats(biases)
        flips, ruin = endless.mean_flips(x, coins) / game.moving, endless.ruin_chance(x, coins)
        return pd.DataFrame({"p": biases, "expected_flips": flips, "reach_x_probability": ruin})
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


def _endless_film(shot: Shot[RuinSettings]) -> Film:
    panel = Panel.fitted(shot.start, shot.start.x)
    x = np.array([stop.x for stop in shot.stops])
    coins = Coin.from_fractions([stop.p for stop in shot.stops])
    biases = panel.biases(x.max(), POINTS_IN_SWEEP if shot.slider else POINTS_AT_REST)
    curves = np.round(endless.ruin_chance(x[:, None], Coin.from_floats(biases)), 4)
    columns = coins.heads, endless.ruin_chance(x, coins), endless.mean_flips(x, coins)

    frames = []
    for stop, curve, (p, ruin, mean) in zip(
        shot.stops, curves, np.transpose(columns).tolist(), strict=True
    ):
        line = charts.line(panel.across(biases), curve, "pink", "%{x}: %{y:.2%} ruined")
        text = endless_sentences(stop, ruin, mean / stop.game.moving)
        frames.append(Frame([line, *panel.coin_marks(p, ruin)], text))
    heights = charts.axis("chance of ruin", (0, 1.08), tickformat=".0%")
    return Film(charts.layout(panel.axis(), heights), frames)
