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
    frames_all: bool = False  # fit the axes to every stop, rather than keep those of `start`


@dataclass(frozen=True)
class Section(Generic[S]):
    """One question below the main chart. It is only computed while it is in view."""

    name: str
    question: str
    answer: Callable[[S], Children]
    folds: Sequence["Section[S]"] = ()  # below the answer, and only fetched once opened
    is_heavy: Callable[[S], bool] = lambda _: False  # beyond what the settings say of themselves
    is_urgent: Callable[[S], bool] = lambda _: False  # a link that makes it so opens with it first


@dataclass(frozen=True)
class Upload(Generic[S]):
    """A section that reads a file, and the route that does the same for scripts."""

    name: str
    question: str
    form: Children
    answer: Callable[[bytes, S], dict[str, Any]]
    preview: Callable[[bytes, S], Children]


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

    answer: Callable[[S], dict[str, Any]]
    film: Callable[[Shot[S]], Film]
    table: Callable[[S], pd.DataFrame]

    above_chart: Callable[[S], Children]
    below_chart: Callable[[S], Children]
    controls: Callable[[S], Children]
    sections: Sequence[Section[S]]
    upload: Upload[S] | None = None
    animated: str = ""  # the slider to download until one is moved; otherwise the first
    downloads: Mapping[str, Download[S]] = field(default_factory=dict)  # by file extension
