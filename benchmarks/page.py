"""How the pages feel on a slowed link: the first chart, drags, playing, and a second visit."""

import statistics

from playwright.sync_api import sync_playwright

from app import app
from benchmarks.drag_probe import DRAWN, SLIDER, WATCH, drag, first_load
from benchmarks.report import print_table
from benchmarks.serving import plain_dash
from tests.browser import chromium
from tests.servers import long_game

RTT_MS, MBIT, DRAG_SECONDS = 80, 10, 4
VIEWPORT = {"width": 1366, "height": 850}


def first_charts(playwright, addresses, rounds=5):
    """A new browser for each visit, with the pages taking turns."""

    def visit(address):
        with chromium.launch(playwright) as browser:
            return first_load(browser.new_page(viewport=VIEWPORT), address, RTT_MS, MBIT)

    visits = [[visit(address) for address in addresses.values()] for _ in range(rounds)]
    times = [
        statistics.median(v["first_chart_s"] for v in column)
        for column in zip(*visits, strict=True)
    ]
    for name, duration, last in zip(addresses, times, visits[-1], strict=True):
        yield name, duration, f"{last['first_chart_kb']:,}", f"{times[0] / duration:.1f}x"


def drags(browser, address):
    """Every slider in turn, each grabbed as soon as the one before is let go."""
    with browser.new_context(viewport=VIEWPORT) as context:
        page = context.new_page()
        first_load(page, address, RTT_MS, MBIT)
        results = []
        for slider in range(page.locator(SLIDER).count()):
            page.goto(address)
            page.wait_for_selector(DRAWN, state="attached")
            page.wait_for_timeout(2000)
            count = page.locator(SLIDER).count()
            page.locator(SLIDER).nth((slider + 1) % count).click(position={"x": 60, "y": 10})
            results.append(drag(page, slider, 0, DRAG_SECONDS))
    rates = [result["updates_per_s"] for result in results]
    return (
        len(results),
        min(rates),
        statistics.median(rates),
        max(r["longest_freeze_ms"] for r in results),
    )


def play_rate(browser, address, button):
    with browser.new_context(viewport=VIEWPORT) as context:
        page = context.new_page()
        first_load(page, address, RTT_MS, MBIT)
        page.get_by_role("button", name=button, exact=True).click()
        page.wait_for_selector(".play[aria-pressed]")
        page.evaluate(WATCH, 0)
        page.wait_for_selector(".play[aria-pressed]", state="detached")
        moments = page.evaluate("window.changes")
    return f"{1000 * (len(moments) - 1) / (moments[-1] - moments[0]):.0f}"


def second_visit(browser, address):
    with browser.new_context(viewport=VIEWPORT) as context:
        first_load(context.new_page(), address, RTT_MS, MBIT)
        page = context.new_page()
        first_load(page, address, RTT_MS, MBIT)
        page.wait_for_timeout(2000)
        entries = page.evaluate("performance.getEntries().map(e => [e.name, e.transferSize ?? 0])")
    return f"{sum(size for name, size in entries if '/sweep/' not in name) / 1000:.0f}"


def run():
    games = app.games.values()
    with long_game() as (site, _), plain_dash() as plain, sync_playwright() as playwright:
        pages = {game.title: f"{site}/{game.path}" for game in games}
        rows = first_charts(playwright, {"`plain_dash.py`": plain, **pages})
        print_table("First chart", ["Page", "Seconds", "kB", "Sooner by"], rows)

        browser = chromium.launch(playwright)
        rows = (
            (game.title, label, *drags(browser, f"{pages[game.title]}?{query}"))
            for game in games
            for label, query in game.presets.items()
        )
        head = ["Page", "Preset", "Sliders", "Slowest (updates/s)", "Median", "Longest freeze (ms)"]
        print_table("Drags", head, rows)

        rates = [
            f"{play_rate(browser, site, name)} for {name}"
            for name in ("X = 1", "X = 25", "Side by side")
        ]
        print(f"\nUpdates a second while the animation plays: {', '.join(rates)}.")
        sizes = [
            f"{second_visit(browser, address)} kB for {name}" for name, address in pages.items()
        ]
        print(f"A second visit, sweeps aside: {', '.join(sizes)}.")
