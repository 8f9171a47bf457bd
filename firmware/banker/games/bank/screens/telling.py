"""A payment in words: its receipt, its story and its line in the log."""

from banker.games.bank.rules.commands import JoinWithCash
from banker.games.bank.rules.events import Transferred
from banker.games.bank.rules.transfers import held
from banker.rules.events import Paid, Started, TimeShort
from banker.rules.notes import BANK, EACH
from banker.ui.screens.play.news import tell_payment
from banker.ui.text import printed, words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.rows import DETAIL, Big, Row, one_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State
    from banker.ui.screens.game_prompts import Tellers
    from banker.ui.screens.play.news import News


def subject(state: "State", party: int) -> str:
    return say("Everyone") if party == EACH else words.party(state, party)


def large_sum(state: "State", amount: int, *parties: int) -> Big:
    coins = "" if state.board.currency else say_count("coin", "coins", amount)
    # Translators: Beside a sum that each player pays or gets.
    return Big(words.figure(state, amount), coins, say("each") if EACH in parties else "")


def receipt(state: "State", transfer: Transferred) -> list[Row]:
    """Where everyone paid or was paid, the next page has their balances."""
    parties = (transfer.payer, transfer.payee)
    who = say("{payer} paid {payee}", payer=subject(state, transfer.payer), payee=words.party(state, transfer.payee))
    rows = [one_line(who), large_sum(state, transfer.amount, *parties)]
    for party in parties:
        if party not in (BANK, EACH):
            rows.append(Row(words.party(state, party), words.figure(state, held(state, party))))
    return rows


def title(state: "State", transfer: Transferred) -> str:
    """The longer name is cut until the line fits."""
    names = [subject(state, transfer.payer), words.party(state, transfer.payee)]
    while True:
        line = say(
            "{payer} paid {payee} {sum}", payer=names[0], payee=names[1], sum=words.figure(state, transfer.amount)
        )
        longer = int(len(names[1]) >= len(names[0]))
        if len(line) <= words.LETTERS or not names[longer]:
            return line
        names[longer] = names[longer][:-1]


def time_left(event: TimeShort) -> str:
    return say("{minutes} min left", minutes=event.minutes)


def _time_short(news: "News", event: TimeShort) -> None:
    news.add(time_left(event))


def _opened(news: "News", event: Started) -> None:
    news.add(say("The bank opened"), DETAIL)


def _payment(news: "News", paid: Paid) -> None:
    state = news.state
    if paid.why == "transfer":
        payer, payee = subject(state, paid.payer), words.party(state, paid.payee)
        news.add(say("{payer} paid {payee} {sum}", payer=payer, payee=payee, sum=words.money(state, paid.amount)))
    else:
        tell_payment(news, paid)


def _joined(news: "News", join: JoinWithCash) -> None:
    name = printed.player(news.state.board.tokens, join.name)
    news.add(say("{name} joins with {sum}", name=name, sum=words.money(news.state, join.cash)))


TELLERS: "Tellers" = {Started: _opened, Paid: _payment, JoinWithCash: _joined, TimeShort: _time_short}
