"""Queries with right answers, from rational or 120-digit arithmetic."""

import json
from pathlib import Path

import pytest


def cases(name):
    rows = json.loads((Path(__file__).parent / f"{name}.json").read_text())
    return [pytest.param(row["query"], row["expect"], id=row["about"]) for row in rows]


def assert_matches(answer, expected, **tolerance):
    """Every expected field is there. An expected list may be the start of a longer one."""
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_matches(answer[name], value, **tolerance)
    elif isinstance(expected, list):
        assert answer[: len(expected)] == pytest.approx(expected, **tolerance)
    elif isinstance(expected, float):
        assert answer == pytest.approx(expected, **tolerance)
    else:
        assert answer == expected
