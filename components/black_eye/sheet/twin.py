"""`POST /api/black-eye/sheet`."""

from typing import Any

from components.black_eye import twin
from components.black_eye.notation import Bids
from components.black_eye.settings import BlackEyeSettings
from components.black_eye.sheet.learning import learn
from components.state.settings import link


def answer(data: bytes, settings: BlackEyeSettings) -> dict[str, Any]:
    sheet, players, totals, new_game, in_play = learn(data, settings)
    read, fitted = totals.to_dict("index"), twin.answer(new_game)["players"]
    return {
        "games": sheet.entries["game"].nunique(),
        "hands": sheet.schedule,
        "notes": sheet.notes,
        "players": {
            name: {**read[name], "style": Bids().write(style), **fitted.get(name, {})}
            for name, style, _ in players
        },
        "query": link(new_game.query()),
        "in_play": in_play
        and {"query": link(in_play.query()), "next": in_play.next, **twin.answer(in_play)},
    }
