"""Each game's routes: its JSON twin, the page's live data, and its downloads."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from flask import Blueprint, Response, abort, request

from components.game import Game
from components.state.settings import Settings
from components.ui.spreadsheets import to_csv
from components.web import live
from components.web.animation import animation
from components.web.replies import JSON, accepted_encoding, compress, encoded_reply, reply, to_json

# A class that opens one link asks for the same sweeps and sections, so the latest are kept.
KEPT_REPLIES = 128


def game_routes(game: Game[Any]) -> Blueprint:
    routes = Blueprint(game.name, __name__)
    sections = {part.name: part for section in game.sections for part in (section, *section.folds)}

    def settings() -> Settings:
        return game.settings.parse(request.args)

    def section_answer(settings: Settings, name: str) -> Any:
        return sections[name].answer(settings)

    def slider_sweep(settings: Settings, slider: str) -> Any:
        return live.sweep(game, settings, slider)

    @routes.get(f"/api/{game.name}")
    def twin() -> Response:
        return reply(to_json(game.answer(settings())))

    @routes.get(f"/live/{game.name}/view")
    def view() -> Response:
        return reply(to_json(live.view(game, settings(), request.args.get("shape", ""))))

    @routes.get(f"/live/{game.name}/sweep/<slider>")
    def sweep(slider: str) -> Response:
        return _kept_reply(slider_sweep, settings(), slider)

    @routes.get(f"/live/{game.name}/section/<name>")
    def section(name: str) -> Response:
        return _kept_reply(section_answer, settings(), name) if name in sections else abort(404)

    @routes.get(f"/download/{game.name}.<extension>")
    def download(extension: str) -> Response:
        if extension == "csv":
            response = reply(to_csv(game.table(settings())), "text/csv")
        elif extension == "html":
            slider = request.args.get("slider", game.animated)
            response = reply(animation(game, settings(), slider), "text/html")
        else:
            extra = game.downloads.get(extension) or abort(404)
            response = reply(extra.build(settings()), extra.mimetype)
        filename = f"long-game-{game.name}.{extension}"
        response.headers.set("Content-Disposition", "attachment", filename=filename)
        return response

    if upload := game.upload:

        @routes.post(f"/api/{game.name}/{upload.name}")
        def upload_twin() -> Response:
            return reply(to_json(upload.answer(request.get_data(), settings())))

        @routes.post(f"/live/{game.name}/upload")
        def upload_preview() -> Response:
            return reply(to_json(upload.preview(request.get_data(), settings())))

    return routes


def _kept_reply(build: Callable[[Settings, str], Any], settings: Settings, name: str) -> Response:
    encoding = accepted_encoding()
    return encoded_reply(_kept(build, settings, name, encoding), encoding, JSON)


@lru_cache(KEPT_REPLIES)
def _kept(
    build: Callable[[Settings, str], Any], settings: Settings, name: str, encoding: str
) -> bytes:
    return compress(to_json(build(settings, name)), encoding)
