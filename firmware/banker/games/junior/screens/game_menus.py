"""Junior in set-up, the menus, the pages and the help."""

from banker.games.junior.rules.state import as_junior
from banker.games.junior.screens import telling
from banker.rules.commands import Join
from banker.ui.screens import entrances
from banker.ui.screens.game_menus import GameMenus
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import Row, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_REASONS = {
    "players": (phrase("Cannot start"), phrase("This game has 2 to 4 players.")),
    "no-such-number": (phrase("No such number"), phrase("My board has no place for that.")),
}
_HELP = {
    "prompt:roll": phrase("Roll and move. You buy a free place and put your marker on it. At another's, you pay rent."),
    "prompt:jail": phrase("Pay 1 or use the key, then take your turn."),
    "prompt:card": phrase("Do what the card shows. A Rocket takes its token to any free place, next turn."),
    "prompt:pick": phrase("Choose where to go. Coins are what it costs. A flag means it will be yours."),
    "prompt:raise": phrase("Give up places until you can pay the rest. Each counts at its price, with no change."),
    "start": phrase("The youngest starts. Play then goes to the left."),
    "scores": phrase("The most coins wins. If two are level, the prices of their places are added up."),
    "deeds": phrase("There are no deed cards: a marker shows who owns a place. Both of a colour double the rent."),
    "option:advanced": phrase("In the advanced game, places go towards a rent or a fee that you cannot pay."),
}


class JuniorMenus(GameMenus):
    starter = phrase("The youngest")
    tie_rule = phrase("A tie goes to the most land:")
    tie_broken = phrase("Tie: most land, {first} to {second}")
    finish_question = phrase("End the game now? The most coins wins.")

    def reasons(self) -> dict[str, tuple[str, str]]:
        return _REASONS

    def choose_players(self, panel: "Panel", setup: "Setup") -> "Screen":
        from banker.ui.screens.setup import new_game

        return new_game.ask_count(panel, setup, new_game.seat_tokens)

    def in_the_box(self, setup: "Setup") -> list[str]:
        return [say("money"), say("Chance")]

    def help(self, state: "State | None", screen_id: str) -> str:
        return say(_HELP.get(screen_id, ""))

    def later_choices(self, panel: "Panel", submenu: str) -> list[Choice]:
        return [Choice("numbers", say("Board numbers"), entrances.guarded, _prices)] if submenu == "menu:mend" else []

    def fix_choices(self) -> list[Choice]:
        from banker.games.junior.screens import fixing

        return [Choice("fix-cards", say("Kept cards"), fixing.kept_cards, note=say("The key and the Rockets"))]

    def paper_facts(self, state: "State") -> list[Row]:
        return [
            Row(words.party(state, player), telling.card_name(card))
            for player in state.players()
            for card in as_junior(state).cards_of(player)
        ]

    def join(self, panel: "Panel", token: str) -> "Go":
        from banker.ui.screens.fix.fixing import seat

        return seat(panel, token, lambda name: Join(name, token))

    def after_rewind(self, panel: "Panel", before: "State") -> None:
        had, has = as_junior(before).numbers, as_junior(panel.state).numbers
        if had != has:
            from banker.ui.screens.fix import correcting

            correcting.follow_rewind(panel, had, has)

    def deed_rent(self, state: "State", deed: int) -> str:
        rent = as_junior(state).rent(deed)
        return say("Rent {coins}: full set", coins=rent) if state.owns_set(deed) else say("Rent {coins}", coins=rent)

    def deed_facts(self, state: "State", deed: int) -> list[Row]:
        space = state.board.spaces[deed]
        facts = ((say("Price"), 1), (say("Rent"), 1), (say("With both"), 2))
        return [heading(words.place(state, deed))] + [Row(fact, str(times * space.price)) for fact, times in facts]

    def deed_order(self, state: "State", owner: int, deeds: str) -> str:
        return telling.marker_order(state, owner, deeds)


def _prices(panel: "Panel") -> "Screen":
    from banker.games.junior.screens import fixing

    return fixing.prices(panel)


MENUS = JuniorMenus()
