"""Words for the shared fixes, a late player and going back. The events that follow a fix are told as in play."""

from banker.rules.commands import Join, SetTurn
from banker.rules.events import DebtCalledOff, SaleCalledOff, SeatSet, WentBack
from banker.ui.text import printed, words
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.screens.game_prompts import Tellers
    from banker.ui.screens.play.news import News


def _went_back(news: "News", event: WentBack) -> None:
    has_rounds = news.state.game.has_board
    news.add(say("Went back to round {round}", round=event.rounds + 1) if has_rounds else say("Went back"))
    news.place = len(news.events)  # The payments only square the ledger.


def tell_joining(news: "News", join: Join) -> None:
    state, paid = news.state, news.payments("start") + news.payments("fix")
    player = paid[0].payee
    seated = [other for other in state.players() if other < player] or [0]
    news.add(say("{name} joins with {sum}", name=words.party(state, player), sum=words.money(state, paid[0].amount)))
    news.add(say("Put {token} on {place}", token=printed.token(join.piece), place=words.place(state, 0)))
    news.add(
        say("Sit between {left} and {right}", left=words.party(state, seated[-1]), right=words.party(state, seated[0]))
    )


def _turn_set(news: "News", fix: SetTurn) -> None:
    news.add(say("It is {name}'s turn", name=words.party(news.state, fix.player)))


def _seat_set(news: "News", event: SeatSet) -> None:
    name = words.party(news.state, event.player)
    news.add(say("I play {name} now", name=name) if event.level else say("{name} is yours again", name=name))


def _sale_off(news: "News", event: SaleCalledOff) -> None:
    news.add(say("No sale of {deed}", deed=words.place(news.state, event.deed)))


def _debt_off(news: "News", event: DebtCalledOff) -> None:
    state = news.state
    news.add(
        say("{name} need not pay {sum}", name=words.party(state, event.player), sum=words.money(state, event.amount))
    )


TELLERS: "Tellers" = {
    WentBack: _went_back,
    Join: tell_joining,
    SetTurn: _turn_set,
    SeatSet: _seat_set,
    SaleCalledOff: _sale_off,
    DebtCalledOff: _debt_off,
}
