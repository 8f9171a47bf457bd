"""Plays the phone's page by touch, in Playwright. It knows only what the page shows and announces."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Page

# It keeps the last frame, and lets `pause` move the page's clock on, so that nobody has to wait out a double touch.
_WATCH = """
document.addEventListener("frame", (event) => { window.lastFrame = event.detail; });
window.paused = 0;
{ const now = performance.now.bind(performance); performance.now = () => now() + window.paused; }
"""
_SEED = """
crypto.getRandomValues = (array) => {
  array.forEach((_, place) => { array[place] = ((%d * 4) >>> (8 * (place %% 4))) & 255; });
  return array;
};
"""
_SETTLED = """async () => {
  while (!window.lastFrame || document.querySelector("main[aria-busy]")) await new Promise((go) => setTimeout(go, 2));
  return window.lastFrame;
}"""
_AIM = """(selector) => {
  const target = document.querySelector(selector);
  if (!target || target.disabled) return null;
  const aim = () => {
    const box = target.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
    return target.contains(document.elementFromPoint(...at)) ? at : null;
  };
  return aim() ?? (target.scrollIntoView({ block: "center" }), aim());
}"""
_CUT_OFF = """() => [...document.querySelectorAll("header *, main *, nav *, aside *, dialog *")].filter((each) => {
  if (!(each instanceof HTMLElement) || each.closest(".unseen") || !each.checkVisibility()) return false;
  if (!each.textContent.trim()) return false;
  const box = each.getBoundingClientRect();
  return box.left < -1 || box.right > innerWidth + 1 || (each.clientWidth && each.scrollWidth > each.clientWidth + 2);
}).map((each) => each.className + ": " + each.textContent)"""


class Finger:
    """Make it before the page is opened, or give it the `address` to open. `seed` is that of every new game.

    Given an address, it takes the language that a first start suggests.
    """

    def __init__(self, page: "Page", address: str = "", seed: int | None = None) -> None:
        self.page = page
        page.add_init_script(_WATCH + ("" if seed is None else _SEED % seed))
        if address:
            page.goto(address)
            self.begin()

    def begin(self) -> None:
        if self.settle()["screen"]["id"] == "first-language":
            self.ok()
            self.pause()

    def settle(self) -> dict[str, Any]:
        """The frame on show, once every touch so far has been answered."""
        self.page.wait_for_selector("main", state="attached")
        return self.frame

    @property
    def frame(self) -> dict[str, Any]:
        frame: dict[str, Any] = self.page.evaluate(_SETTLED)
        return frame

    @property
    def screen(self) -> dict[str, Any]:
        screen: dict[str, Any] = self.frame["screen"]
        return screen

    @property
    def ids(self) -> list[str]:
        return [choice["id"] for choice in self.screen["choices"]]

    @property
    def text(self) -> str:
        return self.page.inner_text("main")

    def pause(self, ms: int = 1000) -> None:
        self.page.evaluate("(ms) => { window.paused += ms; }", ms)

    def aim(self, selector: str) -> tuple[float, float]:
        """Where a control is, once it is scrolled into reach."""
        place = self.page.evaluate(_AIM, selector)
        if not place:
            raise LookupError(f"{selector} cannot be touched on {self.screen['id']}, which has {self.ids}")
        return place[0], place[1]

    def touch(self, selector: str, pause: bool = True) -> dict[str, Any]:
        if pause:
            self.pause()
        self.page.touchscreen.tap(*self.aim(selector))
        return self.frame

    def choose(self, *ids: str) -> dict[str, Any]:
        for id in ids:
            self.touch(f'[data-choice="{id}"]')
        return self.frame

    @property
    def likeliest(self) -> str:
        """The selector of the choice that the handheld's OK would make."""
        screen = self.screen
        return f'[data-choice="{screen["choices"][screen["selected"]]["id"]}"]'

    def ok(self) -> dict[str, Any]:
        return self.touch(self.likeliest)

    def tool(self, name: str) -> dict[str, Any]:
        """One of back, undo, deeds, help and menu."""
        return self.touch(f'[data-do="{name}"]')

    def menu(self, *ids: str) -> dict[str, Any]:
        self.tool("menu")
        return self.choose(*ids)

    def keys(self, *keys: str) -> dict[str, Any]:
        """As fast as they come."""
        for place, key in enumerate(keys):
            self.touch(f'[data-key="{key}"]', pause=not place)
        return self.frame

    def enter(self, value: int) -> dict[str, Any]:
        """An amount, and then its first choice."""
        self.keys(*([f"value:{value}"] if self.screen["options"] else str(value)))
        return self.choose(self.ids[0])

    def type(self, text: str) -> dict[str, Any]:
        self.page.fill("main input", text)
        return self.choose(self.ids[0])

    def tap(self, card: str) -> dict[str, Any]:
        """A player or a deed, as "player:Hat" or "deed:39"."""
        if card.startswith("deed:") and not self.page.is_visible("#deeds"):
            self.tool("deeds")
        return self.touch(f'[data-card="{card}"]')

    def cut_off(self) -> list[str]:
        """Whatever has words beyond its box, or beyond the sides of the screen."""
        found: list[str] = self.page.evaluate(_CUT_OFF)
        return found
