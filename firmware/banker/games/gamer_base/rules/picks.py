"""Choices that an ability or a bonus calls for.

The options are worked out afresh each time, since a trade may come in between. A question with only one answer is
never asked.
"""

from banker.games.gamer_base.rules.commands import Choose, Skip
from banker.games.gamer_base.rules.events import InVain, Picked, Skipped
from banker.games.gamer_base.rules.tasks import Picking
from banker.rules.answers import Answer
from banker.rules.notes import Refused, Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.game import Game

# What the options are.
TOKEN = "token"
SPACE = "space"
NUMBER = "number"
CARD = "card"  # a boss, by its place in the box


class PickRule:
    """`act` gets from `least` to `most` different options, or none if the pick was declined or had nothing to offer.

    The screens have words for each `effect`. `merit` is how good an option looks to the player asked, roughly in
    coins, against 0 for declining. Whatever would empty the purse is below 0.
    """

    def __init__(
        self,
        of: str,
        effect: str,
        options: "Callable[[Any, Picking], list[int]]",
        act: "Callable[[Any, Picking, Sequence[int]], None]",
        merit: "Callable[[Any, Picking, int], int]",
        optional: bool = False,
        least: int = 1,
        most: int = 1,
    ) -> None:
        self.of = of
        self.effect = effect
        self.options = options
        self.act = act
        self.merit = merit
        self.optional = optional
        self.least = least
        self.most = most


def rule_of(state: "GamerState", task: Picking) -> PickRule:
    return state.game.pick_rule(state, task.pick)


def answers(state: "GamerState", task: Picking) -> "Iterator[Answer]":
    """One for each first option. Where a second may follow, it is a blank, in which None means no second."""
    rule = rule_of(state, task)
    offered = rule.options(state, task)
    for first in offered:
        if rule.most == 1:
            yield Answer(Choose(first))
            continue
        blank: list[int | None] = [None] if rule.least == 1 else []
        blank += seconds(state, rule, offered, first)
        yield Answer(Choose(first, blank[0]), second=blank)
    if rule.optional:
        yield Answer(Skip())


def seconds(state: "GamerState", rule: PickRule, offered: list[int], first: int) -> list[int]:
    """The options that may go with the first. The two deeds of a swap have different owners."""
    if rule.effect == "swap":
        return [deed for deed in offered if state.owner[deed] != state.owner[first]]
    return [option for option in offered if option != first and rule.most > 1]


def _offer(state: "GamerState", task: Picking) -> Task | None:
    rule = rule_of(state, task)
    offered = rule.options(state, task)
    if len(offered) > rule.least or (offered and rule.optional):
        return task
    if not offered:
        state.tell(InVain(task.player, task.pick))
    rule.act(state, task, offered)
    return None


def _choose(state: "GamerState", command: Choose) -> None:
    task = state.answer(Picking)
    rule, chosen = rule_of(state, task), command.chosen()
    offered = rule.options(state, task)
    different = {option for option in chosen if option in offered}
    if len(different) != len(chosen) or not rule.least <= len(chosen) <= rule.most:
        raise Refused("no-such-pick")
    if chosen[1:] and chosen[1] not in seconds(state, rule, offered, chosen[0]):
        raise Refused("same-owner")
    state.tell(Picked(task.player, task.pick, chosen))
    rule.act(state, task, chosen)


def _skip(state: "GamerState", command: Skip) -> None:
    task = state.answer(Picking)
    rule = rule_of(state, task)
    if not rule.optional:
        raise Refused("must-pick")
    state.tell(Skipped(task.player, task.pick))
    rule.act(state, task, ())


def add_rules(game: "Game[GamerState]") -> None:
    game.on_task(Picking, _offer)
    game.on_command(Choose, _choose)
    game.on_command(Skip, _skip)
