"""Every sentence passes through here, whole and with named blanks, so that a translation can take its place.

Where one English word has two meanings, say which before a bar, as in "verb|Trade". Only translators see that part.
Each build has its own `catalogues`, which finds translations without holding them in the heap.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # Given the English, and for a plural its other form and the count, it returns the sentence to use.
    Translator = Callable[[str, str, int], str]

ENGLISH = "en"
PLURAL_FORMS = "plural forms"  # A catalogue gives for this a digit for each count up to 199: the form that it takes.
BETWEEN_FORMS = "\x1f"

_code = ENGLISH
_translate: "Translator | None" = None
_rewordings: dict[str, str] = {}


def languages() -> list[tuple[str, str]]:
    """The code of each that this unit has, and its name for itself."""
    from catalogues import names

    return [(ENGLISH, "English")] + list(names())


def spoken() -> str:
    return _code


def speak(code: str) -> None:
    """One that this unit lacks gives English."""
    global _code
    _code = ENGLISH
    translate_with(None)
    if code != ENGLISH:
        from catalogues import finder

        if find := finder(code):
            forms = find(PLURAL_FORMS) or ""
            _code = code
            translate_with(lambda one, many, count: _translated(find, forms, one, many, count))


def _translated(find: "Callable[[str], str | None]", forms: str, one: str, many: str, count: int) -> str:
    found = find(one)
    if not found or not many:
        return found or (one if count == 1 else many)
    count = abs(count)
    return found.split(BETWEEN_FORMS)[int(forms[count if count < 100 else 100 + count % 100])]


def translate_with(translator: "Translator | None") -> None:
    global _translate
    _translate = translator


def reword(rewordings: dict[str, str]) -> None:
    """For a unit that must put some things differently, such as one with no buttons."""
    global _rewordings
    _rewordings = rewordings


def say(sentence: str, **blanks: object) -> str:
    """What fills a blank is never read as a sentence, so a player's name stays as it is."""
    if _rewordings:
        sentence = _rewordings.get(sentence, sentence)
    if _translate and sentence:
        sentence = _translate(sentence, "", 1)
    return _filled(sentence, blanks)


def say_count(one: str, many: str, count: int, **blanks: object) -> str:
    """Either form may have the blank {count}."""
    blanks["count"] = count
    return _filled(_translate(one, many, count) if _translate else one if count == 1 else many, blanks)


def _filled(sentence: str, blanks: dict[str, object]) -> str:
    if "|" in sentence:
        sentence = sentence.split("|")[1]
    return sentence.format(**blanks) if blanks else sentence


def phrase(sentence: str) -> str:
    """Marks a sentence in a table. It goes through `say` when it is used."""
    return sentence
