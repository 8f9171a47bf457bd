"""An auction held aloud, with the computer in it. It names its bid, and the table enters a higher one or lets it go."""

from banker.computer.decisions import Decision
from banker.rules import ledger
from banker.ui.screens import dialogs
from banker.ui.screens.business import spending
from banker.ui.screens.play import prompts
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import HOME
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import one_line
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.answers import Answer
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def prompt(panel: "Panel", sale: Decision | None = None) -> "Screen":
    """`sale` is at the bid that stands. Without one, the computer opens the bidding."""
    state, computer, screen = panel.state, panel.computer, prompts.current(panel)
    assert isinstance(screen, Dialog)
    bidders = [player for player, _ in computer.bids(state)]
    if not any(state.level_of(player) for player in bidders):
        return screen
    screen.about = say("Bid out loud, and enter the best bid at the table. I may top it. Sold ends the auction.")
    if sale:
        screen.id, screen.lead, screen.has_news, screen.right = "bids", (), False, None
    sale = sale or computer.outbid(state, 0)
    leader = computer.whose(state, sale.command) if sale else -1
    people = [player for player in state.players() if player in bidders and not state.level_of(player)]
    first, highest, standing = screen.choices[0], 0, say("No bid from me. Who won?")
    if sale:
        sale.alone, highest = not people, sale.amount
        first = answer(say("Sold"), sale, id="sold")
        is_mine = state.level_of(leader)
        sentence = phrase("{name} bids {sum}. Higher?") if is_mine else phrase("I pass. {name} bids {sum}")
        standing = say(sentence, name=words.party(state, leader), sum=words.figure(state, highest))
    screen.core = list(screen.core[:-1]) + [one_line(standing)]
    screen.choices = [first] + [
        dialogs.safe(dialogs.player_choice(state, player, _where, highest)) for player in people if player != leader
    ]
    return screen


def _where(panel: "Panel", highest: int, player: int) -> "Screen":
    state, computer = panel.state, panel.computer
    ledger.check_cash(state, player, highest + 1)
    own = [bid for bidder, bid in computer.bids(state) if bidder == player]
    if len(own) == 1:
        return _enter(panel, own[0], highest, player, computer.lot(state, own[0].command))
    sites = [dialogs.deed_choice(state, computer.lot(state, bid.command), _enter, bid, highest, player) for bid in own]
    return Menu([dialogs.banner(state, player, say("where?"))], sites)


def _enter(panel: "Panel", bid: "Answer", highest: int, player: int, space: int) -> "Screen":
    state, step = panel.state, panel.prompts.money_steps[0]
    least = max(highest + 1, bid.blanks["amount"][0])
    done = spending.with_care(player, Safe("bid", say("Bid"), _bid, bid))
    screen = spending.ask(panel, player, say("bids"), words.place(state, space), least + -least % step, least, done)
    screen.why_low = say("A bid must beat {sum}.", sum=words.money(state, least - 1))
    return screen


def _bid(panel: "Panel", bid: "Answer", amount: int) -> "Go":
    state, computer = panel.state, panel.computer
    sale = computer.outbid(state, amount)
    if not sale:
        sale = Decision(bid.command.replaced({"amount": amount}), "pass", amount=amount)
        sale.player = min(player for player, _ in computer.bids(state) if state.level_of(player))
    return HOME.then(prompt, sale)
