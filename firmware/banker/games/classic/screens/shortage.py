"""The auction of the bank's last houses or hotels: who won, where it goes, and for how much."""

from banker.games.classic.rules import shortage
from banker.games.classic.rules.commands import AwardBuilding, EndShortage
from banker.games.classic.rules.state import classic
from banker.games.classic.screens import orders
from banker.ui.screens import dialogs
from banker.ui.screens.business import spending
from banker.ui.screens.play.asking import answer, ask
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, small
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.tasks import Shortage
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def prompt(panel: "Panel", task: "Shortage") -> "Screen":
    """Only the table knows who won, so OK alone ends the auction."""
    state, hotels = classic(panel.state), task.hotels
    choices = [answer(say("Nobody"), EndShortage(), id="unsold")]
    choices += [dialogs.player_choice(state, player, _where, hotels) for player in shortage.bidders(state, hotels)]
    left = say_count("{count} left", "{count} left", shortage.stock(state, hotels))
    core = [Big(say("Auction"), say("a hotel") if hotels else say("a house"), left, True)]
    return ask(panel, task, core + [small(say("Bid out loud. Who won?"))], choices)


def _where(panel: "Panel", hotels: bool, player: int) -> "Screen":
    state = classic(panel.state)
    streets = [
        dialogs.deed_choice(state, street, _price, right=orders.buildings(state.houses[street]))
        for street in shortage.sites(state, hotels, player)
    ]
    return Menu([dialogs.banner(state, player, say("where?"))], streets)


def _price(panel: "Panel", street: int) -> "Screen":
    state = panel.state
    player, cost = state.owner[street], state.board.spaces[street].house_cost
    done = spending.with_care(player, Safe("sold", say("Sold"), _award, street))
    screen = spending.ask(panel, player, say("pays"), words.place(state, street), cost, cost, done)
    screen.why_low = say("Bids start at its cost.")
    return screen


def _award(panel: "Panel", street: int, amount: int) -> "Go":
    return dialogs.play(panel, AwardBuilding(street, amount))
