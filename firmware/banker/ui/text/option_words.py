"""What the house rules and their values are called."""

from banker.ui.text.language import phrase, say
from banker.ui.text.words import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from banker.rules.board import Board
    from banker.rules.options import Option

    # By option: its title, then a label for each of its values. A range has one, with the blank {number} or {sum}.
    Words = Mapping[str, tuple[str, ...]]

_SHARED = {
    "dice": (phrase("Dice"), phrase("The unit rolls"), phrase("We roll our own")),
    "minutes": (phrase("Time limit"), phrase("{number} minutes")),
    "head_start": (phrase("Head start"), phrase("{sum}")),
    "rent": (phrase("Rent"), phrase("Tap or OK to pay"), phrase("Paid at once"), phrase("Owner must claim it")),
    "auctions": (phrase("Auctions"), phrase("Bid out loud"), phrase("Bid in turn"), phrase("No auctions")),
}


def title(own: "Words", option: "Option") -> str:
    return say((own.get(option.name) or _SHARED[option.name])[0])


def label(own: "Words", board: "Board", option: "Option", value: object) -> str:
    labels = own.get(option.name) or _SHARED[option.name]
    if isinstance(value, list):
        return players(len(value) - value.count(0)) if value else say("Nobody")
    if isinstance(option.values, range):
        return say(labels[1], number=value, sum=board.figure(str(value)))
    return say(labels[1 + option.values.index(value)])
