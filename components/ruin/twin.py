"""`GET /api/ruin`."""

import math
from typing import Any

from components.ruin.settings import RuinSettings
from engine.ruin.best import best_bias, window_end


def answer(settings: RuinSettings) -> dict[str, Any]:
    x, y, game = settings.x, settings.y, settings.game
    summary = game.summary()
    best_p, best_ratio = (math.nan, math.nan) if game.is_endless else best_bias(x, y)
    return {
        "expected_flips": summary.mean,
        "ratio": math.nan if game.is_endless else summary.mean * game.moving / (x * y),
        "std_flips": summary.std,
        "reach_x_probability": summary.reach_x,
        "reach_y_probability": summary.reach_y,
        "mean_flips_given_x": summary.mean_given_x,
        "mean_flips_given_y": summary.mean_given_y,
        "best_p": best_p,
        "best_ratio": best_ratio,
        "window": None if game.is_endless else sorted([0.5, float(window_end(x, y))]),
        "shortest_flips": min(x, y) / game.moving,
    }
