"""The phone's site in Chromium: how much there is to download, and how soon it starts and answers."""

import math
import os
from statistics import median
from typing import TYPE_CHECKING, Any

from banker_tools import browser, programs
from banker_tools.bench.figures import Figure
from banker_tools.phone import building, serving
from banker_tools.phone.finger import Finger
from host_sim.games import KITS

if TYPE_CHECKING:
    from playwright.sync_api import BrowserContext

_SLOWDOWN = 4
_PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
_THINKING_MS = 500  # The page takes no answer much sooner after a step.
_MENU_AND_BACK = ('[data-do="menu"]', '[data-do="back"]')
# A task that is posted from an animation frame runs once that frame has been painted.
_STOPWATCH = """{
  const now = performance.now.bind(performance);
  let since = 0;
  window.waits = [];
  addEventListener("pointerup", (event) => { since = event.timeStamp; }, true);
  document.addEventListener("frame", () => {
    const from = since;
    since = null;
    if (from !== null) requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => waits.push(now() - from);
      channel.port2.postMessage(0);
    });
  });
}"""
_WAIT = """async (count) => {
  for (let tries = 0; waits.length < count && tries < 1000; tries++) await new Promise((go) => setTimeout(go, 20));
  return waits[count - 1];
}"""


def measure(quick: bool) -> list[Figure]:
    chromium, files = programs.need("chromium"), building.site()
    touches, starts = (10, 1) if quick else (100, 5)
    games = {}
    with serving.serving(files, "127.0.0.1", 0) as port, browser.headless(chromium) as opened:
        address = serving.address_of("127.0.0.1", port)
        for kit in KITS:
            if kit.has_turns:
                with opened.new_context(**_PHONE) as phone:
                    phone.add_init_script(_STOPWATCH)
                    finger = _new_game(phone, address, kit.edition)
                    answers = [_answer_in_play(finger, kit.edition) for _ in range(touches)]
                    others = [_answer(finger, tool) for _ in range(touches // 10) for tool in _MENU_AND_BACK]
                    finger.page.close()
                    games[kit.box.id] = (answers, others, [_start(phone, address) for _ in range(starts)])
    size = sum(len(serving.compressed(content)) for content in files.values())
    setting = f"Headless Chromium at 360 px, its processor slowed {_SLOWDOWN} times{_load()}."
    starting = (
        f"{setting} From asking for the page in a new tab, on loopback, to the painted prompt of the game that those"
        f" touches left: the median of {starts}."
    )
    answering = (
        f"{setting} From the finger lifting to the painted answer, storing included, over {touches} touches of the"
        f" choice that OK would make, which is rehearsed, each {_THINKING_MS} ms after the last answer: the median, and"
        " the 95th percentile."
    )
    browsing = f"{setting} The same for opening and closing the menu, which is never rehearsed: the median."
    downloading = "Every file of the site, gzipped, in thousands of bytes."
    figures = [Figure("phone_download_kb", round(size / 1000), downloading, most=700)]
    for game, (answers, others, _) in games.items():
        slow = sorted(answers)[math.ceil(len(answers) * 0.95) - 1]
        figures.append(Figure("phone_answer_ms", round(median(answers)), answering, game, most=50))
        figures.append(Figure("phone_answer_p95_ms", round(slow), answering, game))
        figures.append(Figure("phone_menu_ms", round(median(others)), browsing, game))
    for game, (_, _, seconds) in games.items():
        figures.append(Figure("phone_start_s", round(median(seconds), 2), starting, game, most=2))
    return figures


def _load() -> str:
    return f", at a load average of {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""


def _slow_down(finger: Finger) -> None:
    finger.page.context.new_cdp_session(finger.page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})


def _painted(finger: Finger, count: int) -> float:
    """How many milliseconds the page took over its `count`th answer. Its start is the first."""
    waited = finger.page.evaluate(_WAIT, count)
    if waited is None:
        raise RuntimeError(f"the page did not answer, on the screen {finger.screen['id']}")
    return float(waited)


def _new_game(phone: "BrowserContext", address: str, edition: str) -> Finger:
    finger = Finger(phone.new_page(), address, seed=1)
    _set_up(finger, edition)
    _slow_down(finger)
    return finger


def _set_up(finger: Finger, edition: str) -> None:
    finger.choose("new-game", f"edition:{edition}")
    while not finger.frame["step"]:
        if "done" in finger.ids:
            finger.choose("done")
        else:
            finger.ok()


def _answer_in_play(finger: Finger, edition: str) -> float:
    """Junior is over in some 30 touches. The next game is set up untimed."""
    waited = _answer(finger, finger.likeliest)
    if finger.screen["id"] == "prompt:over":
        _set_up(finger, edition)
        finger.page.wait_for_timeout(_THINKING_MS)  # until the stopwatch has counted the last of those touches
    return waited


def _answer(finger: Finger, selector: str) -> float:
    place, count = finger.aim(selector), finger.page.evaluate("waits.length")
    finger.page.wait_for_timeout(_THINKING_MS)
    finger.page.touchscreen.tap(*place)
    return _painted(finger, count + 1)


def _start(phone: "BrowserContext", address: str) -> float:
    finger = Finger(phone.new_page())
    _slow_down(finger)
    finger.page.goto(address)
    seconds = _painted(finger, 1) / 1000
    if not finger.frame["step"]:
        raise RuntimeError("the saved game did not open")
    finger.page.close()
    return seconds
