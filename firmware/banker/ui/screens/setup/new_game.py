"""Setting up a game. Each question starts on the answer that was given last time."""

from os import urandom

from banker.rules import start
from banker.rules.game import MIN_PLAYERS
from banker.rules.notes import Refused
from banker.store.errors import Unreadable
from banker.ui import cards, pictures
from banker.ui.screens.setup import house_rules, naming, presets
from banker.ui.screens.setup.answers import Setup
from banker.ui.screens.sums import choosing
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import HOME, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

_USUAL_PLAYERS = 4


def choose_edition(panel: "Panel", selected: str = "") -> "Screen":
    last = panel.settings.get("edition")
    titles = panel.board_titles()
    choices = [_edition(edition, title) for edition, title, is_foreign in titles if not is_foreign]
    for edition, title, is_foreign in titles:
        if is_foreign and (edition == last or "edition:" + edition == selected):
            choices.append(_edition(edition, title))
        if edition == last:
            choices.insert(0, Choice("again", say("Same as last time"), _begin, edition, True, note=title))
    choices.append(Choice("countries", say("Other countries"), _countries))
    ids = [choice.id for choice in choices]
    screen = Menu([heading(say("Which game?"))], choices, ids.index(selected) if selected in ids else 0)
    screen.id = "new-game"
    return screen


def _edition(edition: str, title: str) -> Choice:
    return Choice("edition:" + edition, title, _begin, edition, False)


def _countries(panel: "Panel") -> "Screen":
    choices = [_edition(edition, title) for edition, title, is_foreign in panel.board_titles() if is_foreign]
    return Menu([heading(say("Other countries"))], choices)


def _begin(panel: "Panel", edition: str, again: bool) -> "Go":
    panel.progress(say("Opening the box"))
    panel.put_game_away()
    return show(choose_edition, "again" if again else "edition:" + edition).then(_load, edition, again)


def _load(panel: "Panel", edition: str, again: bool) -> "Go":
    try:
        board = panel.load_board(edition)
    except Unreadable as error:
        raise Refused("board-newer" if error.reason == "newer" else "board-damaged")
    setup = Setup(panel.box_of(board), board, panel.settings.get("setup-" + edition, {}))
    if not again:
        setup.drop_rule_choices()
        setup.options.pop("head_start", None)  # The seats may be other people's.
        setup.choices.pop("seats", None)
    return show(ready if again and setup.names else setup.menus.choose_players, setup)


def ask_count(panel: "Panel", setup: Setup, then: "Action") -> "Screen":
    """`then` is called with the set-up and the number."""
    most = setup.game.most_players
    screen = Amount(
        lambda count: [heading(say("How many play?")), Big(words.players(count))],
        len(setup.names) or _USUAL_PLAYERS,
        MIN_PLAYERS,
        most,
        Choice("next", say("Next"), then, setup),
    )
    screen.id, screen.board = "player-count", setup.board
    screen.why_low = screen.why_high = say("{least} to {most} can play.", least=MIN_PLAYERS, most=most)
    screen.about = say(
        "From {least} to {most} can play. Someone who comes late can be added. Count any seats that I am to play.",
        least=MIN_PLAYERS,
        most=most,
    )
    return screen


def seat_tokens(panel: "Panel", setup: Setup, count: int, *seated: str) -> "Go":
    """For a game in which each player only picks a token."""
    if len(seated) < count:
        return show(_ask_token, setup, count, seated)
    setup.names = list(seated)
    return show(ask_dice, setup)


def _ask_token(panel: "Panel", setup: Setup, count: int, seated: tuple[str, ...]) -> "Screen":
    place = len(seated)
    free = [name for name in setup.board.tokens if name not in seated]
    usual = setup.names[place] if place < len(setup.names) else ""
    return token_menu(setup, seat_heading(place, say("a token")), free, usual, seat_tokens, setup, count, *seated)


def token_menu(setup: Setup, head: Big, names: "Sequence[str]", usual: str, action: "Action", *args: "Any") -> "Screen":
    """The action gets the name as its last argument."""
    choices = [
        Choice(cards.of_token(name), printed.token(name), action, *(args + (name,)), card=cards.of_token(name))
        for name in names
    ]
    for choice, name in zip(choices, names):
        choice.picture = pictures.of_token(setup.board.tokens, name)
    screen = Menu([head], choices, names.index(usual) if usual in names else 0)
    screen.id, screen.board = "token", setup.board
    screen.about = say("Go round the table to the left. Each player picks one, or taps its card.")
    return screen


def seat_heading(seat: int, what: str) -> Big:
    # Translators: Beside "Player 2", above "a token": the next player to the left picks one. 13 letters.
    return Big(say("Player {number}", number=seat + 1), say("next left") if seat else say("picks"), what)


def ask_dice(panel: "Panel", setup: Setup) -> "Screen":
    if "dice" not in setup.menus.asked_apart:
        return ready(panel, setup)
    choices = [
        Choice("unit", say("The unit's dice"), _set_dice, setup, "unit"),
        Choice("real", say("Our own dice"), _set_dice, setup, "real"),
    ]
    screen = Menu([heading(say("My dice or yours?"))], choices, int(setup.options.get("dice") == "real"))
    screen.id = "dice"
    screen.about = say("With your own dice, you tell me each roll. House rules can change this later.")
    return screen


def _set_dice(panel: "Panel", setup: Setup, dice: str) -> "Go":
    setup.options["dice"] = dice
    return show(ready, setup)


def ready(panel: "Panel", setup: Setup) -> "Screen":
    real = setup.options.get("dice") == "real"
    boxed = setup.menus.in_the_box(setup) + ([say("dice")] if "dice" in setup.menus.asked_apart and not real else [])
    seats = setup.shown_names()
    core = [
        Big(say("Ready"), printed.title(setup.board.title), presets.name_of(panel, setup)),
        _listing("{names}", seats),
        Row(say("Leave in the box:")),
        small(", ".join(boxed)),
    ]
    note = setup.menus.ready_note(setup)
    ahead = setup.options.get("head_start", ())
    if len(ahead) > len(setup.names):  # Fewer play now.
        del setup.options["head_start"]
    elif ahead:
        names = [name for name, amount in zip(seats, ahead) if amount]
        core[1] = _listing(phrase("Head start: {names}"), names)
    played = [name for name, level in zip(seats, setup.levels()) if level]
    if len(played) == len(setup.names):  # The person of last time has gone.
        del setup.choices["seats"]
    elif played:
        core[1] = _listing(phrase("I play: {names}"), played)
    if note:
        core.insert(2, small(note))
    choices = [
        Choice("start", say("Start"), _who_starts if real or setup.menus.starter else _start, setup),
        Choice("house-rules", say("House rules"), house_rules.at_setup, setup),
        Choice("names", say("Names"), naming.seats, setup, ready),
        Choice("sums", say("Do the sum"), choosing.players, setup),
    ]
    if panel.box_of(setup.board).has_player:
        choices.append(Choice("computer", say("Computer"), _computer, setup))
    if setup.game.has_board:
        choices.append(Choice("take-over", say("Paper game"), _take_over, setup))
    screen = Dialog(core, choices)
    screen.id, screen.board = "ready", setup.board
    screen.about = say("OK starts the game. RIGHT leads to House rules, Names, Do the sum, Computer and Paper game.")
    return screen


def _listing(sentence: str, names: list[str]) -> Row:
    """On one line: the names, or else how many they are."""
    text = say(sentence, names=", ".join(names))
    return small(text if len(text) <= words.LETTERS else say(sentence, names=words.players(len(names))))


def _computer(panel: "Panel", setup: Setup) -> "Screen":
    from banker.ui.screens.computer import seats

    return seats.players(panel, setup)


def _who_starts(panel: "Panel", setup: Setup) -> "Screen":
    choices = [
        Choice(f"party:{seat}", name, _start, setup, seat, card=cards.of_token(setup.names[seat]))
        for seat, name in enumerate(setup.shown_names())
    ]
    for choice, token in zip(choices, setup.names):
        choice.picture = pictures.of_token(setup.board.tokens, token)
    return Menu([heading(say("Who starts?")), small(say(setup.menus.starter) or say("Highest on one die"))], choices)


def _take_over(panel: "Panel", setup: Setup) -> "Go":
    from banker.ui.screens.fix import taking_over

    return _start(panel, setup, 0).then(taking_over.begin, False)


def _start(panel: "Panel", setup: Setup, first: int | None = None) -> "Go":
    panel.progress(say("Starting the game"))
    seed = int.from_bytes(urandom(4), "little") >> 2  # A small int has 31 bits.
    choices = dict(setup.choices, numbers=panel.settings.get("numbers-" + setup.board.id, {}))
    names, choices["computer"] = setup.own_names(), setup.levels()
    choices["pieces"] = {name: token for name, token in zip(names, setup.names) if name != token}
    try:
        state, events = start.new_game(setup.game, setup.board, names, setup.options, seed, first, choices)
    except Refused:
        raise Refused("cannot-start")
    panel.settings.update({"setup-" + setup.board.id: setup.data(), "edition": setup.board.id, "stopped": False})
    panel.start_game(state, events)
    choosing.begin(panel, setup)
    return HOME
