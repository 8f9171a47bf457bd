"""The classic game as the shared rules see it: its options, set-up and what things are worth."""

from banker.games.classic.rules import (
    answers,
    bankruptcy,
    buildings,
    cards,
    events,
    jail,
    mortgages,
    moves,
    tasks,
)
from banker.games.classic.rules.commands import AuctionBuildings, AwardBuilding, EndShortage, EnterCard, PickSpace
from banker.games.classic.rules.state import ClassicState
from banker.rules import auctions, debts, dice, ledger, options, trades, turns
from banker.rules.game import Game
from banker.rules.notes import BANK, POT, Command, Refused, Task
from banker.rules.options import Option
from banker.rules.tasks import ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from banker.rules.answers import Answer
    from banker.rules.board import Board
    from banker.rules.fixer import Fixer
    from banker.rules.trades import Side

    _Game = Game[ClassicState]
else:
    _Game = Game

_RAPID = {"auctions": "off", "jail_exit": "stay", "interest": 0, "bankrupt_buildings": "lost"}
_FAMILY = {"parking": "fines", "parking_money": 500, "go_landing": "double", "double_ones": 500}


class Classic(_Game):
    can_build = can_mortgage = True
    own_events, own_tasks = events, tasks
    options = (
        options.DICE,
        Option("speed_die", ("off", "on")),
        options.RENT,
        Option("auctions", ("aloud", "in-turn", "off")),
        Option("ending", ("last-standing", "all-bought", "first-out", "timer")),
        options.MINUTES,
        Option("cards", ("unit", "paper")),
        Option("parking", ("nothing", "fines", "everything")),
        Option("parking_money", range(5001)),
        Option("go_landing", ("normal", "double")),
        Option("double_ones", range(5001)),
        Option("start_cash", range(100, 5001), 1500, at_start=True),
        Option("head_start", range(5001), []),
        Option("deal", (0, 1, 2, 3), at_start=True),
        Option("first_lap", ("buy", "wait")),
        Option("jail_exit", ("roll", "stay")),
        Option("jail_rent", ("yes", "no")),
        Option("income_tax", ("flat", "choice")),
        Option("buildings", ("limited", "unlimited")),
        Option("even_build", ("yes", "no")),
        Option("interest", (10, 0)),
        Option("mortgaged_set", ("double", "single")),
        Option("bankrupt_buildings", ("refund", "lost")),
    )
    presets = (("official", {}), ("rapid", _RAPID), ("short", dict(_RAPID, ending="all-bought")), ("family", _FAMILY))

    def load_fixer(self) -> "Fixer[ClassicState]":
        from banker.games.classic.rules.fixes import FIXER

        return FIXER

    def blank(self, board: "Board", names: list[str]) -> ClassicState:
        return ClassicState(self, board, names)

    def set_up(self, state: ClassicState, choices: "dict[str, Any]") -> None:
        for name in ("chance", "chest"):
            state.deck(name).extend(dice.shuffled(state, list(range(len(state.board.parts[name])))))
        deeds = dice.shuffled(state, state.board.deeds)
        for player in state.players():
            ledger.pay(state, BANK, player, state.start_cash(), "start")
            for _ in range(state.options["deal"]):
                ledger.hand_over(state, deeds.pop(), player)
        moves.fill_pot(state)

    def begin_turn(self, state: ClassicState) -> None:
        state.doubles = 0
        state.then(ToRoll(state.turn))

    def own_answers(self, state: ClassicState, prompt: Task) -> "Iterator[Answer]":
        return answers.to_prompt(state, prompt)

    def worth(self, state: ClassicState, player: int) -> int:
        worth = state.cash[player]
        for deed in state.deeds(player):
            space = state.board.spaces[deed]
            worth += space.price // 2 if deed in state.mortgaged else space.price
            worth += state.houses[deed] * space.house_cost
        return worth

    def raisable(self, state: ClassicState, player: int) -> int:
        return state.cash[player] + sum(
            state.board.spaces[deed].mortgage + state.houses[deed] * buildings.refund(state, deed)
            for deed in state.deeds(player)
            if deed not in state.mortgaged
        )

    def payee(self, state: ClassicState, why: str) -> int:
        parking = state.options["parking"]
        if parking == "everything":
            return BANK if why in ("estate", "fix", "head-start") else POT
        return POT if parking == "fines" and why in ("tax", "card", "fine") else BANK

    def may_buy(self, state: ClassicState, player: int) -> bool:
        return state.options["first_lap"] == "buy" or player in state.lapped

    def after_sale(self, state: ClassicState) -> None:
        if state.options["ending"] == "all-bought" and not state.deeds(BANK):
            turns.end_game(state, "all-bought")

    def check_may_trade(self, state: ClassicState, player: int) -> None:
        mortgages.check_uncommitted(state, player)

    def check_tradable(self, state: ClassicState, deed: int) -> None:
        mortgages.check_bare_set(state, deed)

    def cards_held(self, state: ClassicState, player: int) -> int:
        return len(state.jail_cards[player])

    def finish_trade(self, state: ClassicState, first: "Side", second: "Side") -> list[int]:
        jail.give_cards(state, first.who, second.who, first.cards)
        jail.give_cards(state, second.who, first.who, second.cards)
        mortgages.ask_keep_or_lift(state, first.deeds + second.deeds)
        return [self.trade_fee(state, second), self.trade_fee(state, first)]

    def trade_fee(self, state: ClassicState, giver: "Side") -> int:
        return sum(mortgages.interest(state, deed) for deed in giver.deeds if deed in state.mortgaged)

    def adopt_option(self, state: ClassicState, name: str) -> None:
        value = state.options[name]
        if (
            (value == "limited" and min(buildings.houses_left(state), buildings.hotels_left(state)) < 0)
            or (
                name == "even_build"
                and value == "yes"
                and any(state.houses[deed] > min(state.levels(deed)) + 1 for deed in state.board.deeds)
            )
            or (value == "all-bought" and not state.deeds(BANK))
            or (value == "first-out" and state.out)
        ):
            raise Refused("position")
        if name in ("parking", "parking_money"):
            if state.options["parking"] == "nothing":
                ledger.pay(state, POT, BANK, max(0, state.pot - state.options["parking_money"]), "parking")
            moves.fill_pot(state)
        if name == "first_lap":
            auctions.restart(state)  # It changes who may bid.


def _in_shortage(state: ClassicState, command: Command) -> None:
    from banker.games.classic.rules import shortage

    shortage.handle(state, command)


def _while_short(state: ClassicState, task: tasks.Shortage) -> Task | None:
    from banker.games.classic.rules import shortage

    return task if shortage.bidders(state, task.hotels) else None


def _enter_card(state: ClassicState, command: EnterCard) -> None:
    from banker.games.classic.rules import paper_cards

    paper_cards.enter(state, command)


def _pick(state: ClassicState, command: PickSpace) -> None:
    from banker.games.classic.rules import speed_die

    speed_die.pick(state, command)


def _follow_banker(state: ClassicState, task: tasks.FollowBanker) -> None:
    from banker.games.classic.rules import speed_die

    speed_die.follow_banker(state, task)


def _add_rare_rules(game: "Game[ClassicState]") -> None:
    """Few games have paper cards or the Speed Die, or come to a shortage, so those rules are loaded only then."""
    game.on_command(EnterCard, _enter_card)
    game.on_command(PickSpace, _pick)
    game.on_task(tasks.FollowBanker, _follow_banker)
    game.on_task(tasks.Shortage, _while_short)
    for kind in (AuctionBuildings, AwardBuilding, EndShortage):
        game.on_command(kind, _in_shortage)


GAME = Classic(
    turns.add_rules,
    options.add_rules,
    debts.add_rules,
    auctions.add_rules,
    trades.add_rules,
    moves.add_rules,
    jail.add_rules,
    cards.add_rules,
    buildings.add_rules,
    _add_rare_rules,
    mortgages.add_rules,
    bankruptcy.add_rules,
)
