"""Names as the OLED can show them: in its letters, short enough, and still different from each other."""

from banker.games.classic.own_board import LONGEST_NAME
from banker_family import street_words
from banker_family.street_words import ABBREVIATIONS, ARTICLES, ELIDED, ENDINGS, SAINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from banker_family.alphabet import Alphabet

_SHORTEST_TELLING = 6
_SHORTEST_WORD = 4  # Anything shorter, such as "II", stays with the word before.
_DIGRAPHS = ("Sch", "Ch", "Th", "Ph", "Sz", "Cz")


def identity(alphabet: "Alphabet", name: str) -> str:
    return alphabet.key(name) or name


class Shortener:
    """`names` are all that the board has, since a word that several share tells none of them apart."""

    def __init__(self, alphabet: "Alphabet", names: list[str]) -> None:
        self._alphabet = alphabet
        self._names = names
        self._uses: dict[str, int] = {}  # by word, once a name has needed it

    def shorten(self, name: str, taken: set[str]) -> str:
        """`taken` holds the identities of the short names that other spaces have."""
        forms = self._forms(self._alphabet.in_font(name) or "?")
        return next(form for form in forms if len(form) <= LONGEST_NAME and identity(self._alphabet, form) not in taken)

    def _forms(self, name: str) -> "Iterator[str]":
        """From the most faithful to the least."""
        yield name
        opening = name.split("/")[0].split(" -")[0].split(" (")[0].rstrip()  # as in "Prison / Simple visite"
        words = (opening if len(opening) > 2 else name.replace("/", " ")).split() or [name]
        yield " ".join(words)
        yield " ".join(words[:-1] + [_abbreviated(words[-1])])
        core = self._core(words)
        is_street = core != [word for word in words if word != "The"]
        station = street_words.STATIONS.get(self._key(words[0]))
        if station and is_street:
            yield " ".join([station] + core)
        telling = [self._alphabet.with_capital(form) for form in self._telling(core, is_street)]
        fitting = [form for form in telling if len(form) <= LONGEST_NAME]
        yield from fitting[:1]
        # Two streets may differ only in their kind.
        marked = []
        if self._key(words[0]) in street_words.OPENING:
            kind = words[0] if len(words[0]) < _SHORTEST_WORD else words[0][:2] + "."
            marked = [kind + " " + form for form in fitting]
            yield from marked
        elif fitting and (kind := _closing_kind(words[-1])):
            yield fitting[0][: LONGEST_NAME - 2 - len(kind)].rstrip(" .-") + ". " + kind
        yield from fitting
        yield from [next(_cut(form)) for form in marked[-1:]]
        yield from _cut(telling[0])

    def _key(self, word: str) -> str:
        return self._alphabet.fold(word).rstrip(".")

    def _is_little(self, word: str) -> bool:
        return self._key(word) in street_words.LITTLE

    def _is_shared(self, word: str) -> bool:
        if not self._uses:
            for name in set(self._names):
                for key in {self._key(each) for each in name.replace("-", " ").split()}:
                    self._uses[key] = self._uses.get(key, 0) + 1
        return self._uses.get(self._key(word), 0) > 1

    def _core(self, words: list[str]) -> list[str]:
        """Without the kind of place, and the little words that go with it."""
        core = words[:]
        while len(core) > 1 and self._key(core[-1]) in street_words.CLOSING and not self._is_little(core[-2]):
            core.pop()
            if len(" ".join(core)) <= LONGEST_NAME:
                break
        if len(core) > 3 and self._key(core[1]) in street_words.OPENING and self._is_little(core[2]):
            core.pop(0)  # as in "Gran Vía de Colón"
        while len(core) > 1 and (self._key(core[0]) in street_words.OPENING or self._is_little(core[0])):
            if core[0] in ARTICLES and len(" ".join(core)) <= LONGEST_NAME:
                break
            core.pop(0)
        for little in ELIDED:
            if core != words and core[0].lower().replace("\u2019", "'").startswith(little):
                core[0] = core[0][len(little) :] or core[0]
        if core == words:
            core[-1] = _stem(core[-1])
        return core

    def _telling(self, core: list[str], is_street: bool) -> "Iterator[str]":
        """Ever less of the name proper, and of that the words that matter most."""
        yield " ".join(core)
        parts = " ".join(core).replace("-", " ").split() or core
        words = [word for word in parts if not self._is_little(word)] or parts
        if len(words) < len(parts):
            yield " ".join(words)
        if words[0] in SAINTS and len(words) > 1:
            yield " ".join([SAINTS[words[0]]] + words[1:])
            yield SAINTS[words[0]] + " " + words[1]
        while len(words) > 1 and not all(map(self._is_shared, words)):
            if self._is_shared(words[0]):
                words = words[1:]
            elif self._is_shared(words[-1]):
                words = words[:-1]
            else:
                break
            yield " ".join(words)
        if len(words) > 1 and (len(words[-1]) < _SHORTEST_WORD or words[-1].isdigit()):
            words = words[:-2] + [words[-2] + " " + words[-1]]
        if len(words) == 1:
            yield words[0]
        elif is_street:  # Most are named after somebody, whose last name tells.
            for count in range(len(words) - 1, 0, -1):
                yield " ".join([_initial(word) for word in words[:count]] + words[-1:])
            yield words[-1]
        else:
            if len(parts) > 2 and self._alphabet.is_lower(parts[1]) and len(words[-1]) >= _SHORTEST_TELLING:
                yield words[-1]  # as in "Caisse de communauté"
            room = LONGEST_NAME - 2 - len(words[-1])
            if len(words[0]) > room >= _SHORTEST_TELLING:
                yield f"{words[0][:room]}. {words[-1]}"
            for count in range(len(words) - 1, 0, -1):
                if len(" ".join(words[:count])) >= _SHORTEST_TELLING:
                    yield " ".join(words[:count])
            yield " ".join([_initial(words[0]), words[-1]])


def _abbreviated(word: str) -> str:
    for ending, short in ENDINGS:
        if short and word.lower().endswith(ending):
            return word[: len(word) - len(ending) + 1] + short[1:]
    return ABBREVIATIONS.get(word, word)


def _closing_kind(word: str) -> str:
    """The short form of the kind of street that the word is, or ends in."""
    joined = [short for ending, short in ENDINGS if word.lower().endswith(ending)]
    return ABBREVIATIONS.get(word, joined[0] if joined else "")


def _stem(word: str) -> str:
    """Of a word such as "Kurfürstendamm"."""
    for ending, _ in ENDINGS:
        if word.lower().endswith(ending) and len(word) >= len(ending) + _SHORTEST_WORD:
            return word[: -len(ending)].rstrip("-")
    return word


def _initial(word: str) -> str:
    if word[0].isdigit():
        return word
    return next((start for start in _DIGRAPHS if word.startswith(start)), word[0]) + "."


def _cut(name: str) -> "Iterator[str]":
    if len(name) > LONGEST_NAME:
        yield name[: LONGEST_NAME - 1].rstrip(" .-") + "."
        half = LONGEST_NAME // 2
        yield name[:half].rstrip(" .") + "." + name[-half:]
    number = 2
    while True:
        yield name[: LONGEST_NAME - 3].rstrip() + " " + str(number)
        number += 1
