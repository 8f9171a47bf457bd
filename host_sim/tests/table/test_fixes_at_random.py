"""Random fixes and late players at random prompts: no position is impossible, and play always goes on to an end."""

from collections import Counter
from random import Random

import pytest

from banker import games
from banker.games import new_game
from banker.games.classic.rules.commands import Retire, SetBuildings, SetJailCard, SetLapped, SetMortgage
from banker.games.gamer_base.rules.commands import JoinWithTeam, SetBossCard
from banker.games.kart.rules.notes import SetBanana
from banker.rules import engine
from banker.rules.answers import answers
from banker.rules.board import Board
from banker.rules.commands import (
    Claim,
    Fix,
    Join,
    LetOutOfJail,
    MoveMoney,
    MoveToken,
    PutInJail,
    SetCash,
    SetOwner,
    SetTurn,
)
from banker.rules.events import Fixed
from banker.rules.notes import Refused
from host_sim.driver.referee import check_position
from host_sim.driver.seating import sit_down
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.gamer.bot import GamerBot
from host_sim.games.gamer.seating import gamer_table


def new_state(edition, random):
    board = Board(games.edition(edition))
    game = games.game_of(board)
    options = {option.name: random.choice(option.values) for option in game.options if random.random() < 0.4}
    if "head_start" in options:
        options["head_start"] = [0, options["head_start"] or 1]
    options.update(dice="unit", ending=next(option for option in game.options if option.name == "ending").default)
    options["auctions"] = random.choice(["aloud", "in-turn", "in-turn"])
    players = random.choice([2, 2, 3, 4, 7])
    seats = random.sample(range(len(board.tokens)), len(board.tokens))
    choices = {}
    if cast := board.parts.get("characters"):
        size = 2 if players == 2 or options.get("party") == "yes" else 1
        choices["teams"] = [[cast[seat] for seat in (seats * 2)[player::players][:size]] for player in range(players)]
        choices["boosts"] = dict.fromkeys(cast[12:], "pow")
    names = [board.tokens[seat] for seat in seats[:players]]
    state = new_game(board, names, options, random.randrange(1 << 20), None, choices)[0]
    if not cast:
        for deed in board.set_of(board.deeds[0]):  # Play alone seldom makes a set to build on.
            state.owner[deed] = 0
    return state


def fixes_of(state):
    return [kind for kind in state.game.fixer.handlers if issubclass(kind, Fix)]


def random_fix(state, random):
    """Half of them aim at the player and the space that the open prompt is about. Many are nonsense."""
    board, asked = state.board, engine.prompt(state)
    kind = random.choice([*fixes_of(state), MoveToken, SetOwner])
    who, other = (random.choice([asked.player, random.randint(-5, len(state.at))]) for _ in range(2))
    space = random.choice([asked.space, random.randrange(len(board.spaces))])
    amount = random.choice([0, 1, 1, 3, board.salary * 4, -1, 10**6])
    token, cast = random.choice(board.tokens), board.parts.get("characters", [])
    makers = {
        MoveMoney: lambda: MoveMoney(who, other, amount, space),
        SetCash: lambda: SetCash(who, amount),
        MoveToken: lambda: MoveToken(who, space, bool(amount)),
        PutInJail: lambda: PutInJail(who),
        LetOutOfJail: lambda: LetOutOfJail(who),
        SetOwner: lambda: SetOwner(space, who),
        SetTurn: lambda: SetTurn(who),
        Join: lambda: Join(token, token),
        JoinWithTeam: lambda: JoinWithTeam(
            token, token, random.sample(cast, random.randrange(3)), dict.fromkeys(cast, "coins")
        ),
        SetBuildings: lambda: random_buildings(state, space, random),
        SetMortgage: lambda: SetMortgage(space, bool(amount)),
        SetJailCard: lambda: SetJailCard(random.choice(["chance", "chest"]), who),
        SetLapped: lambda: SetLapped([who, other][: amount % 3]),
        SetBanana: lambda: SetBanana(random.choice([space, *state.bananas]), bool(amount)),
        SetBossCard: lambda: SetBossCard(random.choice(board.parts["bosses"])[0], who),
    }
    return makers[kind]()


def random_buildings(state, space, random):
    board = state.board
    if space not in board.deeds:
        return SetBuildings(space, [])
    full_sets = [deed for deed in board.deeds if state.owner[deed] >= 0 and state.owns_set(deed)]
    space, level = random.choice([space, *full_sets]), random.randrange(6)
    return SetBuildings(space, [level + random.choice([0, 0, 0, 1, 2]) for _ in board.set_of(space)])


def play_on(state, random):
    """Every listed answer must be allowed. Sums stay low, so that one auction does not ruin a player."""
    if state.claims and random.random() < 0.5 and not engine.refusal(state, Claim()):
        return engine.apply(state, Claim())[0]
    answer = random.choice(answers(state))
    command = answer.filled(lambda values: random.choice(values[:3] if isinstance(values, range) else values))
    return engine.apply(state, command)[0]


@pytest.mark.parametrize(
    ("edition", "prompts"),
    [
        ("classic-us", "roll jail buy pay raise auction bid card draw tax mortgaged pick"),
        ("gamer-mario", "roll jail buy pay raise auction bid use order between pick follow fight"),
        ("gamer-kart", "roll jail buy pay raise auction bid use order between pick race die"),
    ],
)
def test_no_fix_makes_an_impossible_position_or_stops_the_game(edition, prompts, games=14):
    made, at = Counter(), Counter()
    for seed in range(games):
        random = Random(seed)
        state = new_state(edition, random)
        for _ in range(700):
            if state.winners:
                break
            if random.random() < 0.7:
                command, asked = random_fix(state, random), engine.prompt(state).saved_kind()
                try:
                    state = engine.apply(state, command)[0]
                except Refused:
                    continue
                made[type(command)] += 1
                at[asked] += 1
            else:
                state = play_on(state, random)
            check_position(state)
        for step in range(3000):
            if state.winners:
                break
            if step % 40 == 39 and Retire in state.game.handlers:  # Classic need never end by itself.
                state = engine.apply(state, Retire(random.choice(state.players())))[0]
            else:
                state = play_on(state, random)
            check_position(state)
        assert state.winners, seed
    assert set(made) == set(fixes_of(state))
    assert set(prompts.split()) <= set(at)


@pytest.mark.parametrize("game", ["classic", "party"])
def test_bots_fix_things_by_the_screen_with_the_longest_names_and_sums(game, seed=1, rolls=9):
    def arrange(state):
        state.cash = [23456] * 3
        state.owner[37] = state.owner[39] = 0

    if game == "classic":
        table = sit_down("classic-uk", [letter * 12 for letter in "WMA"], {"parking": "fines"}, seed, arrange=arrange)
        bot = ClassicBot(table, seed)
    else:
        table = gamer_table(seed, 2 if game == "pairs" else 3, {"party": "yes" if game == "party" else "no"})
        bot = GamerBot(table, seed)
    bot.restless, bot.fidget = 0.7, bot.fix
    bot.play(most_rolls=rolls)
    assert table.watch.seen[Fixed] > rolls // 3
