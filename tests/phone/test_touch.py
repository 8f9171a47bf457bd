"""The phone's interface, by touch in Chromium."""

import ast
import re

import pytest

from banker_tools.languages import extracting
from banker_tools.phone.finger import Finger
from host_sim.device.firmware_files import port_folder

_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
_CASH_IN_VIEW = """() => [...document.querySelectorAll(".purse .cash")].filter((cash) => {
  const box = cash.getBoundingClientRect();
  return cash.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}).length"""
_CHOICE_AT = """(at) => document.elementFromPoint(...at).closest("[data-choice]")?.dataset.choice"""


@pytest.fixture
def finger(new_phone, site):
    return Finger(new_phone(device_scale_factor=1, reduced_motion="reduce").new_page(), site, seed=1)


def get_ready(finger, players=4, dice="unit"):
    finger.choose("new-game", "edition:classic-us")
    finger.enter(players)
    while finger.screen["id"] == "token":
        finger.ok()
    finger.choose(dice)


def start(finger, players=4, dice="unit"):
    get_ready(finger, players, dice)
    finger.choose("start")


def play_to(finger, screen_id):
    for _ in range(40):
        if finger.screen["id"] == screen_id:
            return
        finger.ok()
    pytest.fail(f"{screen_id} never came")


def go_home(finger):
    while finger.frame["can"]["back"]:
        finger.tool("back")


def cash(finger):
    return finger.page.locator(".purse .cash").all_inner_texts()


def test_no_sentence_names_a_button_that_the_phone_lacks():
    source = ast.parse((port_folder().with_name("phone") / "python" / "touch_words.py").read_text(encoding="utf-8"))
    table = next(node.value for node in source.body if isinstance(node, ast.Assign))
    for_touch = eval(ast.unparse(table), {"phrase": str})
    sentences = set(extracting.keys_under("banker/ui/screens", "banker/ui/text", "banker/games"))
    assert set(for_touch) <= sentences
    told = [for_touch.get(sentence, sentence) for sentence in sentences]
    assert not [sentence for sentence in told if re.search(r"\b(OK|BACK|MENU|LEFT|RIGHT|button)\b", sentence)]


def test_a_rehearsed_roll_is_neither_seen_nor_saved_until_it_is_touched(finger, axe_source):
    start(finger)
    page, before, text = finger.page, finger.frame["step"], finger.text
    page.wait_for_selector(".waiting .die + .die", state="attached")
    assert finger.text == text and "Income Tax" not in page.locator("main").aria_snapshot()
    assert "Income Tax" in page.text_content(".waiting")
    page.evaluate(axe_source)
    assert not page.evaluate(_AXE)
    page.reload()
    assert finger.settle()["step"] == before
    page.wait_for_selector(".waiting", state="attached")
    assert finger.choose("roll")["as_rehearsed"]
    assert "Income Tax" in finger.text and not finger.cut_off()


def test_an_offer_to_correct_a_price_leaves_roll_under_the_thumb(finger):
    finger.choose("new-game", "edition:junior")
    play_to(finger, "prompt:roll")
    roll = finger.aim('[data-choice="roll"]')
    for _ in range(40):
        if "correct:price" in finger.ids:
            break
        finger.ok()
    assert finger.page.evaluate(_CHOICE_AT, roll) == "roll"
    assert finger.choose("correct:price")["screen"]["kind"] == "amount"
    finger.tool("back")
    assert finger.page.evaluate(_CHOICE_AT, roll) == "roll"


def test_a_tall_rehearsed_screen_is_not_there_to_be_scrolled(finger, axe_source):
    finger.page.add_style_tag(content=".stage:has(.die + .die) { min-height: 200vh }")
    start(finger)
    finger.page.wait_for_selector(".waiting .die + .die", state="attached")
    finger.page.evaluate(axe_source)
    assert not finger.page.evaluate(_AXE)
    assert finger.choose("roll")["as_rehearsed"]
    assert finger.page.evaluate("getComputedStyle(document.querySelector('.sheet')).overflowY") == "auto"


def test_a_finger_that_slides_off_a_button_chooses_nothing(finger):
    start(finger)
    before = finger.frame["step"]
    finger.pause()
    x, y = finger.aim('[data-choice="roll"]')
    glass = finger.page.context.new_cdp_session(finger.page)
    for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchMove", [{"x": x, "y": y - 90}]), ("touchEnd", [])):
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert finger.tool("menu")["step"] == before


def test_a_double_touch_answers_one_question(finger):
    start(finger)
    # The page's clock moves only when the test moves it, however busy this machine is.
    finger.page.evaluate("() => { const at = performance.now() - paused; performance.now = () => at + paused; }")
    finger.choose("roll")
    assert finger.screen["id"] == "prompt:pay"
    finger.pause(300)
    finger.touch('[data-choice="pay"]', pause=False)
    assert cash(finger)[0] == "$1500"
    finger.pause(200)
    finger.touch('[data-choice="pay"]', pause=False)
    assert cash(finger)[0] == "$1300"

    # A touch that was meant for an earlier question is dropped, however late it comes.
    passed = finger.frame["question"]
    step = finger.choose("roll")["step"]
    finger.pause()
    late = {"do": "choose", "id": "buy", "question": passed}
    finger.page.evaluate("async (action) => (await import('./ui/app.js')).act(action)", late)
    assert (finger.screen["id"], finger.frame["step"]) == ("prompt:buy", step)

    # A list waits only for a finger that has not moved, and a keypad never.
    finger.tool("menu")
    finger.touch('[data-choice="menu:look"]', pause=False)
    finger.page.touchscreen.tap(*finger.aim('[data-choice="players"]'))
    assert finger.screen["id"] == "players"
    go_home(finger)
    finger.choose("decline", "party:0")
    assert finger.keys(*"111")["screen"]["amount"]["value"] == 111


def test_a_player_or_a_deed_is_its_card_and_undo_is_at_hand(finger):
    start(finger)
    play_to(finger, "prompt:buy")
    assert "Buy Vermont Avenue?" in finger.text
    assert "Buy Vermont Avenue?" in finger.page.text_content("header [role=status]")
    assert finger.tap("player:Dog")["screen"]["id"] == "players"
    finger.page.go_back()
    assert finger.screen["id"] == "prompt:buy"
    finger.tap("deed:39")
    assert "$2000" in finger.touch('[data-aside="rents"]')["aside"]["rows"][6]["right"]
    finger.tool("back")
    finger.tap("deed:8")
    assert cash(finger) == ["$1300", "$1400", "$1500", "$1500"]
    assert "Car" in finger.page.text_content('[data-card="deed:8"]')
    finger.menu("mortgage", "deed:8")
    assert finger.page.is_checked('[data-choice="deed:8"]')
    assert "[x]" not in finger.text
    finger.tool("undo")
    finger.choose("undo", "done")
    assert (finger.screen["id"], cash(finger)[1]) == ("prompt:buy", "$1500")


def test_an_amount_is_the_one_that_was_typed_or_none(finger):
    start(finger, 2, "real")
    finger.choose("party:0", "roll")
    finger.keys("value:6", "switch")
    assert "6 double" in finger.text
    finger.choose("go", "decline", "party:1")
    finger.keys(*"1501")
    assert "$1501" in finger.text and "Car has no more." in finger.text
    assert finger.page.is_disabled('[data-choice="sold"]')
    finger.keys("erase", "by:10")
    finger.choose("sold")
    assert cash(finger) == ["$1500", "$1340"]
    assert finger.frame["table"]["turn"] == 0


def test_a_name_stays_text_and_a_sum_hides_its_answer(finger):
    name = "<i>Zoë😀{x}"
    get_ready(finger, 2)
    finger.choose("names", "player:Hat", "type")
    assert finger.page.evaluate("document.activeElement.matches('input')")
    assert finger.page.is_disabled('[data-choice="done"]')
    finger.type(f" {name}")
    finger.choose("done", "start")
    assert finger.page.locator(".purse .name").all_inner_texts() == [name, "Car"]
    finger.menu("menu:settings")
    assert "self-test" not in finger.ids
    finger.choose("sums", "party:0", "level:2")
    go_home(finger)
    play_to(finger, "do-sum")
    assert cash(finger)[0] == "$?"
    answer = next(choice for choice in finger.screen["choices"] if choice["label"] == "1400")
    finger.choose(answer["id"])
    assert cash(finger)[0] == "$1400"


def test_time_passes_and_what_the_code_opened_locks_again(finger):
    start(finger, 2)
    finger.menu("menu:settings", "sound", "calm", "code", "change")
    for _ in range(2):
        finger.keys(*"LRRLL", "erase")
        finger.choose("set")
    go_home(finger)
    frame = finger.choose("roll")
    assert (frame["tune"], frame["screen"]["moment"]) == ([], "")

    def unlock():
        finger.menu("menu:mend", "fix")
        finger.keys(*"LRRL")
        assert finger.choose("enter")["screen"]["id"] == "fix"

    unlock()
    idle = """async () => {
      const { act } = await import("./ui/app.js");
      for (let tick = 0; tick < 31; tick += 1) { paused += 3000; await act({ do: "tick" }); }
    }"""
    finger.page.evaluate(idle)
    assert finger.screen["id"] == "prompt:buy"
    assert int(finger.tool("menu")["screen"]["head"][0]["right"].split()[0]) >= 1
    finger.tool("back")
    unlock()
    for is_hidden in (True, False):
        finger.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )
    assert finger.screen["id"] == "prompt:buy"


def test_every_kind_of_screen_fits_and_passes_axe(finger, axe_source):
    page, kinds = finger.page, set()
    page.evaluate(axe_source)

    def look():
        frame = finger.frame
        kinds.add(frame["screen"]["kind"])
        for width, height, text in ((1080, 810, 100), (810, 1080, 100), (360, 740, 200), (360, 740, 100)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("(size) => { document.documentElement.style.fontSize = `${size}%`; }", text)
            assert not finger.cut_off(), (frame["screen"]["id"], width, text)
            assert page.evaluate(_CASH_IN_VIEW) == (8 if frame["table"] else 0)
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            assert not page.evaluate(_AXE), (frame["screen"]["id"], theme)

    get_ready(finger, 8)
    finger.choose("names", "player:Hat", "type")
    look()
    finger.type("Maximilianus")
    finger.choose("done", "start")
    play_to(finger, "prompt:buy")
    look()
    bought = finger.screen["wanted"]
    finger.choose("decline", "party:0")
    look()
    finger.enter(50)
    finger.menu("mortgage")
    look()
    go_home(finger)
    finger.tap(bought)
    finger.choose("trade", "party:1", "cash:1", "set", "next")
    look()
    go_home(finger)
    finger.menu("menu:settings", "code", "change")
    look()
    go_home(finger)
    finger.menu("menu:settings", "sums", "party:0", "level:2")
    go_home(finger)
    finger.tap(bought)
    finger.choose("mortgage")
    play_to(finger, "do-sum")
    look()
    finger.ok()
    go_home(finger)
    finger.menu("menu:games", "finish", "yes", "chart")
    look()
    assert kinds == {"keyboard", "dialog", "amount", "menu", "agreement", "secret", "quiz", "chart"}


def test_the_browsers_back_closes_one_screen_after_another(finger):
    start(finger)
    prompt = finger.screen["id"]
    finger.menu("menu:look")
    for reached in ("menu", prompt):
        finger.pause()
        finger.page.evaluate("history.back()")
        finger.page.wait_for_function("(id) => lastFrame.screen.id === id && history.state", arg=reached)


def test_the_licences_are_a_touch_from_the_first_screen(finger):
    finger.touch('[data-page="licences"]')
    assert "Damien P. George" in finger.page.inner_text("dialog[open]")
    assert not finger.cut_off()


def test_a_button_sinks_while_it_is_held(finger):
    button = finger.page.locator('[data-choice="new-game"]')
    button.dispatch_event("pointerdown")
    finger.page.wait_for_selector(".pressed")
    assert button.evaluate("(button) => getComputedStyle(button).translate") == "0px 3px"
    button.dispatch_event("pointercancel")
    finger.page.wait_for_selector(".pressed", state="detached")
