"""What a game supplies. The page, links, sweeps, JSON twin and downloads are built from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

import pandas as pd

from components.state.settings import Settings
from components.ui.charts import Layout, Trace
from components.ui.elements import Children

S = TypeVar("S", bound=Settings)


class Frame(NamedTuple):
    """The main chart and the headlines at one setting."""

    traces: list[Trace]  # between frames, only x, y, text and textposition may differ
    text: dict[str, str]  # by slot; "lead" is the answer and "summary" describes the chart


class Film(NamedTuple):
    """Frames that share their axes."""

    layout: Layout
    frames: list[Frame]


class Shot(NamedTuple, Generic[S]):
    """What to film: the page's settings alone, or those at every stop of one slider."""

    start: S
    stops: Sequence[S]
    slider: str | None = None


@dataclass(frozen=True)
class Section(Generic[S]):
    """One question below the main chart. It is only computed while it is in view."""

    name: str
    question: str
    answer: Callable[[S], Children]


@dataclass(frozen=True)
class Download(Generic[S]):
    mimetype: str
    build: Callable[[S], bytes]


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str  # of its JSON twin
    path: str  # of its page
    title: str
    question: str
    source: tuple[str, str]  # what the source is, and its title
    settings: type[S]
    presets: Mapping[str, str]  # a query for each label
    animated: str  # the slider that the downloaded animation plays, until another one is moved

    answer: Callable[[S], dict[str, Any]]
    film: Callable[[Shot[S]], Film]
    table: Callable[[S], pd.DataFrame]

    above_chart: Callable[[S], Children]
    below_chart: Callable[[S], Children]
    controls: Callable[[S], Children]
    sections: Sequence[Section[S]]
    downloads: Mapping[str, Download[S]] = field(default_factory=dict)  # by file extension
