"""The family file and the form for a board, in Chromium."""

import csv
import json
from pathlib import Path

import pytest

from banker_family import contents, family_file
from banker_tools import cli
from banker_tools.boards.alphabet import ALPHABET
from banker_tools.phone.finger import Finger

expect = pytest.importorskip("playwright.sync_api").expect

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1" / "family-file.txt"
NAMES = {
    1: "Rue de la République",
    3: "Große Friedrichstraße",
    5: "Dworzec Łódź Fabryczna",
    6: "Тверская улица",
    8: "銀座",
    9: "Cafe\u0301\u00a0 🐶 Corner\u200b",
    11: "<img src=x> {title}",
    13: "Northumberland Road",
    14: "Northumberland Street",
    30: "Allez en prison",
}
SHORTS = {6: "Tverskaya", 8: "Ginza"}


def offer(page, id):
    page.locator("dialog[open]").last.locator(f'[data-offer="{id}"]').tap()


def open_page(page, id):
    page.locator(f'[data-page="{id}"]').tap()
    page.locator("dialog[open]").wait_for()


def bring_in(page, content):
    with page.expect_file_chooser() as chooser:
        offer(page, "bring-in")
    chooser.value.set_files({"name": "ours.txt", "mimeType": "text/plain", "buffer": content})
    return page.locator('[data-outcome="in"]')


def saved_file(page):
    with page.expect_download() as download:
        offer(page, "save")
    return family_file.read(Path(download.value.path()).read_bytes())


def serious_findings(page, axe_source):
    page.evaluate(axe_source)
    found = page.evaluate("axe.run('dialog[open]', {resultTypes: ['violations']})")["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def test_a_file_comes_in_once_goes_out_whole_and_its_game_plays_on(page, axe_source):
    content = SAMPLE.read_bytes()
    open_page(page, "file")
    for bad, cause in (
        (content[:9000], "Its end is missing"),
        (b"\x89PNG\r\n\x1a\n\0\xff", "not a Pico Banker file"),
        (content.replace(b"file 1", b"file 2"), "newer Pico Banker"),
        (content + bytes(family_file.LARGEST), "over 4 MB"),
        (content[:-20].ljust(family_file.LARGEST, b"x"), "Its end is missing"),
        (b"", "not a Pico Banker file"),
    ):
        expect(bring_in(page, bad)).to_contain_text(cause)
    offer(page, "save")
    expect(page.locator('[data-outcome="out"]')).to_contain_text("no games, cards or boards")
    expect(bring_in(page, content)).to_contain_text("is now game 2")
    expect(bring_in(page, content)).to_contain_text("is here already, as game 2")
    back, sent = saved_file(page).files, family_file.read(content).files
    assert contents.cards(back.pop("cards-classic-us")) == contents.cards(sent.pop("cards-classic-us"))
    assert back == sent
    page.get_by_label("Game 2").uncheck()
    assert list(saved_file(page).games) == [1]
    assert not serious_findings(page, axe_source)
    offer(page, "play")
    expect(page.locator("main")).to_have_attribute("data-screen", "welcome")


def test_the_form_keeps_what_is_typed_and_makes_the_board_that_a_spreadsheet_would(page, tmp_path, capsys, axe_source):
    open_page(page, "boards")
    offer(page, "start:classic-us")
    for at, name in (NAMES | {39: "GROSSE FRIEDRICHSTRASSE", 37: "Chance"}).items():
        page.fill(f'[name="name-{at}"]', name)
    page.fill('[name="currency-0"]', "12")
    offer(page, "save")
    expect(page.locator('[data-outcome="form"]')).to_have_text("6 things need correcting.")
    expect(page.locator('[name="title-0"]')).to_be_focused()
    expect(page.locator("#note-name-39")).to_contain_text("is also the name in space 3")
    expect(page.locator("#note-name-37")).to_contain_text("is in the wrong place")
    expect(page.locator("#note-short-8")).to_contain_text("give it a short name")
    expect(page.locator('[name="short-1"]')).to_have_attribute("placeholder", "République")
    assert not serious_findings(page, axe_source)

    page.reload()
    open_page(page, "boards")
    offer(page, "start:classic-us")
    expect(page.locator('[name="name-6"]')).to_have_value(NAMES[6])
    for field, text in (("name-39", ""), ("name-37", ""), ("currency-0", "zł 5"), ("title-0", "Łódź & Co 🐶")):
        page.fill(f'[name="{field}"]', text)
    for at, short in SHORTS.items():
        page.fill(f'[name="short-{at}"]', short)
    expect(page.locator("#note-title-0")).to_contain_text("will appear as")
    expect(page.locator("#note-currency-0")).to_contain_text("Sums will look like zł 200.")
    expect(page.locator("#note-short-8")).to_be_empty()
    findings = page.locator(".family-part .family-note:not(#note-currency-0)")
    notes = [text.lower() for text in findings.all_text_contents() if text]
    offer(page, "save")
    expect(page.locator('[data-outcome="boards"]')).to_contain_text("Łódź & Co is saved")
    offer(page, "close")
    open_page(page, "file")
    on_phone = saved_file(page).files

    with (tmp_path / "ours.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(at, NAMES.get(at, ""), SHORTS.get(at, "")) for at in range(40)]
        heading = [("title", "Łódź & Co 🐶"), ("currency sign", "zł 5"), ("Space", "Name", "Short name")]
        csv.writer(file).writerows(heading + rows)
    assert cli.main(["board", "add", str(tmp_path / "ours.csv"), "--folder", str(tmp_path)]) == 0
    on_laptop = (tmp_path / "flash" / "board-lodz-co").read_bytes()
    assert contents.board(on_phone["board-lodz-co"]) == contents.board(on_laptop)
    assert sorted(notes) == sorted(line.split(": ", 2)[2].lower() for line in capsys.readouterr().err.splitlines())

    offer(page, "close")
    open_page(page, "boards")
    offer(page, "edit:lodz-co")
    page.fill('[name="title-0"]', "Home")
    offer(page, "save")
    expect(page.locator(".family-board b")).to_have_text(["Home"])
    offer(page, "close")
    page.locator('[data-choice="new-game"]').tap()
    expect(page.locator('[data-choice="edition:lodz-co"]')).to_contain_text("Home")


def test_letters_are_spelt_as_on_the_computer(page):
    letters = [chr(code) for code in (*range(0x100, 0x3400), *range(0x4E00, 0xA000, 7), *range(0xFB00, 0x10000))]
    spell = "async (all) => { const {spellingOf} = await import('./family/spellings.js'); const spelt = [];"
    spell += "for (const letter of all) spelt.push(await spellingOf(letter)); return JSON.stringify(spelt); }"
    assert json.loads(page.evaluate(spell, "".join(letters))) == [ALPHABET.spell_for_font(each) for each in letters]


def test_a_file_that_the_browser_will_not_store_leaves_nothing_behind(page):
    open_page(page, "file")
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        window.room = 6;
        IDBObjectStore.prototype.put = function (...given) {
            if (window.room-- <= 0) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, given);
        };
    }""")
    expect(bring_in(page, SAMPLE.read_bytes())).to_contain_text("could not store it")
    page.evaluate("window.room = Infinity")
    offer(page, "done")
    offer(page, "save")
    expect(page.locator('[data-outcome="out"]')).to_contain_text("no games, cards or boards")
    expect(bring_in(page, SAMPLE.read_bytes())).to_contain_text("is now game 2")
    page.reload()
    expect(page.locator("[data-card]").first).to_be_visible()


def test_the_file_is_shared_or_else_downloaded(phone, site):
    phone.add_init_script("""
        navigator.canShare = ({ files }) => files.every((file) => file.type === "text/plain");
        navigator.share = async ({ files: [file] }) => {
          if (window.refusal) throw new DOMException("", window.refusal);
          window.shared = await file.text();
        };""")
    page = Finger(phone.new_page(), site).page
    open_page(page, "file")
    expect(bring_in(page, SAMPLE.read_bytes())).to_contain_text("is now game 2")
    outcome = page.locator('[data-outcome="out"]')
    offer(page, "share")
    expect(outcome).to_contain_text("is shared")
    shared = family_file.read(page.evaluate("shared").encode()).files
    assert shared.keys() == family_file.read(SAMPLE.read_bytes()).files.keys()
    page.evaluate("window.refusal = 'AbortError'")
    offer(page, "share")
    expect(outcome).to_contain_text("Nothing was shared")
    page.evaluate("window.refusal = 'NotAllowedError'")
    with page.expect_download() as download:
        offer(page, "share")
    assert family_file.read(Path(download.value.path()).read_bytes()).files == shared
