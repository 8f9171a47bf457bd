"""Lays out every page and answer of a screen, and notes each misfit without stopping."""

import copy
import re

from PIL import Image

from banker.ui.text.letters import is_in_font
from host_sim.device.screen_text import lines_of
from host_sim.device.speech import key_of
from host_sim.driver.referee import layout_faults

_MUST = 0
_MOST_PLACES = 60  # along one dialog


class Inspector:
    """`misfits` has an example of each. With `draws`, `pictures` has each kind of screen, and each misfit."""

    def __init__(self, draws=False, has_letter=is_in_font):
        self.has_letter = has_letter
        self.misfits = {}
        self.texts = {}  # all that was drawn, each with a screen that had it
        self.screen_ids = set()
        self.pictures = {}
        self._draws = draws
        self._seen = set()
        self._last = None

    def note(self, fault, example="", unit=None, texts=()):
        """Misfits of the same sentences count as one, whatever fills their blanks."""
        originals = [unit.speech.originals.get(key_of(text)) for text in texts]
        english = tuple(original.sentence for original in originals if original)
        key = (fault.split("'")[0], english) if english else re.sub(r"\d+", "0", fault)
        is_new = key not in self.misfits
        self.misfits.setdefault(key, "\n    ".join(filter(None, [fault, " + ".join(map(repr, english)), example])))
        return is_new

    def look(self, unit):
        """At the screen that is open, and at any progress that is shown before the next."""
        panel = unit.app.panel
        panel.on_progress = lambda progress: self._look_at(unit, progress)
        if panel.screen is not self._last:
            self._last = panel.screen
            self._look_at(unit, panel.screen)

    def look_at_glass(self, unit, where):
        """For what is drawn without a panel."""
        self._check(unit, unit.words(), where, lambda: unit.image(), " ".join(unit.lines()[:1])[:8])

    def look_at_drawing(self, unit, draw, where, variant=""):
        """`draw` takes a canvas. Returns the words."""
        module = unit.module("banker.ui.display.canvas")
        canvas = _tracing(module)
        draw(canvas)
        cells = [module.Word(*cell[:5], False) for cell in canvas.cells if not cell[0].startswith("die-")]
        words = canvas.words
        self._check(unit, words, where, lambda: _picture(module, draw), variant, cells)
        return words

    def _look_at(self, unit, screen):
        board = unit.app.panel.board
        where = f"{board.game if board else 'unit'} {screen.id}"
        self.screen_ids.add(where)
        if (described := repr(screen.describe())) in self._seen:
            return
        self._seen.add(described)
        screen = copy.copy(screen)  # Turning its pages must not move the real one.
        view = unit.module("banker.ui.display.views").view_of(screen)
        pages, first_value, was_stopped = [], getattr(screen, "value", 0), getattr(screen, "stopped", 0)
        for _ in _TURNINGS.get(screen.kind, _once)(view):
            if screen.kind == "menu":  # A long list is drawn only for the rows that are new.
                choice = screen.chosen()
                row = (choice.label, choice.right, choice.note, screen.verb)
                if pages and row in self._seen:
                    continue
                self._seen.add(row)
            words = self.look_at_drawing(unit, view.draw, re.sub(r":\d+|(?<=player):.*", "", where))
            pages.append([word.text for word in words])
            if screen.kind == "menu" and not any(word.selected for word in words):
                self.note(f"the heading leaves no room for the list, on {where}", " / ".join(pages[-1]))
        for row in screen.rows(first_value) if screen.kind == "amount" and not was_stopped else ():
            if key_of(row.text) not in key_of("".join(pages[0])):
                self.note(f"left out for lack of room: {row.text!r}", f"on {where}: {' / '.join(pages[0])}")
        self._check_rows(unit, screen, pages, where)

    def _check(self, unit, words, where, picture, variant="", cells=()):
        page = tuple((word.text, word.x, word.y) for word in (*words, *cells))
        if page in self._seen:
            return
        self._seen.add(page)
        faults = list(layout_faults([*words, *cells]))
        for word in words:
            self.texts.setdefault(word.text, where)
            if re.search(r"(?<!\.)\.\.$", word.text):
                faults.append((f"cut short: {word.text!r}", []))
            if not all(map(self.has_letter, word.text)):
                faults.append((f"a letter is missing from the fonts: {word.text!r}", [word.text]))
        for fault, texts in faults:
            if self.note(fault, f"on {where}: {' / '.join(lines_of(words))}", unit, texts) and self._draws:
                self.pictures["misfit", len(self.misfits)] = picture()
        if self._draws and (where, variant) not in self.pictures:
            self.pictures[where, variant] = picture()

    def _check_rows(self, unit, screen, pages, where):
        """What must be read has each sentence on one page, and each word on one line."""
        rows = [*getattr(screen, "lead", ()), *getattr(screen, "head", ())]
        for aside in filter(None, (getattr(screen, "left", None), getattr(screen, "right", None))):
            rows += aside.rows() if not screen.wraps else ()
        musts = [row for row in rows if row.rank == _MUST and row.style in ("plain", "small", "heading", "comic")]
        others = [*getattr(screen, "core", ()), *(row for choice in screen.choices for row in choice.detail)]
        keys, lines = (
            [key_of("".join(page)) for page in pages],
            "\n".join("\n".join(" ".join(line.split()) for line in page) for page in pages),
        )
        for row in musts + others:
            if all(any(key_of(sentence) in key for key in keys) for sentence in row.text.split(". ")):
                broken = [word for word in row.text.split(" ") if " ".join(word.split()) not in lines]
                if broken and row.style != "banner":
                    self.note(f"broken across lines: {broken[0]!r}", f"on {where}: {row.text!r}", unit, [row.text])
            elif row in musts:
                self.note(f"split across pages: {row.text!r}", f"on {where}", unit, [row.text])


def _once(view):
    yield


def _each_row(view):
    for index in range(len(view.screen.choices)):
        view.screen.index = index
        yield


def _each_place(view):
    for way in (-1, 1):
        for _ in range(_MOST_PLACES):
            yield
            before = view.place
            view.move(way)
            if view.place == before or (view.screen.wraps and view.place == 0 <= before):
                break


def _each_bound(view):
    screen = view.screen
    yield
    if screen.switch_hint():
        screen.switch()
        yield
    for value in range(screen.low, screen.high + 1)[:13]:
        screen.set(value)
        yield
    for way, bound in ((-1, screen.low), (1, screen.high)):
        screen.set(bound)
        view.move(way)
        yield


def _each_frame(view):
    yield
    view.skip()
    yield


def _each_key(view):
    for text in ("", "W" * 11):
        view.screen.text = text
        yield
    for _ in range(3):
        view.move(1)
    yield


_TURNINGS = {
    "menu": _each_row,
    "quiz": _each_row,
    "dialog": _each_place,
    "agreement": _each_place,
    "amount": _each_bound,
    "throw": _each_frame,
    "keyboard": _each_key,
}


class _NoPixels:
    def fill_rect(self, *_):
        pass


def _tracing(module):
    """A canvas that keeps the places of words and pictures, and spends no time on pixels."""
    canvas = object.__new__(module.Canvas)
    canvas._pixels, canvas._drawn, canvas.cells = _NoPixels(), [], []
    canvas.flip = lambda *_: None

    def text(text, x, y, font, selected=False):
        if text:
            canvas._drawn.append((text, x, y, len(text) * font.width, font.height, selected))

    canvas.text = text
    return canvas


def _picture(module, draw):
    canvas = module.Canvas()
    draw(canvas)
    columns = b"".join(canvas.frame[x :: module.WIDTH] for x in range(module.WIDTH))
    return Image.frombytes("1", (module.HEIGHT, module.WIDTH), columns, "raw", "1;R").transpose(
        Image.Transpose.TRANSPOSE
    )
