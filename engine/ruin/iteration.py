"""The spreadsheet's way: from zeros, sweep the recurrence down the column over and over."""

import numpy as np

from engine import Floats
from engine.ruin.game import BarGame

MOST_POSITIONS = 10_000
MOST_WORK = 400_000_000  # about a second
FEWEST_SWEEPS = 100  # where Excel stops by default


def sweep_estimates(game: BarGame, until: float) -> Floats:
    """E(X) after each sweep, until it is at least `until` or the budget of work is spent.

    A cell uses its upper neighbour's new value and its lower neighbour's old one (Gauss–Seidel).
    Sweep k reaches cell i at time 2k + i, so every other cell can be updated at once, each for
    a different sweep.
    """
    n, x = game.x + int(game.y), game.x
    up, down, tie = (
        float(chance)
        for chance in (game.p * (1 - game.tie), (1 - game.p) * (1 - game.tie), game.tie)
    )
    cells, estimates = np.zeros(n + 1), list[float]()
    for time in range(1, x + 2 * (MOST_WORK // (2 * n + 4000))):
        first, last = 2 - time % 2, min(time, n - 1)
        here = cells[first : last + 1 : 2]
        here[:] = (
            1
            + down * cells[first - 1 : last : 2]
            + tie * here
            + up * cells[first + 1 : last + 2 : 2]
        )
        if time >= x and (time - x) % 2 == 0:
            estimates.append(cells[x])
            if cells[x] >= until and len(estimates) >= FEWEST_SWEEPS:
                break
    return np.array(estimates)
