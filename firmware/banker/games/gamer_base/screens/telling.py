"""Words for a Gamer box's events. Orders, changes of a purse and whatever an ability did must be read."""

from banker.games.gamer_base.rules import bosses, events
from banker.games.gamer_base.rules.commands import JoinWithTeam, SetBossCard
from banker.games.gamer_base.rules.moves import MOVING
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import coin_news, terms
from banker.rules.commands import MoveMoney
from banker.rules.events import Corrected, Forgiven, Jailed, Missed, Moved, NoRent, Paid, Started
from banker.rules.notes import BANK
from banker.ui.screens.play import fix_news
from banker.ui.screens.play.news import count_out, tell_start
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import DETAIL, MAJOR, MINOR, Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.screens.play.news import News

_BESIDE_THE_DICE = 20  # letters
# What to say of an ability or a prize that had nothing to act on. Each box has its own names for these prizes.
_IN_VAIN = {"yoshi": phrase("Star: no coins to pick up"), "dash": phrase("Star: no coins to drop")}
NO_DEED_LEFT = phrase("Prize: no deed is left")
NO_DEED_TO_BUY = phrase("Prize: no deed to buy")
NO_DEEDS_TO_SWAP = phrase("Prize: no deeds to swap")
NOBODY_TO_SEND = phrase("Prize: nobody to send")


def _started(news: "News", event: Started) -> None:
    state = as_gamer(news.state)
    for boss in bosses.every(state.board):
        if bosses.holder(state, boss.id) == bosses.GONE:
            news.add(terms.boss_order(state, boss.id, bosses.GONE))
    tell_start(news, event)


def _rolled(news: "News", event: events.RolledBoth) -> None:
    state, number = as_gamer(news.state), event.faces[0]
    name, power = (
        words.party(state, event.player),
        terms.cause(news, event.power) if event.power else say("no Power-up"),
    )
    is_named = len(name) + len(power) <= _BESIDE_THE_DICE
    picture = terms.of_box(news).face_pictures.get(event.power, event.power)
    news.dice = Dice((number, picture) if event.power else (number,), name if is_named else "", power)
    tokens = state.tokens(event.player)
    # A bare "Move to" needs the name beside the dice.
    news.roller = tokens[0] if len(tokens) == 1 and is_named else BANK
    news.rows.append(news.dice)
    count_out(news, news.dice, event)


def _die_rolled(news: "News", event: events.DieRolled) -> None:
    """A roll for coins shows in its sum, so only the others are a must."""
    if event.why in MOVING:
        news.add(say("Extra move: rolled {number}", number=event.number))
        return
    name = words.party(news.state, event.player)
    news.rows.append(Dice((event.number,), say("{name}: {number}", name=name, number=event.number)))
    if terms.cause(news, event.why):
        news.rows[-1].rank = MINOR if news.dice else MAJOR


def _moved(news: "News", event: Moved) -> None:
    """Only where a token ends up is an order."""
    state, later = news.state, news.events[news.place + 1 :]
    token, place = words.token(state, event.token), words.spot(state, event.space)
    if any(isinstance(other, (Moved, Jailed)) and other.token == event.token for other in later):
        news.add(
            say("Landed on {place}", place=printed.place(state.board, state.board.spaces[event.space].name)), MINOR
        )
    elif event.why == "correct":
        news.add(say("Put {token} on {place}", token=token, place=place))
    elif event.token == news.roller:
        news.add(say("Move to {place}", place=place))
    else:
        news.add(say("Move {token} to {place}", token=token, place=place))


def _skips_given(news: "News", event: events.SkipsGiven) -> None:
    who, count = coin_news.several(news.state, event.players), len(event.players)
    if event.why == "star":
        news.add(say_count("Star: {who} skips the next Power-up", "Star: {who} skip the next Power-up", count, who=who))
    else:
        news.add(say_count("{who} skips the next Power-up", "{who} skip the next Power-up", count, who=who))


def _star_used(news: "News", event: events.StarUsed) -> None:
    """Most Stars are told by what they do."""
    token = words.token(news.state, event.token)
    if event.borrowed:
        news.add(
            say("{token} uses {other}'s Star", token=token, other=terms.character(news.state.board, event.character))
        )
    else:
        news.add(say("{token} uses a Star", token=token), DETAIL)
    if not any(isinstance(later, events.InVain) for later in news.events[news.place + 1 : news.place + 2]):
        news.add(say(terms.of_box(news).star_news.get(event.character, "")))


def _in_vain(news: "News", event: events.InVain) -> None:
    news.add(say(_IN_VAIN.get(event.why, "") or terms.of_box(news).in_vain.get(event.why, "")))


def _power_used(news: "News", event: events.PowerUsed) -> None:
    """What the face does is told under its name."""
    face = terms.cause(news, event.face)
    news.add(say("{face} (boosted)", face=face) if event.boosted else face, DETAIL)


def _swapped(news: "News", event: events.Swapped) -> None:
    board = news.state.board
    news.add(
        say("Swap {old} for {new}", old=terms.character(board, event.was), new=terms.character(board, event.character))
    )


def _turned_over(news: "News", event: events.TurnedOver) -> None:
    news.add(terms.turning_order(as_gamer(news.state), event.token, event.side == "down"))


def _token_used(news: "News", event: events.TokenUsed) -> None:
    news.add(say("{token} takes the turn", token=words.token(news.state, event.token)), DETAIL)


def _missed(news: "News", event: Missed) -> None:
    news.add(say("{token} missed", token=words.token(news.state, event.token)))


def _no_rent(news: "News", event: NoRent) -> None:
    news.add(say("Mine: no rent") if news.state.level_of(event.player) else say("Yours: no rent"), MINOR)


def _cannot_fight(news: "News", event: events.CannotFight) -> None:
    name = words.party(news.state, event.player)
    news.add(say("{name} is in Jail", name=name) if event.why == "jail" else say("{name} cannot pay", name=name), MINOR)


def _boss_card_set(news: "News", fix: SetBossCard) -> None:
    news.add(terms.boss_order(as_gamer(news.state), fix.boss, fix.holder))


def _corrected(news: "News", event: Corrected) -> None:
    title = terms.number_title(terms.of_box(news), news.state, event.name)
    value = terms.number_value(event.name, event.number)
    news.add(say("{title}: {value}", title=title, value=value))


def title(state: "State", event: "Event") -> str:
    """Of the step that this event opens, or nothing if the shared names will do."""
    if isinstance(event, events.DieRolled):
        return say("{name} rolled a die", name=words.party(state, event.player))
    if isinstance(event, events.TokenUsed):
        return say("{token} went", token=words.token(state, event.token))
    if isinstance(event, (events.OrderChosen, events.WentOn, events.Picked, events.Skipped)):
        return say("{name} chose", name=words.party(state, event.player))
    if isinstance(event, events.Swapped):
        return say("A swap")
    if isinstance(event, Corrected):
        return say("A number changed")
    if isinstance(event, Paid) and event.why == "sell":
        return say("{name} sold", name=words.party(state, event.payee))
    return ""


def tellers() -> "dict[type, Callable[[News, Any], None]]":
    """A new table, which a box adds its own to."""
    return {
        Started: _started,
        events.RolledBoth: _rolled,
        events.DieRolled: _die_rolled,
        Moved: _moved,
        Paid: coin_news.tell_paid,
        Forgiven: coin_news.tell_forgiven,
        events.SkipsGiven: _skips_given,
        events.StarUsed: _star_used,
        events.InVain: _in_vain,
        events.PowerUsed: _power_used,
        events.Swapped: _swapped,
        events.TurnedOver: _turned_over,
        events.TokenUsed: _token_used,
        Missed: _missed,
        NoRent: _no_rent,
        events.CannotFight: _cannot_fight,
        Corrected: _corrected,
        SetBossCard: _boss_card_set,
        MoveMoney: coin_news.tell_money_fix,
        JoinWithTeam: fix_news.tell_joining,
    }
