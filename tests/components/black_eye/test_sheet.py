import io
import json
import re
import zipfile
from pathlib import Path
from urllib.parse import parse_qsl

import openpyxl
import pytest

from tests.reference import assert_matches

SHEETS = Path(__file__).parents[2] / "scoresheets"
EXPECTED = json.loads((SHEETS / "expected.json").read_text())
LONG, WIDE, SCORES, HALF = (
    (SHEETS / f"{name}.csv").read_text() for name in ("long", "wide", "wide-scores", "half-played")
)


@pytest.fixture
def send(client):
    def post(sheet, query=""):
        data = sheet.encode() if isinstance(sheet, str) else sheet
        return client.post(f"/api/black-eye/sheet?{query}", data=data)

    return post


def without_columns(text, *places):
    rows = [line.split(",") for line in text.splitlines()]
    return "\n".join(",".join(c for at, c in enumerate(row) if at not in places) for row in rows)


def with_line(text, number, line):
    """A line is replaced, counting from 1. None removes it."""
    lines = text.splitlines()
    lines[number - 1 : number] = [] if line is None else [line]
    return "\n".join(lines)


def workbook(*texts, extra_cell=None):
    book = openpyxl.Workbook()
    for text in texts:
        tab = book.create_sheet()
        for line in text.splitlines():
            tab.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
    if extra_cell:
        tab[extra_cell] = 1
    book.save(saved := io.BytesIO())
    return saved.getvalue()


SAME = {
    "clean": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "pasted cells": lambda text: text.replace(",", "\t"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from Windows": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "letter case": lambda text: text.replace("bid", "BID").replace("cards", "Cards"),
    "stray spaces": lambda text: text.replace(",", " ,  "),
    "3.0 for 3": lambda text: re.sub(r"(\d+)", r"\1.0", text),
    "3,0 for 3": lambda text: re.sub(r"(\d+)", r"\1,0", text.replace(",", ";")),
    "a title": lambda text: f"Our games, and who won\n\n{text}",
    "empty rows": lambda text: text.replace("\n2,", "\n,,,\n\n2,"),
    "a totals row": lambda text: f"{text}Total,,,320,287,250\n",
    "the header again": lambda text: text + text.splitlines()[0],
    "extra columns": lambda text: re.sub(r"(?m)^(?=.)", "note,", text),
    "no game column": lambda text: without_columns(text, 0),
    "no hand column": lambda text: without_columns(text, 1),
    "neither column": lambda text: without_columns(text, 0, 1),
    "the game written once": lambda text: re.sub(r"(?m)^\d,(?!1,)", ",", text),
    "a quoted title": lambda text: f'"Black Eye" scores\n{text}',
    "final scores": lambda text: f"{text}Final score,,,,320,287\nAverage,,,,8.2",
    "columns about bids": lambda text: text.replace("\n", ",Who won,Highest bid,Sum of bids\n", 1),
    "a blank tab beside it": lambda text: workbook(text.splitlines()[0], text),
    "a workbook": lambda text: workbook(f"Title\n{text}Totals,,,1"),
}


@pytest.mark.parametrize("text", [LONG, WIDE, SCORES], ids=["long", "wide", "scores"])
@pytest.mark.parametrize("change", SAME.values(), ids=SAME)
def test_a_sheet_as_people_save_it(send, text, change):
    answer = send(change(text)).json
    assert_matches(answer, EXPECTED)
    assert answer["query"] == send(LONG).json["query"]


def test_names_in_a_row_above_the_columns(send):
    header = ",,,North,,East,,South,,West,\ngame,hand,cards" + ",bid,tricks" * 4
    assert_matches(send(with_line(WIDE, 1, header)).json, EXPECTED)


def test_unlabelled_totals_under_the_scores(send):
    assert_matches(send(f"{SCORES},,,,320,,287,,250,,209").json, EXPECTED)


def test_a_hand_numbered_on_its_first_row_only(send):
    sheet = re.sub(r"(?m)^\d+,\d+,\d+,(?!North)", ",,,", LONG).replace("East", "Sum")
    assert send(sheet).json["players"]["Sum"]["points"] == 287


def test_a_long_sheet_in_another_order_and_another_case(send):
    header, *rows = LONG.replace("North", "NORTH", 5).splitlines()
    rows.sort(key=lambda row: row.split(",")[3].lower())
    assert_matches(send("\n".join([header, *rows])).json, EXPECTED)


@pytest.mark.parametrize("text", [LONG, WIDE], ids=["long", "wide"])
@pytest.mark.parametrize("name", ["Zoë", "Nuño", "Nan", "NA", "None", "Total Eclipse", "=Bo"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_awkward_names(send, text, name, encoding):
    players = send(text.replace("North", name).encode(encoding)).json["players"]
    assert players[name]["points"] == 320


def test_a_player_who_missed_a_game(send):
    wide = re.sub(r"(?m)^(2,.*),\d+,\d+$", r"\1,,", WIDE)
    long = re.sub(r"(?m)^2,.*West.*\n", "", LONG)
    assert send(wide).json["players"]["West"]["hands"] == 26
    assert send(wide).json["players"] == send(long).json["players"]


def test_no_row_is_dropped_silently(send):
    notes = send(f"{WIDE}Total,,,1,2\n\nPlayed at Gran’s").json["notes"]
    assert notes == ["Left out row 41: totals.", "Left out row 43: no hand in it."]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (with_line(LONG, 3, "1,1,7,East,8,2"), "Row 3, column E (bid): a bid of 8 is above the 7"),
        (with_line(LONG, 3, "1,1,7,East,2,8"), "Row 3, column F (tricks): 8 tricks are more"),
        (with_line(LONG, 3, "1,1,7,East,two,2"), "Row 3, column E (bid): “two” is not a whole"),
        (with_line(LONG, 3, "1,1,7,East,2,"), "Row 3, column E (bid): this bid has no tricks"),
        (with_line(LONG, 3, "1,1,7,East,,2"), "Row 3, column E (bid): there is a result but no"),
        (with_line(LONG, 3, "1,1,6,East,2,2"), "Row 3, column C (cards): an earlier row gives"),
        (with_line(LONG, 3, "1,1,7,Eest,2,2"), "Row 3, column D (player): Eest plays only one"),
        (with_line(LONG, 3, "1,1,7,North,2,2"), "Row 3, column B (hand): hand 1 of this game is"),
        (with_line(LONG, 3, '1,1,7,"East,2,2'), "Row 3 has a stray quotation mark"),
        (with_line(LONG, 53, None), "Row 49, column E (bid): West stops after hand 12"),
        (with_line(WIDE, 4, None), "Row 4, column D (North bid): this is hand 4, but North has no"),
        (SCORES.replace("3,13", "3,14", 1), "Row 2, column E (North score): a bid of 3 scores 13"),
        (without_columns(with_line(WIDE, 4, None), 0, 1), "column A (cards): the cards do not"),
        (without_columns(WIDE, 4), "Row 1, column D (North bid): there is no column of tricks"),
        (with_line(WIDE, 4, "1,3,5,1,2,2,1,2,0,0,0,1"), "Row 4, column L (no heading): this row"),
        (SCORES.replace("North bid", "North bd"), "column E (North score): there is no column"),
        (LONG.splitlines()[0], "No played hand"),
        ("", "No header was found"),
        (b"PK\x03\x04 and no more", "not a readable .xlsx"),
        (workbook(LONG, WIDE), "all look like score sheets"),
    ],
    ids=lambda value: value[-45:] if isinstance(value, str) and "\n" not in value else "",
)
def test_what_is_impossible_or_ambiguous_gets_its_row_and_column(send, sheet, message):
    response = send(sheet)
    assert response.status_code == 400
    assert message in response.json["error"]


def test_points_follow_the_chosen_scoring(send):
    sheet = "cards,A bid,A score,B bid,B score\n3,2,9,1,0\n"
    assert send(sheet, "bonus=5&scoring=squared").json["players"]["A"]["made"] == 1
    assert "cannot show whether" in send(sheet.replace("2,9", "0,0"), "bonus=0").json["error"]


def inflating_workbook():
    with zipfile.ZipFile(saved := io.BytesIO(workbook(LONG)), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", " " * 30_000_000)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("sheet", "limit"),
    [
        (lambda: LONG + " " * 2**21, "2 MB"),
        (lambda: LONG + "1,1,7,N,3,3\n" * 50_000, "50,000 rows"),
        (lambda: LONG + "," * 300, "250 columns"),
        (lambda: workbook(LONG, extra_cell="XFD1048576"), "50,000 rows"),
        (inflating_workbook, "24 MB"),
    ],
)
def test_past_a_limit(send, sheet, limit):
    response = send(sheet())
    assert response.status_code == 413
    assert limit in response.json["error"]


@pytest.mark.parametrize(
    "sheet",
    [
        HALF,
        without_columns(HALF, 0, 1),
        HALF + "3,9,3,1,,0,,2,,0,",
        re.sub(r"(?m)^2,1\d,.*\n", "", HALF),
        HALF + "3,9,3,1,,0,,2,,0,\n3,10,4\n3,11,5\n3,12,6\n3,13,7\n",
    ],
    ids=[
        "as it stands",
        "cards alone",
        "bids made",
        "after an abandoned game",
        "bids made, and the rest laid out",
    ],
)
def test_a_half_played_sheet_gives_live_odds(client, send, sheet):
    in_play = send(sheet).json["in_play"]
    state = dict(parse_qsl(in_play["query"]))
    assert "hands" not in state  # the usual thirteen
    assert [state[name] for name in ("next", "score1", "score4")] == ["9", "67", "32"]
    assert client.get(f"/api/black-eye?{in_play['query']}").json["players"] == in_play["players"]


def test_eight_fitted_players_fit_in_a_link_and_the_example_reads_back(client, send):
    table = "players=8&hands=15..1..15&name5==Eve&scoring=squared"
    answer = send(client.get(f"/download/black-eye.example.csv?{table}").data, table).json
    assert list(answer["players"])[4] == "=Eve"
    assert client.get(f"/api/black-eye?{answer['in_play']['query']}").status_code == 200
    low, high = answer["players"]["Judd"]["wins_outright_interval"]
    assert low < answer["players"]["Judd"]["wins_outright"] < high


def test_the_template_reads_back_once_a_hand_is_filled_in(client, send):
    template = client.get("/download/black-eye.template.csv").text
    answer = send(with_line(template, 2, "1,1,7,3,3,2,2,0,2,0,0")).json
    assert (answer["players"]["Wilf"]["points"], answer["in_play"]["next"]) == (13, 2)
