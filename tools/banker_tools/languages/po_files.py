"""Brings a `.po` file into step with the source, and says what is wrong with one."""

import io
from collections.abc import Iterable, Iterator

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from banker_tools.errors import CannotRun
from banker_tools.languages.extracting import Sentence
from host_sim.languages import forms_of, key_of, odd_forms

MOST_BYTES = 400  # of a translation, with all its forms, as in the image's packed.h
_ABOUT = "# Pico Banker's words in one language. See docs/translating.md.\n#"
_UNUSED_HEADERS = ('"POT-Creation', '"PO-Revision', '"Report-Msgid', '"Last-Translator', '"Language-Team', '"Generated')


def template(sentences: Iterable[Sentence]) -> Catalog:
    made = Catalog(project="Pico Banker", version="1", fuzzy=False)
    plurals: dict[str, str] = {}
    for each in sentences:
        if plurals.setdefault(each.key, each.plural) != each.plural:
            raise CannotRun(f"{each.path}: {each.key!r} has another plural elsewhere. Give one of them a meaning")
        context, _, english = each.key.rpartition("|")
        message = made.add(
            (english, each.plural) if each.plural else english,
            locations=[(each.path, 0)],
            auto_comments=[each.note] if each.note else [],
            context=context or None,
        )
        message.flags = {"python-brace-format"} if "{" in english + each.plural else set()
    return made


def updated(catalogue: Catalog, wanted: Catalog) -> str:
    """The file's text. A sentence that has gone is dropped, and a new one waits for its translation."""
    catalogue.update(wanted, no_fuzzy_matching=True)
    catalogue.header_comment, catalogue.fuzzy = _ABOUT, False
    catalogue.project, catalogue.version = wanted.project, wanted.version
    written = io.BytesIO()
    write_po(written, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    lines = written.getvalue().decode().splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(_UNUSED_HEADERS))


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    originals = {key_of(message): message for message in wanted if message.id}
    found = {key_of(message): message for message in catalogue if message.id}
    for key, original in originals.items():
        if fault := _fault(found.get(key), original, catalogue.num_plurals):
            yield f"{key!r} {fault}"
    for key in [*(found.keys() - originals.keys()), *map(key_of, catalogue.obsolete.values())]:
        yield f"{key!r} is stale: the source no longer says it"


def _fault(message: Message | None, original: Message, form_count: int) -> str:
    english, forms = forms_of(original.id), forms_of(message.string if message else None)
    if message is None or not all(forms):
        return "is missing"
    if message.fuzzy or forms_of(message.id) != english:
        return "is stale: the English has changed, or it is marked fuzzy"
    if len(forms) != (form_count if original.pluralizable else 1):
        return f"needs {form_count} forms"
    if len(" ".join(forms).encode()) > MOST_BYTES:
        return f"is longer than {MOST_BYTES} bytes"
    if any("|" in form for form in forms):
        return "has a bar, which the unit would cut it at"
    if odd := odd_forms(message):
        return f"has other blanks than the English: {odd[0]!r}"
    return ""
