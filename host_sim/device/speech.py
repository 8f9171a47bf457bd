"""The host's say in a simulated unit's language, and its record of the English behind what the unit has said."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from banker.ui.text.language import ENGLISH

_SETTING = "language"
_MOST_REMEMBERED = 4000


class Original(NamedTuple):
    sentence: str
    blanks: Mapping[str, object]


def key_of(text: str) -> str:
    """The same however the text is wrapped."""
    return "".join(text.split())


class Speech:
    """`lent` stands in for the saved language until one is chosen. Without `asks`, English stands in for none."""

    def __init__(self, lent: str | None, asks: bool) -> None:
        self.lent = lent
        self.originals: dict[str, Original] = {}  # by `key_of` what was said, unless that was English
        self._asks = asks

    def adapt(self, name: str, module: Any) -> None:
        """Called with each of the firmware's modules, once it has run."""
        if name == "banker.store.settings":
            self._lend(module.Settings)
        elif name == "banker.ui.text.language":
            self._listen(module)

    def _lend(self, settings: Any) -> None:
        read, write = settings.get, settings.set

        def get(document: object, key: str, default: object = None) -> object:
            value = read(document, key, default)
            return value if key != _SETTING else self.lent or value or (value if self._asks else ENGLISH)

        def put(document: object, key: str, value: object) -> None:
            write(document, key, value)
            if key == _SETTING:
                self.lent = None

        settings.get, settings.set = get, put

    def _listen(self, language: Any) -> None:
        say_one: Callable[..., str] = language.say
        say_many: Callable[..., str] = language.say_count

        def say(sentence: str, **blanks: object) -> str:
            text = say_one(sentence, **blanks)
            return text if language.spoken() == ENGLISH else self._note(text, sentence, blanks)

        def say_count(one: str, many: str, count: int, **blanks: object) -> str:
            text = say_many(one, many, count, **blanks)
            sentence = one if count == 1 else many
            return text if language.spoken() == ENGLISH else self._note(text, sentence, blanks | {"count": count})

        language.say, language.say_count = say, say_count

    def _note(self, text: str, sentence: str, blanks: Mapping[str, object]) -> str:
        key = key_of(text)
        if key and all(key != key_of(str(blank)) for blank in blanks.values()):
            self.originals.pop(key, None)
            self.originals[key] = Original(sentence.split("|")[-1], blanks)
            if len(self.originals) > _MOST_REMEMBERED:
                del self.originals[next(iter(self.originals))]
        return text
