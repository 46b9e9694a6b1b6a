"""Black Eye's page."""

from dash import html

from components.black_eye import editor, histogram, post, rivalry, standings, tonight, twin, what_if
from components.black_eye.settings import BlackEyeSettings
from components.black_eye.sheet import page, samples
from components.black_eye.sheet import twin as sheet_twin
from components.black_eye.tray import tray
from components.game import Download, Game, Section, Upload
from components.ui.elements import row, say, slot

MODEL = "The model treats hands and players as independent; in a real deal they compete for tricks."


def _shortcuts() -> html.Div:
    places = {"editor": "Edit the players", "sheet": "Read a score sheet", "tonight": "Live odds"}
    return row(
        *(html.A(label, href=f"#{name}", className="button") for name, label in places.items())
    )


GAME = Game(
    name="black-eye",
    path="black-eye",
    title="Black Eye",
    question="Who wins a trick-bidding card game, given each player’s style?",
    source=("GeekDad", "Puzzle of the Week Solution – Black Eye Odds"),
    settings=BlackEyeSettings,
    presets={"Back to the puzzle’s table": ""},
    answer=twin.answer,
    film=histogram.film,
    table=histogram.table,
    above_chart=lambda _: [slot("rules", "small rules")],
    below_chart=lambda _: [slot("ties", "findings"), say(MODEL, style="small"), _shortcuts()],
    controls=tray,
    sections=[
        Section("standings", "How do the players compare?", standings.answer),
        Section("rivalry", "Who beats whom?", rivalry.answer),
        Section("what-if", "What would help?", what_if.answer),
        Section("post", "Was the post right?", post.answer),
        Section("editor", "What about my own table?", editor.answer),
        Section(
            "tonight",
            "Who will win tonight?",
            tonight.answer,
            is_urgent=lambda state: state.next > 1,
        ),
    ],
    upload=Upload(
        "sheet", "Can it learn from our score sheets?", page.FORM, sheet_twin.answer, page.preview
    ),
    downloads={
        "template.csv": Download("text/csv", samples.template),
        "example.csv": Download("text/csv", samples.example),
    },
)
