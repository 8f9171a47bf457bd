"""Gives back the heap that modules take. The files build keeps none in `sys.modules`, and has its pager for this."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Under each folder, what a plain turn does not need. The other modules import these only inside functions.
_SHARED_SCREENS = ("fix", "help", "history", "refusals", "settings", "setup", "sums", "submenus")
_GAME_SCREENS = (
    "corrections",
    "destinations",
    "explanations",
    "fixing",
    "game_menus",
    "joining",
    "paper_game",
    "racing",
    "reasons",
    "retiring",
    "seating",
    "stories",
)
_ESTATE_SCREENS = ("building", "estate", "loans", "shortage", "tallies")
_RARE_RULES = ("bananas", "bonuses", "correcting", "fights", "races", "seating", "stars")
_PASSING = {
    "banker": ("selftest",),
    "rules": ("fixer", "fixes", "shortage") + _RARE_RULES,
    "store": ("damaged_copies", "folders", "log", "past", "repair", "room", "sums"),
    "widgets": (
        "entries",
        "quiz",
    ),
    "display": ("chart_view", "entry_views", "quiz_view"),
    "screens": _SHARED_SCREENS + _GAME_SCREENS + _ESTATE_SCREENS,
    "business": (
        "bidding",
        "spending",
        "trading",
    ),
    "computer": ("auction", "haggling", "seats"),
    "play": ("catching_up", "pages", "result"),
}


def is_passing(path: list[str]) -> bool:
    names: tuple[str, ...] = ()
    for part in path:
        if part in names:
            return True
        names = _PASSING.get(part, ())
    return False


def goes_with_a_game(path: list[str]) -> bool:
    """Whether a shared module can go when a game is put away, perhaps to set up the next."""
    return "computer" in path or ("setup" not in path and is_passing(path))


def unload(is_unwanted: "Callable[[list[str]], bool]") -> None:
    """It is asked about each dotted name, as a list. Whatever still uses a module keeps it until that ends."""
    for name in list(sys.modules):
        if is_unwanted(name.split(".")):
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(parent), child):
                delattr(sys.modules[parent], child)
