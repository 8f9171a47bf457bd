"""Kart in a plain turn: its own words, and the news of bananas and races."""

from banker.games.gamer_base.rules import bosses, events
from banker.games.gamer_base.rules.commands import SetBossCard
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import telling, terms
from banker.games.gamer_base.screens.game_prompts import GamerPrompts
from banker.games.kart.rules.notes import BananaMoved, Entering, PowerDie, PowerRolled, RaceFinished, Racing, SetBanana
from banker.games.kart.rules.state import as_kart
from banker.rules.events import Fixed, Jailed, Moved, Paid
from banker.ui import pictures
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import DETAIL, Dice, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.state import GamerState
    from banker.panel import Panel
    from banker.rules.notes import Event, Task
    from banker.rules.state import State
    from banker.ui.moments import Told
    from banker.ui.screens.play.news import News
    from banker.ui.widgets.screen import Screen

_STARTING_LIGHTS = ((659, 70), (0, 50), (659, 70), (0, 50), (1319, 380))
_BANANA = ((1568, 35), (1319, 35), (1047, 35), (784, 90))
_BANANA_ORDERS = {
    "put": phrase("Put a banana on {place}"),
    "cleared": phrase("Take the banana off {place}"),
    "slip": phrase("Slip! Take the banana off {place}"),
}
_PLACES = (
    phrase("{first} wins!"),
    phrase("1st\t{first}, 2nd\t{second}"),
    phrase("1st\t{first}, 2nd\t{second}, 3rd\t{third}"),
)


class KartPrompts(GamerPrompts):
    causes = {
        "spiny-shell": phrase("Spiny Shell"),
        "lightning": phrase("Lightning"),
        "banana": phrase("Banana"),
        "block": phrase("Item Box"),
    }
    fees = {"race": phrase("{payer} races for {coins}")}
    abilities = {
        "mario": phrase("Collect 3, move again"),
        "luigi": phrase("Jump to a deed for sale"),
        "peach": phrase("One more Power-up"),
        "toad": phrase("Drop coins to move"),
        "bowser": phrase("Steal 4 from one"),
        "yoshi": phrase("Take all dropped coins"),
        "rosalina": phrase("Go to the next Star"),
        "donkey-kong": phrase("Bananas on your deeds"),
        "metal-mario": phrase("Others skip a Power-up"),
        "shy-guy": phrase("Hop ahead or back"),
    }
    star_news = {"peach": phrase("Star: one more Power-up")}
    in_vain = {
        "star": phrase("This Star does not act"),
        "jump": phrase("Star: no deed is for sale"),
        "two-bananas": phrase("Star: no room for a banana"),
        "banana": phrase("No room for a banana"),
        "own-banana": phrase("Prize: no room for a banana"),
        "cheapest": telling.NO_DEED_LEFT,
        "buy-out": telling.NO_DEED_TO_BUY,
        "swap": telling.NO_DEEDS_TO_SWAP,
        "jail": telling.NOBODY_TO_SEND,
        "rerun": phrase("Prize: no race to run again"),
        "no-entrant": phrase("Nobody races"),
    }
    effects = {
        "further": (
            phrase("No coins: go {number} further,\nto {landing}"),
            phrase("Take the coins and go\nto {landing}"),
            phrase("3 coins"),
        ),
        "jump": (phrase("Star: jump there.\nIt costs {price}"), phrase("Stay on the Star")),
        "steal": (phrase("Star: steal 4\nThey have {has}"), ""),
        "glide": (phrase("Star: go on\nto {landing}"), phrase("Stay on the Star")),
        "banana": (phrase("Banana: leave it on\n{where}"), phrase("Leave no banana")),
        "clear": (phrase("Clear the banana for 3 on\n{where}"), phrase("Clear none, and\nleave a new banana")),
        "clear-more": (phrase("Clear the banana for 3 on\n{where}"), phrase("Clear no more")),
        "rerun": (phrase("Race again for {points} points\n{owner} has the card"), ""),
    }
    number_titles = {
        "points:race-2": phrase("Turnpike points"),
        "hop": phrase("Shy Guy's hop"),
        "drop": phrase("Shy Guy's Shell"),
    }
    number_fixes = {"points": phrase("Fix points"), "hop": phrase("Fix hop"), "drop": phrase("Fix Shell")}
    face_pictures = {"banana": "peel"}
    tunes = {events.BossAppeared: _STARTING_LIGHTS, BananaMoved: _BANANA}
    lucky_events = (events.DieRolled, PowerRolled)

    def moment(self, state: "State", event: "Event") -> "Told | None":
        if isinstance(event, RaceFinished):
            return "set", (pictures.of_party(state, event.placed[0]), "race", "cup")
        if isinstance(event, BananaMoved):
            return "", ("slip", pictures.of_space(state, event.space))
        return ("", ("race",)) if isinstance(event, events.BossAppeared) else super().moment(state, event)

    def step_title(self, state: "State", events: "Sequence[Event]") -> str:
        first = events[0]
        if isinstance(first, Paid) and first.why == "race":
            return say("{name} entered", name=words.party(state, first.payer))
        if isinstance(first, PowerRolled):
            return say("{name} rolled a die", name=words.party(state, first.player))
        if isinstance(first, Fixed) and isinstance(first.fix, (SetBossCard, SetBanana)):
            return say("Fix: a banana") if isinstance(first.fix, SetBanana) else say("Fix: a race card")
        return telling.title(state, first)

    def on_the_board(self, state: "GamerState") -> list[Row]:
        bananas = [Row(words.spot(state, space), say("banana")) for space in as_kart(state).bananas]
        return super().on_the_board(state) + bananas


def banana_order(state: "State", space: int, how: str) -> str:
    return say(_BANANA_ORDERS[how], place=words.spot(state, space))


def _race(panel: "Panel", task: "Task") -> "Screen":
    from banker.games.kart.screens import racing

    return racing.SCREENS[type(task)](panel, task)


def _banana_moved(news: "News", event: BananaMoved) -> None:
    """A token that stays where it slipped shows which banana is meant."""
    if event.how == "slip" and not any(isinstance(later, (Moved, Jailed)) for later in news.events[news.place :]):
        news.add(say("Slip! Pick up the banana"))
    else:
        news.add(banana_order(news.state, event.space, event.how))


def _power_rolled(news: "News", event: PowerRolled) -> None:
    name, face = words.party(news.state, event.player), event.face
    if face:
        news.rows.append(Dice((PROMPTS.face_pictures.get(face, face),), name, terms.cause(news, face)))
    else:
        news.add(say("{name} misses this Power-up", name=name))


def _race_began(news: "News", event: events.BossAppeared) -> None:
    news.add(say("Race: {race}", race=printed.title(bosses.named(news.state.board, event.boss).name)), DETAIL)


def _race_finished(news: "News", event: RaceFinished) -> None:
    names = [words.party(news.state, player) for player in event.placed]
    news.add(say(_PLACES[len(names) - 1], **dict(zip(("first", "second", "third"), names))))
    news.add(terms.boss_order(as_gamer(news.state), event.boss, event.placed[0]))


def _nobody_raced(news: "News", event: events.BossEscaped) -> None:
    news.add(say("Nobody races"))
    news.add(terms.boss_order(as_gamer(news.state), event.boss, bosses.GONE), joined=True)


PROMPTS = KartPrompts(
    {Entering: _race, Racing: _race, PowerDie: _race},
    {
        BananaMoved: _banana_moved,
        PowerRolled: _power_rolled,
        events.BossAppeared: _race_began,
        RaceFinished: _race_finished,
        events.BossEscaped: _nobody_raced,
    },
    phrase("With the last race"),
)
