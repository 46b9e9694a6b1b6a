"""Each game's routes: its JSON twin, the page's live data, and its files."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from flask import Blueprint, Response, abort, request

from components.game import Download, Game
from components.state.settings import Settings
from components.ui.spreadsheets import to_csv
from components.web import live
from components.web.animation import animation
from components.web.lanes import in_turn
from components.web.replies import JSON, accepted_encoding, compress, encoded_reply, reply, to_json

# A class that opens one link asks for the same sweeps and sections, so the latest are kept.
KEPT_REPLIES = 128
LIGHT_UPLOAD = 50_000

Build = Callable[[Settings, str], Any]


def game_routes(game: Game[Any]) -> Blueprint:
    routes = Blueprint(game.name, __name__)
    sections = {part.name: part for section in game.sections for part in (section, *section.folds)}
    sweep_of = partial(live.sweep, game)

    def settings() -> Settings:
        return game.settings.parse(request.args)

    def answered(build: Callable[[Settings], Any], is_heavy: bool = False) -> Response:
        chosen = settings()
        return reply(in_turn(lambda: to_json(build(chosen)), is_heavy or chosen.is_heavy))

    def section_of(chosen: Settings, name: str) -> Any:
        return sections[name].answer(chosen)

    @routes.get(f"/api/{game.name}")
    def twin() -> Response:
        return answered(game.answer)

    @routes.get(f"/live/{game.name}/view")
    def view() -> Response:
        return answered(partial(live.view, game, known_shape=request.args.get("shape", "")))

    @routes.get(f"/live/{game.name}/sweep/<slider>")
    def sweep(slider: str) -> Response:
        return _kept_reply(sweep_of, settings(), slider)

    @routes.get(f"/live/{game.name}/section/<name>")
    def section(name: str) -> Response:
        chosen, is_heavy = settings(), (sections.get(name) or abort(404)).is_heavy
        return _kept_reply(section_of, chosen, name, is_heavy(chosen))

    @routes.get(f"/download/{game.name}.<extension>")
    def download(extension: str) -> Response:
        slider = request.args.get("slider", game.animated)
        files = {
            "csv": Download("text/csv", lambda chosen: to_csv(game.table(chosen))),
            "html": Download("text/html", lambda chosen: animation(game, chosen, slider)),
            **game.downloads,
        }
        file, chosen = files.get(extension) or abort(404), settings()
        is_heavy = chosen.is_heavy or file.mimetype != "text/csv"
        response = reply(in_turn(partial(file.build, chosen), is_heavy), file.mimetype)
        filename = f"long-game-{game.name}.{extension}"
        response.headers.set("Content-Disposition", "attachment", filename=filename)
        return response

    if upload := game.upload:

        def read_upload(read: Callable[[bytes, Settings], Any]) -> Response:
            data = request.get_data()
            return answered(partial(read, data), len(data) > LIGHT_UPLOAD or data.startswith(b"PK"))

        @routes.post(f"/api/{game.name}/{upload.name}")
        def upload_twin() -> Response:
            return read_upload(upload.answer)

        @routes.post(f"/live/{game.name}/upload")
        def upload_preview() -> Response:
            return read_upload(upload.preview)

    return routes


def _kept_reply(build: Build, settings: Settings, name: str, is_heavy: bool = False) -> Response:
    encoding = accepted_encoding()
    return encoded_reply(_kept(build, settings, name, encoding, is_heavy), encoding, JSON)


@lru_cache(KEPT_REPLIES)
def _kept(build: Build, settings: Settings, name: str, encoding: str, is_heavy: bool) -> bytes:
    return in_turn(
        lambda: compress(to_json(build(settings, name)), encoding), is_heavy or settings.is_heavy
    )
