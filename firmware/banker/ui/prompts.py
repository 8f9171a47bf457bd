"""The screen for the open prompt: the last step's news above, the question below."""

from banker.rules import auctions, debts, dice, engine
from banker.rules.notes import BANK, Command
from banker.ui import dialogs, news, words
from banker.ui.dialogs import banner, play
from banker.ui.rows import Big, Row, heading, small
from banker.ui.widgets import Choice, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.notes import Task
    from banker.rules.state import State
    from banker.ui.panel import Panel
    from banker.ui.widgets import Action, Screen


def current(panel: "Panel") -> "Screen":
    task = engine.prompt(panel.state)
    return (panel.skin.prompts.get(task.kind) or _PROMPTS[task.kind])(panel, task)


def ask(panel: "Panel", task: "Task", core: "Sequence[Row]", choices: list[Choice], wanted: str = "") -> Dialog:
    state = panel.state
    told = news.News(state, panel.game.events)
    lead = told.with_balances(BANK if task.kind == "auction" else task.who)
    first = panel.skin.left_pages(panel)
    panel.skin.add_answers(panel, task, choices)
    screen = Dialog(
        core,
        choices,
        lead,
        (first[0], lambda: first[1]() + _balances(panel)) if first else ("Cash", lambda: _balances(panel)),
        ("More", lambda: [Row(row.text, row.right) for row in told.with_balances(BANK)]) if lead else None,
    )
    screen.wanted = wanted
    return screen


def answer(label: str, kind: str, card: str = "", why: str = "") -> Choice:
    return Choice(label, play, Command(kind, why=why), card=card)


def roll_choice(panel: "Panel", label: str, enter: "Action", kind: str = "roll") -> Choice:
    """`enter` opens the screen that takes the family's own dice."""
    if panel.roll_is_held:
        return Choice("Wait...", dialogs.home)
    return Choice(label, enter) if dice.are_real(panel.state) else answer(label, kind)


def sum_due(state: "State", player: int, amount: int) -> Big:
    if player != state.turn:
        return Big(state.names[player], "pays " + words.figure(state, amount), "has " + words.cash(state, player), True)
    name = state.names[player]
    return Big(words.money(state, amount), name + " has" if len(name) < 9 else "You have", words.cash(state, player))


def debt_line(panel: "Panel", debt: "Task", verb: str) -> str:
    state = panel.state
    why = "for " + panel.skin.rent_basis(state, debt.items) if debt.items else news.purpose(state, debt)
    line = f"{verb} {words.party(state, debt.other)} {why}"
    return line if len(line) <= 21 or " for " not in line else line.replace(" for ", " (") + ")"


def one_line(text: str) -> Row:
    """In small letters rather than on two rows."""
    return Row(text) if len(text) <= 21 else small(text)


def waive_choices(debt: "Task") -> list[Choice]:
    return [Choice("No rent", _confirm_waiver, debt)] if debt.why == "rent" else []


def trade_choice(player: int) -> Choice:
    return Choice("Trade", start_trade, player)


def start_trade(panel: "Panel", player: int, deed: int | None = None) -> "Screen | None":
    from banker.ui import trading

    return trading.choose_partner(panel, player, deed)


def standings(panel: "Panel") -> list[Row]:
    state = panel.state
    game = state.game
    order = sorted(
        state.players(), key=lambda player: (-game.worth(state, player), -game.tie_break(state, player), player)
    )
    lines = [Row(state.names[player], panel.skin.worth(state, player)) for player in order]
    return [heading(panel.skin.worth_name)] + lines + [Row(state.names[player], "out") for player in state.out[::-1]]


def _balances(panel: "Panel") -> list[Row]:
    state = panel.state
    lines = [Row(state.names[player], words.cash(state, player)) for player in state.players()]
    pot = "Pot " + words.figure(state, state.pot) if state.pot else f"Round {state.round + 1}"
    return [heading(panel.skin.cash_name, pot)] + lines


def _pay(panel: "Panel", debt: "Task") -> "Screen":
    state = panel.state
    card = words.deed_card(debt.space) if debt.why == "rent" else ""
    core = [one_line(debt_line(panel, debt, "Pay")), sum_due(state, debt.who, debts.total(state, debt))]
    return ask(panel, debt, core, [answer("Pay", "pay", card)] + waive_choices(debt), card)


def _confirm_waiver(panel: "Panel", rent: "Task") -> "Screen":
    state = panel.state
    question = Row(news.fill(state, "Let {who} off the {amount} rent?", rent))
    return dialogs.confirm([banner(state, rent.other, "decides"), question], answer("Yes", "waive"))


def _buy(panel: "Panel", offer: "Task") -> "Screen":
    state = panel.state
    card = words.deed_card(offer.space)
    choices = [
        answer("Buy", "buy", card),
        answer("No thanks" if state.options["auctions"] == "off" else "Auction", "decline"),
    ]
    affordable = state.cash[offer.who] >= offer.amount
    if not affordable:
        choices.reverse()
    question = news.fill(state, "Buy {space}?" if affordable else "Too dear: {space}", offer)
    return ask(panel, offer, [one_line(question), sum_due(state, offer.who, offer.amount)], choices, card)


def _auction(panel: "Panel", auction: "Task") -> "Screen":
    state = panel.state
    choices = [
        Choice(state.names[player], _enter_price, auction, player, card=words.player_card(state.names[player]))
        for player in auctions.bidders(state, auction)
        if state.game.is_asked_to_bid(state, player, 0)
    ]
    price = words.figure(state, state.board.spaces[auction.space].price)
    core = [
        Big("Auction", "worth", price, True),
        Row(words.place(state, auction.space)),
        small("Bid out loud. Who won?"),
    ]
    return ask(panel, auction, core, choices + [answer("Nobody", "unsold")])


def _enter_price(panel: "Panel", auction: "Task", player: int) -> "Screen":
    state = panel.state
    auctions.check_bid(state, player, 1)
    price = state.board.spaces[auction.space].price
    done = Choice("Sold", _bid_amount, "sold", player)
    return dialogs.ask_money(
        panel, player, "pays", words.place(state, auction.space), price, 1, state.cash[player], done
    )


def _bid(panel: "Panel", bid: "Task") -> "Screen":
    state = panel.state
    step = panel.skin.money_steps[0]
    amount = min(bid.amount + step - bid.amount % step, state.cash[bid.who])
    choices = [answer("Pass", "pass"), Choice("Other bid", _enter_bid, bid, amount)]
    if amount > bid.amount and not debts.of(state, bid.who):
        choices.insert(0, Choice("Bid " + words.figure(state, amount), _bid_amount, "bid", bid.who, amount))
    highest = news.fill(state, "No bid yet" if bid.other == BANK else "{other} bids {amount}", bid)
    core = [one_line("Auction: " + words.place(state, bid.space)), one_line(highest), banner(state, bid.who, "to bid")]
    return ask(panel, bid, core, choices)


def _enter_bid(panel: "Panel", bid: "Task", amount: int) -> "Screen":
    state = panel.state
    auctions.check_bid(state, bid.who, bid.amount + 1)
    done = Choice("Bid", _bid_amount, "bid", bid.who)
    deed = words.place(state, bid.space)
    return dialogs.ask_money(panel, bid.who, "bids", deed, amount, bid.amount + 1, state.cash[bid.who], done)


def _bid_amount(panel: "Panel", kind: str, player: int, amount: int) -> None:
    play(panel, Command(kind, player, amount=amount))


def _over(panel: "Panel", task: "Task") -> "Screen":
    from banker.ui.game_menu import new_game

    state = panel.state
    names = [state.names[player] for player in state.winners]
    score = panel.skin.worth(state, state.winners[0])
    if len(names) == 1:
        core: list[Row] = [Big(names[0], "wins!", score, True)]
        core += [small(row.text, row.right) for row in standings(panel)[2:5]]
    else:
        core = [Big("A tie", "on", score, True), one_line(words.listed(names) if len(names) < 4 else "See the scores")]
    choices = [Choice("Scores", dialogs.reading, standings(panel)), Choice("New game", new_game)]
    return ask(panel, task, core, choices)


_PROMPTS = {"pay": _pay, "buy": _buy, "auction": _auction, "bid": _bid, "over": _over}
