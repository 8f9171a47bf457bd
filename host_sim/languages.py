"""The translations, from gettext's `.po` files: for the simulated unit, the builds and the host's own pages."""

import gettext
import string
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from banker.ui.text import language
from banker.ui.text.language import BETWEEN_FORMS, ENGLISH, PLURAL_FORMS
from host_sim.device.firmware_files import main_file

_COUNTS = 200  # No language tells a larger count from the one that is 100 less.


def folder() -> Path:
    return main_file().parent / "languages"


def codes() -> list[str]:
    """Of all but English."""
    return sorted(path.stem for path in folder().glob("*.po"))


@cache
def name_of(code: str) -> str:
    """In that language."""
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


def read_catalogue(code: str) -> Catalog:
    with (folder() / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def key_of(message: Message) -> str:
    """The sentence as the source has it."""
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}|{english}" if message.context else english


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _blanks(sentence: str) -> set[tuple[str | None, ...]] | None:
    """None if its braces do not pair up."""
    try:
        return {part[1:] for part in string.Formatter().parse(sentence) if part[1] is not None}
    except ValueError:
        return None


def odd_forms(message: Message) -> list[str]:
    """Those whose blanks differ from the English."""
    # Some languages use their first form for more counts than one, so it may have the plural's blanks.
    english = [_blanks(form) for form in forms_of(message.id)]
    forms = enumerate(forms_of(message.string))
    return [form for place, form in forms if _blanks(form) not in (english[-1:] if place else english)]


@cache
def translations(code: str) -> Mapping[str, str]:
    """By the English. One that is unfinished or has other blanks is left out, and so stays English."""
    if code == ENGLISH:
        return {}
    catalogue = read_catalogue(code)
    form_of = gettext.c2py(catalogue.plural_expr)
    done = [message for message in catalogue if message.id and all(forms_of(message.string)) and not message.fuzzy]
    found = {key_of(each): BETWEEN_FORMS.join(forms_of(each.string)) for each in done if not odd_forms(each)}
    return found | {PLURAL_FORMS: "".join(str(form_of(count)) for count in range(_COUNTS))}


def catalogues_module() -> SimpleNamespace:
    """The simulated unit's `catalogues`."""

    def finder(code: str) -> Callable[[str], str | None] | None:
        return translations(code).get if code in codes() else None

    return SimpleNamespace(names=lambda: [(code, name_of(code)) for code in codes()], finder=finder)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """The host's own `say` is English but for these spells. Each simulated unit has a `say` of its own."""
    sys.modules.setdefault("catalogues", catalogues_module())  # type: ignore[arg-type]
    before = language.spoken()
    language.speak(code)
    try:
        yield
    finally:
        language.speak(before)
