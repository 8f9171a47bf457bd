"""Building, mortgaging and auctioning buildings on the unit, by buttons alone and by the manual's routes."""

from collections.abc import Sequence
from typing import Any

from banker.ui import cards
from host_sim.driver.moves import move
from host_sim.driver.table import NotOffered, Table


def _state(table: Table) -> Any:
    return table.unit.app.session.state


def _owner(table: Table, deed: int) -> str:
    state = _state(table)
    if state.owner[deed] < 0:
        raise NotOffered(f"nobody owns space {deed}")
    return str(state.names[state.owner[deed]])


@move
def build_to(table: Table, street: int, levels: Sequence[int]) -> None:
    """With one choice if the whole set is to be level, and otherwise one by one."""
    state = _state(table)
    _owner(table, street)
    streets, had = state.board.set_of(street), state.levels(street)
    if list(levels) == had or not (state.owns_set(street) and state.board.spaces[street].house_cost):
        raise NotOffered(f"there is nothing to build or sell on space {street}")
    if state.level_of(state.owner[street]):
        raise NotOffered(f"space {street} is the computer's")
    table.menu("build")
    if table.screen_id == "sets":
        table.choose("set:" + state.board.spaces[street].group)
    if len(set(levels)) == 1 and not min(had) < levels[0] < max(had):
        table.choose(f"{'build' if levels[0] > min(had) else 'sell'}:{levels[0]}")
    else:
        table.choose("streets")
        _one_by_one(table, streets, levels)
        table.choose("done")
    if table.screen_id in ("break-up", "last-buildings"):
        table.choose("yes")


def _one_by_one(table: Table, streets: Sequence[int], levels: Sequence[int]) -> None:
    """A level at a time, on the street that has furthest to go, so that an even set stays even."""
    shown = table.widget.choices[0].args[0]
    while shown != list(levels):
        rising = [place for place, level in enumerate(levels) if level > shown[place]]
        falling = [place for place, level in enumerate(levels) if level < shown[place]]
        place = max(falling, key=shown.__getitem__) if falling else min(rising, key=shown.__getitem__)
        was = shown[place]
        while shown[place] != was + (-1 if falling else 1):
            table.choose(cards.of_deed(streets[place]))
            if shown[place] == was:
                raise NotOffered(f"the list does not offer {list(levels)}")


@move
def turn_over(table: Table, deeds: Sequence[int]) -> None:
    owner = _owner(table, deeds[0])
    table.menu("mortgage")
    if table.player != owner:
        table.choose("other")
        table.choose_players(owner)
    state = _state(table)
    loans = [deed for deed in state.mortgaged if state.owner[deed] == state.owner[deeds[0]]]
    if "all" in table.ids and sorted(deeds) == sorted(loans):
        table.choose("all")
    else:
        table.choose(*map(cards.of_deed, deeds))
    table.choose("done")


@move
def auction(table: Table, hotels: bool) -> None:
    table.menu("build", "auction-hotels" if hotels else "auction-houses")


@move
def award(table: Table, street: int, amount: int) -> None:
    if table.screen_id != "prompt:shortage":
        raise NotOffered("no building is being auctioned")
    table.choose_players(_owner(table, street))
    table.choose(cards.of_deed(street))
    table.enter(amount)
