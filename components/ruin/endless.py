"""The main chart against an infinitely rich opponent: the chance of ruin."""

import numpy as np
import pandas as pd

from components.game import Film, Frame, Shot
from components.ruin.headline import endless_sentences
from components.ruin.panel import POINTS_AT_REST, POINTS_IN_SWEEP, Panel
from components.ruin.settings import RuinSettings
from components.ui import charts
from engine.ruin.coin import Coin
from engine.ruin.endless import mean_flips, ruin_chance


def film(shot: Shot[RuinSettings]) -> Film:
    panel = Panel.fitted(shot.start, shot.start.x)
    x = np.array([stop.x for stop in shot.stops])
    coins = Coin.from_fractions([stop.p for stop in shot.stops])
    biases = panel.biases(x.max(), POINTS_IN_SWEEP if shot.slider else POINTS_AT_REST)
    curves = np.round(ruin_chance(x[:, None], Coin.from_floats(biases)), 4)
    columns = coins.heads, ruin_chance(x, coins), mean_flips(x, coins)

    frames = []
    for stop, curve, (p, ruin, mean) in zip(
        shot.stops, curves, np.transpose(columns).tolist(), strict=True
    ):
        line = charts.line(panel.across(biases), curve, "pink", "%{x}: %{y:.2%} ruined")
        text = endless_sentences(stop, ruin, mean / stop.game.moving)
        frames.append(Frame([line, *panel.coin_marks(p, ruin)], text))
    heights = charts.axis("chance of ruin", (0, 1.08), tickformat=".0%")
    return Film(charts.layout(panel.axis(), heights), frames)


def table(settings: RuinSettings) -> pd.DataFrame:
    x = settings.x
    biases = Panel.fitted(settings, x).biases(x, POINTS_AT_REST)
    coins = Coin.from_floats(biases)
    flips, ruin = mean_flips(x, coins) / settings.game.moving, ruin_chance(x, coins)
    return pd.DataFrame({"p": biases, "expected_flips": flips, "reach_x_probability": ruin})
