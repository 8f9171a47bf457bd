"""Choosing the language, at the first start and in Settings. Each stands under its own name."""

from banker.store.errors import SaveFailed
from banker.ui.text.language import ENGLISH, languages, say, speak, spoken
from banker.ui.widgets.going import BACK, HOME
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.ui.widgets.going import Go


def menu(panel: "Panel") -> Menu:
    known = languages()
    choices = [Choice("language:" + code, name, _adopt, code) for code, name in known]
    return Menu([heading(say("Language"))], choices, [code for code, _ in known].index(spoken()))


def first(panel: "Panel") -> Menu:
    """BACK keeps the language that is on show, so the question is asked only once."""
    screen = menu(panel)
    screen.on_back = screen.chosen()
    return screen


def suggest(panel: "Panel", tags: "Sequence[str]") -> "Go":
    """Nothing is saved until somebody agrees."""
    known = {code.lower().replace("_", "-"): code for code, _ in languages()}
    wanted = [known[each] for tag in tags for each in (tag.lower(), tag.lower().split("-")[0]) if each in known]
    speak((wanted + [ENGLISH])[0])
    return BACK.then(first)


def _adopt(panel: "Panel", code: str) -> "Go":
    """Every screen is made afresh from the game, which holds no sentences."""
    try:
        panel.settings.set("language", code)
    except SaveFailed:
        panel.go(HOME)  # or a unit that cannot save would never get past the question
        raise
    speak(code)
    return HOME
