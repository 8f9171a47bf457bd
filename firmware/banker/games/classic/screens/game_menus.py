"""The classic game in set-up, the menus and the pages."""

from banker.games.classic.rules import rents
from banker.games.classic.rules.state import HOTEL, classic
from banker.games.classic.screens import entrances, orders
from banker.games.classic.screens.game_prompts import PROMPTS
from banker.rules.commands import Join
from banker.rules.notes import BANK
from banker.ui.screens.game_menus import GameMenus
from banker.ui.screens.play.asking import trade_choice
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import Row, heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


class ClassicMenus(GameMenus):
    presets = {
        "official": (phrase("official"), phrase("By the rule book")),
        "rapid": (phrase("rapid"), phrase("No auctions or interest")),
        "short": (phrase("short"), phrase("Rapid, until all is sold")),
        "family": (phrase("family"), phrase("Parking pot and bonuses")),
    }
    scoring = phrase("Cash, deeds and buildings count at their price. A mortgaged deed counts half.")
    finish_question = phrase("End the game now? The richest wins.")

    def reasons(self) -> dict[str, tuple[str, str]]:
        from banker.games.classic.screens.reasons import REASONS

        return REASONS

    def choose_players(self, panel: "Panel", setup: "Setup") -> "Screen":
        from banker.ui.screens.setup import new_game

        return new_game.ask_count(panel, setup, new_game.seat_tokens)

    def in_the_box(self, setup: "Setup") -> list[str]:
        options = setup.options
        boxed = [say("money")] + ([] if options.get("cards") == "paper" else [say("Chance and Chest cards")])
        return boxed + (
            [say("Speed Die")] if options.get("speed_die") == "on" and options.get("dice") != "real" else []
        )

    def help(self, state: "State | None", screen_id: str) -> str:
        from banker.games.classic.screens import explanations

        return explanations.explain(state, screen_id)

    def menu_choices(self, panel: "Panel") -> list[Choice]:
        return _business(BANK)

    def fix_choices(self) -> list[Choice]:
        from banker.games.classic.screens import fixing

        return fixing.choices()

    def paper_steps(self) -> list[Choice]:
        from banker.games.classic.screens import paper_game

        return paper_game.steps()

    def paper_facts(self, state: "State") -> list[Row]:
        from banker.games.classic.screens import paper_game

        return paper_game.facts(classic(state))

    def join(self, panel: "Panel", token: str) -> "Go":
        from banker.ui.screens.fix.fixing import seat

        return seat(panel, token, lambda name: Join(name, token))

    def score_parts(self, state: "State", player: int) -> list[Row]:
        deeds, cash, houses = state.deeds(player), state.cash[player], classic(state).houses
        built = sum(houses[deed] * state.board.spaces[deed].house_cost for deed in deeds)
        land = state.game.worth(state, player) - cash - built
        held = say_count("{count} deed", "{count} deeds", len(deeds))
        parts = ((say("Cash"), cash), (held, land), (say("Buildings"), built))
        return [Row(part, words.figure(state, amount)) for part, amount in parts]

    def player_choices(self, panel: "Panel", player: int) -> list[Choice]:
        from banker.games.classic.screens import retiring

        if panel.state.level_of(player):
            return []
        held = len(classic(panel.state).jail_cards[player])
        choices = _business(player)
        if held:
            trade = trade_choice(player)
            choices.append(Choice("jail-cards", say("Jail cards"), trade.action, *trade.args, right=str(held)))
        return choices + [Choice("retire", say("Leave the game"), retiring.confirm_retiring, player)]

    def deed_rent(self, state: "State", deed: int) -> str:
        state = classic(state)
        if deed in state.mortgaged:
            return say("Mortgaged: no rent")
        amount, basis = rents.rent(state, deed)
        if basis[0] == "utility":
            return say("Rent {number} x dice", number=amount)
        if basis[0] == "plain":
            return say("Rent {sum}", sum=words.money(state, amount))
        return say("Rent {sum}: {basis}", sum=words.money(state, amount), basis=PROMPTS.rent_basis(state, basis))

    def deed_choices(self, panel: "Panel", deed: int) -> list[Choice]:
        from banker.games.classic.screens import estate

        return [] if panel.state.level_of(panel.state.owner[deed]) else estate.deed_choices(panel, deed)

    def deed_status(self, state: "State", deed: int) -> str:
        state = classic(state)
        return say("loan") if deed in state.mortgaged else orders.buildings(state.houses[deed])

    def deed_facts(self, state: "State", deed: int) -> list[Row]:
        space = state.board.spaces[deed]
        rows = [heading(words.name_of(space))]
        for level, rent in enumerate(space.rents):
            if space.kind == "street":
                case = say("Hotel") if level == HOTEL else orders.buildings(level) or say("Rent")
            else:
                case = say("With {count}", count=level + 1)
            due = say("{number} x dice", number=rent) if space.kind == "utility" else words.money(state, rent)
            rows.append(Row(case, due))
        facts = (
            (say("Price"), space.price),
            (say("A house costs"), space.house_cost),
            (say("Mortgage"), space.mortgage),
        )
        return rows + [Row(fact, words.money(state, amount)) for fact, amount in facts if amount]

    def board_changes(self, before: "State", after: "State") -> list[Row]:
        return [Row(order) for order in orders.between(classic(before), classic(after))]


def _business(player: int) -> list[Choice]:
    """For one player, or with BANK for any."""
    return [
        Safe("build", say("Build or sell"), entrances.sets, player),
        Choice("mortgage", say("Mortgage or pay off"), entrances.ways_to_raise, player),
    ]


MENUS = ClassicMenus()
