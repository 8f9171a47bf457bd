"""Fills the page's template, which escapes every value."""

import itertools
from importlib import resources
from typing import Any

import jinja2

from banker.ui.text import printed
from banker.ui.text.language import say, say_count, spoken
from banker_tools.report import deeds, dice, sums, worth
from banker_tools.report.ledger import Ledger
from banker_tools.report.saves import SavedGame
from banker_tools.report.timeline import Story

_TRANSFERS_A_TABLE = 20  # in a game without turns


def render(game: SavedGame, story: Story, ledger: Ledger) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("banker_tools.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    state, words = game.state, game.firmware("ui.text.words")
    templates.filters.update(
        figure=ledger.wording.figure,
        party=ledger.wording.party,
        place=ledger.wording.place,
        cause=ledger.wording.cause,
        decimal=_decimal,
    )
    templates.globals.update(say=say, say_count=say_count)
    standings, names = _standings(state), words.names(state)
    together = 1 if game.has_turns else _TRANSFERS_A_TABLE
    runs = itertools.groupby(ledger.entries, lambda entry: entry.moment.round // together)
    rounds = [(number, list(run)) for number, run in runs]
    payments = [entry for entry in ledger.entries if entry.amount]
    page = templates.get_template("page.html").render(
        language=spoken(),
        number=game.number,
        state=state,
        title=printed.title(state.board.title),
        names=names,
        has_rounds=game.has_turns,
        prompts=game.prompts,
        story=story,
        time=_time(game.session.played // 60),
        winners=words.listed([names[seat] for seat in state.winners]),
        players=words.listed(names),
        standings=standings,
        leaders=[seat for seat in standings if state.game.rank(state, seat) == state.game.rank(state, standings[0])],
        chart=worth.chart(game, story),
        deeds=deeds.best(game, story),
        sums=sums.tallies(game),
        luck=dice.luck(game, story),
        biggest_rent=max((at for at in payments if at.cause == "rent"), key=lambda at: at.amount or 0, default=None),
        payments=len(payments),
        ledger=ledger,
        rounds=rounds,
        palette=_palette(),
    )
    return page.encode(errors="replace")


def _time(played: int) -> str:
    if not played:
        return say("under a minute")  # Translators: fills {time} in "played for {time}" and "played 3 rounds in {time}"
    hours = say_count("{count} hour", "{count} hours", played // 60)
    minutes = say_count("{count} minute", "{count} minutes", played % 60)
    return say("{hours} {minutes}", hours=hours, minutes=minutes) if played >= 60 else minutes


def _decimal(number: float) -> str:
    whole, tenths = f"{number:.1f}".split(".")
    return say("{whole}.{tenths}", whole=whole, tenths=tenths)  # Translators: a decimal number, such as 7.2 or 7,2


def _standings(state: Any) -> list[int]:
    return [*sorted(state.players(), key=lambda seat: state.game.rank(state, seat), reverse=True), *reversed(state.out)]


def _palette() -> str:
    """Sets and seats have the colours that they have in `banker play`."""
    styles = (resources.files("host_sim.web") / "static" / "page.css").read_text(encoding="utf-8")
    return "\n".join(line for line in styles.splitlines() if line.startswith(("[data-colour", "[data-seat")))
