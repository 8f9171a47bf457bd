"""The stack of open screens, and where each choice and tap leads. It knows no buttons and no pixels.

A screen is kept with the choice that made it, so that it can be made again whenever the game changes.
"""

import gc
import sys
from time import ticks_add, ticks_diff, ticks_ms

from banker import cupboard, games, session, unloading
from banker.flash_writes import writes
from banker.rehearsal import Rehearsal
from banker.rules.events import TurnBegan
from banker.rules.notes import Refused
from banker.store import shelf
from banker.store.cards import Cards
from banker.store.errors import SaveFailed, Unreadable
from banker.store.settings import Settings
from banker.ui import moments, sounds
from banker.ui.screens import entrances, main_menu
from banker.ui.screens.play import prompts
from banker.ui.text import printed
from banker.ui.text.language import ENGLISH, say, speak
from banker.ui.widgets import going
from banker.ui.widgets.going import Go
from banker.ui.widgets.screen import Choice, Safe
from banker.ui.widgets.shows import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from _mpy_shed.time_mp import _TicksMs

    from banker.computer.player import Player
    from banker.games.box import Box
    from banker.rules.board import Board
    from banker.rules.notes import Command, Event
    from banker.rules.state import State
    from banker.session import Session
    from banker.store.sums import Sums
    from banker.ui.screens.game_menus import GameMenus
    from banker.ui.screens.game_prompts import GamePrompts
    from banker.ui.sounds import Tune
    from banker.ui.widgets.screen import Action, Screen

    Stack = list[tuple[Choice, Screen]]

FIRST_LANGUAGE = "first-language"  # the id of the question that a new unit starts with
_CLAIM_MS = 5000


def _prompt(panel: "Panel") -> "Screen":
    if not panel.state.computer:
        return prompts.current(panel)
    from banker.ui.screens.computer import turns

    return turns.current(panel)


class Panel:
    prompts: "GamePrompts"  # of the open game

    def __init__(self) -> None:
        self.settings = Settings()
        try:
            speak(self.settings.get("language", ENGLISH))
        except (OSError, ValueError) as error:
            sys.print_exception(error)  # Its file is lost or damaged, and the game goes on in English.
        self.session: Session | None = None
        self.battery = ""  # "good", "low", "USB", or unknown
        self.wants_self_test = False
        self.changed = True  # since the screen was last shown
        self.trail: list[tuple[str, str]] = []  # the id and help of each screen that was open when the menu was
        self.on_progress: Callable[[Progress], None] | None = None  # shows it at once
        self._stack: Stack = []
        self._cards: tuple[str, Cards] | None = None
        self._tune: Tune = ()
        self._moment = ""  # of the command being played
        self._held_until: _TicksMs | None = None  # a roll while a rent may be claimed, or a bankruptcy
        self._damage_told: str | None = None
        self._put_away = False
        self._unlocked_above = 0  # The screens above this many were opened with the grown-up code.
        self._modules_kept = 0
        self._resume()

    # What the screens read.

    @property
    def screen(self) -> "Screen":
        return self._stack[-1][1]

    @property
    def opener(self) -> Choice:
        """What made the top screen. It stays the same when that screen is made afresh."""
        return self._stack[-1][0]

    @property
    def at_prompt(self) -> bool:
        return len(self._stack) == 1

    @property
    def open_ids(self) -> list[str]:
        return [screen.id for _, screen in self._stack]

    @property
    def game(self) -> "Session":
        assert self.session
        return self.session

    @property
    def state(self) -> "State":
        return self.game.state

    @property
    def menus(self) -> "GameMenus":
        return games.box_of(self.game.board).load_menus()

    @property
    def computer(self) -> "Player":
        return games.box_of(self.game.board).load_player()

    @property
    def board(self) -> "Board | None":
        """Of the game being set up, or else of the one being played."""
        for _, screen in self._stack:
            if screen.board:
                return screen.board
        return self.session.board if self.session else None

    @property
    def cards(self) -> Cards:
        board = self.board
        assert board
        if not self._cards or self._cards[0] != board.id:
            self._cards = (board.id, Cards(board.id))
        return self._cards[1]

    @property
    def roll_is_held(self) -> bool:
        return self._held_until is not None

    def board_titles(self) -> list[tuple[str, str, bool]]:
        return [(edition, printed.title(title), is_foreign) for edition, title, is_foreign in cupboard.titles()]

    def load_board(self, edition: str) -> "Board":
        self._unload_games()
        return cupboard.load(edition)

    def box_of(self, board: "Board") -> "Box":
        return games.box_of(board)

    # What the screens' actions do.

    def play(self, command: "Command") -> None:
        game = self.game
        if game.state.computer:
            self.computer.check(game.state, command)
        game.play(command)
        self._moment = "" if self.settings.get("calm") else moments.of_step(game.state, game.events, self.prompts)[0]
        self.sound(sounds.of_events(game.events, self.prompts.tunes, self._moment))
        if game.state.options.get("rent") == "claim" and any(type(event) is TurnBegan for event in game.events):
            # After every turn, or the wait itself would give a rent away.
            self.hold()

    def hold(self) -> None:
        """Give the table a few seconds to speak up. Meanwhile a screen offers "wait" in place of its answer."""
        self._held_until = ticks_add(ticks_ms(), _CLAIM_MS)

    def sound(self, tune: "Tune") -> None:
        self._tune = tune

    def progress(self, title: str, done: int = 0, total: int = 1) -> None:
        """Call before work that may take a quarter of a second, and as often as is handy during it."""
        if self.on_progress and not writes.forbidden:
            self.on_progress(Progress(title, done, total))

    def start_game(self, state: "State", events: "list[Event]") -> None:
        self.put_game_away()
        self._use(session.save_new_game(state, events, self.settings))

    def open_game(self, slot: int) -> None:
        self.progress(say("Opening the game"))
        self.put_game_away()
        self._unload_games()
        game = session.Session(shelf.open_game(slot))
        self.settings.set("game", slot)
        self._use(game)

    def forget_game(self) -> None:
        self._use(None)

    def put_game_away(self) -> None:
        """Close the game and every screen, to make room for another. Going all the way back opens it again."""
        self._put_away = self._put_away or self.session is not None
        self.session = self._damage_told = self._held_until = None
        self._go_home()
        gc.collect()

    def unlock(self) -> None:
        """The grown-up code has been entered on the top screen. It holds for the one that takes its place."""
        self._unlocked_above = self._unlocked_above or len(self._stack) - 1

    # What the table does.

    def choose(self, choice: Choice) -> None:
        self.changed = True
        self._moment = ""
        try:
            self._follow(choice)
            if self._moment:
                self.screen.moment = self._moment
        except Refused as refused:
            self._refuse(entrances.refusal, refused)
        except SaveFailed as failed:
            self._refuse(entrances.trouble, failed.reason)
        except Unreadable as error:
            self._refuse(entrances.trouble, "game-" + error.reason)

    def step_back(self) -> None:
        """Close the screen. At the prompt, or at a sum that stands in its way, offer to undo."""
        if self.screen.on_back:
            self.choose(self.screen.on_back)
        elif not self.at_prompt and self.screen.id != "do-sum":
            self.go(going.BACK)
        elif self.session:
            self._open("undo", entrances.undo_offer)

    def open_menu(self) -> None:
        self.note_trail()
        del self._stack[1:]
        self._open("menu", main_menu.menu)

    def note_trail(self) -> None:
        self.trail = [(screen.id, screen.about) for _, screen in self._stack]

    def open_help(self) -> None:
        """For the screens that were open when the trail was noted."""
        self._open("help", entrances.help)

    def go(self, where: Go) -> None:
        self.choose(Choice("", "", lambda panel: where))

    def card_of(self, uid: str) -> str | None:
        return self.cards.card(uid) if self.board else None

    def tap(self, uid: str, trouble: str = "") -> None:
        screen = self.screen
        self.changed = True
        if screen.is_notice:
            return
        if trouble or not self.board:
            self._refuse(entrances.trouble, trouble or "no-game")
        elif screen.on_tag:
            self.choose(screen.on_tag.given(uid))
        elif card := self.cards.card(uid):
            self.tap_card(card)
        elif screen.browsing or screen.board:
            self._open("new-card", entrances.new_card, uid, screen.wanted)
        else:
            self.sound(sounds.REFUSED)

    def tap_card(self, card: str) -> None:
        self.changed = True
        if self.screen.is_receipt:
            self.go(going.BACK)
            if card == self.screen.wanted:
                return  # Its sum has not been on show.
        screen = self.screen
        if any(choice.card == card for choice in screen.choices):
            if picked := screen.pick(card):
                self.choose(picked)
        elif screen.on_tap:
            self.choose(screen.on_tap.given(card))
        elif screen.browsing and self.session:
            self._close_to(1)
            self.refresh()
            if card != self.screen.wanted:
                self._open("card", entrances.page_of_card, card)
        else:
            self.sound(sounds.REFUSED)

    def suggest_language(self, tags: "Sequence[str]") -> None:
        """A browser's, such as "de-AT", the best first. It counts only while a new unit is asking."""
        if self.screen.id == FIRST_LANGUAGE:
            self._open(FIRST_LANGUAGE, entrances.suggest_language, tags)

    def lock(self) -> None:
        """Close whatever the grown-up code opened, since the grown-up may have walked away."""
        if 0 < self._unlocked_above < len(self._stack):
            self._close_to(1)
            self.refresh()

    def step(self) -> None:
        """Let time pass."""
        if self.session and self.session.sums:
            self._ask_sums(self.session.sums)
        if self.changed:
            self._report_damage()
        elif self._held_until is not None and ticks_diff(ticks_ms(), self._held_until) >= 0:
            self._held_until = None
            if self.at_prompt or "wait" in [choice.id for choice in self.screen.choices]:
                self.refresh()

    def shown(self, is_read: bool) -> "Tune":
        """The screen is on show, and its news perhaps to the end. Returns what to play."""
        self.changed = False
        if len(self._stack) <= self._unlocked_above:
            self._unlocked_above = 0
        if self.screen.moment:
            self.screen.was_shown = True
        if self.screen.has_news and is_read:
            self.game.backlog.mark_read(not self.at_prompt)
        tune, self._tune = self._tune, ()
        return tune

    # Work that is done while nobody waits.

    def free_hidden_screens(self) -> None:
        for _, screen in self._stack[:-1]:
            screen.free_hidden_parts()
        if self.at_prompt or (len(self._stack) == 2 and self.screen.id in ("menu", "receipt")):
            self.free_passing_modules()

    def free_passing_modules(self) -> None:
        """For when the screens that wanted them close. Looking is slow, so it waits for a new import."""
        if len(sys.modules) != self._modules_kept:
            unloading.unload(unloading.is_passing)
            self._modules_kept = len(sys.modules)

    def rehearse(self, choice: Choice | None, look: "Callable[[], None] | None" = None) -> Rehearsal | None:
        """Work out where a choice would lead, `look` at the panel there, and leave everything as it is."""
        game = self.session
        # Under the claim rule the next screen depends on the time.
        if not game or not isinstance(choice, Safe) or game.state.options.get("rent") == "claim":
            return None
        # Catching up on unread news needs the journal. A plain step's news may still be led to, by no command.
        is_unread = not game.backlog.is_read
        if is_unread and (game.backlog.earlier or game.backlog.lost):
            return None
        kept = (game, self._stack, self._tune, self.changed, self._unlocked_above)
        self.session = rehearsal = Rehearsal(game, choice)
        self._stack = self._stack[:]
        writes.forbidden = True
        try:
            self.choose(choice)
            rehearsal.stack, rehearsal.tune = self._stack, self._tune
            rehearsal.to_save = game.draft(rehearsal.state, rehearsal.events) if rehearsal.command else None
            if look:
                look()
        finally:
            writes.forbidden = False
            self.session, self._stack, self._tune, self.changed, self._unlocked_above = kept
        return None if is_unread and rehearsal.command else rehearsal

    def perform(self, rehearsal: Rehearsal) -> None:
        self.changed = True
        try:
            if rehearsal.command:
                self.game.adopt(rehearsal.state, rehearsal.events, rehearsal.command, rehearsal.to_save)
            self._stack, self._tune = rehearsal.stack, rehearsal.tune
        except SaveFailed as failed:
            self._refuse(entrances.trouble, failed.reason)

    # The stack.

    def refresh(self) -> None:
        """Make the top screen again. One that no longer has anything to offer closes."""
        self.changed = True
        while not (self._put_away and self.at_prompt):
            opener, old = self._stack[-1]
            try:
                screen = opener.action(self, *opener.args)
            except Refused:
                self._stack.pop()
                continue
            assert not isinstance(screen, Go)
            screen.id, screen.browsing = screen.id or old.id, old.browsing
            if old.moment and not old.was_shown:  # Something, such as a sum, came in between.
                screen.moment = old.moment
            # News that has not been read starts from its first page.
            if screen.kind == old.kind and not (screen.has_news and not self.game.backlog.is_read):
                screen.follow(old)
            self._stack[-1] = (opener, screen)
            return
        self.progress(say("Opening the game"))
        self._unload_games()
        self._resume()

    def _follow(self, choice: Choice) -> None:
        """A loop, and not calls within calls, since the Pico's stack is shallow."""
        pending, is_stale = [choice], False
        while pending:
            choice = pending.pop(0)
            result = choice.action(self, *choice.args)
            if isinstance(result, Go):
                if result.way == going.TO_PROMPT:
                    for _, screen in self._stack:
                        result = screen.on_finish or result
                is_stale = result.way != going.TO_PROMPT
                self._leave(result)
                pending = [Choice(choice.id, "", action, *args) for action, args in result.openings] + pending
            else:
                is_stale = False
                result.id = result.id or choice.id
                self._stack.append((choice, result))
                if result.kind == "keyboard":  # It comes on top of set-up, where the heap is fullest.
                    self.free_hidden_screens()
        if is_stale:
            self.refresh()

    def _leave(self, where: Go) -> None:
        if where.way == going.TO_PROMPT:
            self._go_home()
        elif where.way == going.ONE_BACK:
            self._close_to(len(self._stack) - 1)
        elif where.way != going.NOWHERE:
            ids = self.open_ids
            depth = len(ids) - ids[::-1].index(where.screen_id)
            self._close_to(depth - (where.way == going.PAST_SCREEN))

    def _close_to(self, depth: int) -> None:
        del self._stack[max(1, depth) :]

    def _open(self, id: str, action: "Action", *args: "Any") -> None:
        self.choose(Choice(id, "", action, *args))

    def _refuse(self, notice: "Action", cause: "Refused | str") -> None:
        self.sound(sounds.REFUSED)
        self._open("notice", notice, cause)

    def _go_home(self) -> None:
        self._stack = []
        self._unlocked_above = 0
        self._follow(Choice("home", "", _prompt if self.session else main_menu.home))
        self.screen.browsing = self.changed = True

    def _unload_games(self) -> None:
        if not self.session:
            if hasattr(self, "prompts"):
                del self.prompts
            games.unload()
            unloading.unload(unloading.goes_with_a_game)
            gc.collect()

    def _resume(self) -> None:
        trouble = ""
        try:
            set_aside = self.settings.get("game") == 0  # by the safe menu
            self._use(None if set_aside else session.open_saved_game(self.settings))
        except Unreadable as error:
            self._use(None)
            trouble = "game-" + error.reason
        if self.session and self.settings.get("stopped"):
            self._open("welcome", entrances.welcome_back)
        elif self.session and self.settings.get("paper"):
            self._open("take-over", entrances.take_over, True)
        elif not (self.session or shelf.slots() or self.settings.get("language")):
            self._open(FIRST_LANGUAGE, entrances.first_language)
        if self.settings.trouble not in (None, "repaired"):
            self._refuse(entrances.trouble, "settings")
        if trouble:
            self._refuse(entrances.trouble, trouble)

    def _use(self, game: "Session | None") -> None:
        self.session = game
        self._put_away = False
        self._damage_told = self._held_until = None
        if game:
            game.is_on_show = True
            self.prompts = games.box_of(game.board).load_prompts()
        self._go_home()

    def _ask_sums(self, sums: "Sums") -> None:
        """A sum opens over whatever a step led to, before that is drawn. So its news waits, unread."""
        if sums.settled == self.game.journal.newest.number:
            return
        if "do-sum" not in self.open_ids and "sum-done" not in self.open_ids:
            entrances.next_sum(self)
        if self._held_until is not None:
            self._held_until = ticks_add(ticks_ms(), _CLAIM_MS)  # Nobody can claim a rent meanwhile.

    def _report_damage(self) -> None:
        """Say what damage the save has shown, when it first does."""
        trouble = self.session.journal.trouble if self.session else None
        if trouble != self._damage_told:
            self._damage_told = trouble
            if trouble:
                self._refuse(entrances.trouble, trouble)
