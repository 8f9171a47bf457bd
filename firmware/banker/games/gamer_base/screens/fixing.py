"""What a Gamer box adds to the Fix menu, and a late player's team."""

from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.bosses import GONE, holder
from banker.games.gamer_base.rules.commands import JoinWithTeam, SetBossCard
from banker.games.gamer_base.rules.state import as_gamer, character_name
from banker.games.gamer_base.screens import terms
from banker.games.gamer_base.screens.setup import own_menus
from banker.rules.notes import BANK
from banker.ui import cards
from banker.ui.screens.dialogs import party_id
from banker.ui.screens.fix.fixing import make, parties, seat
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.going import BACK, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_PLACES = {BANK: phrase("To come"), GONE: phrase("Gone")}


def choices(title: str) -> list[Choice]:
    """`title` is what the box calls its boss cards."""
    return [Choice("fix-bosses", title, _bosses, title, note=say("Won, gone or to come"))]


def _bosses(panel: "Panel", title: str) -> "Screen":
    state = as_gamer(panel.state)
    listed = []
    for boss in bosses.every(state.board):
        who = holder(state, boss.id)
        where = say(_PLACES[who]) if who in _PLACES else words.party(state, who)
        listed.append(Choice("boss:" + boss.id, terms.boss_name(state, boss.id), _holders, boss.id, right=where))
    return Menu([heading(title)], listed)


def _holders(panel: "Panel", boss: str) -> "Screen":
    screen = parties(panel, say("Who won it?"), [], _give, boss)
    places = [Choice(party_id(place), say(_PLACES[place]), _give, boss, place) for place in (GONE, BANK)]
    screen.choices = list(screen.choices) + places
    return screen


def _give(panel: "Panel", boss: str, receiver: int) -> "Go":
    return make(panel, SetBossCard(boss, receiver), BACK)


def join(panel: "Panel", token: str) -> "Go":
    board = panel.state.board
    return _grow(panel, [board.parts["characters"][board.tokens.index(token)]], {})


def _grow(panel: "Panel", team: list[str], boosts: dict[str, str]) -> "Go":
    """Ask whatever is still unknown of the team, or else seat it."""
    state = as_gamer(panel.state)
    if not state.boosted_face(team[-1]) and team[-1] not in boosts:
        return show(own_menus(panel.menus).ask_boost, state.board, team[-1], "", Choice("", "", _boosted, team, boosts))
    if state.options["party"] == "yes" and len(team) < 3:
        return show(_ask_partner, team, boosts)
    return _seat(panel, team, boosts)


def _boosted(panel: "Panel", team: list[str], boosts: dict[str, str], face: str) -> "Go":
    return _grow(panel, team, dict(list(boosts.items()) + [(team[-1], face)]))


def _ask_partner(panel: "Panel", team: list[str], boosts: dict[str, str]) -> "Screen":
    board = panel.state.board
    others = [
        Choice(cards.of_token(name), printed.token(name), _grow, team + [one], boosts, card=cards.of_token(name))
        for one, name in zip(board.parts["characters"], board.tokens)
        if one not in team
    ]
    enough = [Choice("no-third", say("No third"), _seat, team, boosts)] if len(team) == 2 else []
    screen = Menu([heading(say("And who else?"))], enough + others)
    screen.id = "partner"
    return screen


def _seat(panel: "Panel", team: list[str], boosts: dict[str, str]) -> "Go":
    token = character_name(panel.state.board, team[0])
    return seat(panel, token, lambda name: JoinWithTeam(name, token, team[1:], boosts))
