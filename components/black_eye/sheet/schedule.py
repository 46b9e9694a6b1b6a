"""How the last game of a sheet goes on."""

from collections.abc import Sequence

import pandas as pd

from components.black_eye.notation import SCHEDULES, Schedule

GAMES_LOOKED_BACK = 50


def last_schedule(
    hands: pd.DataFrame, entries: pd.DataFrame, usual: Sequence[int]
) -> tuple[int, ...]:
    """Its cards to the end, from blank rows, an earlier game or a known schedule."""
    deals = hands.drop_duplicates(["game", "hand"]).pivot(
        index="game", columns="hand", values="cards"
    )
    last = entries["game"].max()
    rows = deals.loc[:last].tail(GAMES_LOOKED_BACK).iterrows()
    *earlier, own = (tuple(game.dropna().astype(int)) for _, game in rows)

    # One unplayed row is only the hand in play.
    is_laid_out = len(own) > entries.loc[entries["game"] == last, "hand"].max() + 1
    seen = [own] * bool(is_laid_out) + sorted(earlier, key=len, reverse=True)
    # A game that stops anywhere but at its first, fewest or most cards was probably abandoned.
    whole = [cards for cards in seen if cards[-1] in (cards[0], min(cards), max(cards))]
    known = [*whole, tuple(usual), *map(Schedule().read, SCHEDULES), *seen]
    return next((cards for cards in known if cards[: len(own)] == own), own)
