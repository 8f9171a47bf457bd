"""Making up a trade, by tapping its deeds or from a list for each side, and having both agree to it."""

from banker.rules import debts, engine
from banker.rules.commands import Trade
from banker.rules.notes import BANK, NOWHERE, Refused
from banker.rules.trades import Side
from banker.ui import cards, sounds
from banker.ui.screens import dialogs
from banker.ui.screens.business import spending
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.agreement import Agreement
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import BACK, STAY, back_to, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import PLAIN, Row, heading, small
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

    Sides = tuple[Side, Side]


_GOODS_IN_A_SENTENCE = 3
_DEAL = "deal"
_FULL_PAGE = 6  # rows, which leave no room for headings


def who(panel: "Panel") -> "Screen":
    state = panel.state
    screen = dialogs.player_menu(panel, say("Who trades?"), state.players(state.turn), begin)
    screen.head = [screen.head[0], small(say("Or just tap the deeds"))]
    screen.on_tap = Choice("tap", "", _tapped, None)
    return screen


def begin(panel: "Panel", player: int, deed: int = NOWHERE) -> "Go":
    """The second side is the bank's until a partner is known."""
    state = panel.state
    state.game.check_may_trade(state, player)
    others = state.others(player)
    sides = (Side(player), Side(BANK))
    if len(others) == 1:
        _seat(state, sides, others[0])
    if deed != NOWHERE:
        _toggle(panel, sides, deed)
        return show(_deal, sides)
    return show(_side, sides, 0) if len(others) == 1 else show(_partners, player)


def _seat(state: "State", sides: "Sides", partner: int) -> None:
    state.game.check_may_trade(state, partner)
    sides[1].who = partner


def _partners(panel: "Panel", player: int) -> "Screen":
    title = say("{name} and...", name=words.party(panel.state, player))
    screen = dialogs.player_menu(panel, title, panel.state.others(player), _with, player, browsing=False)
    screen.id = "partner"
    screen.on_tap = Choice("tap", "", _first_tap, player)
    return screen


def _with(panel: "Panel", player: int, partner: int) -> "Go":
    panel.state.game.check_may_trade(panel.state, partner)
    return show(_side, (Side(player), Side(partner)), 0)


def _first_tap(panel: "Panel", player: int, card: str) -> "Go":
    return _tapped(panel, (Side(player), Side(BANK)), card)


def _tapped(panel: "Panel", sides: "Sides | None", card: str) -> "Go":
    """A deed goes on its owner's side, or comes off it, and both sides are shown."""
    state, deed = panel.state, cards.deed_on(card)
    if deed is None:
        panel.sound(sounds.REFUSED)
        return STAY
    if deed not in state.board.deeds or state.owner[deed] == BANK:
        raise Refused("not-owned")
    if not sides:
        return begin(panel, state.owner[deed], deed)
    _toggle(panel, sides, deed)
    return back_to(_DEAL) if _DEAL in panel.open_ids else show(_deal, sides)


def _deal(panel: "Panel", sides: "Sides") -> "Screen":
    state, first = panel.state, sides[0].who
    core = _on_the_table(panel, sides[0])
    if sides[1].who == BANK:
        core += [heading(say("For what?")), small(say("Tap a deed, or pick who"))]
        choices = [dialogs.player_choice(state, other, _join, sides) for other in state.others(first)]
    else:
        core += _on_the_table(panel, sides[1])
        if len(core) == _FULL_PAGE:
            core[0].style = core[_FULL_PAGE // 2].style = PLAIN
        choices = [Safe("next", say("Done"), _check, sides)]
        for which, side in enumerate(sides):
            label, card = say("{name} pays", name=words.party(state, side.who)), cards.of_player(state, side.who)
            choices.append(Choice(f"cash:{side.who}", label, _enter_cash, side, sides[1 - which], card=card))
        choices.append(Choice("lists", say("Lists"), _side, sides, 0))
    screen = Dialog(core, choices)
    screen.id = _DEAL
    screen.on_tap = Choice("tap", "", _tapped, sides)
    screen.about = say("Tap a deed to put it in, and again to take it out. Tap your own card to add cash.")
    return screen


def _on_the_table(panel: "Panel", side: Side) -> list[Row]:
    """Three lines at most. The deed that was tapped last is always among them."""
    state = panel.state
    goods = _goods(panel, Side(side.who, 0, side.deeds[-1:]))
    count = len(side.deeds) + bool(side.cards) + side.rent
    if count > 2 and side.deeds:
        goods.append(say_count("and {count} more", "and {count} more", count - 1))
    elif count:
        goods = _goods(panel, Side(side.who, 0, side.deeds, side.cards, side.rent))
    elif side.cash:
        goods = []
    cash = words.figure(state, side.cash) if side.cash else ""
    name = words.party(state, side.who)
    gives = say("{name} gives", name=name)
    title = heading(gives if len(gives + cash) < words.LETTERS else name, cash)
    # A deed's status goes where it has no room. The page to agree to has it.
    return [title] + [
        small(words.cut(" " + (each if len(each) < words.LETTERS else each.split(" (")[0]))) for each in goods
    ]


def _join(panel: "Panel", sides: "Sides", partner: int) -> "Go":
    _seat(panel.state, sides, partner)
    return STAY


def _side(panel: "Panel", sides: "Sides", which: int) -> "Screen":
    state = panel.state
    side, other = sides[which], sides[1 - which]
    choices = [
        Safe("next", say("Done"), _check, sides) if which else Choice("next", say("Next"), _side, sides, 1),
        Choice("cash", say("Cash"), _enter_cash, side, other, right=words.figure(state, side.cash)),
    ]
    for deed in state.deeds(side.who):
        choices.append(dialogs.deed_choice(state, deed, _toggle, sides, right=_tick(deed in side.deeds)))
    if state.game.cards_held(state, side.who):
        choices.append(Choice("jail-cards", say("Jail cards"), _more_cards, side, right=str(side.cards)))
    if debts.open_rent(state, other.who, side.who):
        choices.append(Choice("rent", say("Rent let off"), _toggle_rent, side, right=_tick(side.rent)))
    screen = Menu([dialogs.banner(state, side.who, say("gives"), True)], choices)
    screen.id = "trade"
    screen.on_tap = Choice("tap", "", _tapped, sides)
    return screen


def _tick(ticked: bool) -> str:
    return say("yes") if ticked else "-"


def _toggle(panel: "Panel", sides: "Sides", deed: int) -> "Go":
    state = panel.state
    owner = state.owner[deed]
    state.game.check_tradable(state, deed)
    if owner != sides[0].who and sides[1].who == BANK:
        _seat(state, sides, owner)
    for side in sides:
        if side.who == owner:
            (side.deeds.remove if deed in side.deeds else side.deeds.append)(deed)
            panel.sound(sounds.LEARNT)
            return STAY
    raise Refused("third-party", owner)


def _more_cards(panel: "Panel", side: Side) -> "Go":
    side.cards = (side.cards + 1) % (panel.state.game.cards_held(panel.state, side.who) + 1)
    return STAY


def _toggle_rent(panel: "Panel", side: Side) -> "Go":
    side.rent = not side.rent
    return STAY


def _enter_cash(panel: "Panel", side: Side, other: Side) -> "Screen":
    """A plain purchase starts at the printed price."""
    state = panel.state
    price = 0 if side.deeds else sum(state.board.spaces[deed].price for deed in other.deeds)
    about, done = say("To {name}", name=words.party(state, other.who)), Choice("set", say("Set"), _set_cash, side)
    screen = spending.ask(panel, side.who, say("gives"), about, side.cash or price, 0, done)
    if not screen.value and screen.step * 10 in screen.notes[1:]:
        screen.step *= 10  # From nothing, the large notes come first.
    return screen


def _set_cash(panel: "Panel", side: Side, amount: int) -> "Go":
    side.cash = amount
    return BACK.then(_to_first_choice)


def _to_first_choice(panel: "Panel") -> "Go":
    """So that OK goes on, and not back into the cash."""
    panel.refresh()
    panel.screen.index = 0
    return STAY


def _check(panel: "Panel", sides: "Sides") -> "Screen":
    state = panel.state
    engine.apply(state, Trade(*sides))
    for own, other in (sides, (sides[1], sides[0])):
        if state.level_of(own.who):
            from banker.ui.screens.computer import haggling

            return haggling.weigh(panel, own, other, agreement)
    return _agree(panel, sides, 0)


def _agree(panel: "Panel", sides: "Sides", which: int) -> "Screen":
    """To change the offer one has to go back past both answers, so each is given on this exact offer."""
    yes = Safe("yes", say("Yes"), dialogs.play, Trade(*sides)) if which else Safe("yes", say("Yes"), _agree, sides, 1)
    return agreement(panel, sides[which], sides[1 - which], yes)


def agreement(panel: "Panel", side: Side, other: Side, yes: Choice) -> Agreement:
    """For the player of `side`."""
    state = panel.state
    given, got = _goods(panel, side), _goods(panel, other)
    own_fee = _fee(state, side, other)
    swap = [_give(some) for some in _by_sentence(given)] + [_get(some) for some in _by_sentence(got)]
    notes = _fee(state, other, side) + _completed_sets(state, side, other) + _completed_sets(state, other, side)
    if spending.is_most(state, side.who, side.cash - other.cash):
        notes.append(Row(spending.leaves(panel, side.who, side.cash - other.cash)))
    versions = (
        swap + own_fee + notes,
        swap + own_fee,
        [_give(_counted(state, side)), _get(_counted(state, other))] + own_fee,
        [_give(_in_brief(state, side, given)), _get(_in_brief(state, other, got))] + own_fee,
    )
    yes.card = cards.of_player(state, side.who)
    # No comes first, so that mashing OK never agrees.
    choices = [Choice("no", say("No"), dialogs.back), yes]
    screen = Agreement(dialogs.banner(state, side.who, say("agree?")), say("the trade"), versions, choices)
    screen.wanted = yes.card
    return screen


def _give(goods: str) -> Row:
    # Translators: {goods} is a list of sums, deeds and cards, or "nothing".
    return Row(say("Give {goods}", goods=goods))


def _get(goods: str) -> Row:
    return Row(say("Get {goods}", goods=goods))


def _fee(state: "State", receiver: Side, giver: Side) -> list[Row]:
    fee = state.game.trade_fee(state, giver)
    if not fee:
        return []
    name, rate = words.party(state, receiver.who), state.options["interest"]
    return [Row(say("{name} pays {rate}% on loan: {sum}", name=name, rate=rate, sum=words.money(state, fee)))]


def _completed_sets(state: "State", receiver: Side, giver: Side) -> list[Row]:
    held = [deed for deed in state.deeds(receiver.who) if deed not in receiver.deeds] + giver.deeds
    colours = {
        words.colour(state, deed) for deed in giver.deeds if all(each in held for each in state.board.set_of(deed))
    }
    return [
        # Translators: {colour} is the bare name of a colour, "station" or "utility". Make nothing agree with it.
        Row(say("Full {colour} set for {name}!", colour=colour, name=words.party(state, receiver.who)))
        for colour in sorted(colours)
    ]


def _jail_cards(count: int) -> str:
    return say_count("{count} jail card", "{count} jail cards", count)


def _goods(panel: "Panel", side: Side) -> list[str]:
    state = panel.state
    goods = [words.money(state, side.cash)] if side.cash else []
    for deed in sorted(side.deeds):
        status = panel.menus.deed_status(state, deed)
        goods.append(words.place(state, deed) + (f" ({status})" if status else ""))
    if side.cards:
        goods.append(_jail_cards(side.cards))
    if side.rent:
        goods.append(say("the rent let off"))
    return goods or [say("nothing")]


def _by_sentence(goods: list[str]) -> list[str]:
    """Lists that are each short enough to stay on one page."""
    starts = range(0, len(goods), _GOODS_IN_A_SENTENCE)
    return [words.listed(goods[start : start + _GOODS_IN_A_SENTENCE]) for start in starts]


def _counted(state: "State", side: Side) -> str:
    goods = [words.money(state, side.cash)] if side.cash else []
    if len(side.deeds) > 1:
        goods.append(say_count("{count} deed", "{count} deeds", len(side.deeds)))
    elif side.deeds:
        goods.append(words.place(state, side.deeds[0]))
    if side.cards:
        goods.append(_jail_cards(side.cards))
    if side.rent:
        goods.append(say("the rent"))
    return ", ".join(goods) or say("nothing")


def _in_brief(state: "State", side: Side, goods: list[str]) -> str:
    if side.is_empty() or (side.cash and len(goods) == 1):
        return goods[0]
    if side.cash:
        return say_count("{sum}, {count} more", "{sum}, {count} more", len(goods) - 1, sum=goods[0])
    return say_count("{count} thing", "{count} things", len(goods))
