"""The page for Parrondo's games."""

from components.game import Game, Section
from components.parrondo import (
    best_play,
    gains,
    headline,
    margins,
    money,
    reasons,
    region,
    ruin,
    twin,
)
from components.parrondo.settings import HISTORIES, ParrondoSettings
from components.ui.controls import controls
from components.ui.elements import Children


def _controls(settings: ParrondoSettings) -> Children:
    of_b = HISTORIES if settings.history else ("p1", "p2", "m")
    start = [] if settings.history else ["start"]
    return controls(settings, "eps", "gamma", "p", *of_b, "rounds", "play", *start, "form")


GAME = Game(
    name="parrondo",
    path="parrondo",
    title="Parrondo",
    question="Can two losing games be combined into a winning one?",
    source=("Julian Havil", "Nonplussed!"),
    settings=ParrondoSettings,
    presets={
        "The classic paradox": "eps=0.005",
        "Exactly fair games": "eps=0",
        "AABB": "play=AABB",
        "ABABB": "play=ABABB",
        "Alternation fails": "play=AB",
    },
    answer=twin.answer,
    film=gains.film,
    table=gains.table,
    above_chart=headline.above_chart,
    below_chart=headline.below_chart,
    controls=_controls,
    sections=[
        Section("money", "What happens to my money?", money.answer),
        Section("reasons", "Why does it work?", reasons.answer),
        Section("ruin", "Will I be ruined?", ruin.answer),
        Section("region", "Where does the paradox live?", region.answer),
        Section("margins", "How much room is there?", margins.answer),
        Section("best-play", "What is the best way to play?", best_play.answer),
    ],
)
