"""The rule behind each of the classic game's screens."""

from banker.rules import engine
from banker.rules.tasks import Bill
from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State

# By a screen's id.
_SENTENCES = {
    "prompt:roll": phrase("Roll and move. Doubles roll again, but a third in one turn goes to Jail. Passing GO pays."),
    "prompt:pick": phrase(
        "The bus goes by one white die, the other, or both. Three alike go anywhere, and end the turn."
    ),
    "prompt:throw": phrase("A card sent you to a utility. Roll again, and pay ten times the dice."),
    "prompt:jail": phrase(
        "Roll doubles to get out, or first pay the fine or use a card. After three misses you must pay."
    ),
    "prompt:fine": phrase("That was the third miss. Pay the fine or use a card, and then move."),
    "prompt:pay": phrase("Taxes, fines and what a card charges must be paid before play goes on."),
    "prompt:card": phrase("Do what the card says. If it moves you, the new space counts too."),
    "prompt:draw": phrase("Take the top card of your own deck, and tell me what it says."),
    "prompt:tax": phrase(
        "Pay the sum on the board, or a tenth of your cash, deeds and buildings. A mortgaged deed counts in full."
    ),
    "prompt:raise": phrase(
        "Sell houses, mortgage or trade until you can pay. You are bankrupt only if all that is not enough."
    ),
    "prompt:mortgaged": phrase(
        "This deed came with a loan. Pay it off now, or pay only the interest and leave it mortgaged."
    ),
    "build": phrase("RIGHT builds, evenly, on a whole set with no mortgage. LEFT sells, for half the cost."),
    "plan": phrase("This way loses the least. A mortgage costs its interest, a sold house half its price."),
    "mortgage": phrase(
        "Tick deeds, then Done. The bank lends half the price, and the deed earns no rent until you pay it off."
    ),
    "prompt:shortage": phrase("There are too few for everyone. Bid for one at a time, from its usual cost up."),
    "retire": phrase("You can leave at any time. All you have goes to whom you owe, or to the bank."),
    "trade": phrase("Swap cash, deeds and jail cards. A set with houses cannot be traded. Each must say Yes."),
    "scores": phrase("Worth is cash, deeds and buildings. A mortgaged deed counts half."),
    "fix-laps": phrase("Passing GO brings the Speed Die, and some families buy nothing before it."),
    "option:speed_die": phrase(
        "A third die, thrown once you have passed GO. A game that starts with it has 1000 more each."
    ),
    "option:parking": phrase("By the book it pays nothing. A pot makes the game longer."),
    "option:parking_money": phrase("The Bank puts this on Free Parking at the start, and again each time it is won."),
    "option:double_ones": phrase("Roll two ones and the Bank pays you this, unless the roll sends you to Jail."),
    "option:cards": phrase("With your own decks, you draw the card and tell me what it says."),
    "option:go_landing": phrase("By the book, landing on GO pays the same as passing it."),
    "option:start_cash": phrase("Each player starts with this. Less makes a shorter game."),
    "option:deal": phrase("Deeds dealt at the start make a shorter game."),
    "option:first_lap": phrase("Some families buy nothing until they have been round once."),
    "option:jail_exit": phrase("By the book, you pay and then take a normal turn."),
    "option:jail_rent": phrase("By the book, an owner in Jail still gets rent."),
    "option:income_tax": phrase("Older boards let you pay a tenth of all that you own instead."),
    "option:buildings": phrase("By the book, nobody can build when the box has run out."),
    "option:even_build": phrase("By the book, no street gets two houses ahead of another in its set."),
    "option:interest": phrase("Paying off a mortgage costs a tenth more than the loan."),
    "option:mortgaged_set": phrase("Rule books differ on whether a mortgage stops double rent on the rest of the set."),
    "option:bankrupt_buildings": phrase("By the book they are sold, and the money goes to whoever is owed."),
}
# What a house rule makes untrue. By screen: the option, its value, and the sentence that takes the usual one's place.
_HOUSE_RULES = {
    "prompt:roll": (
        "speed_die",
        "on",
        phrase(
            "Only white doubles roll again. Once past GO, add the Speed Die. "
            "Its banker leads on to the next deed for sale, or else the next rent."
        ),
    ),
    "prompt:buy": (
        "auctions",
        "off",
        phrase("A deed with no owner can be bought at its price. If you say no, the bank keeps it."),
    ),
    "prompt:jail": (
        "jail_exit",
        "stay",
        phrase(
            "Roll doubles to get out. Paying, or a card, frees you but ends your turn. After three misses you must pay."
        ),
    ),
    "prompt:mortgaged": (
        "interest",
        0,
        phrase("This deed came with a loan. Pay it off now, or leave it mortgaged for nothing."),
    ),
    "build": (
        "even_build",
        "no",
        phrase("RIGHT builds, on a whole set with no mortgage. LEFT sells, for half. One by one picks the streets."),
    ),
    "prompt:auction": (
        "first_lap",
        "wait",
        phrase("Anyone who has passed GO may bid, from 1 up, with the cash they have. The top bid wins."),
    ),
}
_RENTS = {
    "street": phrase("Rent goes to the owner. A full set doubles it, and houses raise it more."),
    "station": phrase("Rent goes to the owner. It is higher for each one of these that they own."),
    "utility": phrase("Rent goes to the owner. It goes by the dice, and is higher if they own both."),
}


def explain(state: "State | None", screen_id: str) -> str:
    """In play, a sentence may depend on the house rules, or on what is owed."""
    if screen_id in ("sets", "streets"):
        screen_id = "build"
    if state and screen_id in _HOUSE_RULES:
        option, value, sentence = _HOUSE_RULES[screen_id]
        if state.options[option] == value:
            return say(sentence)
    if state and screen_id == "prompt:pay":
        bill = engine.prompt(state)
        if isinstance(bill, Bill) and bill.why == "rent":
            return _rent(state, state.board.spaces[bill.space].kind)
    return say(_SENTENCES.get(screen_id, ""))


def _rent(state: "State", kind: str) -> str:
    if kind == "street" and state.options["mortgaged_set"] == "single":
        return say("Rent goes to the owner. A full set with no mortgage doubles it, and houses raise it more.")
    return say(_RENTS[kind])
