"""The page that shows the plan for a debt before it is carried out."""

from banker.games.classic.rules import buildings
from banker.games.classic.rules.commands import FollowPlan
from banker.games.classic.rules.events import SetBrokenUp
from banker.games.classic.rules.state import HOTEL, classic
from banker.rules import debts, engine
from banker.rules.events import Paid
from banker.ui import pictures
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.agreement import Agreement
from banker.ui.widgets.rows import Big, Row
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.tasks import Debt
    from banker.ui.widgets.screen import Screen

_DEEDS_A_ROW = 4
_BREAK_UP = phrase("Bank has too few houses: the {colour} hotels are broken up!")


def page(panel: "Panel", debt: "Debt") -> "Screen":
    state, player = classic(panel.state), debt.player
    after, events = engine.apply(state, FollowPlan())
    broken = [event.street for event in events if isinstance(event, SetBrokenUp)]
    terms = [Row(say(_BREAK_UP, colour=words.colour(state, street))) for street in broken]
    summary = [Row(say("Hotels are broken up!"))] if broken else []
    levels = refunds = 0
    sales: dict[tuple[bool, int], list[int]] = {}  # streets that lose the same
    for deed in state.deeds(player):
        if sold := state.houses[deed] - after.houses[deed]:
            sales.setdefault((state.houses[deed] == HOTEL, sold), []).append(deed)
    for (has_hotel, sold), alike in sorted(sales.items()):
        for first in range(0, len(alike), _DEEDS_A_ROW):
            streets = alike[first : first + _DEEDS_A_ROW]
            refund = sold * sum(buildings.refund(state, street) for street in streets)
            levels, refunds = levels + sold * len(streets), refunds + refund
            where = words.listed([words.place(state, street) for street in streets])
            sale = _sale_on_each if len(streets) > 1 else _sale
            terms.append(Row(sale(where, has_hotel, sold, words.money(state, refund))))
    if levels:
        selling = say_count("Sell {count} building", "Sell {count} buildings", levels)
        summary.append(Row(selling, words.money(state, refunds)))
    loans = [event for event in events if isinstance(event, Paid) and event.why == "mortgage"]
    for first in range(0, len(loans), _DEEDS_A_ROW):
        some = loans[first : first + _DEEDS_A_ROW]
        deeds = words.listed([words.place(state, loan.space) for loan in some])
        lent = words.money(state, sum(loan.amount for loan in some))
        terms.append(Row(say("Mortgage {deeds} for {sum}", deeds=deeds, sum=lent)))
    if loans:
        lent = words.money(state, sum(loan.amount for loan in loans))
        summary.append(Row(say_count("Mortgage {count} deed", "Mortgage {count} deeds", len(loans)), lent))
    pays = say("pays {sum}", sum=words.money(state, debts.total(state, debt)))
    # Translators: The cash that will be left. 13 letters.
    left = say("left {cash}", cash=dialogs.cash_to_come(panel, player, after.cash[player]))
    banner = Big(words.party(state, player), pays, left, True, pictures.of_party(state, player))
    choices = [answer(say("Do it, pay"), FollowPlan(), id="yes"), Choice("no", say("Back"), dialogs.back)]
    return Agreement(banner, say("the plan"), (terms, summary), choices)


def _sale_on_each(streets: str, has_hotel: bool, sold: int, refund: str) -> str:
    if not has_hotel:
        return say_count(
            "Sell {count} house on each of {streets} for {sum}",
            "Sell {count} houses on each of {streets} for {sum}",
            sold,
            streets=streets,
            sum=refund,
        )
    if sold == 1:
        return say("Sell the hotel on each of {streets} for {sum}", streets=streets, sum=refund)
    return say_count(
        "Sell the hotel and {count} house on each of {streets} for {sum}",
        "Sell the hotel and {count} houses on each of {streets} for {sum}",
        sold - 1,
        streets=streets,
        sum=refund,
    )


def _sale(street: str, has_hotel: bool, sold: int, refund: str) -> str:
    if not has_hotel:
        return say_count(
            "Sell {count} house on {street} for {sum}",
            "Sell {count} houses on {street} for {sum}",
            sold,
            street=street,
            sum=refund,
        )
    if sold == 1:
        return say("Sell the hotel on {street} for {sum}", street=street, sum=refund)
    return say_count(
        "Sell the hotel and {count} house on {street} for {sum}",
        "Sell the hotel and {count} houses on {street} for {sum}",
        sold - 1,
        street=street,
        sum=refund,
    )
