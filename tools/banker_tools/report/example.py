"""The picture of the report in the docs, from a game that bots play."""

import tempfile
from pathlib import Path

from banker_tools import browser, cli, programs
from banker_tools.report.saves import FLASH
from host_sim.bots.classic import ClassicBot
from host_sim.seating import sit_down


def draw(picture: Path) -> None:
    table = sit_down("classic-us", ["Hat", "Car", "Dog", "Thimble"], seed=5)
    ClassicBot(table, 5).play(most_rolls=250)
    with tempfile.TemporaryDirectory() as scratch, browser.headless(programs.need("chromium")) as chromium:
        for name, content in table.unit.flash.files().items():
            path = Path(scratch, FLASH, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        html = Path(scratch, "story.html")
        cli.main(["report", "--folder", scratch, "--output", str(html)])
        page = chromium.new_page(viewport={"width": 864, "height": 1360})
        page.goto(html.as_uri())
        page.screenshot(path=picture)
