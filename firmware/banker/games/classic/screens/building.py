"""Building and selling: a level for a whole set, or street by street. Either is one step."""

from banker.games.classic.rules import buildings, shortage
from banker.games.classic.rules.commands import AuctionBuildings, BuildTo
from banker.games.classic.rules.state import HOTEL, classic
from banker.games.classic.screens import orders, tallies
from banker.rules import debts
from banker.rules.notes import BANK, Refused
from banker.ui import cards, pictures
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.agreement import Agreement
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import STAY, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import MINOR, Detail, Row, Scene, heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def sets(panel: "Panel", player: int) -> "Screen":
    """One player's full sets, or everyone's, starting with whoever is asked."""
    state = classic(panel.state)
    choices: list[Choice] = []
    for owner in state.players(tallies.first_player(state)) if player == BANK else [player]:
        for deed in () if state.level_of(owner) else state.deeds(owner):
            space = state.board.spaces[deed]
            if space.house_cost and deed == state.board.set_of(deed)[0] and state.owns_set(deed):
                colour = words.colour(state, deed)
                choices.append(Safe("set:" + space.group, colour, _dial, deed, right=words.party(state, owner)))
                choices[-1].picture = pictures.of_space(state, deed)
    if not choices:
        raise Refused("no-set")
    if len(choices) == 1:
        return _dial(panel, choices[0].args[0])
    for hotels in (False, True):
        if shortage.bidders(state, hotels):
            choices.append(_auction(say("Auction hotels") if hotels else say("Auction houses"), hotels))
            choices[-1].right = say_count("{count} left", "{count} left", shortage.stock(state, hotels))
    screen = Menu([heading(say("Which set?"))], choices, browsing=True)
    screen.id = "sets"
    screen.on_tap = Choice("build", "", _tapped_set)
    return screen


def _auction(label: str, hotels: bool) -> Choice:
    return answer(label, AuctionBuildings(hotels), id="auction-hotels" if hotels else "auction-houses")


def _tapped_set(panel: "Panel", card: str) -> "Screen":
    state, deed = panel.state, cards.deed_on(card)
    if deed is None:
        return sets(panel, tallies.player_on(state, card))
    state.owner_of(deed)
    if not (state.board.spaces[deed].house_cost and state.owns_set(deed)):
        raise Refused("no-set")
    return _dial(panel, deed)


def _dial(panel: "Panel", deed: int) -> "Screen":
    """LEFT sells and RIGHT builds. It opens between the two, on the set as it stands."""
    state = classic(panel.state)
    had = state.levels(deed)
    now = Choice("streets", say("One by one"), _open_streets, deed)
    cost = words.money(state, state.board.spaces[deed].house_cost)
    now.detail = [_picture(state, deed, had), Row(say("A house costs"), cost), _rents(state, deed, had)]
    choices = [_stop(panel, deed, "sell", level, [min(level, old) for old in had]) for level in range(max(had))]
    choices.append(now)
    for level in range(min(had) + 1, HOTEL + 1):
        choices.append(_stop(panel, deed, "build", level, [max(level, old) for old in had]))
    screen = Dialog([dialogs.banner(state, state.owner[deed], words.colour(state, deed)), Detail(4)], choices)
    screen.id, screen.index, screen.browsing = "build", max(had), True
    return screen


def _stop(panel: "Panel", deed: int, way: str, level: int, wanted: list[int]) -> Choice:
    state = classic(panel.state)
    cash = state.cash[state.owner[deed]]
    try:
        after = buildings.outcome(state, deed, wanted)
        trouble = "" if after == wanted else say("Bank has too few houses")
    except Refused as refused:
        after = wanted
        reason = panel.menus.reasons().get(refused.reason)
        trouble = "" if refused.reason == "short" else say(reason[0]) if reason else say("Pay first")
    cost, refunded = buildings.bill(state, deed, after)
    paid = (
        say("Pay {sum}", sum=words.money(state, cost)) if cost else say("Get {sum}", sum=words.money(state, refunded))
    )
    # Translators: Sell houses down to so many on each street.
    label = _name(level) if cost else say("Keep {count}", count=level) if level else say("Sell all")
    choice = Safe(f"{way}:{level}", label, change, deed, wanted)
    choice.detail = [
        _picture(state, deed, after),
        Row(paid, tallies.balance(panel, state.owner[deed], cash + refunded - cost)),
        Row(trouble) if trouble else _rents(state, deed, after),
    ]
    return choice


def _name(level: int) -> str:
    return say("Hotel") if level == HOTEL else orders.houses(level) if level else say("No houses")


def _picture(state: "ClassicState", deed: int, levels: list[int]) -> Row:
    """A set that is not level is spelt out, street by street."""
    level = levels[0]
    if min(levels) < max(levels):
        return Row(say("Houses"), ", ".join(say("hotel") if each == HOTEL else str(each) for each in levels))
    if not level:
        return Row(_name(level))
    scene = Scene([pictures.of_space(state, deed)] + (["hotel"] if level == HOTEL else ["house"] * level))
    scene.rank = MINOR  # Long sums may need its room.
    return scene


def _rent(state: "ClassicState", street: int, level: int) -> int:
    single = level or (state.options["mortgaged_set"] == "single" and state.set_has_mortgage(street))
    return state.board.spaces[street].rents[level] * (1 if single else 2)


def _rents(state: "ClassicState", deed: int, levels: list[int]) -> Row:
    rents = [_rent(state, street, level) for street, level in zip(state.board.set_of(deed), levels)]
    low, high = words.figure(state, min(rents)), words.figure(state, max(rents))
    return Row(say("Rent"), low if low == high else say("{low} to {high}", low=low, high=high))


def _open_streets(panel: "Panel", deed: int) -> "Go":
    return show(_streets, deed, classic(panel.state).levels(deed))


def _streets(panel: "Panel", deed: int, wanted: list[int]) -> "Screen":
    """OK or a tap adds a building to a street. Past the most that it may have, it goes round to the least."""
    state = classic(panel.state)
    owner, had = state.owner[deed], state.levels(deed)
    owed = debts.owed(state, owner)
    choices = []
    for place, street in enumerate(state.board.set_of(deed)):
        level, others = wanted[place], wanted[:place] + wanted[place + 1 :]
        low, high = 0, had[place] if owed else HOTEL
        if others and buildings.is_even(state):
            low, high = max(low, max(others) - 1), min(high, min(others) + 1)
        # Whoever owes money can only sell, so their streets count down.
        then = low + (level - low + (-1 if owed else 1)) % (high - low + 1)
        rent = words.figure(state, _rent(state, street, then))
        note = say("Add: rent {sum}", sum=rent) if then > level else say("Less: rent {sum}", sum=rent)
        right = orders.buildings(level)
        choices.append(
            dialogs.deed_choice(
                state, street, _turn, wanted, place, then, right=right, note=note if then != level else ""
            )
        )
    done = Choice("done", say("Done"), change, deed, wanted) if wanted != had else dialogs.done()
    done.note = say("Done")
    cost, refunded = buildings.bill(state, deed, wanted)
    screen = Menu([tallies.banner(panel, owner, refunded - cost, owed)], choices + [done], verb="")
    screen.id = "streets"
    return screen


def _turn(panel: "Panel", wanted: list[int], place: int, level: int, street: int) -> "Go":
    if wanted[place] == level:
        raise Refused("uneven-down" if level else "bare")
    wanted[place] = level
    return STAY


def change(panel: "Panel", deed: int, wanted: list[int]) -> "Go":
    """It asks first only if more would come down than was chosen, or if a rival would be left with none."""
    state = classic(panel.state)
    had, levels = state.levels(deed), buildings.outcome(state, deed, wanted)
    command = BuildTo(deed, wanted[:])
    if levels != wanted:
        return show(_confirm_break_up, command, levels)
    taken = (buildings.standing(levels) - buildings.standing(had), levels.count(HOTEL) - had.count(HOTEL))
    for hotels in (False, True):
        if 0 < taken[hotels] == shortage.stock(state, hotels) and shortage.bidders(state, hotels):
            return show(_ask_rivals, command, hotels)
    return dialogs.play(panel, command)


def _ask_rivals(panel: "Panel", command: BuildTo, hotels: bool) -> "Screen":
    state = classic(panel.state)
    left = shortage.stock(state, hotels)
    if hotels:
        last = say_count("The last hotel!", "Last {count} hotels!", left)
    else:
        last = say_count("The last house!", "Last {count} houses!", left)
    choices = [answer(say("No, build"), command, id="yes"), _auction(say("Auction"), hotels)]
    question = say("Does anyone else want one?")
    for rival in shortage.bidders(state, hotels):
        if state.level_of(rival):  # The computer cannot speak up, and always bids.
            question, choices = say("{name} wants one too.", name=words.party(state, rival)), choices[-1:]
    screen = Dialog([heading(last), Row(question)], choices)
    screen.id = "last-buildings"
    return screen


def _confirm_break_up(panel: "Panel", command: BuildTo, levels: list[int]) -> "Screen":
    state, deed = classic(panel.state), command.street
    paid = Row(say("You get"), words.money(state, buildings.bill(state, deed, levels)[1]))
    terms = [Row(say("The bank has too few houses, so more must come down."))]
    for street, level in zip(state.board.set_of(deed), levels):
        kept = orders.buildings(level) or say("no houses")
        terms.append(Row(say("{street} keeps {buildings}", street=words.place(state, street), buildings=kept)))
    versions = (terms + [paid], [Row(say("Hotels are broken up!")), paid])
    choices = [Choice("no", say("No"), dialogs.back), answer(say("Sell"), command, id="yes")]
    screen = Agreement(dialogs.banner(state, state.owner[deed], say("sell?"), True), say("the sale"), versions, choices)
    screen.id = "break-up"
    return screen
