"""The page, the cards and the report in another language."""

import asyncio
import csv
import html
import queue
import re
import socket
import threading
from contextlib import contextmanager, suppress

import cipher
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from banker import games
from banker.games import new_game, restore
from banker.rules.board import Board
from banker.rules.commands import Finish
from banker_tools import browser, card_sheets, cli
from banker_tools.bench.portable.endless import next_command
from host_sim import languages
from host_sim.flash import FolderFlash
from host_sim.games import KITS
from host_sim.unit import Unit
from host_sim.web import server
from host_sim.web.board_view import board_of
from host_sim.web.live_unit import LiveUnit

POLISH = Board(games.edition("classic-pl"))


@pytest.fixture(scope="module")
def catalogue_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    with cipher.installed(folder):
        return folder


@pytest.fixture
def made_up(catalogue_folder, monkeypatch):
    monkeypatch.setattr(languages, "folder", lambda: catalogue_folder)


def board_for(kit):
    return POLISH if kit.box.id == POLISH.game else Board(games.edition(kit.edition))


def play(kit, folder, commands, language):
    """Returns each state that the game went through."""
    unit, board = Unit(FolderFlash(folder / "flash")), board_for(kit)
    unit.module("banker.store.settings").Settings().set("language", language)
    state, events = new_game(board, list(board.tokens[:3]), {}, 3, 0)
    session, states = unit.module("banker.session").save_new_game(state, events), [state]
    while len(states) < commands and not states[-1].winners:
        session.play(next_command(states[-1]) if kit.has_turns else Finish())
        states.append(restore(board, session.journal.state))
    return states


def report(folder, *flags):
    assert cli.main(["report", "--folder", str(folder), "-o", str(folder / "story.html"), *flags]) == 0
    with (folder / "story.csv").open(encoding="utf-8-sig", newline="") as file:
        return (folder / "story.html").read_text(encoding="utf-8"), list(csv.DictReader(file))


def cards(tmp_path, *flags):
    assert cli.main(["cards", "-o", str(tmp_path / "cards.pdf"), *flags]) == 0
    return " ".join(" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "cards.pdf").pages)


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.box.id)
def test_no_english_is_left_in_a_report_or_on_the_pages_board(made_up, tmp_path, kit):
    states = play(kit, tmp_path, 250, cipher.CODE)
    page, rows = report(tmp_path)
    assert f'<html lang="{cipher.CODE}">' in page
    labels = re.findall(r'aria-label="([^"]*)"', page)
    shown = [re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.S), *labels]
    shown += [row["What happened"] for row in rows]
    with languages.speaking(cipher.CODE):
        for view in map(board_of, states[::10]):
            shown += [view.title, view.note, *(boss.title + boss.call for boss in view.extras.get("bosses", ()))]
            shown += [word for space in view.spaces for word in (space.short, space.note, *space.facts)]
            shown += [word for player in view.players for word in (player.name, player.status, *player.trophies)]
    assert not cipher.english_in(html.unescape(" ".join(shown)), [POLISH])


def test_the_csv_changes_only_what_happened(tmp_path):
    play(KITS[0], tmp_path, 40, "de")
    (german, rows), (english, english_rows) = report(tmp_path), report(tmp_path, "--language", "EN")
    assert '<html lang="de">' in german and "The ledger" not in german and "The ledger" in english
    assert [row.pop("What happened") for row in rows] != [row.pop("What happened") for row in english_rows]
    assert rows == english_rows


@pytest.mark.parametrize("verb", ["cards", "report"])
def test_an_unknown_language_is_refused_with_the_known_ones(capsys, verb):
    with pytest.raises(SystemExit):
        cli.main([verb, "--language", "xx"])
    assert re.search(r"invalid choice: 'xx'.*de.*es.*fr", capsys.readouterr().err)


@pytest.mark.parametrize("kit", [kit for kit in KITS if kit.has_turns], ids=lambda kit: kit.box.id)
def test_no_english_is_left_on_the_cards(made_up, tmp_path, capsys, kit):
    text = cards(tmp_path, "--edition", board_for(kit).id, "--language", cipher.CODE)
    assert cipher.ciphered("sticker here") in text and not cipher.english_in(text, [POLISH])
    assert not capsys.readouterr().err


def test_a_national_boards_cards_are_in_its_language_if_there_is_one(tmp_path):
    assert languages.translations("de")["sticker here"] in cards(tmp_path, "--edition", "classic-de")
    polish = cards(tmp_path, "--edition", "classic-pl")
    assert "sticker here" in polish and all(POLISH.spaces[deed].name in polish for deed in POLISH.deeds)


def test_long_facts_stay_on_their_card_and_clear_of_their_sums(monkeypatch):
    spans = []

    def note(canvas, left, text):
        spans.append((left, left + stringWidth(text, canvas._fontname, canvas._fontsize)))

    monkeypatch.setattr(Canvas, "drawString", lambda canvas, x, y, text: note(canvas, x, text))
    monkeypatch.setattr(
        Canvas,
        "drawRightString",
        lambda canvas, x, y, text: note(canvas, x - stringWidth(text, canvas._fontname, canvas._fontsize), text),
    )
    facts = [("Miete mit allen Straßen der Farbgruppe", "99999 zł")]
    card_sheets.pdf([card_sheets.Face("Łódź", "#000000", facts, ["#"])], "a4", "")
    (left, end_of_words), (start_of_sum, right) = spans
    assert 0 < left < end_of_words < start_of_sum < right < card_sheets._WIDTH


def test_the_pages_board_is_that_of_the_languages_country():
    unit = Unit(language="de")
    unit.power_on()
    live = LiveUnit(unit)
    assert live.parts()["board"]["spaces"][39]["facts"][0] == "Schlossallee"
    live.act("demo", "")
    assert unit.app.session.board.id == "classic-de"


@contextmanager
def serving_a_new_unit():
    """In this process, so that it has the made-up language."""
    ready = queue.Queue()

    async def serve(listener):
        unit, task, loop = Unit(seed=1, asks_language=True), asyncio.current_task(), asyncio.get_running_loop()
        unit.power_on()
        with suppress(asyncio.CancelledError):
            await server.serve(unit, listener, lambda: ready.put(lambda: loop.call_soon_threadsafe(task.cancel)))
        unit.power_off()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=asyncio.run, args=[serve(listener)], daemon=True)
        thread.start()
        stop = ready.get(timeout=60)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            stop()
            thread.join()


def test_the_page_suggests_the_browsers_language_and_a_demo_keeps_it(made_up, chromium):
    with serving_a_new_unit() as address, browser.headless(chromium) as opened:
        page = opened.new_page(locale="el-CY")
        page.goto(address)
        expect(page.locator("html")).to_have_attribute("lang", cipher.CODE, timeout=20_000)
        classic = Board(games.edition(KITS[0].edition))
        assert cipher.english_in(page.evaluate(cipher.PAGE_TEXT), [classic]) == set()
        page.click("[data-demo=gamer]")
        expect(page.locator(".boss").first).to_be_visible(timeout=60_000)
        assert cipher.english_in(page.evaluate(cipher.PAGE_TEXT)) == set()
        assert f'<html lang="{cipher.CODE}">' in page.request.get(address).text()
