"""Words for coins that change hands. They are short, since they share a screen with the rest of a turn."""

from banker.games.gamer_base.rules.events import StarUsed
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import terms
from banker.rules.events import Forgiven, Paid
from banker.rules.notes import FLOOR
from banker.ui.screens.play.news import tell_payment
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import DETAIL, MINOR, MUST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.commands import MoveMoney
    from banker.rules.state import State
    from banker.ui.screens.play.news import News

# A deed that was bought is named by the order that follows.
_PAID = {
    "rent": phrase("{payer} paid {payee} {coins} rent"),
    "buy": phrase("{payer} paid {coins}"),
    "auction": phrase("{payer} paid {payee} {coins}"),
}


def several(state: "State", players: "Sequence[int]") -> str:
    if len(players) == len(state.names) - 1 > 1:
        # Translators: It stands for a list of names, as the subject of a sentence.
        return say("others")
    return words.listed([words.party(state, player) for player in players])


def tell_paid(news: "News", paid: Paid) -> None:
    state, why = news.state, paid.why
    if why == "start":
        tell_payment(news, paid)
        return
    news.note_cash(paid)
    sentence = _PAID.get(why) or terms.of_box(news).fees.get(why)
    if sentence:
        payer, payee = words.party(state, paid.payer), words.party(state, paid.payee)
        text = say(sentence, payer=payer, payee=payee, coins=paid.amount)
        if why == "rent" and _is_crowded(news):
            news.add(text, DETAIL)
        elif why == "rent" and len(text) > words.LETTERS:
            news.add(say("Rent: {payee} +{coins}", payee=payee, coins=paid.amount))
        else:
            news.add(text)
        if why == "rent":
            news.add(say("for {place}", place=words.place(state, paid.space)), MINOR, True)
    elif terms.cause(news, why) or why == "pick-up":
        _by_cause(news, paid)
    elif FLOOR not in (paid.payer, paid.payee):  # Those only follow a Pipe and a Star that have changed places.
        tell_payment(news, paid)


def _is_crowded(news: "News") -> bool:
    """Whether the face that hits everyone changes so many purses that a rent has to share its line."""
    blast = as_gamer(news.state).game.blast
    hit = {event.payer for event in news.payments(blast)}
    return len(hit) > 4 and len(hit | {event.payer for event in _let_off(news, blast)}) == len(news.state.names) - 1


def _let_off(news: "News", why: str) -> list[Forgiven]:
    return [event for event in news.events if isinstance(event, Forgiven) and event.why == why]


def _by_cause(news: "News", paid: Paid) -> None:
    """All that one cause did is told at its first payment, with one total for each player."""
    state = news.state
    alike = [other for other in news.payments(paid.why) if other.payee == paid.payee]
    if paid is not alike[0]:
        return
    if paid.payer >= 0:
        _losses(news, alike)
    else:
        _gains(news, paid)
    if FLOOR in (paid.payer, paid.payee):
        places = [words.spot(state, space) for space in sorted({other.space for other in alike})]
        news.add(say("on {places}", places=words.listed(places)), DETAIL)


def _gains(news: "News", first: Paid) -> None:
    """All that a player got from the bank and the board is one sentence, with a total for each cause."""
    name, causes = words.party(news.state, first.payee), []
    totals: dict[str, int] = {}
    for paid in news.events:
        if not isinstance(paid, Paid) or paid.payer >= 0 or paid.payee != first.payee:
            continue
        if terms.cause(news, paid.why) or paid.why == "pick-up":
            causes += [] if paid.why in totals else [paid.why]
            totals[paid.why] = totals.get(paid.why, 0) + paid.amount
    why = first.why
    if why != causes[0]:
        return
    by_star = any(isinstance(other, StarUsed) and other.character == "yoshi" for other in news.events)
    if len(causes) > 1:
        # Translators: Of coins that were picked up, as in "Mario: GO +2, found +3".
        found = say("Star") if by_star else say("found")
        parts = [say("{cause}\t+{coins}", cause=terms.cause(news, why) or found, coins=totals[why]) for why in causes]
        news.add(say("{name}: {gains}", name=name, gains=", ".join(parts)))
    elif why != "pick-up":
        news.add(say("{cause}: {name} +{coins}", cause=terms.cause(news, why), name=name, coins=totals[why]))
    elif by_star:
        news.add(say("Star: {name} picks up {coins}", name=name, coins=totals[why]))
    else:
        news.add(say("{name} picks up {coins}", name=name, coins=totals[why]))


def _losses(news: "News", payments: list[Paid]) -> None:
    state, why, taker = as_gamer(news.state), payments[0].why, payments[0].payee
    cause = terms.cause(news, why)
    lost = [sum(paid.amount for paid in payments if paid.payer == player) for player in range(len(state.names))]
    hit = {paid.payer for paid in payments} | {other.payer for other in _let_off(news, why)}
    if (why == state.game.blast or taker >= 0) and taker not in hit and len(hit) == len(lost) - 1 > 1:
        # The balances show who had too few.
        sums = [str(coins) for coins in sorted({lost[player] for player in hit}, reverse=True)]
        each = sums[0] if len(sums) == 1 else say("{most} or {least}", most=", ".join(sums[:-1]), least=sums[-1])
        rent = sum(paid.amount for paid in news.payments("rent"))
        if taker >= 0:
            name = words.party(state, taker)
            news.add(say("{cause}: all pay {name} {coins}", cause=cause, name=name, coins=each))
        elif rent and _is_crowded(news):
            news.add(say("Rent {rent}. {cause}: -{coins}", rent=rent, cause=cause, coins=each))
        else:
            news.add(say("{cause}: others drop {coins}", cause=cause, coins=each))
        return
    for coins in sorted(set(lost) - {0}, reverse=True):
        players = [player for player, own in enumerate(lost) if own == coins]
        who, count = several(state, players), len(players)
        if 1 < count == len(lost) - 2 and coins < max(lost):  # All but the one who was just named.
            who = say("others")
        if taker == FLOOR:
            text = _drops(cause, who, count, coins)
            if len(text) > words.LETTERS and why.endswith("shell"):
                cause = say("Shell")
                text = _drops(cause, who, count, coins)
            if len(text) > words.LETTERS and count == 1:
                text = say("{cause}: {who}\t-{coins}", cause=cause, who=who, coins=coins)
        elif why in state.game.faces and count == 1:  # Only the player who rolled it can be the taker.
            text = say("{cause}: {coins} from {who}", cause=cause, who=who, coins=coins)
        else:
            text = say_count(
                "{cause}: {name} takes {coins} from {who}",
                "{cause}: {name} takes {coins} each from {who}",
                count,
                cause=cause,
                name=words.party(state, taker),
                coins=coins,
                who=who,
            )
        news.add(text)


def _drops(cause: str, who: str, count: int, coins: int) -> str:
    return say_count(
        "{cause}: {who} drops\t{coins}", "{cause}: {who} drop\t{coins}", count, cause=cause, who=who, coins=coins
    )


def tell_forgiven(news: "News", event: Forgiven) -> None:
    """Where nothing could be paid, this is all that shows of a hit."""
    alike = _let_off(news, event.why)
    if event is not alike[0]:
        return
    players = sorted({other.payer for other in alike})
    # Translators: The cause of a debt that could not be paid, before a colon.
    cause = terms.cause(news, event.why) or (say("Rent") if event.why == "rent" else say("Let off"))
    who = several(news.state, players)
    news.add(
        say_count(
            "{cause}: {who} has no more coins", "{cause}: {who} have no more coins", len(players), cause=cause, who=who
        ),
        MINOR if news.payments(event.why) else MUST,
    )


def tell_money_fix(news: "News", fix: "MoveMoney") -> None:
    """Any that leaves the board's coins alone is told by its payment."""
    if FLOOR not in (fix.payer, fix.payee):
        return
    state = news.state
    coins, place = words.money(state, fix.amount), words.spot(state, fix.space)
    if fix.payee == FLOOR:
        news.add(say("{name} drops {sum} on {place}", name=words.party(state, fix.payer), sum=coins, place=place))
    else:
        news.add(say("{name} takes {sum} off {place}", name=words.party(state, fix.payee), sum=coins, place=place))
