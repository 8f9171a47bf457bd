"""The checks on a board's title, currency and names, whether they come from a spreadsheet or from the phone's form."""

from banker import games
from banker.games.classic import ClassicBox
from banker.games.classic.own_board import LONGEST_NAME, LONGEST_SIGN, LONGEST_TITLE
from banker.rules.board import AFTER, APART, BEFORE, Board, spaced, usual_place, with_sign
from banker.ui.text.language import phrase, say
from banker.ui.text.words import _GROUPS
from banker_family.shortening import Shortener, identity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from banker_family.alphabet import Alphabet

    Field = tuple[str, int]  # "name" or "short" and a space; or "title" or "currency" and 0

BOARDS = [Board(games.edition(edition)) for edition, _ in ClassicBox.editions]
CLASSIC, BRITISH = BOARDS[:2]
SAME_SIGNS = {"eur": "€", "euro": "€", "euros": "€", "gbp": "£", "pounds": "£", "usd": "$", "us$": "$", "dollars": "$"}
_LONGEST_FULL_NAME = 60
_LONGEST_QUOTE = 60
_FEWEST_ALIKE = 6
_SIGNS_IN_LATIN = {
    "円": "¥",
    "元": "¥",
    "원": "W",
    "\u0440": "rub",
    "\u0440\u0443\u0431": "rub",
    "лв": "lv",
    "грн": "grn",
}
_KINDS = {
    "go": phrase("space|go"),
    "chest": phrase("space|chest"),
    "chance": phrase("space|chance"),
    "tax": phrase("space|tax"),
    "station": phrase("space|station"),
    "utility": phrase("space|utility"),
    "jail": phrase("space|jail"),
    "parking": phrase("space|parking"),
    "go_to_jail": phrase("space|go to jail"),
}


def quoted(text: str) -> str:
    return '"' + text[:_LONGEST_QUOTE] + "..." * (len(text) > _LONGEST_QUOTE) + '"'


def kind_of(index: int) -> str:
    """As a spreadsheet has it, such as "light blue street"."""
    space = CLASSIC.spaces[index]
    return (f"{space.group} street" if space.kind == "street" else space.kind).replace("_", " ")


def kind_in_words(index: int) -> str:
    space = CLASSIC.spaces[index]
    if space.kind == "street":
        return say("{colour} street", colour=say(_GROUPS[space.group]))  # Translators: a kind of space
    return say(_KINDS[space.kind])


def wrong_place(text: str, index: int) -> str:
    return say(
        '{name} is in the wrong place: this row is the space {number} from GO, which is "{kind}" on every board',
        name=quoted(text),
        number=index,
        kind=kind_in_words(index),
    )


def sign_and_place(text: str) -> tuple[str, str]:
    """A currency may be given as a sum, such as "200 €", to show where its sign stands. The place is empty if not."""
    digits = [at for at, letter in enumerate(text) if "0" <= letter <= "9"]
    if not digits:
        return text, ""
    before, figure, after = text[: digits[0]], text[digits[0] : digits[-1] + 1], text[digits[-1] + 1 :].lstrip(",-")
    if bool(before) == bool(after) or figure.strip("0123456789., "):
        return text, ""
    return (before + after).strip(), AFTER if after else APART if before.endswith(" ") else BEFORE


def place_to_keep(currency: str, place: str) -> str:
    """Empty if it is the currency's usual one. A space after $ or £ is an accountant's, and no country's."""
    return "" if place == usual_place(currency) or (place == APART and currency in ("$", "£")) else place


def as_example(currency: str, place: str) -> str:
    """What `sign_and_place` reads."""
    return with_sign(spaced(currency, place), CLASSIC.salary).replace("\xa0", " ") if place else currency


class Naming:
    """Takes tidy text, returns it as the unit will have it, and notes what is wrong beside its field."""

    def __init__(self, alphabet: "Alphabet") -> None:
        self._alphabet = alphabet
        self._is_deed: dict[str, bool] = {}  # by the key of each classic name
        self.problems: list[tuple[Field, str]] = []
        self.warnings: list[tuple[Field, str]] = []

    def id_for(self, title: str) -> str:
        """The NAME of the file `board-NAME`."""
        spelt = "".join([letter if ord(letter) < 0x80 else self._alphabet.spell_for_font(letter) for letter in title])
        plain = [mark if mark.isalpha() or mark.isdigit() else " " for mark in spelt.lower().replace("'", "")]
        return "-".join("".join(plain).split()) or "untitled"

    def built_in(self, title: str) -> str:
        """Why a board cannot have this title, if it cannot."""
        taken = self.id_for(title) in [self.id_for(word) for pair in games.TITLES for word in pair]
        return say('"{title}" is a built-in edition: give your board another title', title=title) if taken else ""

    def title(self, text: str) -> str:
        shown = self._alphabet.in_font(text)[:LONGEST_TITLE].rstrip()
        cause = phrase('the title {title} will appear as "{shown}"')
        if not self._alphabet.can_show(text):
            shown = shown if self._alphabet.key(shown) else say("Our town")
            cause = phrase('the screen cannot show {title}: give a title in Latin letters, or it will be "{shown}"')
        if shown != text:
            self.warnings.append((("title", 0), say(cause, title=quoted(text), shown=shown)))
        return shown

    def plain_sign(self, sign: str) -> str:
        return SAME_SIGNS.get(self._alphabet.fold(sign), sign[:-1] if sign.endswith(".") else sign)

    def is_sign(self, text: str) -> bool:
        """Whatever a family may declare as its currency."""
        categories = map(self._alphabet.category, self.plain_sign(text))
        return all(category[0] == "L" or category in ("Sc", "Mn") for category in categories)

    def currency(self, text: str) -> str:
        if not text:
            return CLASSIC.currency
        latin = _SIGNS_IN_LATIN.get(self._alphabet.fold(text), text)
        shown, field = self._alphabet.in_font(latin), ("currency", 0)
        if len(shown) > LONGEST_SIGN or not self.is_sign(text) or not self._alphabet.can_show(latin):
            cause = say(
                "{sign} cannot be the currency: give a sign, or up to {most} letters",
                sign=quoted(text),
                most=LONGEST_SIGN,
            )
            self.problems.append((field, cause))
        elif shown != text:
            cause = say('the screen\'s font lacks {sign}: it will appear as "{shown}"', sign=quoted(text), shown=shown)
            self.warnings.append((field, cause))
        return shown

    def is_misplaced(self, name: str, index: int) -> bool:
        """A classic deed's name on a space that is no deed, or the other way round."""
        key = self._alphabet.key
        if not self._is_deed:
            self._is_deed = {key(space.name): bool(space.group) for space in CLASSIC.spaces + BRITISH.spaces}
        is_deed = index in CLASSIC.deeds
        return self._is_deed.get(key(name), is_deed) != is_deed

    def names(
        self, given: list[str], given_shorts: list[str], place_of: "Callable[[int], str]", usual: Board = CLASSIC
    ) -> list[tuple[str, str]]:
        """Each space's name and short name. No deed shares either with another space."""
        alphabet = self._alphabet
        names = [text or space.name for text, space in zip(given, usual.spaces)]
        home = _most_like(names)
        known = {space.name: space.short for board in (CLASSIC, BRITISH, home) for space in board.spaces}
        wishes = [text or known.get(name, name) for text, name in zip(given_shorts, names)]
        shorten = Shortener(alphabet, wishes).shorten
        self._check_repeats("name", names, given, place_of)
        self._check_repeats("short", given_shorts, given_shorts, place_of)
        wished = [identity(alphabet, wish) for wish in wishes]
        shorts: dict[int, str] = {}
        held: dict[int, str] = {}  # the identity of each
        # Names that fit as they are go first, so that a shortened one never takes their place.
        for _, index in sorted([(shorten(wish, set()) != wish, at) for at, wish in enumerate(wishes)]):
            wish, space = wishes[index], home.spaces[index]
            is_readable = alphabet.can_show(wish)
            # Any other space is known by its place, and takes its usual name.
            if not is_readable and (space.group or given_shorts[index]):
                text = phrase("the screen cannot show {name}: give it a short name of up to {most} Latin letters")
                self.problems.append((("short", index), say(text, name=quoted(wish), most=LONGEST_NAME)))
                shorts[index] = ""
                continue
            taken = {held[other] for other in held if _must_differ(index, other, wished)}
            # Any part of "Allez en prison" would read as the jail itself.
            misleading = space.kind == "go_to_jail" and len(alphabet.in_font(wish)) > LONGEST_NAME
            short = shorts[index] = shorten(wish if is_readable and not misleading else space.short, taken)
            held[index] = identity(alphabet, short)
            if len(names[index]) > _LONGEST_FULL_NAME:
                cause = say(
                    "{name} is over {most} letters long: shorten it", name=quoted(names[index]), most=_LONGEST_FULL_NAME
                )
                self.problems.append((("name", index), cause))
            elif short != wish:
                cause = say(self._why_changed(wish), name=wish[:_LONGEST_FULL_NAME], most=LONGEST_NAME, short=short)
                self.warnings.append((("short" if given_shorts[index] else "name", index), cause))
        return [(name, shorts[index]) for index, name in enumerate(names)]

    def _why_changed(self, wish: str) -> str:
        shown = self._alphabet.in_font(wish)
        if shown != wish and len(shown) > LONGEST_NAME:
            return phrase(
                "\"{name}\" has letters that the screen's font lacks and is too long for the screen's {most} letters: "
                'it will appear as "{short}"'
            )
        if shown != wish:
            return phrase('"{name}" has letters that the screen\'s font lacks: it will appear as "{short}"')
        if len(shown) > LONGEST_NAME:
            return phrase('"{name}" is too long for the screen\'s {most} letters: it will appear as "{short}"')
        return phrase('"{name}" would look like another space: it will appear as "{short}"')

    def _check_repeats(self, column: str, names: list[str], given: list[str], place_of: "Callable[[int], str]") -> None:
        seen: dict[str, int] = {}
        for _, deed in sorted([(bool(given[deed]), deed) for deed in CLASSIC.deeds]):
            first = seen.setdefault(self._alphabet.fold(names[deed]), deed)
            if names[deed] and first != deed:
                if given[first]:
                    text = phrase("{name} is also the name in {place}: each deed needs its own")
                else:
                    text = phrase(
                        "{name} is also the name in space {number}, which keeps its classic one: "
                        "each deed needs its own"
                    )
                cause = say(text, name=quoted(given[deed]), place=given[first] and place_of(first), number=first)
                self.problems.append(((column, deed), cause))


def _most_like(names: list[str]) -> Board:
    """The built-in board whose short names suit these. A few words, such as "Chance", are on several."""
    alike = [sum(name == space.name for name, space in zip(names, board.spaces)) for board in BOARDS]
    return BOARDS[alike.index(max(alike))] if max(alike) >= _FEWEST_ALIKE else CLASSIC


def _must_differ(one: int, other: int, wished: list[str]) -> bool:
    """Every Chance may look the same, but shortening must not make it look like the Chest."""
    first, second = CLASSIC.spaces[one], CLASSIC.spaces[other]
    return bool(first.group or second.group) or (first.kind != second.kind and wished[one] != wished[other])
