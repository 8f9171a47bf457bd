"""A made-up language: English in Greek letters, with three plural forms. Any Latin word that is left was missed."""

import re
from contextlib import contextmanager
from string import ascii_letters

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from banker_tools.languages import extracting, po_files
from host_sim import languages

CODE = "el"
FORM_MARKS = "¹²³"  # ends each form of a plural: for 1, for 2 to 4, and for the rest
# A script for a browser. It gives all that can be read or heard.
PAGE_TEXT = """() => {
  const body = document.body.cloneNode(true);
  body.querySelectorAll("noscript, script, style").forEach((each) => each.remove());
  const said = /^(aria-label|aria-description|title|placeholder|alt|data-on|data-off)$/;
  return [...body.querySelectorAll("*")].flatMap((each) => [
    ...[...each.attributes].filter(({ name }) => said.test(name)).map(({ value }) => value),
    ...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
  ]).join("\\n");
}"""

_SMALL = "".join(chr(0x3B1 + place % 17) for place in range(26))
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_NEVER_TRANSLATED = ("Pico Banker", "PICO BANKER", "English", "EN", "EL")


def ciphered(english):
    return "".join(part if part[:1] == "{" else part.translate(_LETTERS) for part in re.split(r"(\{\w+\})", english))


@contextmanager
def installed(folder):
    """As the only language, by way of a real `.po` file."""
    catalogue = Catalog(locale=CODE, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=3; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);")]
    for message in list(po_files.template(extracting.sentences()))[1:]:
        if message.pluralizable:
            text = tuple(ciphered(message.id[1]) + mark for mark in FORM_MARKS)
        else:
            text = ciphered(message.id)
        catalogue.add(message.id, text, context=message.context)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue, width=0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "folder", lambda: folder)
        yield


def english_in(text, boards=()):
    """But for the names on the `boards`, which are the same in every language."""
    names = {name for board in boards for space in board.spaces for name in (space.name, space.short)}
    names |= {text for board in boards for text in (board.title, board.currency)} | set(_NEVER_TRANSLATED)
    text = " ".join(text.split())
    for name in sorted(filter(None, names), key=len, reverse=True):
        text = text.replace(name, " ")
    return set(re.findall(r"[A-Za-z]{2,}", text))
