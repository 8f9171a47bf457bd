"""The report in a real browser, and at full length."""

from pathlib import Path

from banker.store import shelf
from banker_tools import browser, cli
from banker_tools.bench.portable import endless

_SEGMENTS_THAT_FIT = 80


def report(tmp_path, monkeypatch, game, commands):
    (tmp_path / "flash").mkdir()
    monkeypatch.chdir(tmp_path / "flash")
    endless.advance(endless.begin(game), commands)
    # A unit would have dropped what its flash cannot hold.
    segments = sorted(Path("game-1/history").iterdir(), key=lambda path: int(path.name))
    for segment in segments[:-_SEGMENTS_THAT_FIT]:
        segment.unlink()
    cash = shelf.open_game(1).state["cash"]
    monkeypatch.chdir(tmp_path)
    assert cli.main(["report", "--folder", "."]) == 0
    return Path("game-1.html").absolute(), cash


def test_eight_players_fit_a_phone_and_a_laptop_with_nothing_fetched(chromium, tmp_path, monkeypatch):
    html, _ = report(tmp_path, monkeypatch, "gamer", 300)
    with browser.headless(chromium) as opened:
        page = opened.new_page()
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(html.as_uri())
        for width in (340, 1000):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        tops = sorted(name.bounding_box()["y"] for name in page.locator("#worth .name").all())
        assert len(tops) == 8 and all(tops[at + 1] - tops[at] >= 14 for at in range(7))
        assert fetched == [html.as_uri()]


def test_ten_thousand_commands_add_up(tmp_path, monkeypatch):
    html, cash = report(tmp_path, monkeypatch, "classic", 10_000)
    ledger = html.with_suffix(".csv").read_text(encoding="utf-8-sig")
    assert ledger.splitlines()[-1].split(",")[-8:] == [str(amount) for amount in cash]
    assert ",adjustment," not in ledger and html.stat().st_size < 3_000_000
