"""A board from the phone's form, which has a title, a currency, and each space's name and short name.

A form also has the `id` of the board that it edits, or else of the edition that it starts from.
"""

from banker import games
from banker.games.classic.rules.game import GAME
from banker.rules.board import Board, spaced, with_sign
from banker.ui.text.language import say, spoken
from banker_family.contents import LONGEST_ID, MOST_BOARDS
from banker_family.naming import (
    BOARDS,
    CLASSIC,
    Naming,
    as_example,
    kind_in_words,
    place_to_keep,
    sign_and_place,
    wrong_place,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker_family.alphabet import Alphabet

    Data = dict[str, Any]
    Held = dict[str, Data | None]  # the boards that there are, by id; None if one cannot be read

_LONGEST_FIELD = 400


def starts() -> list[Board]:
    """The editions to start from, the language's own first."""
    own = [board for board in BOARDS if games.language_of(board.id) == spoken()[:2]]
    return own + [board for board in BOARDS if board not in own]


def begin(alphabet: "Alphabet", id: str, held: "Held") -> "Data":
    """The form as it opens, and what stands beside its fields. An empty field keeps the usual name."""
    saved, usual = held.get(id), _usual(id)
    blanks = [""] * len(usual.spaces)
    form = {"id": id, "title": "", "currency": _currency_of(usual), "names": blanks, "shorts": blanks}
    board = Board(games.own_edition(id, saved)) if saved else usual
    if saved:
        rows = saved["spaces"][: len(blanks)]
        names, shorts = [row[0] for row in rows], blanks[:]
        # Only a short name that would not come of itself is filled in, so that the others follow their names.
        while True:
            made = Naming(alphabet).names(names, shorts, str)
            odd = [at for at, row in enumerate(rows) if made[at][1] != row[1] and not shorts[at]]
            if not odd:
                break
            shorts[odd[0]] = rows[odd[0]][1]
        form.update({"title": saved["title"], "currency": _currency_of(board), "names": names, "shorts": shorts})
    spaces = [
        {"usual": space.name, "kind": kind_in_words(at), "colour": space.group, "price": board.spaces[at].price}
        for at, space in enumerate(usual.spaces)
    ]
    return {"form": form, "spaces": spaces}


class Checked:
    """`board` is ready to store under `id`, unless there are `problems`. Those are by field, such as "name-3"."""

    def __init__(self, alphabet: "Alphabet", form: "Data", held: "Held") -> None:
        naming = Naming(alphabet)
        saved, usual = held.get(form["id"]), _usual(form["id"])
        title, sign = (alphabet.tidy(form[field][:_LONGEST_FIELD]) for field in ("title", "currency"))
        given, shorts = ([alphabet.tidy(text[:_LONGEST_FIELD]) for text in form[each]] for each in ("names", "shorts"))
        for at, name in enumerate(given):
            if naming.is_misplaced(name, at):
                naming.problems.append((("name", at), wrong_place(name, at)))
        names = naming.names(given, shorts, lambda at: say("space {number}", number=at), usual)
        self.board = dict(saved or _sums_of(usual))
        self.board["spaces"] = [list(name) + row[2:] for name, row in zip(names, self.board["spaces"])]
        sign, place = sign_and_place(sign or _currency_of(usual))
        currency = self.board["currency"] = naming.currency(naming.plain_sign(sign) or sign)
        self.board.pop("sign_place", None)
        if place := place_to_keep(currency, place):
            self.board["sign_place"] = place
        # It stands under the currency, and is no mistake.
        example = with_sign(spaced(currency, place), usual.salary)
        self.hint = say("Sums will look like {sum}. To move the sign, type a sum as you write it.", sum=example)
        shown = self.board["title"] = naming.title(title) if title else ""
        # An edited board keeps its id whatever its title, since its cards are learnt under that.
        self.id: str = form["id"] if saved else _free(naming.id_for(shown), held)
        if cause := _title_problem(naming, shown, self.id, held):
            naming.problems.append((("title", 0), cause))
        self.problems = {f"{field}-{at}": cause for (field, at), cause in naming.problems}
        self.warnings = {f"{field}-{at}": cause for (field, at), cause in naming.warnings}


def _title_problem(naming: Naming, title: str, id: str, held: "Held") -> str:
    if not title:
        return say("give your board a title, such as the name on its box")
    if id not in held and len(held) >= MOST_BOARDS:
        return say("there are {count} boards already, the limit: remove one first", count=MOST_BOARDS)
    others = [board["title"] for name, board in held.items() if board and name != id]
    if naming.id_for(title) in [naming.id_for(other) for other in others]:
        return say('there is a board "{title}" already: give this one another title', title=title)
    kept = held.get(id)  # It may be older than the edition.
    return "" if kept and kept["title"] == title else naming.built_in(title)


def _free(wanted: str, held: "Held") -> str:
    stem = wanted[: LONGEST_ID - 4]
    return next(id for id in [stem] + [f"{stem}-{number}" for number in range(2, len(held) + 2)] if id not in held)


def _usual(id: str) -> Board:
    return next((board for board in BOARDS if board.id == id), CLASSIC)


def _currency_of(board: Board) -> str:
    return as_example(board.currency, board.parts.get("sign_place", ""))


def _sums_of(board: Board) -> "Data":
    cash = next(option.default for option in GAME.options if option.name == "start_cash")
    spaces = [["", "", space.price, space.rents, space.house_cost, space.mortgage] for space in board.spaces]
    return {"salary": board.salary, "fine": board.fine, "start_cash": cash, "spaces": spaces}
