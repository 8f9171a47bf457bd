"""How sums, parties, places and lists are written."""

from banker.rules.notes import BANK, EACH, POT
from banker.ui.text import printed
from banker.ui.text.language import phrase, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.board import Space
    from banker.rules.state import State

_PARTIES = {BANK: phrase("Bank"), POT: phrase("Pot"), EACH: phrase("everyone")}
_GROUPS = {
    "brown": phrase("brown"),
    "light_blue": phrase("light blue"),
    "pink": phrase("pink"),
    "maroon": phrase("maroon"),
    "orange": phrase("orange"),
    "red": phrase("red"),
    "yellow": phrase("yellow"),
    "green": phrase("green"),
    "dark_blue": phrase("dark blue"),
    "station": phrase("station"),
    "utility": phrase("utility"),
}
_NUMBERING = "\t0123456789"
_HANDFUL = 4
_LONGEST_NAME = 13
_PAST_THE_FONT = "\u0180"
LETTERS = 25  # of small print, across the narrowest screen
_is_wide = False


def widen() -> None:
    """For a screen with room for whole names and long lines."""
    global LETTERS, _is_wide
    LETTERS, _is_wide = 120, True


def cut(text: str, letters: int = LETTERS) -> str:
    return text if _is_wide or len(text) <= letters else text[: letters - 2] + ".."


def figure(state: "State", amount: int) -> str:
    """A sum where it is plain that money is meant."""
    return state.board.figure(amount)


def money(state: "State", amount: int) -> str:
    return figure(state, amount) if state.board.currency else say_count("{count} coin", "{count} coins", amount)


def unit(state: "State") -> str:
    return state.board.sign or say("coins")


def cash(state: "State", player: int) -> str:
    return figure(state, state.cash[player])


def players(count: int) -> str:
    return say_count("{count} player", "{count} players", count)


def party(state: "State", who: int) -> str:
    return printed.player(state.board.tokens, state.names[who]) if who >= 0 else say(_PARTIES[who])


def names(state: "State") -> list[str]:
    """Of every seat."""
    return [party(state, seat) for seat in range(len(state.names))]


def token(state: "State", number: int) -> str:
    return printed.player(state.board.tokens, state.token_name(number))


def colour(state: "State", deed: int) -> str:
    """The name of a deed's set."""
    group = state.board.spaces[deed].group
    return say(_GROUPS[group]) if group in _GROUPS else group.replace("_", " ")


def place(state: "State", space: int) -> str:
    """A tab is drawn as a space, but keeps the name on one line."""
    return printed.place(state.board, name_of(state.board.spaces[space])).replace(" ", "\t")


def name_of(space: "Space") -> str:
    """The jail's whole name would not say that a token is only visiting."""
    if not _is_wide or (space.kind == "jail" and _is_a_visit(space.short) and max(space.name) < _PAST_THE_FONT):
        return space.short
    return space.name


def _is_a_visit(name: str) -> bool:
    return any(word in name.lower() for word in ("visit", "besuch", "bezoek", "transit", "odwiedz"))


def own_jail(state: "State") -> str:
    """What the board calls its jail, from a name such as "Dungeon / Just Visiting". Empty if that is plain Jail."""
    space = state.board.spaces[state.board.jail]
    for text in (space.name, space.short):
        for part in text.replace("(", "/").replace(" - ", "/").split("/"):
            name = part.strip(" )")
            if name and not _is_a_visit(name):
                # "In Jail", "The Jail" and "En la cárcel" are plain too.
                rest = name.lower().split(" ")
                if rest.pop() in ("jail", say("Jail").lower()) and max(map(len, rest + [""])) < 4:
                    return ""
                if _is_wide or (len(name) <= _LONGEST_NAME and max(name) < _PAST_THE_FONT):
                    return name.replace(" ", "\t")
    return ""


def put_in_jail(state: "State", number: int) -> str:
    name, jail = token(state, number), own_jail(state)
    # Translators: {jail} is a board's own name for its jail, such as Dungeon.
    return say("Put {token} in {jail}", token=name, jail=jail) if jail else say("Put {token} in Jail", token=name)


def has_twin(state: "State", space: int) -> bool:
    """Whether another space of the board goes by the same name."""
    spaces = state.board.spaces
    own = spaces[space]
    if not own.group:
        for other in spaces:
            if other is not own and (other.name == own.name or other.short == own.short):
                return True
    return False


def after(state: "State", space: int) -> str:
    """A note for a list in which several spaces share a name."""
    return say("Just after {place}", place=place(state, space - 1))


def spot(state: "State", space: int) -> str:
    """A name that fits one space only. No real board numbers its spaces, so a number after the name is left out."""
    name = place(state, space)
    if not has_twin(state, space):
        return name
    return say("{place} after {before}", place=name.rstrip(_NUMBERING) or name, before=place(state, space - 1))


def in_handfuls(state: "State", deeds: "Sequence[int]") -> list[str]:
    """Lists that are each short enough for a sentence to stay on one page."""
    shown = [place(state, deed) for deed in deeds]
    return [listed(shown[first : first + _HANDFUL]) for first in range(0, len(shown), _HANDFUL)]


def packed(items: "Sequence[str]") -> list[str]:
    """Few lines of small print, in which no item is split. The longest are placed first."""
    lines: list[str] = []
    for _, item in sorted([(-len(item), item) for item in items]):
        for place, line in enumerate(lines):
            if len(line) + len(item) + 2 <= LETTERS:
                lines[place] += ", " + item
                break
        else:
            lines.append(item)
    return lines


def listed(names: "Sequence[str]") -> str:
    if len(names) < 2:
        return "".join(names)
    return say("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])
