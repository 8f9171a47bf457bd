"""Real Chromium at the page of a real `banker play`."""

import functools
import io
import re
from contextlib import ExitStack

import pytest
from PIL import Image
from playwright.sync_api import expect

from banker import games
from banker.games import new_game
from banker.rules.board import Board
from banker_tools import browser
from banker_tools.cli import main
from host_sim.device import game_folder
from host_sim.unit import Unit

LAPTOP = {"viewport": {"width": 1366, "height": 680}}
PHONE = {"viewport": {"width": 375, "height": 667}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
# The unit takes two quick presses for one.
BETWEEN_INPUTS_MS = 1000

expect.set_options(timeout=20_000)


@pytest.fixture
def open_page(chromium, tmp_path):
    """Opens a tab on one `banker play`, which starts with the first. No tab may log an error or ask another host."""
    faults = []
    with ExitStack() as stack:
        chrome = stack.enter_context(browser.headless(chromium))
        serve = functools.cache(lambda: stack.enter_context(browser.playing(tmp_path / "games", "--seed", "1")))

        def open_page(device=LAPTOP):
            page = chrome.new_page(**device)
            page.on("console", lambda message: message.type in ("error", "warning") and faults.append(message.text))
            page.on("pageerror", faults.append)
            page.on("request", lambda request: request.url.startswith(serve()) or faults.append(request.url))
            page.goto(serve())
            expect(page.locator(".space")).to_have_count(40)
            return page

        yield open_page
        chrome.close()
    assert faults == []


def balances(page):
    return [int(cash.lstrip("$")) for cash in page.locator("#balances .cash").all_text_contents()]


def press(page, key):
    page.wait_for_timeout(BETWEEN_INPUTS_MS)
    page.keyboard.press(key)


def roll_to_the_rent(page):
    page.get_by_role("button", name="Try a game in progress").click()
    expect(page.locator("#balances li")).to_have_count(3)
    press(page, "Enter")
    expect(page.locator("#reader .wanted")).to_be_in_viewport(ratio=1)
    page.wait_for_timeout(BETWEEN_INPUTS_MS)


def play_a_turn(page):
    """By OK alone, until it is someone else's turn."""
    current = page.locator("#balances .current .who")
    player = current.text_content()
    for _ in range(12):
        page.get_by_role("button", name="OK", exact=True).click()
        page.wait_for_timeout(BETWEEN_INPUTS_MS)
        if current.text_content() != player:
            return
    pytest.fail(f"{player}'s turn does not end: {page.locator('#words').text_content()}")


def test_a_family_sets_up_plays_reloads_and_carries_on(open_page):
    page = open_page()
    for _ in range(12):
        if not balances(page):
            press(page, "Enter")
    expect(page.locator("#balances .cash").first).to_have_text("$1500")
    play_a_turn(page)
    play_a_turn(page)
    board = page.locator("#board").text_content()

    page.reload()
    expect(page.locator("#board")).to_have_text(board)
    second_tab = open_page()
    expect(second_tab.locator("#words")).to_have_text(page.locator("#words").text_content())
    play_a_turn(page)
    assert page.locator("#board").text_content() != board
    expect(second_tab.locator("#board")).to_have_text(page.locator("#board").text_content())


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_card_asked_for_is_in_reach_and_pays_the_rent_with_a_sound(open_page, device):
    page = open_page(device)
    page.evaluate("() => { window.heard = []; OscillatorNode.prototype.stop = function () { heard.push(this) } }")
    roll_to_the_rent(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]
    expect(page.locator("#deeds .wanted")).to_have_count(1)
    before, heard = balances(page), page.evaluate("heard.length")

    page.locator("#reader .wanted").click()
    expect(page.locator(".wanted")).to_have_count(0)
    changes = sorted(now - then for now, then in zip(balances(page), before, strict=True))
    assert changes[0] < 0 and changes == [changes[0], 0, -changes[0]]
    expect(page.get_by_role("status")).to_contain_text(f"${changes[-1]}")
    page.wait_for_function("count => heard.length > count", arg=heard)


@pytest.mark.parametrize("by", ["click", "Enter", "Space"])
def test_enter_after_a_way_in_rolls_and_adds_no_other_game(open_page, tmp_path, by):
    page = open_page()
    way_in = page.get_by_role("button", name="Try a game in progress")
    way_in.click() if by == "click" else way_in.press(by)
    expect(page.locator("#balances li")).to_have_count(3)
    press(page, "Enter")
    expect(page.locator("#reader .wanted")).to_be_visible()
    assert len(list((tmp_path / "games").rglob("game-*"))) == 1


def test_a_card_stays_on_the_reader_and_the_game_outlasts_the_power_switch(open_page):
    page = open_page()
    roll_to_the_rent(page)
    page.get_by_text("Leave on reader").click()
    page.locator("#deeds .wanted").click()
    expect(page.locator(".wanted")).to_have_count(0)
    paid = balances(page)

    page.get_by_role("switch", name="Power").click()
    expect(page.get_by_role("status")).to_be_empty()
    page.get_by_role("switch", name="Power").click()
    expect(page.get_by_role("status")).not_to_be_empty()
    assert balances(page) == paid
    page.locator("#reader .lying").click()
    expect(page.locator(".lying")).to_have_count(0)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_boss_is_fought_and_goes_to_its_winner(open_page, device):
    page = open_page(device)
    page.get_by_role("button", name="Try a boss fight").click()
    expect(page.locator(".space")).to_have_count(32)
    expect(page.locator("#player-cards [data-seat]")).to_have_text(["Mario", "Peach", "Yoshi", "Donkey Kong"])
    to_come, won = page.locator(".boss").count(), page.locator(".trophy").count()
    press(page, "Enter")
    boss = page.locator(".boss.fighting .name").text_content()
    expect(page.locator(".space .coins").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]
    before, screen, verdicts = sum(balances(page)), page.get_by_role("status"), 0

    for _ in range(30):
        if not page.locator(".boss.fighting").count():
            break
        fighting = "[Fight]" in screen.text_content()
        press(page, "Enter")
        if fighting:
            expect(screen).to_contain_text(re.compile("Hit!|Miss"))
            verdicts += 1
        page.wait_for_timeout(BETWEEN_INPUTS_MS / 2)
    assert verdicts and sum(balances(page)) != before
    expect(page.locator(".boss")).to_have_count(to_come - 1)
    expect(page.locator(".trophy")).to_have_count(won + 1)
    expect(page.locator(".trophy", has_text=boss)).to_be_visible()


def test_a_name_stays_text_and_every_pixel_is_the_displays(open_page, tmp_path):
    with game_folder.claim(tmp_path / "games") as flash:
        unit = Unit(flash)
        game = new_game(Board(games.edition("classic-us")), ["<i>Al</i>", "B&amp;o"], {}, seed=1, first=0)
        unit.module("banker.session").save_new_game(*game)
        unit.power_on()
        expected = unit.image(scale=3).convert("L")
        unit.power_off()
    page = open_page()
    expect(page.locator("#balances .who")).to_have_text(["<i>Al</i>", "B&amp;o"])
    expect(page.locator("#oled")).to_have_attribute("width", "384")
    shown = Image.open(io.BytesIO(page.locator("#oled").screenshot())).convert("L").point(lambda v: 255 * (v > 127))
    assert shown.crop(shown.getbbox()).tobytes() == expected.crop(expected.getbbox()).tobytes()


def test_the_pictures_of_the_page_are_made_by_script(chromium, npm, tmp_path):
    assert main(["pictures", "--into", str(tmp_path)]) == 0
    assert Image.open(tmp_path / "page.png").width == Image.open(tmp_path / "page-gamer.png").width == 1880
    assert Image.open(tmp_path / "phone.png").height == 736


def test_a_name_is_typed_on_the_computers_keyboard(open_page):
    page = open_page()
    words = page.locator("#words")
    for key in ["Enter"] * 9 + ["ArrowRight"] * 2 + ["Enter"] * 3:
        press(page, key)
    expect(page.locator("#typing-hint")).to_be_visible()
    page.keyboard.type("emma m<x")
    page.keyboard.press("Backspace")
    expect(page.locator("#notice-words")).to_contain_text("cannot have '<'")
    page.keyboard.press("Enter")
    expect(words).to_contain_text("Hat Emma M")
    expect(page.locator("#typing-hint")).to_be_hidden()
