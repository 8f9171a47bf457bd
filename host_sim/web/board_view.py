"""What the page draws of any game, read from the rules' state."""

import unicodedata

from banker.rules.board import Board, Space
from banker.rules.notes import BANK
from banker.rules.state import FREE, State
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say
from host_sim.games import kit_of
from host_sim.web.view_parts import BoardView, PlayerView, SpaceView, TokenView

_MOST_INITIALS = 3
_MOST_LETTERS = 30
_WHEREABOUTS = {  # by whether it is in jail, and whether it is face down
    (False, False): phrase("{token} is here"),
    (False, True): phrase("{token} is here face down"),
    (True, False): phrase("{token} is in jail"),
    (True, True): phrase("{token} is in jail face down"),
}


def empty_board(board: Board) -> BoardView:
    view = BoardView(board.game, printed.title(board.title), [_bare_space(board, space) for space in board.spaces])
    kit_of(board).load_view().add_print(view, board)
    return view


def board_of(state: State) -> BoardView:
    view = empty_board(state.board)
    tokens = _tokens(state)
    view.players = [_player(state, seat, tokens) for seat in range(len(state.names))]
    view.card_seats = {state.token_name(number): token.seat for number, token in enumerate(tokens)}
    view.note = say("Round {round}", round=state.round_number())
    for space, owner in zip(view.spaces, state.owner, strict=True):
        if owner != BANK:
            space.owner, space.note = owner, words.party(state, owner)
            space.facts.append(say("owned by {name}", name=space.note))
    kit_of(state.board).load_view().add_play(view, state, tokens)
    for token, at in zip(tokens, state.at, strict=True):
        if token.seat not in state.out:
            view.spaces[at].tokens.append(token)
            view.spaces[at].facts.append(say(_WHEREABOUTS[token.jailed, token.face_down], token=token.name))
    return view


def _printed_name(name: str, short: str) -> str:
    """The whole name, if a space has room for it. A letter of East Asia takes the room of two."""
    width = sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in name)
    return name if width <= _MOST_LETTERS else short


def _bare_space(board: Board, space: Space) -> SpaceView:
    price = board.figure(space.price) if space.price else ""
    name, short = printed.place(board, space.name), printed.place(board, space.short)
    return SpaceView(_printed_name(name, short), space.group, price, [name, price] if price else [name])


def _tokens(state: State) -> list[TokenView]:
    names = [words.token(state, token) for token in range(len(state.at))]
    return [
        TokenView(name, _initials(name, names), state.token_owner(token), state.jailed[token] != FREE)
        for token, name in enumerate(names)
    ]


def _player(state: State, seat: int, tokens: list[TokenView]) -> PlayerView:
    name, out = words.party(state, seat), seat in state.out
    own = [token for token in tokens if token.seat == seat]
    current = seat in state.winners if state.winners else seat == state.turn and not out
    jailed = all(token.jailed for token in own)
    statuses = {
        phrase("winner"): seat in state.winners,
        phrase("out"): out,
        phrase("in jail"): jailed,
        phrase("to play"): current,  # Translators: beside the name of whoever's turn it is
        phrase("computer"): bool(state.level_of(seat)),
    }
    status = next((say(status) for status, holds in statuses.items() if holds), "")
    cash = state.board.figure(state.cash[seat])
    initials = (
        own[0].initials if own else _initials(name, words.names(state))
    )  # Their deeds are marked like their token.
    return PlayerView(name, initials, seat, cash, status, current, out, own)


def _initials(name: str, names: list[str]) -> str:
    """The fewest letters that tell this name from the others; for Guest A and Guest B, the first and the last."""
    for length in range(1, _MOST_INITIALS + 1):
        if [other[:length] for other in names].count(name[:length]) == 1:
            return name[:length]
    return name if len(name) <= _MOST_INITIALS else name[0] + name[-1]
