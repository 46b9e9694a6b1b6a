"""Films the README's picture from the real page: `.venv/bin/python -m docs.capture`."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.servers import long_game

FRAMES = 36

with long_game() as (site, _), sync_playwright() as playwright:
    page = chromium.launch(playwright).new_page(viewport={"width": 1100, "height": 680})
    visitor = Visitor(page, site).open(f"{site}/?x=25&y=1000&p=0.5&trail=on&beside=on")
    before = visitor.drawing()
    visitor.point_at("y", 0.5)
    page.mouse.down()
    visitor.wait_for_redrawing(before)
    pictures = []
    for step in range(FRAMES + 1):
        visitor.point_at("y", 1 - (-step % (FRAMES + 1)) / FRAMES)  # the finished picture first
        pictures.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))

palette = pictures[0].quantize(128, Image.Quantize.FASTOCTREE)
first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
pauses = [1800] + [110] * len(rest)
first.save(Path(__file__).parent / "animation.gif", append_images=rest, duration=pauses, loop=0)
