"""Which picture stands for a token, a party or a space. These are ids: each kind of display draws its own."""

from banker.rules.notes import BANK, EACH, POT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State

_COLOURS = ("brown", "light_blue", "pink", "orange", "red", "yellow", "green", "dark_blue", "blue", "purple")
_TOKENS = " hat car dog ship boat boot cat iron thimble barrow duck penguin dino horse cannon bag white black "
# Any other token has the emblem of its place in the box.
_EMBLEMS = "spanner crown egg banana gem flame note umbrella rocket clover ghost leaf shield duck cat horse"
_KINDS = ("go", "chance", "chest", "parking", "pipe", "star", "jail", "go_to_jail", "tax", "block", "pad")
_OF_KINDS = ("go", "chance", "chest", "parking", "pipe", "star", "visit", "jail", "bank", "chance", "pad")


def of_token(tokens: "list[str]", name: str) -> str:
    """`tokens` are those of the box."""
    own = name.lower()
    if own in _COLOURS or (" " not in own and " " + own + " " in _TOKENS):
        return own
    emblems = _EMBLEMS.split()
    return emblems[(tokens.index(name) if name in tokens else sum(name.encode())) % len(emblems)]


def of_party(state: "State", party: int, space: int = 0) -> str:
    """Coins that lie on the board are shown as their `space`."""
    if party >= 0:
        return of_token(state.board.tokens, state.piece(party))
    return (
        "bank" if party == BANK else "pot" if party == POT else "everyone" if party == EACH else of_space(state, space)
    )


def of_space(state: "State", index: int) -> str:
    """A colour is shown as something of that colour, unless the board has a picture for each space."""
    if "pictures" in state.board.parts:
        own: str = state.board.parts["pictures"][index]
        return own
    space = state.board.spaces[index]
    if space.kind == "utility":
        return "bulb" if index == state.board.set_of(index)[0] else "tap"
    if space.group:
        return space.group if space.group in _COLOURS or space.group == "station" else "purple"
    return _OF_KINDS[_KINDS.index(space.kind)] if space.kind in _KINDS else "rock"
