"""Why something cannot be done, as a heading and a sentence."""

from banker.ui.screens import dialogs
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.rows import Row, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Refused

# Of the reader and the flash.
_TROUBLES = {
    "collision": (phrase("Too many cards"), phrase("Tap one card at a time.")),
    "random": (phrase("Not this card"), phrase("It changes its number each time, as phones do.")),
    "no-game": (phrase("No game yet"), phrase("Start a game, then tap the cards.")),
    "full": (phrase("Not saved"), phrase("Memory is full, so that did not happen. Delete a saved game.")),
    "flash": (phrase("Not saved"), phrase("Memory failed, so that did not happen. Try again.")),
    "repaired": (phrase("Save mended"), phrase("It had a fault, but nothing was lost.")),
    "damaged": (phrase("Save damaged"), phrase("The last steps were lost. MENU, Look up lists the board.")),
    "history": (phrase("Save damaged"), phrase("An old step is missing from the log.")),
    "game-damaged": (phrase("Cannot open game"), phrase("Its save is damaged. It has been kept.")),
    "game-newer": (phrase("Cannot open game"), phrase("The unit needs an update. It has been kept.")),
    "settings": (phrase("Can't read settings"), phrase("They are damaged, or too new. The file has been kept.")),
}

# Of a Refused. Each game adds its own.
_REASONS = {
    "not-now": (phrase("Not now"), phrase("Something else has to be done first.")),
    "over": (phrase("Game over"), phrase("BACK can undo the ending.")),
    "not-playing": (phrase("Not playing"), phrase("That player is not in this game.")),
    "not-owned": (phrase("No owner"), phrase("The bank has that deed.")),
    "short": (phrase("Not enough"), phrase("{who} needs {amount} more.")),
    "owes": (phrase("Pay first"), phrase("{who} owes money.")),
    "not-deed": (phrase("Not a deed"), phrase("Only deeds are tapped here.")),
    "no-rent": (phrase("No rent"), phrase("There is none to ask for.")),
    "low-bid": (phrase("Too low"), phrase("Bid {amount} or more.")),
    "empty-trade": (phrase("Nothing to trade"), phrase("One side has to give something.")),
    "third-party": (phrase("Not in this trade"), phrase("{who} owns that deed. A trade is between two.")),
    "not-theirs": (phrase("No trade"), phrase("{who} does not have that.")),
    "could-not-pay": (phrase("No trade"), phrase("{who} still could not pay the debt.")),
    "computer": (phrase("Hands off"), phrase("I play {who}, so that is for me to decide.")),
    "needs-image": (phrase("Not on this unit"), phrase("I need more memory to play. Install the image to get it.")),
    "last-person": (phrase("Not every seat"), phrase("One of you has to play.")),
    "at-start": (phrase("Too late"), phrase("That is chosen when a game starts.")),
    "as-it-is": (phrase("Nothing to fix"), phrase("It is like that already.")),
    "too-little": (phrase("Not enough"), phrase("There is only {amount} to move.")),
    "too-much": (phrase("Too much"), phrase("A fix goes up to {amount}.")),
    "no-stop": (phrase("Nobody stays there"), phrase("Use In or out of Jail.")),
    "unsettled": (phrase("Not now"), phrase("Answer what the game is asking, or undo it. Then fix this.")),
    "table-full": (phrase("No room"), phrase("All seats or tokens are taken.")),
    "taken": (phrase("Taken"), phrase("Pick another one.")),
    "dropped": (phrase("Too far back"), phrase("Those steps were dropped to make room, or are damaged.")),
    "no-undo": (phrase("Nothing to undo"), phrase("This is as far back as it goes.")),
    "no-redo": (phrase("Nothing to redo"), phrase("Redo brings back a step that was undone.")),
    "dice": (phrase("Check the dice"), phrase("The dice cannot show that.")),
    "players": (phrase("Cannot start"), phrase("A game has 2 to 8 players.")),
    "names": (phrase("Check the names"), phrase("Each needs its own name, of 12 letters at most.")),
    "option": (phrase("Not allowed"), phrase("That rule cannot have that value.")),
    "no-change": (phrase("No change"), phrase("That is the rule already.")),
    "no-deeds": (phrase("No deeds"), phrase("{who} has none for that.")),
    "name-taken": (phrase("Name taken"), phrase("Choose one that is not in use.")),
    "cannot-start": (phrase("Cannot start"), phrase("Choose the players and rules again.")),
    "wrong-code": (phrase("Wrong code"), phrase("Ask a grown-up.")),
    "short-code": (phrase("Too short"), phrase("A code has four presses or more.")),
    "other-code": (phrase("Not the same"), phrase("Choose the code again.")),
    "wrong-sum": (phrase("Wrong answer"), phrase("The code stays on.")),
    "board-damaged": (phrase("Board damaged"), phrase("Add it again from a computer.")),
    "board-newer": (phrase("Board too new"), phrase("The unit needs an update. It has been kept.")),
}


def trouble(panel: "Panel", reason: str) -> Dialog:
    title, sentence = _TROUBLES[reason]
    return _notice(reason, say(title), say(sentence))


def refusal(panel: "Panel", refused: "Refused") -> Dialog:
    reason = refused.reason
    if not panel.session:  # At set-up there is no player or sum to name.
        own = panel.box_of(panel.board).load_menus().reasons() if panel.board else {}
        title, sentence = own.get(reason) or _REASONS.get(reason, _REASONS["cannot-start"])
        return _notice(reason, say(title), say(sentence))
    state = panel.state
    title, sentence = panel.menus.reasons().get(reason) or _REASONS.get(reason, _REASONS["not-now"])
    who, amount = words.party(state, refused.who), words.money(state, refused.amount)
    screen = _notice(reason, say(title), say(sentence, who=who, amount=amount))
    if reason in ("short", "interest") and refused.who >= 0:
        from banker.ui.screens.business import spending

        screen.choices = list(screen.choices) + spending.raise_choices(panel, refused.who)
    return screen


def _notice(reason: str, title: str, sentence: str) -> Dialog:
    screen = Dialog([], [Choice("got-it", say("Got it"), dialogs.back)], [heading(title), Row(sentence)])
    screen.id = "refused:" + reason
    screen.is_notice = True
    return screen
