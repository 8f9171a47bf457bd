"""The screens that a prompt leads to outside a plain turn. Each is imported when it is first wanted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.events import BankerLed, ThrewSpeedDie
    from banker.games.classic.rules.tasks import Draw, Shortage, ToPick
    from banker.panel import Panel
    from banker.rules.tasks import Debt
    from banker.ui.screens.play.news import News
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def ways_to_raise(panel: "Panel", player: int) -> "Go":
    from banker.games.classic.screens import loans

    return loans.begin(panel, player)


def deeds_to_mortgage(panel: "Panel", player: int, ticked: list[int]) -> "Screen":
    from banker.games.classic.screens import loans

    return loans.page(panel, player, ticked, False, True)


def sets(panel: "Panel", player: int) -> "Screen":
    from banker.games.classic.screens import building

    return building.sets(panel, player)


def auction_of_buildings(panel: "Panel", task: "Shortage") -> "Screen":
    from banker.games.classic.screens import shortage

    return shortage.prompt(panel, task)


def plan(panel: "Panel", debt: "Debt") -> "Screen":
    from banker.games.classic.screens import debt_plan

    return debt_plan.page(panel, debt)


def bankruptcy(panel: "Panel", debt: "Debt") -> "Screen":
    from banker.games.classic.screens import retiring

    return retiring.confirm_bankruptcy(panel, debt)


def last_call(panel: "Panel", debt: "Debt") -> "Go":
    from banker.games.classic.screens import retiring

    return retiring.call_for_help(panel, debt)


def enter_dice(panel: "Panel") -> "Screen":
    from banker.games.classic.screens import real_dice

    return real_dice.enter(panel)


def paper_card(panel: "Panel", draw: "Draw") -> "Screen":
    from banker.games.classic.screens import paper_cards

    return paper_cards.prompt(panel, draw)


def destination(panel: "Panel", task: "ToPick") -> "Screen":
    from banker.games.classic.screens import destinations

    return destinations.prompt(panel, task)


def tell_speed_die(news: "News", event: "ThrewSpeedDie | BankerLed") -> None:
    from banker.games.classic.screens import speed_die

    speed_die.tell(news, event)
