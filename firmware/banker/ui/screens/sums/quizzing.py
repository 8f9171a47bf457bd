"""The sum, which stands over every other screen until it is answered or skipped, and what is said of the answer."""

from banker.rules.events import Paid
from banker.store.sums import MISSED, RIGHT, SKIPPED
from banker.ui.screens import dialogs
from banker.ui.screens.play import news
from banker.ui.screens.sums import questions
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import BACK, show
from banker.ui.widgets.quiz import Quiz
from banker.ui.widgets.rows import MINOR, SMALL, Big, Row, heading, one_line
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

_WELL_DONE = ((1568, 70), (2093, 70), (2637, 160))
_GOOD_TRY = ((1175, 80), (1319, 120))
_PRAISE = (phrase("Yes!"), phrase("Spot on!"), phrase("Well done!"), phrase("Super!"))


def ask_next(panel: "Panel") -> None:
    game = panel.game
    waiting = questions.waiting(game)
    if waiting:
        panel.go(show(_question, *waiting[0]))
    elif game.sums:
        game.sums.settled = game.journal.newest.number


def _written(before: int, after: int) -> str:
    return f"{before} {'+' if after > before else '-'} {abs(after - before)}"


def _reason(panel: "Panel", seat: int) -> str:
    """What the money was for, if it was for one thing. The news that says so comes after the sum."""
    own = [paid for paid in panel.game.events if isinstance(paid, Paid) and seat in (paid.payer, paid.payee)]
    reasons = {news.purpose(panel.state, panel.prompts, paid.why, paid.space) for paid in own}
    return reasons.pop() if len(reasons) == 1 else ""


def _question(panel: "Panel", seat: int, before: int, after: int, key: int) -> "Screen":
    state, sums = panel.state, panel.game.sums
    assert sums
    level, name = sums.level(seat), words.party(state, seat)
    change = words.figure(state, abs(after - before))
    who = heading(name, say("got {sum}", sum=change) if after > before else say("paid {sum}", sum=change))
    written = _written(before, after)
    # Translators: A button: check my answer.
    answer = Choice("answer", say("Check"), _mark, seat, before, after, key)
    screen: Screen
    if level == questions.ENTERED:
        head = [who if len(name + change) < 19 else heading(name), one_line(written + " = ?")]
        most = max(before, after) * 10 + 100 if max(before, after) < 10_000_000 else questions.TOO_LONG - 1
        screen = Amount(
            lambda value: head + [Big(words.figure(state, value), say("OK skips") if value == before else "")],
            before,
            0,
            most,
            answer,
            [10**power for power in range(len(str(abs(after - before))) - 1, -1, -1)],
            state.board.sign,
        )
        screen.about = say("Work out what you have now, and enter it. To skip, press OK on what you had.")
    else:
        hint = _reason(panel, seat) or say("How much have you now?")
        if level == questions.MORE_OR_LESS:
            hint = say("More than {sum}, or less?", sum=before)
        # Without its spaces, a longer sum still has the large letters.
        large = written + " =?" if len(written) < 10 else written.replace(" ", "") + "=?"
        head = [who, Row(hint, style=SMALL, rank=MINOR), Big(large)]
        choices = [Choice("skip", say("Tell me"), _mark, seat, before, after, key, None)]
        for place, value in enumerate(questions.answers(level, before, after, key)):
            choices.append(Choice(f"answer:{place}", str(value), _mark, seat, before, after, key, value))
        screen = Quiz(head, choices, verb=answer.label)
        screen.about = say("Work out what you have now. RIGHT picks an answer. Your money is right whatever you say.")
    screen.id, screen.player = "do-sum", seat
    return screen


def _mark(panel: "Panel", seat: int, before: int, after: int, key: int, given: int | None) -> "Go":
    sums = panel.game.sums
    assert sums
    if given is None or (given == before and sums.level(seat) == questions.ENTERED):
        sums.count(seat, SKIPPED, key)
        return BACK
    sums.count(seat, RIGHT if given == after else MISSED, key)
    panel.sound(_WELL_DONE if given == after else _GOOD_TRY)
    return BACK.then(_verdict, seat, before, after, given)


def _verdict(panel: "Panel", seat: int, before: int, after: int, given: int) -> "Screen":
    state, sums = panel.state, panel.game.sums
    assert sums
    right = sums.seats[seat][RIGHT]
    if given == after:
        core = [Big(say(_PRAISE[(right - 1) % len(_PRAISE)]), picture="star")]
        last = one_line(
            say_count("{name}: {count} right", "{name}: {count} right", right, name=words.party(state, seat))
        )
    else:
        core = [Big(say("Good try!"))]
        last = one_line(say("{name} has {sum}", name=words.party(state, seat), sum=words.money(state, after)))
    screen = Dialog(core + [heading(f"{_written(before, after)} = {after}"), last], [dialogs.done()])
    screen.id, screen.player = "sum-done", seat
    return screen
