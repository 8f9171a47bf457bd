"""Words for the classic game's events, fixes and payments."""

from banker.games.classic.rules import jail
from banker.games.classic.rules.commands import SetJailCard, SetLapped, SetMortgage
from banker.games.classic.rules.events import (
    BankerLed,
    BuildingAuction,
    Built,
    CardRead,
    JailCardReturned,
    JailCardsGiven,
    JailCardUsed,
    MortgageKept,
    SetBrokenUp,
    ThrewForRent,
    ThrewSpeedDie,
    WentOut,
)
from banker.games.classic.rules.state import classic
from banker.games.classic.screens import entrances, orders
from banker.rules.events import Jailed, Missed, OptionSet, Paid, TooEarlyToBuy
from banker.rules.notes import BANK
from banker.ui.screens.play.news import tell_jailing, tell_option, tell_payment, tell_roll
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import DETAIL, MINOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.screens.game_prompts import Tellers
    from banker.ui.screens.play.news import News


def _built(news: "News", event: Built) -> None:
    """A step may change one street several times; the hands need only where it ends."""
    work = [other for other in news.events if isinstance(other, Built)]
    if event is work[0]:
        for order in orders.building_work(news.state, {other.street: other.level for other in work}):
            news.add(order)


def _broken_up(news: "News", event: SetBrokenUp) -> None:
    news.add(say("The bank had too few houses"), DETAIL)


def _building_auction(news: "News", event: BuildingAuction) -> None:
    news.add(say("Too few to go round!") if event.opened else say("Nobody bid"), MINOR)


def _payment(news: "News", paid: Paid) -> None:
    if paid.why == "refill":
        news.add(say("Pot filled with {sum}", sum=words.money(news.state, paid.amount)))
        if paid.amount != news.state.pot:
            news.note_cash(paid)
        return
    if paid.why == "estate":  # The line above it says who went out.
        news.note_cash(paid)
        names = [words.party(news.state, party) for party in (paid.payee, paid.payer)]
        total = words.money(news.state, paid.amount)
        news.add(say("{name} gets {other}'s {sum}", name=names[0], other=names[1], sum=total))
        return
    if paid.why == "rent" and len(news.payments_like(paid)) > 1:  # Each of the banker's moves has its own rent.
        news.note_cash(paid)
        state, amount = news.state, words.money(news.state, paid.amount)
        news.add(
            say(
                "{payer} paid {payee} {sum}",
                payer=words.party(state, paid.payer),
                payee=words.party(state, paid.payee),
                sum=amount,
            )
        )
        news.add(say("for {place}", place=words.place(state, paid.space)), joined=True)
        return
    turnings: list[str] = []
    if paid.why in ("mortgage", "unmortgage"):
        alike = news.payments_like(paid)
        if paid is alike[0]:
            turnings = orders.turning_over(news.state, [other.space for other in alike], paid.why == "mortgage")
    if paid.why not in _RAISED:
        for order in turnings:
            news.add(order)
        tell_payment(news, paid)
    elif paid is (alike := news.payments_like(paid))[0]:
        # In few lines, so that it shares a page with the debt that it pays.
        news.note_cash(paid)
        total = words.money(news.state, sum(other.amount for other in alike))
        raised = say(_RAISED[paid.why], name=words.party(news.state, paid.payee), sum=total)
        if turnings:
            # Translators: Two whole sentences, which share a line.
            raised = say("{order}. {news}", order=turnings.pop(), news=raised)
        for sentence in turnings + [raised]:
            news.add(sentence)


def _mortgage_kept(news: "News", event: MortgageKept) -> None:
    news.add(say("{deed} stays mortgaged", deed=words.place(news.state, event.deed)), MINOR)


def _mortgage_fixed(news: "News", fix: SetMortgage) -> None:
    news.add(orders.turning_over(news.state, [fix.deed], fix.mortgaged)[0])


def _card_read(news: "News", event: CardRead) -> None:
    state, name = news.state, words.party(news.state, event.player)
    if event.card != "jail-free":
        news.add(say("{name} read a card", name=name), DETAIL)
    elif orders.has_paper_cards(state):
        news.add(orders.jail_card(state, state.board.spaces[event.space].kind, event.player))
    else:
        news.add(say("{name} keeps a jail card", name=name))


def _cards_given(news: "News", event: JailCardsGiven) -> None:
    if event.decks and orders.has_paper_cards(news.state):
        for deck in event.decks:
            news.add(orders.jail_card(news.state, deck, event.receiver))
    else:
        name = words.party(news.state, event.receiver)
        news.add(say_count("{name} gets {count} jail card", "{name} gets {count} jail cards", event.count, name=name))


def _card_used(news: "News", event: JailCardUsed) -> None:
    news.add(say("{name} used a jail card", name=words.party(news.state, event.player)))


def _card_returned(news: "News", event: JailCardReturned) -> None:
    if orders.has_paper_cards(news.state):
        news.add(orders.jail_card(news.state, event.deck, BANK))


def _card_fixed(news: "News", fix: SetJailCard) -> None:
    news.add(orders.jail_card(news.state, fix.deck, fix.holder, orders.has_paper_cards(news.state)))


def _laps_fixed(news: "News", fix: SetLapped) -> None:
    for sentence in orders.laps(news.state, fix.players):
        news.add(sentence)


def _option(news: "News", event: OptionSet) -> None:
    tell_option(news, event)
    if event.name == "cards":
        # A jail card that is held goes from the unit's keeping to the table, or the other way.
        state = classic(news.state)
        for player, decks in enumerate(state.jail_cards):
            for deck in decks:
                news.add(orders.jail_card(state, deck, player if orders.has_paper_cards(state) else BANK))


def _jailed(news: "News", event: Jailed) -> None:
    if event.why == "doubles":
        token, own = words.token(news.state, event.token), words.own_jail(news.state)
        order = phrase("Three doubles! Put {token} in {jail}") if own else phrase("Three doubles! Put {token} in Jail")
        news.add(say(order, token=token, jail=own))
    else:
        tell_jailing(news, event)


def _missed(news: "News", event: Missed) -> None:
    news.add(say("No doubles ({misses} of {tries})", misses=event.misses, tries=jail.TRIES), MINOR)


def _too_early(news: "News", event: TooEarlyToBuy) -> None:
    news.add(say("Pass GO before buying"), MINOR)


def _went_out(news: "News", event: WentOut) -> None:
    name, token = words.party(news.state, event.player), words.token(news.state, event.player)
    if event.why == "bankrupt" and name == token:
        news.add(say("Bankrupt! Take {token} off", token=token))
    elif event.why == "bankrupt":
        news.add(say("{name} is bankrupt. Take {token} off", name=name, token=token))
    else:
        news.add(say("{name} leaves. Take {token} off", name=name, token=token))


TELLERS: "Tellers" = {
    ThrewForRent: tell_roll,
    ThrewSpeedDie: entrances.tell_speed_die,
    BankerLed: entrances.tell_speed_die,
    Built: _built,
    SetBrokenUp: _broken_up,
    BuildingAuction: _building_auction,
    Paid: _payment,
    MortgageKept: _mortgage_kept,
    SetMortgage: _mortgage_fixed,
    CardRead: _card_read,
    JailCardsGiven: _cards_given,
    JailCardUsed: _card_used,
    JailCardReturned: _card_returned,
    SetJailCard: _card_fixed,
    SetLapped: _laps_fixed,
    OptionSet: _option,
    Jailed: _jailed,
    Missed: _missed,
    TooEarlyToBuy: _too_early,
    WentOut: _went_out,
}
_RAISED = {"mortgage": phrase("{name} borrows {sum}"), "sell": phrase("{name} gets {sum} back")}
PURPOSES = {
    "tax": phrase("for tax"),
    "card": phrase("for a card"),
    "double-ones": phrase("for double ones!"),
    "parking": phrase("for parking"),
    "build": phrase("for building"),
    "sell": phrase("for buildings sold"),
    "mortgage": phrase("for mortgaging"),
    "unmortgage": phrase("to pay off"),
    "interest": phrase("as interest"),
    "estate": phrase("from a player who is out"),
}
