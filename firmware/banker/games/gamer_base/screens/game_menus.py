"""A Gamer box in set-up, the menus and the pages."""

from banker.games.gamer_base.rules import bosses, game
from banker.games.gamer_base.rules.state import as_gamer, character_name
from banker.games.gamer_base.screens import prompts, terms
from banker.rules.notes import BANK
from banker.ui.screens import dialogs, entrances
from banker.ui.screens.game_menus import GameMenus
from banker.ui.text import printed, words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import Row, heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.state import State
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


class GamerMenus(GameMenus):
    asked_apart = ("dice", "party")
    rule_choices = ("bosses",)
    tie_rule = phrase("A tie goes to the most cards:")
    tie_broken = phrase("Tie: most cards, {first} to {second}")
    finish_question = phrase("End the game now? The most points wins.")

    # Each box has its own words for its boss cards.
    deck = ""  # such as "Bosses"
    deck_cards = ""  # such as "Boss cards"
    own_reasons: "Mapping[str, tuple[str, str]]" = {}

    def so_many(self, count: int) -> str:
        raise NotImplementedError

    def ask_boost(self, panel: "Panel", board: "Board", character: str, last: str, then: Choice) -> "Screen":
        """Only for a box with characters whose boost is not known. `then` gets the face."""
        raise NotImplementedError

    def card_facts(self, boss: bosses.Boss) -> list[Row]:
        """What the list of cards says under one that is to come."""
        return []

    def reasons(self) -> dict[str, tuple[str, str]]:
        from banker.games.gamer_base.screens.reasons import REASONS

        return dict(REASONS, **self.own_reasons)

    def choose_players(self, panel: "Panel", setup: "Setup") -> "Screen":
        from banker.games.gamer_base.screens.setup import choose_box

        return choose_box(panel, setup)

    def in_the_box(self, setup: "Setup") -> list[str]:
        return [say("coins")]

    def setup_choices(self, setup: "Setup") -> list[Choice]:
        from banker.games.gamer_base.screens.setup import choose_bosses, ticked_bosses

        note = self.so_many(len(ticked_bosses(setup)))
        return [Choice("bosses", say(self.deck), choose_bosses, setup, note=note)]

    def departs_from_the_rules(self, setup: "Setup") -> bool:
        from banker.games.gamer_base.screens.setup import ticked_bosses, usual_bosses

        return ticked_bosses(setup) != usual_bosses(setup)

    def ready_note(self, setup: "Setup") -> str:
        from banker.games.gamer_base.screens.setup import is_party, ticked_bosses

        notes = [say("Party Mode")] if is_party(setup) else []
        if self.departs_from_the_rules(setup):
            notes.append(self.so_many(len(ticked_bosses(setup))))
        return ", ".join(notes)

    def menu_choices(self, panel: "Panel") -> list[Choice]:
        """The swap is here too, for while others are bidding, selling or fighting."""
        return prompts.swap_choices(as_gamer(panel.state))

    def later_choices(self, panel: "Panel", submenu: str) -> list[Choice]:
        if submenu == "menu:look":
            return [Choice("bosses", say(self.deck), _boss_list, self)]
        return [Choice("numbers", say("Board numbers"), entrances.guarded, _numbers)]

    def fix_choices(self) -> list[Choice]:
        from banker.games.gamer_base.screens import fixing

        return fixing.choices(say(self.deck_cards))

    def join(self, panel: "Panel", token: str) -> "Go":
        from banker.games.gamer_base.screens import fixing

        return fixing.join(panel, token)

    def after_rewind(self, panel: "Panel", before: "State") -> None:
        had, has = as_gamer(before).numbers, as_gamer(panel.state).numbers
        if had != has:
            from banker.ui.screens.fix import correcting

            correcting.follow_rewind(panel, had, has)

    def score_parts(self, state: "State", player: int) -> list[Row]:
        state = as_gamer(state)
        parts = (
            say_count("{count} deed", "{count} deeds", len(state.deeds(player))),
            self.so_many(len(state.won[player])),
            words.money(state, state.cash[player]),
        )
        return [Row(part, str(points)) for part, points in zip(parts, game.points(state, player))]

    def team_of(self, state: "State", player: int) -> list[str]:
        return [character_name(state.board, character) for character in as_gamer(state).teams[player]]

    def player_choices(self, panel: "Panel", player: int) -> list[Choice]:
        return [Choice("score-card", say("Score card"), _score_card, player)]

    def deed_rent(self, state: "State", deed: int) -> str:
        rent = as_gamer(state).rent(deed)
        return say("Rent {coins}: full set", coins=rent) if state.owns_set(deed) else say("Rent {coins}", coins=rent)

    def deed_choices(self, panel: "Panel", deed: int) -> list[Choice]:
        from banker.games.gamer_base.screens import selling

        if deed not in selling.sellable(panel.state):
            return []
        return [Safe("sell", say("Sell {coins}", coins=panel.state.board.spaces[deed].price), selling.sell, deed)]

    def deed_facts(self, state: "State", deed: int) -> list[Row]:
        space = state.board.spaces[deed]
        return [
            heading(words.place(state, deed)),
            Row(say("Price"), str(space.price)),
            Row(say("Rent"), str(space.rents[0])),
            Row(say("Points"), str(state.board.parts["points"][space.group])),
        ]

    def board_changes(self, before: "State", after: "State") -> list[Row]:
        before, after = as_gamer(before), as_gamer(after)
        orders = []
        for space, coins in enumerate(after.dropped):
            if coins != before.dropped[space]:
                orders.append(_coins_on(words.spot(after, space), coins))
        for boss in bosses.every(after.board):
            holder = bosses.holder(after, boss.id)
            if holder != (bosses.holder(before, boss.id) if before.teams else BANK):  # A blank game has no teams.
                orders.append(terms.boss_order(after, boss.id, holder))
        for token in range(len(after.seats)):
            if (token in after.face_down) != (token in before.face_down):
                orders.append(terms.turning_order(after, token, token in after.face_down))
        return [Row(order) for order in orders]


def _coins_on(place: str, coins: int) -> str:
    if not coins:
        return say("No coins on {place}", place=place)
    return say_count("{count} coin on {place}", "{count} coins on {place}", coins, place=place)


def _numbers(panel: "Panel") -> "Screen":
    from banker.games.gamer_base.screens import corrections

    return corrections.menu(panel)


def _boss_list(panel: "Panel", menus: GamerMenus) -> "Screen":
    state = as_gamer(panel.state)
    rows = []
    for boss in state.bosses:
        rows += [Row(terms.boss_name(state, boss), say("to come"))] + menus.card_facts(bosses.named(state.board, boss))
    for name, won in zip(words.names(state), state.won):
        rows += [Row(terms.boss_name(state, boss), name) for boss in won]
    return dialogs.reading(panel, [heading(say(menus.deck))] + rows)


def _score_card(panel: "Panel", player: int) -> "Screen":
    from banker.ui.screens.play import result

    rows, team = result.score_card(panel, player), panel.menus.team_of(panel.state, player)
    if len(team) > 1:
        rows.append(Row(say("Team: {names}", names=words.listed([printed.token(name) for name in team]))))
    return dialogs.reading(panel, rows)
