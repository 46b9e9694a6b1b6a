"""Queries with right answers, from rational or 120-digit arithmetic."""

import json
from pathlib import Path

import pytest


def cases(name):
    rows = json.loads((Path(__file__).parent / f"{name}.json").read_text())
    return [pytest.param(row["query"], row["expect"], id=row["about"]) for row in rows]
