"""What a Gamer box's things are called, wherever they come up."""

from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.numbers import deeds_of
from banker.games.gamer_base.rules.state import character_name
from banker.rules.notes import BANK
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.games.gamer_base.screens.game_prompts import GamerPrompts
    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.state import State
    from banker.ui.screens.play.news import News

# By a payment's `why`, which may be a face of the Power-up die. Each box has more.
_CAUSES = {
    "coins": phrase("Coins"),
    "green-shell": phrase("Green Shell"),
    "salary": phrase("GO"),
    "star": phrase("Star"),
    "steal": phrase("Star"),
    "ability": phrase("Star"),
    "thwomp": phrase("Thwomp"),
    "bonus": phrase("Prize"),
}


def of_box(teller: "Panel | News") -> "GamerPrompts":
    """The open box's own words."""
    return teller.prompts  # type: ignore[return-value]


def cause(teller: "Panel | News", why: str) -> str:
    """Empty for a payment that is told in a sentence of its own."""
    return cause_in(of_box(teller), why)


def cause_in(prompts: "GamerPrompts", why: str) -> str:
    return say(_CAUSES.get(why, "") or prompts.causes.get(why, ""))


def character(board: "Board", which: str) -> str:
    return printed.token(character_name(board, which))


def boss_name(state: "GamerState", boss: str) -> str:
    """In a box where Bowser is a character, the last boss is his son."""
    name = printed.title(bosses.named(state.board, boss).name)
    playable = boss in state.board.parts["boxes"][state.box][1] or any(boss in team for team in state.teams)
    return say("{name} Jr.", name=name) if playable else name


def boss_order(state: "GamerState", boss: str, holder: int) -> str:
    name = boss_name(state, boss)
    if holder >= 0:
        return say("{name} gets the {boss} card", name=words.party(state, holder), boss=name)
    return say("Put the {boss} card back", boss=name) if holder == BANK else say("Put the {boss} card away", boss=name)


def turning_order(state: "GamerState", token: int, face_down: bool) -> str:
    name = words.token(state, token)
    return say("Turn {token} face down", token=name) if face_down else say("Turn {token} face up", token=name)


def number_title(prompts: "GamerPrompts", state: "State", name: str) -> str:
    """Of one of the numbers that a family can correct."""
    kind, _, which = name.partition(":")
    if kind == "side":
        return say("First on side {side}", side=int(which) + 1)
    if name in prompts.number_titles:
        return say(prompts.number_titles[name])
    # Older saves name a whole set.
    deed = words.place(state, int(which)) if which.isdigit() else words.colour(state, deeds_of(state.board, name)[0])
    return say("{deed} price", deed=deed) if kind == "price" else say("{deed} rent", deed=deed)


def number_value(name: str, number: int) -> str:
    if name.startswith("side"):
        return say("Star") if number else say("Pipe")
    return str(number)
