"""Junior's events as pictures, with few words beside them. Coins always go from left to right."""

from banker.games.junior.rules.commands import SetHolder
from banker.games.junior.rules.events import CardKept
from banker.games.junior.rules.state import JAIL_CARD
from banker.rules.events import Corrected, DeedMoved, Forgiven, Freed, Jailed, Moved, NoRent, Paid, Rolled, Started
from banker.rules.notes import BANK
from banker.ui.pictures import of_party, of_space
from banker.ui.screens.play.news import tell_payment
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import DETAIL, Comic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State
    from banker.ui.screens.game_prompts import Tellers
    from banker.ui.screens.play.news import News

_PAYMENTS = {
    "rent": phrase("{payer} pays {payee}\t{coins}\trent"),
    "buy": phrase("{payer} pays {coins} for {place}"),
    "fine": phrase("{payer} pays {coins} to leave Jail"),
    "card": phrase("{payer} pays {payee} {coins} for\ta\tcard"),
}
_SHORT_NAMES = 8  # letters, of two together
_FEW_COINS = 8


def _show(news: "News", text: str, *parts: "int | str") -> None:
    news.rows.append(Comic(parts, text))


def card_picture(card: str) -> str:
    """Of a card that is kept."""
    return "key" if card == JAIL_CARD else "rocket"


def card_name(card: str) -> str:
    return say("Jail key") if card == JAIL_CARD else say("Rocket")


def marker_order(state: "State", owner: int, deeds: str) -> str:
    if owner == BANK:
        return say("No marker on {deeds}", deeds=deeds)
    return say("{name} marks {deeds}", name=words.party(state, owner), deeds=deeds)


def _started(news: "News", event: Started) -> None:
    state = news.state
    tokens = [of_party(state, player) for player in state.players()]
    _show(news, say("Put all tokens on {place}", place=words.place(state, 0)), *(tokens + ["go"]))
    for paid in news.payments("start")[:1]:
        _show(news, say("Each gets {sum}", sum=words.money(state, paid.amount)), paid.amount)


def _rolled(news: "News", event: Rolled) -> None:
    """The die is shown with its move."""
    news.add(say("{name} rolled {number}", name=words.party(news.state, event.player), number=event.faces[0]), DETAIL)


def _moved(news: "News", event: Moved) -> None:
    state, space = news.state, event.space
    parts: list[int | str] = [of_party(state, event.token), "arrow"]
    before, sentence = news.events[news.place - 1], phrase("Move {token} to {place}")
    is_rolled = isinstance(before, Rolled)
    if isinstance(before, Rolled):
        parts[1] = f"die-{before.faces[0]}"
        if words.has_twin(state, space):
            sentence = phrase("Move to {place}")
    has_salary = bool(news.payments("salary"))
    if has_salary:
        parts[1 + is_rolled :] = ["go", state.board.salary]
        sentence = phrase("GO +{coins}, on to {place}")
        if not is_rolled:
            sentence = phrase("GO +{coins}. Move {token} to {place}")
    if state.board.spaces[space].kind == "go_to_jail":
        sentence = phrase("Landed on {place}")
    if has_salary and not space:
        sentence = phrase("Move {token} to {place}. Take\t{coins}")
    else:
        parts.append(of_space(state, space))
    place = words.spot(state, space)
    _show(news, say(sentence, token=words.token(state, event.token), place=place, coins=state.board.salary), *parts)
    news.sum_up("", 1 + has_salary)


def _paid(news: "News", paid: Paid) -> None:
    state, run = news.state, news.run_of_payments(paid.why)
    if not run or paid.why not in _PAYMENTS:
        tell_payment(news, paid)
        return
    news.note_cash(paid)
    payer, payee = words.party(state, paid.payer), words.party(state, paid.payee)
    parts: list[int | str] = [of_party(state, paid.payer), paid.amount, "arrow", of_party(state, paid.payee)]
    sentence, is_bought = _PAYMENTS[paid.why], _is_bought(news, news.place)
    if is_bought:
        parts = parts[1:] + ["flag"]
        # Translators: The player puts their marker on the place. A tab is a space that keeps two words on one line.
        sentence = phrase("{payer} pays {coins}, marks\tit")
        if paid.payee != BANK:
            sentence = phrase("{payer} pays {payee} {coins}, marks\tit")
    elif len(run) > 1:
        parts[:2] = ["everyone", len(run) * paid.amount]
        sentence = phrase("{count} players pay {payee} {coins} each")
        news.sum_up("", len(run))
    elif paid.why == "rent" and (len(payer + payee) > _SHORT_NAMES or paid.amount > _FEW_COINS):
        sentence = phrase("Rent: {coins} to {payee}")
    place = words.place(state, paid.space)
    _show(news, say(sentence, payer=payer, payee=payee, coins=paid.amount, count=len(run), place=place), *parts)
    news.rows[-1].joined = is_bought


def _is_bought(news: "News", place: int) -> bool:
    """Whether the event there pays in full for the place that a token has just come to."""
    kinds = [type(event) for event in news.events]
    paid = news.events[place]
    return isinstance(paid, Paid) and paid.why == "buy" and Moved in kinds and DeedMoved in kinds[place:]


def _marked(news: "News", event: DeedMoved) -> None:
    state = news.state
    if not _is_bought(news, news.place - 1):
        order = marker_order(state, event.owner, words.place(state, event.deed))
        whose = ("arrow", "bank") if event.owner == BANK else ("flag", of_party(state, event.owner))
        _show(news, order, of_space(state, event.deed), *whose)


def _no_rent(news: "News", event: NoRent) -> None:
    whose = say("Mine: no rent") if news.state.level_of(event.player) else say("Yours: no rent")
    _show(news, whose, of_space(news.state, event.deed), "flag", of_party(news.state, event.player))


def _jailed(news: "News", event: Jailed) -> None:
    state = news.state
    order = say("Put {token} in Jail", token=words.token(state, event.token))
    _show(news, order, of_party(state, event.token), "arrow", "jail")


def _freed(news: "News", event: Freed) -> None:
    state = news.state
    way = "key" if event.why == "card" else "arrow"
    _show(
        news, say("{token} is free", token=words.token(state, event.token)), "jail", way, of_party(state, event.token)
    )


def _cannot_pay(news: "News", event: Forgiven) -> None:
    state = news.state
    short = say("{name} is {coins} short", name=words.party(state, event.payer), coins=event.amount)
    _show(news, short, of_party(state, event.payer), "sad")


def _card_kept(news: "News", event: "CardKept | SetHolder") -> None:
    state = news.state
    sentence = phrase("{name} keeps the Jail key") if event.card == JAIL_CARD else phrase("{name} keeps the Rocket")
    text = say(sentence, name=words.party(state, event.holder))
    _show(news, text, card_picture(event.card), "arrow", of_party(state, event.holder))


def _corrected(news: "News", event: Corrected) -> None:
    deed = int(event.name.split(":")[1])
    text = say("{deed} costs {sum}", deed=words.place(news.state, deed), sum=event.number)
    _show(news, text, of_space(news.state, deed), event.number)


TELLERS: "Tellers" = {
    Started: _started,
    Rolled: _rolled,
    Moved: _moved,
    Paid: _paid,
    DeedMoved: _marked,
    NoRent: _no_rent,
    Jailed: _jailed,
    Freed: _freed,
    Forgiven: _cannot_pay,
    CardKept: _card_kept,
    SetHolder: _card_kept,
    Corrected: _corrected,
}
