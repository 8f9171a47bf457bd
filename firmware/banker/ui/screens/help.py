"""The rule behind a screen, in a sentence or two."""

from banker.ui.screens import dialogs
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import Row, heading, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.screen import Screen

# By a screen's id. Each game adds its own.
_SENTENCES = {
    "": phrase("LEFT and RIGHT choose, OK does it, and BACK goes back."),
    "prompt:buy": phrase("A deed with no owner can be bought at its price. If you say no, anyone may bid for it."),
    "prompt:auction": phrase("Anyone may bid, from 1 up, with the cash they have. The top bid wins."),
    "prompt:bid": phrase("Bid more than the last bid, or pass. Once you pass you are out of this auction."),
    "prompt:over": phrase("The game has ended. BACK can still undo the last step."),
    "new-game": phrase("Pick the box that you have. For any other game, pick Bank only. Your saved games are kept."),
    "trade": phrase("Two players swap anything they agree on. Each must say Yes."),
    "players": phrase("Each player has a page, with their cash and deeds. A tap of their card opens it too."),
    "deeds": phrase("Each deed has a page, with its owner and rent. A tap of the deed opens it too."),
    "waive": phrase("An owner may let a rent off. Only the owner decides."),
    "claims": phrase("The owner must ask for a rent before the next player rolls, or it is lost."),
    "finish": phrase("The game stops now, and whoever is ahead wins. Debts still open do not count."),
    "stop": phrase("The game is saved after every step. Next time I list where everything goes."),
    "board-list": phrase("This is where each token, deed and building belongs."),
    "saved-games": phrase("Every game is kept until you delete it."),
    "cards": phrase("Any sticker can be a card. I learn its number, and never write to it."),
    "house-rules": phrase("A star marks a rule that is not the usual one. Most can also be changed during the game."),
    "preset": phrase("A preset sets several house rules at once."),
    "save-rules": phrase("Rules saved under a name are offered in Preset, for every later game of this kind."),
    "start": phrase("Everyone rolls one die, and the highest starts. Play then goes to the left."),
    "redo": phrase("Redo brings back the step that was last undone."),
    "names": phrase("A player can go by their own name. They keep their token and its card."),
    "chart": phrase("Each line is what one player was worth, round by round."),
    "option:dice": phrase("I can roll for you, or you roll your own dice and tell me."),
    "option:rent": phrase("Rent can wait for a tap, be paid at once, or be lost unless the owner asks."),
    "option:auctions": phrase("A deed that is not bought is auctioned, out loud or player by player."),
    "option:ending": phrase("If a game stops early, whoever is ahead wins."),
    "option:head_start": phrase("Extra money for whoever needs it. A change during a game is paid at once."),
    "option:minutes": phrase("Only time played counts. The round in which it runs out is the last."),
}


def explain(panel: "Panel") -> "Screen":
    """The help of the topmost screen that has any."""
    board = panel.board
    state = panel.state if panel.session and board is panel.session.board else None
    menus = panel.box_of(board).load_menus() if board else None
    text = say(_SENTENCES[""])
    for screen_id, about in panel.trail:
        text = (
            about
            or (menus and menus.help(state, screen_id))
            or (screen_id and say(_SENTENCES.get(screen_id, "")))
            or text
        )
    screen = dialogs.reading(panel, [heading(say("The rule")), joined(Row(text))])
    screen.id = "help"
    return screen
