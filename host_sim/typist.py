"""Types on the unit's keyboard by pressing its buttons, so that a name keeps to the unit's own limits."""

from collections.abc import Callable

from banker.ui.text.language import say
from banker.ui.widgets.entries import FAMILIES, LETTERS, MORE, SIGNS
from host_sim.unit import Unit


def is_typing(unit: Unit) -> bool:
    return unit.app is not None and unit.app.panel.screen.kind == "keyboard"


def type_letter(unit: Unit, letter: str, press: Callable[[str], None]) -> None:
    """Raises ValueError, with words for the typist, and then nothing has been pressed."""
    if not is_typing(unit):
        raise ValueError(say("The unit is not asking for a name."))
    screen = unit.app.panel.screen
    if len(screen.text) == screen.longest:
        raise ValueError(say("A name has at most {most} letters.", most=screen.longest))
    for key in _keys_for(letter, screen.text[-1:] in " -", screen.own_letters()):
        _press_key(unit, key, press)


def _keys_for(letter: str, is_capital: bool, own_letters: str) -> str:
    if len(letter) == 1 and letter.isascii() and letter.upper() in LETTERS + SIGNS:
        return MORE + letter if letter in SIGNS else letter.upper()
    cased = letter.upper() if is_capital else letter.lower()
    if own := [key for key in own_letters if key in (cased, letter)]:
        return MORE + own[0]
    for family in FAMILIES.split():
        if len(cased) == 1 and cased in family[1:]:
            return family[0].upper() + MORE + cased
    raise ValueError(
        say("A name cannot have {letter}. It can have letters, common accents, spaces, - and '.", letter=repr(letter))
    )


def _press_key(unit: Unit, key: str, press: Callable[[str], None]) -> None:
    for _ in range(5):  # three, one to wake the screen, and one to drop a letter that was half chosen
        thirds, is_lit = unit.app.keypad.view.thirds(), unit.brightness > 0
        third = next((place for place, keys in enumerate(thirds) if key in keys), None)
        press("back" if third is None else ("left", "ok", "right")[third])
        if is_lit and third is not None and thirds[third] == key:
            return
