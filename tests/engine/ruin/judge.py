"""Independent answers for the bar game: the textbook formulas at 250 digits."""

import mpmath

mp = mpmath.mp.clone()
mp.dps = 250


def reach_y(x, y, p):
    p = mp.mpf(p)
    if p in (0, 1):
        return p
    if p == 0.5:
        return mp.mpf(x) / (x + y)
    odds = (1 - p) / p
    return (1 - odds**x) / (1 - odds ** (x + y))


def reach_x(x, y, p):
    return reach_y(y, x, 1 - mp.mpf(p))


def flips(x, y, p):
    p = mp.mpf(p)
    return mp.mpf(x * y) if p == 0.5 else ((x + y) * reach_y(x, y, p) - x) / (2 * p - 1)


def std(x, y, p):
    """From the second derivative of the length's generating function."""
    p = mp.mpf(p)
    if p in (0, 1):
        return mp.mpf(0)

    def log_transform(s):
        root = mp.sqrt(mp.exp(2 * s) - 4 * p * (1 - p))
        big, small = (mp.exp(s) + root) / (2 * p), (mp.exp(s) - root) / (2 * p)
        top = (big**x - small**x) / (big ** (x + y) - small ** (x + y))
        bottom = (small**-y - big**-y) / (small ** -(x + y) - big ** -(x + y))
        return mp.log(top + bottom)

    h = mp.mpf(10) ** -60
    return mp.sqrt(abs(log_transform(h) - 2 * log_transform(2 * h) + log_transform(3 * h))) / h


def random_games(rng, count):
    """Sizes over the whole range, with coins near ½, near the ends and in between."""
    for _ in range(count):
        x, y = (int(10 ** rng.uniform(0, 6)) for _ in "xy")
        small = 10 ** rng.uniform(-13, -0.4)
        yield x, y, float(rng.choice([0.5 + small, 0.5 - small, small, 1 - small, rng.random()]))
