"""The phone in a made-up language, which shows any English that is left."""

import re

import cipher
import pytest

from banker_family.naming import BOARDS
from banker_tools.phone import building
from banker_tools.phone.finger import Finger


@pytest.fixture(scope="module")
def made_up_files(npm, tmp_path_factory):
    with cipher.installed(tmp_path_factory.mktemp("languages")):
        return building.site()


def test_it_suggests_the_browsers_language_leaves_no_english_and_changes_offline(new_phone, serve, made_up_files):
    phone = new_phone(locale="el-CY", device_scale_factor=1, reduced_motion="reduce")
    finger = Finger(phone.new_page(), seed=1)
    page = finger.page
    page.goto(serve(made_up_files))

    def look():
        assert cipher.english_in(page.evaluate(cipher.PAGE_TEXT), BOARDS) == set(), finger.screen["id"]

    assert finger.settle()["language"] == page.get_attribute("html", "lang") == cipher.CODE
    assert page.get_attribute(".lit", "data-choice") == f"language:{cipher.CODE}"
    finger.ok()
    finger.touch('[data-page="boards"]')
    page.click('[data-offer="start:classic-pl"]')
    page.click('[data-offer="save"]')
    assert page.text_content('[data-outcome="form"]:not(:empty)').endswith(cipher.FORM_MARKS[0])
    look()
    for _ in range(2):
        page.locator('dialog[open] [data-offer="close"]').last.click()

    finger.choose("new-game", "edition:gamer-mario")
    while finger.frame["step"] in ("", "1:0", "1:1"):
        look()
        finger.choose("done") if "done" in finger.ids else finger.ok()
    finger.tool("menu")
    finger.touch('[data-page="file"]')
    page.wait_for_selector(".family-tick")
    look()
    page.click('dialog[open] [data-offer="close"]')

    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.set_offline(True)
    page.reload()
    finger.settle()
    page.evaluate("async () => (await import('./faults.js')).tellOfRestart()")
    look()
    while not finger.frame["can"]["menu"]:
        finger.ok()
    finger.menu("menu:settings", "language", "language:en")
    assert page.get_attribute("html", "lang") == "en"
    assert not re.findall(r"[\u0370-\u03ff]+", page.evaluate(cipher.PAGE_TEXT))


def test_a_fault_before_the_firmware_runs_is_in_the_last_language_or_the_browsers(new_phone, serve, made_up_files):
    phone = new_phone(locale="el")
    phone.add_init_script("delete globalThis.WebAssembly")
    page = phone.new_page()
    page.goto(serve(made_up_files))
    assert cipher.ciphered("This browser cannot run the bank") in page.get_by_role("alertdialog").inner_text()
    marks = page.evaluate("""async () => {
      const { sayCount, speak } = await import("./words.js");
      const marks = [1, 3, 12, 1003].map((count) => sayCount("One thing needs correcting.", "", count).at(-1));
      speak("en");
      return marks.join("");
    }""")
    assert marks == cipher.FORM_MARKS + cipher.FORM_MARKS[2]
    page.reload()
    assert "This browser cannot run the bank" in page.get_by_role("alertdialog").inner_text()
