"""A line of story for each card that the unit draws. A save holds only the card, so old games have them too."""

from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState

# A card, then its story. Cards that do the same have one each. The place or the sum is shown beneath it.
_CHANCE = (
    # Translators: One line of 25 letters each. Where one ends in "to", the place stands below it.
    ("to-0", phrase("A rocket zooms you to")),
    ("to-5", phrase("You chase your hat to")),
    ("to-11", phrase("You follow a cat to")),
    ("to-24", phrase("A balloon floats you to")),
    ("to-39", phrase("A dragon flies you to")),
    ("nearest-station", phrase("Fast train! Double rent")),
    ("nearest-station", phrase("Gold train! Double rent")),
    ("nearest-utility", phrase("A robot carries you to")),
    ("back-3", phrase("Wind blows you back to")),
    ("go-to-jail", phrase("You took the King's pie!")),
    ("jail-free", phrase("A mouse brings you a key")),
    ("get-50", phrase("Your snail wins a race")),
    ("get-150", phrase("You dig up pirate gold")),
    ("pay-15", phrase("A goat ate your ticket")),
    ("pay-each-50", phrase("Ice creams all round!")),
    ("repairs-25-100", phrase("A giant sat on your roof")),
)
_CHEST = (
    ("to-0", phrase("A long slide ends at")),
    ("go-to-jail", phrase("You painted a police car")),
    ("jail-free", phrase("A mole digs you a tunnel")),
    ("get-200", phrase("You find a dinosaur egg")),
    ("get-100", phrase("Your pumpkin is biggest")),
    ("get-100", phrase("You rescue a lost puppy")),
    ("get-100", phrase("Your song is a big hit")),
    ("get-50", phrase("Your lemonade sells out")),
    ("get-25", phrase("You wash an elephant")),
    ("get-20", phrase("The tooth fairy came")),
    ("get-10", phrase("Coins under the sofa!")),
    ("get-each-10", phrase("You put on a magic show")),
    ("pay-100", phrase("Your bath overflowed")),
    ("pay-50", phrase("Your ball hit a window")),
    ("pay-50", phrase("Your hippo needs lunch")),
    ("repairs-40-115", phrase("Beavers chew your doors")),
)


def story(state: "ClassicState", space: int, card: str) -> str:
    """Of the card that has just been drawn on a space."""
    name = state.board.spaces[space].kind
    told = [line for own, line in (_CHANCE if name == "chance" else _CHEST) if own == card]
    if not told:
        return say("The card says")
    # A card that is drawn goes under its deck.
    twins_before = state.board.parts[name][: state.deck(name)[-1]].count(card)
    return say(told[twins_before % len(told)])
