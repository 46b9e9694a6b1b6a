"""Which column holds what."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from components.black_eye.notation import Name
from components.black_eye.sheet.limits import MOST_COLUMNS, cell_error
from components.state.settings import InputError
from components.ui.spreadsheets import unguarded

HEADER_ROWS = 50
LONGEST_CELL = 200
NUMBERED = r"(?: ?(?:no|nr|number|id|#)\.?)?"
OF_A_HAND = {
    "game": f"game{NUMBERED}",
    "hand": f"(?:hand|round|deal){NUMBERED}",
    "cards": r"(?:(?:no\.?|number|#) ?(?:of )?)?cards?(?: dealt)?",
    "player": "player(?: name)?|name",
}
OF_A_PLAYER = {
    "bid": "tricks bid|bids?",
    "tricks": "tricks(?: taken| won)?|taken|took|won",
    "score": "scores?|points(?: scored)?|pts",
}


class Seat(NamedTuple):
    """One player's columns, or everyone's when each row names its player."""

    name: str
    columns: dict[str, int]  # bid, with tricks or score or both


class Columns(NamedTuple):
    header: int
    headings: list[str]
    shared: dict[str, int]  # cards, and any of game, hand and player
    seats: list[Seat]

    @property
    def used(self) -> list[int]:
        return [*self.shared.values(), *(at for seat in self.seats for at in seat.columns.values())]

    def error(self, row: int, column: int, problem: str) -> InputError:
        return cell_error(row, column, self.headings[column], problem)


def text_of(cell: Any) -> str:
    return unguarded(" ".join(str(cell)[:LONGEST_CELL].replace("\N{BYTE ORDER MARK}", "").split()))


def find_header(rows: Sequence[Sequence[Any]] | Any) -> int | None:
    for index, row in enumerate(rows[:HEADER_ROWS]):
        roles = {_meaning(text_of(cell))[0] for cell in row[:MOST_COLUMNS]}
        above = {_meaning(text_of(cell))[0] for cell in rows[index - 1][:MOST_COLUMNS] if index}
        if "bid" in roles and "cards" in roles | above:
            return index
    return None


def read_columns(grid: pd.DataFrame) -> Columns:
    header = find_header(grid.head(HEADER_ROWS).to_numpy()) or 0
    headings = [text_of(cell) for cell in grid.iloc[header]]
    if header and [_meaning(heading) for heading in headings].count(("bid", "")) > 1:
        headings = _under_names([text_of(cell) for cell in grid.iloc[header - 1]], headings)
    columns = Columns(header, headings, {}, [])

    seats: dict[str, Seat] = {}
    for at, heading in enumerate(headings):
        role, name = _meaning(heading)
        places = (
            seats.setdefault(name.casefold(), Seat(name, {})).columns
            if role in OF_A_PLAYER
            else columns.shared
        )
        if role and places.setdefault(role, at) != at:
            raise columns.error(header, at, "an earlier column holds the same thing.")

    is_long = "player" in columns.shared and "bid" in seats.get("", Seat("", {})).columns
    if not is_long:
        columns.shared.pop("player", None)
    for seat in seats.values():
        is_total = re.fullmatch(r"(?i)totals?|sum|all", seat.name)
        if "bid" in seat.columns and bool(seat.name) != is_long and not is_total:
            columns.seats.append(_checked(seat, columns))
        elif (
            "bid" not in seat.columns
            and "tricks" in seat.columns
            and seat.name
            and not (is_long or is_total)
        ):
            raise columns.error(header, seat.columns["tricks"], f"{seat.name} has no bid column.")
    if not columns.seats or "cards" not in columns.shared:
        raise InputError(
            f"Row {header + 1} needs a player column, or names as in “Ann bid”, beside cards."
        )
    return columns


def _checked(seat: Seat, columns: Columns) -> Seat:
    at = seat.columns["bid"]
    if len(seat.columns) == 1:
        raise columns.error(
            columns.header, at, "there is no column of tricks or scores to go with it."
        )
    try:
        return seat._replace(name=seat.name and Name().read(seat.name))
    except ValueError:
        raise columns.error(columns.header, at, f"a name must be {Name.accepts}.") from None


def _meaning(heading: str) -> tuple[str, str]:
    """A heading's role, and the player that it names."""
    words = heading.replace("_", " ").strip(" :")
    for role, pattern in (OF_A_HAND | OF_A_PLAYER).items():
        if re.fullmatch(pattern, words, re.IGNORECASE):
            return role, ""
    for form in (r"(.+?)(?:['’]s)?[ _:(-]+(?:{})\)?", r"(?:{})[ _:(-]+(.+?)\)?"):
        for role, pattern in OF_A_PLAYER.items():
            if match := re.fullmatch(
                form.format(pattern.replace(" ", "[ _]")), heading, re.IGNORECASE
            ):
                return role, match[1]
    return "", ""


def _under_names(above: list[str], headings: list[str]) -> list[str]:
    """A header in two rows, with each name over that player's columns."""
    joined, name = [], ""
    for upper, lower in zip(above, headings, strict=True):
        name = upper or name
        joined.append(f"{name} {lower}" if _meaning(lower)[0] in OF_A_PLAYER else lower or upper)
    return joined
