"""A Gamer box's part of set-up: the box, the way to play, the characters and the bosses."""

from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.game import GamerGame
from banker.games.gamer_base.rules.state import character_name
from banker.rules.notes import Refused
from banker.ui.screens.setup import new_game
from banker.ui.text import printed
from banker.ui.text.language import say
from banker.ui.widgets.going import STAY, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading, two_notes
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.screens.game_menus import GamerMenus
    from banker.panel import Panel
    from banker.ui.screens.game_menus import GameMenus
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

    Team = tuple[str, ...]
    Teams = tuple[Team, ...]


def own_menus(menus: "GameMenus") -> "GamerMenus":
    return menus  # type: ignore[return-value]


def is_party(setup: "Setup") -> bool:
    return setup.options.get("party") == "yes"


def choose_box(panel: "Panel", setup: "Setup") -> "Screen":
    boxes, title = [printed.title(name) for name, _ in setup.board.parts["boxes"]], say("Which box?")
    if len(boxes) == 1:
        boxes, title = [say("Pick characters")], boxes[0]
    choices = [Choice(f"box:{box}", name, _set_box, setup, box) for box, name in enumerate(boxes)]
    party = is_party(setup)
    choices.append(Choice("party", say("Party Mode"), _toggle_party, setup, right=say("yes") if party else say("no")))
    screen = Menu([heading(title, say("Party") if party else "")], choices, setup.choices.get("box", 0))
    screen.id, screen.board = "box", setup.board
    screen.about = say("Your box's characters are listed first. In Party Mode each player has a team of two or three.")
    return screen


def _set_box(panel: "Panel", setup: "Setup", box: int) -> "Go":
    setup.choices["box"] = box
    return show(new_game.ask_count, setup, _next)


def _toggle_party(panel: "Panel", setup: "Setup") -> "Go":
    setup.options["party"] = "no" if is_party(setup) else "yes"
    return STAY


def _next(panel: "Panel", setup: "Setup", count: int, teams: "Teams" = (), team: "Team" = ()) -> "Go":
    """`teams` are complete; `team` is the one being chosen."""
    if len(team) == (3 if is_party(setup) else 2 if count == 2 else 1):
        teams, team = teams + (team,), ()
    if len(teams) < count:
        return show(_ask_character, setup, count, teams, team)
    if count != len(setup.names):
        setup.choices.pop("bosses", None)
    setup.names = [character_name(setup.board, each[0]) for each in teams]
    setup.choices["teams"] = [list(each) for each in teams]
    return show(new_game.ask_dice, setup)


def _ask_character(panel: "Panel", setup: "Setup", count: int, teams: "Teams", team: "Team") -> "Screen":
    board, seat, party = setup.board, len(teams), is_party(setup)
    # In Party Mode only those who start on the board have to differ.
    taken = team if party and team else team + tuple(one for each in teams for one in (each[:1] if party else each))
    boxed = board.parts["boxes"][setup.choices["box"]][1]
    characters = boxed + [character for character in board.parts["characters"] if character not in boxed]
    names = [character_name(board, character) for character in characters if character not in taken]
    last = (setup.choices.get("teams", [])[seat : seat + 1] or [[]])[0][len(team) : len(team) + 1]
    usual = character_name(board, last[0]) if last else ""
    if team:
        head = Big(say("Player {number}", number=seat + 1), *two_notes(say("and\nwho else?")))
    else:
        head = new_game.seat_heading(seat, say("hero"))
    screen = new_game.token_menu(setup, head, names, usual, _chosen, setup, count, teams, team)
    if len(team) == 2:
        screen.choices = [Choice("no-third", say("No third"), _next, setup, count, teams + (team,))] + list(
            screen.choices
        )
        screen.index += usual in names
    return screen


def _chosen(panel: "Panel", setup: "Setup", count: int, teams: "Teams", team: "Team", name: str) -> "Go":
    board = setup.board
    team += (board.parts["characters"][board.tokens.index(name)],)
    if team[-1] in board.parts["boosts"]:
        return _next(panel, setup, count, teams, team)
    last, then = (
        setup.choices.get("boosts", {}).get(team[-1], ""),
        Choice("", "", _set_boost, setup, count, teams, team),
    )
    return show(own_menus(setup.menus).ask_boost, board, team[-1], last, then)


def _set_boost(panel: "Panel", setup: "Setup", count: int, teams: "Teams", team: "Team", face: str) -> "Go":
    boosts = dict(setup.choices.get("boosts", {}))
    boosts[team[-1]] = face
    setup.choices["boosts"] = boosts
    return _next(panel, setup, count, teams, team)


def usual_bosses(setup: "Setup") -> list[str]:
    assert isinstance(setup.game, GamerGame)
    return bosses.usual(setup.game, setup.board, len(setup.names))


def ticked_bosses(setup: "Setup") -> list[str]:
    ticked: list[str] = setup.choices.get("bosses") or usual_bosses(setup)
    return ticked


def choose_bosses(panel: "Panel", setup: "Setup") -> "Screen":
    ticked = ticked_bosses(setup)
    choices = [
        Choice(
            "boss:" + boss.id,
            printed.title(boss.name),
            _tick,
            setup,
            boss.id,
            right=say("yes") if boss.id in ticked else "-",
        )
        for boss in bosses.every(setup.board)
    ]
    return Menu([heading(say(own_menus(setup.menus).deck))], choices, verb=say("Tick"))


def _tick(panel: "Panel", setup: "Setup", changed: str) -> "Go":
    was = ticked_bosses(setup)
    ticked = [boss.id for boss in bosses.every(setup.board) if (boss.id in was) != (boss.id == changed)]
    if not ticked:
        raise Refused("last-boss")
    setup.choices["bosses"] = ticked
    return STAY
