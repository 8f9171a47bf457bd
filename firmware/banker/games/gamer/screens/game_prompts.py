"""The 2017 box in a plain turn: its own words, and the news of a boss."""

from banker.games.gamer.rules.notes import BossFight, CardFollowed, Following, Fought
from banker.games.gamer_base.rules import bosses, events
from banker.games.gamer_base.rules.commands import SetBossCard
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import telling, terms
from banker.games.gamer_base.screens.game_prompts import GamerPrompts
from banker.rules.events import Fixed
from banker.ui import pictures
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import DETAIL, MINOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.moments import Told
    from banker.ui.screens.play.news import News
    from banker.ui.widgets.screen import Screen

_APPEARS = ((196, 140), (0, 30), (196, 140), (0, 30), (233, 140), (0, 30), (185, 380))
_ESCAPES = ((784, 60), (659, 60), (523, 60), (392, 60), (262, 160))


class MarioPrompts(GamerPrompts):
    causes = {
        "red-shell": phrase("Red Shell"),
        "blooper": phrase("Blooper"),
        "pow": phrase("POW"),
        "block": phrase("? Block"),
        "fireball": phrase("Star"),
        "card": phrase("Card"),
        "stakes": phrase("Prize"),
    }
    fees = {"fight": phrase("{payer} paid {coins} to fight")}
    abilities = {
        "mario": phrase("Collect a roll + 5"),
        "peach": phrase("Collect your rents"),
        "yoshi": phrase("Take all dropped coins"),
        "donkey-kong": phrase("Steal 3 from each"),
        "wario": phrase("Drop coins to move"),
        "fire-mario": phrase("Next two drop 4"),
        "diddy-kong": phrase("Hop 1, 2 or 3 spaces"),
        "toad": phrase("Collect 5, move again"),
        "rosalina": phrase("Drop 5, take a deed"),
        "luigi": phrase("Others skip a Power-up"),
        "boo": phrase("Drop 3, borrow a Star"),
        "tanooki-mario": phrase("Go to a deed for sale"),
    }
    star_news = {"tanooki-mario": phrase("Star: on to a free deed")}
    in_vain = {
        "star": phrase("That Star is used up"),
        "peach": phrase("Star: no rents to collect"),
        "tanooki-mario": phrase("Star: no deed is for sale"),
        "rob": phrase("Star: it needs 5 coins and a deed to take"),
        "copy": phrase("Star: it needs 3 coins"),
        "larry": telling.NO_DEED_LEFT,
        "wendy": telling.NO_DEED_TO_BUY,
        "iggy": telling.NO_DEEDS_TO_SWAP,
        "ludwig": telling.NOBODY_TO_SEND,
    }
    effects = {
        "fireball": (phrase("Star: drops 4\n{where}, has {has}"), ""),
        "rob": (phrase("Star: drop 5, take\n{cheapest}"), phrase("Do not use the Star")),
        "copy": (phrase("Drop 3, use their Star\n{ability}"), phrase("Do not use the Star")),
        "sneak": (phrase("Sneak up {number} spaces\nto {landing}"), phrase("Stay where you are")),
        "own-rent": (phrase("Take its rent: {rent}"), phrase("Take the usual 3 coins"), phrase("3 coins")),
    }
    number_titles = {
        "fine": phrase("Jail fine"),
        "jail-roll": phrase("Roll to leave Jail"),
        "jail-tries": phrase("Tries in Jail"),
    }
    number_fixes = {
        "price": phrase("Fix price"),
        "rent": phrase("Fix rent"),
        "side": phrase("Fix board"),
        "fine": phrase("Fix Jail"),
    }
    tunes = {events.BossAppeared: _APPEARS, events.BossEscaped: _ESCAPES}
    lucky_events = (events.DieRolled, Fought)

    def moment(self, state: "State", event: "Event") -> "Told | None":
        if isinstance(event, Fought) and event.won:
            return "", (pictures.of_party(state, event.player), "boss", "cup")
        return ("boss", ("boss",)) if isinstance(event, events.BossAppeared) else super().moment(state, event)

    def step_title(self, state: "State", events: "Sequence[Event]") -> str:
        first = events[0]
        if isinstance(first, Fought):
            return say("{name} fought", name=words.party(state, first.player))
        if isinstance(first, CardFollowed):
            return say("{name} chose", name=words.party(state, first.player))
        if isinstance(first, Fixed) and isinstance(first.fix, SetBossCard):
            return say("Fix: a boss card")
        return telling.title(state, first)


def _fight(panel: "Panel", task: BossFight) -> "Screen":
    from banker.games.gamer.screens import fight

    return fight.prompt(panel, task)


def _follow(panel: "Panel", task: Following) -> "Screen":
    from banker.games.gamer.screens import following

    return following.follow(panel, task)


def _boss_appeared(news: "News", event: events.BossAppeared) -> None:
    news.add(say("{boss} appears", boss=terms.boss_name(as_gamer(news.state), event.boss)), DETAIL)


def _fought(news: "News", event: Fought) -> None:
    state = as_gamer(news.state)
    name, boss = words.party(state, event.player), terms.boss_name(state, event.boss)
    if event.won:
        news.add(say("{name} rolled {number}: beat {boss}", name=name, number=event.number, boss=boss), DETAIL)
        news.add(terms.boss_order(state, event.boss, event.player))
    else:
        news.add(say("{name} rolled {number}: missed", name=name, number=event.number), MINOR)


def _boss_escaped(news: "News", event: events.BossEscaped) -> None:
    state = as_gamer(news.state)
    news.add(say("{boss} got away", boss=terms.boss_name(state, event.boss)))
    news.add(terms.boss_order(state, event.boss, bosses.GONE), joined=True)


PROMPTS = MarioPrompts(
    {BossFight: _fight, Following: _follow},
    {events.BossAppeared: _boss_appeared, Fought: _fought, events.BossEscaped: _boss_escaped},
    phrase("With the last boss"),
)
