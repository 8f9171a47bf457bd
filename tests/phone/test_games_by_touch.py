"""Whole games in Chromium at a phone's size, by touch alone, against the same games on the simulator."""

import evenings
import pytest

from banker_tools.phone.finger import Finger
from banker_tools.report import ledger, saves, timeline

_SERIOUS = """async () => {
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}"""
# The page itself never scrolls, only a box that scrolls is too short for its words, and no answer covers its question.
_TOO_TALL = """() => {
    for (const animation of document.getAnimations()) animation.finish();
    const root = document.documentElement;
    const found = root.scrollHeight > innerHeight + 1 || root.scrollWidth > innerWidth + 1 ? ["the page"] : [];
    for (const each of document.querySelectorAll("body :not(.waiting, .waiting *)")) {
        if (!(each instanceof HTMLElement) || each.closest(".unseen") || !each.textContent.trim()) continue;
        const { overflowY } = getComputedStyle(each);
        const holdsItsWords = each.matches("button, .card") || overflowY === "hidden" || overflowY === "clip";
        if (holdsItsWords && each.scrollHeight > each.clientHeight + 4) found.push(`too tall: ${each.textContent}`);
    }
    const dock = document.querySelector(".sheet:not(.waiting) .pinned")?.getBoundingClientRect();
    const question = document.querySelector(".sheet:not(.waiting) .card.question");
    if (dock && question?.getBoundingClientRect().bottom > dock.top + 1) found.push(`covered: ${question.textContent}`);
    return found;
}"""


class Inspector:
    """Measures every screen. axe-core reads the first of each kind in both themes, and the first of each id in one."""

    def __init__(self, finger, axe_source):
        self.finger = finger
        self.faults = {}
        self.kinds = set()
        self._ids = set()
        finger.page.evaluate(axe_source)

    def look(self, screen):
        page, found = self.finger.page, []
        themes = ["dark", "light"] if len(self._ids) % 2 else ["light", "dark"]
        for theme in themes[: 2 if screen["kind"] not in self.kinds else screen["id"] not in self._ids]:
            page.emulate_media(color_scheme=theme)
            found += page.evaluate(_SERIOUS)
        self.kinds.add(screen["kind"])
        self._ids.add(screen["id"])
        for fault in found + page.evaluate(_TOO_TALL) + self.finger.cut_off():
            self.faults.setdefault(fault, screen["id"])


def ledger_of(game):
    """Every entry, without the clock."""
    entries = ledger.draw_up(game, timeline.read(game)).entries
    return [
        (
            entry.moment.step,
            entry.text,
            entry.cause,
            entry.space,
            entry.balances,
            entry.payer,
            entry.payee,
            entry.amount,
        )
        for entry in entries
    ]


def saved_by_touch(finger, path):
    finger.tool("menu")
    finger.touch('[data-page="file"]')
    finger.page.wait_for_selector('[data-offer="save"]')
    with finger.page.expect_download() as download:
        finger.touch('[data-offer="save"]')
    download.value.save_as(path)
    return saves.open_from_file(path, None)


@pytest.mark.parametrize(
    ("play", "meets", "kinds"),
    [
        (
            evenings.classic,
            {"build", "prompt:auction", "undo", "plan", "prompt:jail", "bankrupt"},
            {"agreement", "chart"},
        ),
        (evenings.speed_die, {"speed-die", "prompt:pick", "anywhere"}, {"dialog", "menu", "amount"}),
        (evenings.computer, {"prompt:computer", "bids", "offer", "no-deal", "undo"}, {"agreement"}),
        (evenings.boss_fight, {"prompt:fight", "verdict"}, {"throw"}),
        (evenings.kart_race, {"prompt:race", "prompt:die", "prompt:pick"}, {"dialog"}),
        (evenings.bank_only, {"sum", "receipt", "undo"}, {"dialog", "menu", "amount"}),
    ],
    ids=["classic", "speed-die", "computer", "boss-fight", "kart-race", "bank-only"],
)
def test_a_game_by_touch_is_whole_on_every_screen_and_has_the_simulators_ledger(
    phone, site, axe_source, tmp_path, play, meets, kinds
):
    evening = play()
    assert meets <= evening.screens
    finger = Finger(phone.new_page(), site, evening.state.seed)
    inspector = Inspector(finger, axe_source)
    frame = finger.frame
    for number, move in enumerate(evening.moves):
        assert frame["screen"]["id"] == move.screen, f"at move {number}"
        inspector.look(frame["screen"])
        if move.cash:
            shown = finger.page.locator(".purse .cash").all_inner_texts()
            assert [int("".join(filter(str.isdigit, cash)) or 0) for cash in shown] == list(move.cash), (
                f"at move {number}"
            )
        if move.verb == "enter":
            frame = finger.enter(move.what)
        else:
            frame = finger.choose(move.what) if move.verb == "choose" else finger.tool(move.verb)
    assert frame["screen"]["id"] == "prompt:over"
    inspector.look(frame["screen"])
    if "chart" in finger.ids:
        inspector.look(finger.choose("chart")["screen"])
        finger.tool("back")
    assert inspector.faults == {}
    assert kinds <= inspector.kinds

    on_phone = saved_by_touch(finger, tmp_path / "family.txt")
    assert on_phone.state.winners == evening.state.winners
    assert ledger_of(on_phone) == ledger_of(saves.SavedGame(evening.unit, evening.unit.app.session)) != []


def press_on(finger, wanted, going_back=False):
    """To a screen of that id or kind."""
    for _ in range(8):
        screen = finger.screen
        if wanted in (screen["id"], screen["kind"]):
            return
        if going_back:
            finger.tool("back")
        else:
            finger.ok()
    raise AssertionError(f"{wanted} was not reached from {screen['id']}")


def test_the_kinds_of_screen_that_those_games_do_not_meet(phone, site, axe_source):
    finger = Finger(phone.new_page(), site, seed=1)
    inspector = Inspector(finger, axe_source)
    finger.choose("new-game", "edition:bank-only")
    finger.enter(2)
    press_on(finger, "ready")
    finger.choose("names")
    press_on(finger, "keyboard")
    inspector.look(finger.screen)
    finger.type("W" * 12)
    press_on(finger, "ready", going_back=True)
    finger.choose("start")
    finger.menu("menu:settings", "sums")
    finger.ok()
    finger.choose(finger.ids[1])
    press_on(finger, "prompt:transfer", going_back=True)
    finger.choose("party:0", "party:1")
    inspector.look(finger.enter(3)["screen"])
    inspector.look(finger.ok()["screen"])
    press_on(finger, "prompt:transfer")
    finger.menu("menu:settings", "code", "change")
    press_on(finger, "secret")
    inspector.look(finger.screen)
    assert inspector.faults == {}
    assert {"keyboard", "quiz", "secret"} <= inspector.kinds
