"""A dialog on the glass: its answers along the bottom, and what does not fit above them on pages of its own."""

from banker.ui.display import pages
from banker.ui.display.canvas import BOLD, LARGE, PICTURE
from banker.ui.display.lines import CORNER, GRAND_CORNER, DetailLine, DiceLine, Line, SceneLine, lines_of
from banker.ui.display.pages import ROOM, Pages, height, lay_out
from banker.ui.display.view import OK, View, footer
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import DETAIL, MINOR, MUST, Scene, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.ui.display.canvas import Canvas, Font
    from banker.ui.widgets.agreement import Agreement
    from banker.ui.widgets.dialog import Dialog
    from banker.ui.widgets.rows import Row
    from banker.ui.widgets.screen import Choice

_GRAND = ("hotel", "go", "jail", "sad", "boss")  # are doubled, where a whole scene has no room


class DialogView(View):
    """LEFT and RIGHT run along: the left aside, the pages of the lead, each answer, and the right aside.

    `place` counts along that run from the first answer.
    """

    screen: "Dialog"

    def __init__(self, screen: "Dialog") -> None:
        self.screen = screen
        self._lead: list[Line] = []
        self._lead_pages: Pages | list[list[Line]] = []
        self._aside_pages: list[Pages] = []
        self._core = self._lay_out(screen.core)
        count = len(self._lead_pages)
        if screen.brief and count > screen.spare_pages:
            full = self._core, self._lead, self._lead_pages
            self._lead, self._lead_pages = [], []
            self._core = self._lay_out([screen.brief])
            if len(self._lead_pages) >= count:
                self._core, self._lead, self._lead_pages = full
        self._go_to(screen.index if screen.lead_is_read or not self._lead_pages else -len(self._lead_pages))

    def _lay_out(self, question: "Sequence[Row]") -> "list[Line]":
        lead, core = self.screen.lead, _in_room(question, ROOM, DETAIL + 1)
        room = ROOM - height(core)
        fitted = pages.fit(lead, room)
        if fitted is not None:
            self._lead = self._illustrated(fitted, room, True)
            return core
        alone = pages.fit(lead, ROOM)
        if alone:
            self._lead_pages = [self._illustrated(alone, ROOM, True)]
        elif self.screen.has_long_lead:
            self._lead_pages = Pages([row for row in lead if row.rank == MUST], MUST)
        else:
            self._lead_pages = Pages([row for row in lead if row.rank <= MINOR])
        if height(self._lead_pages[-1]) <= room:
            self._lead = self._lead_pages.pop()
        if self._lead_pages and not alone:
            self._illustrated(self._lead_pages[0], ROOM, False)
        return core

    def _illustrated(self, lines: "list[Line]", room: int, is_whole: bool) -> "list[Line]":
        """Pictures take only the room that the words leave, so they never cost a row or a page.

        If the lines are the whole lead, they may go into small letters to make that room.
        """
        scene, versions = self.screen.scene, [lines]
        if not lines:
            return lines
        for font in (LARGE, BOLD):
            for version in versions:
                if _add_pictures(version, room, scene, font):
                    return version
                if is_whole and len(versions) == 1 and (scene or isinstance(lines[0], DiceLine)):
                    versions.append(lay_out(self.screen.lead, MUST, MINOR))
        for version in versions if scene and scene[-1] in _GRAND else ():
            for at, line in enumerate(version):
                is_tall = height(version[:at]) + 2 * PICTURE + 2 <= room >= height(version)
                if is_tall and all(beside.leaves_corner(GRAND_CORNER) for beside in version[at : at + 4]):
                    line.picture, line.is_grand = scene[-1], True
                    # The question must not rise into it.
                    version.append(_gap(room - height(version)))
                    return version
        for version in versions if scene else ():
            for line, below in zip(version, version[1:]):
                if line.leaves_corner() and below.leaves_corner() and height(version) <= room:
                    line.picture = scene[-1]
                    return version
        return lines

    def take_moment(self) -> str:
        return "" if self.screen.moment == "win" and self.is_on_lead() else super().take_moment()

    def draw(self, canvas: "Canvas") -> None:
        place, screen = self.place, self.screen
        button = OK
        if self._is_on_answer():
            choice = screen.choices[place]
            self._draw_question(canvas, choice)
            label = choice.label
            if choice.card and choice.card == screen.wanted:
                button = phrase("Tap/OK")
        else:
            pages.draw(canvas, self._page())
            label = say("Next") if self.is_on_lead() else say("Back")
        behind, ahead = self._name(place - 1), self._name(place + 1)
        short = ahead.split(" ")[0].rstrip(",:") + ">" if ahead else "<"
        behind, ahead = behind and "<" + behind, ahead and ahead + ">"
        footer(canvas, button, label, True, (behind + "  " + ahead).strip(), ahead or behind, short, "<>")

    def _draw_question(self, canvas: "Canvas", choice: "Choice") -> None:
        lead = pages.draw(canvas, self._lead)
        top = ROOM - height(self._core)
        y = max(lead, top - 1) if lead else top // 2
        for line in self._core:
            if isinstance(line, DetailLine):
                detail = pages.fit(choice.detail, line.height) or lay_out(choice.detail, MUST)
                pages.draw(canvas, detail, y + (line.height - height(detail)) // 2)
            else:
                line.draw(canvas, y)
                if choice.picture and line is self._core[0] and line.height >= PICTURE and line.leaves_corner():
                    canvas.picture(choice.picture, CORNER + 1, y)
            y += line.height

    def move(self, by: int) -> None:
        screen = self.screen
        place = self._wrapped(self.place + by)
        if not self._aside_pages and not -len(self._lead_pages) <= place < len(screen.choices):
            self._aside_pages = [Pages(aside.rows() if aside else ()) for aside in (screen.left, screen.right)]
        if self._name(place):
            self._go_to(place)

    def chosen(self) -> "Choice | None":
        return self.screen.chosen() if self._is_on_answer() else None

    def press_ok(self) -> None:
        self._go_to(self.place + 1 if self.is_on_lead() else 0)

    def holds_back(self, card: str) -> bool:
        if self._is_on_answer() or not self.screen.pick(card):
            return False
        if not self.screen.taps_wait:
            self._go_to(0)
            return False
        self.press_ok()
        return True

    def is_read(self) -> bool:
        return self.screen.lead_is_read or (self.place == -1 and bool(self._lead_pages) and not self._lead)

    def _go_to(self, place: int) -> None:
        self.place = place
        if self._is_on_answer():
            self.screen.index, self.screen.lead_is_read = place, True

    def _is_on_answer(self) -> bool:
        return 0 <= self.place < len(self.screen.choices)

    def is_on_lead(self) -> bool:
        return -len(self._lead_pages) <= self.place < 0

    def _wrapped(self, place: int) -> int:
        return place % len(self.screen.choices) if self.screen.wraps and self.place >= 0 else place

    def _page(self) -> "list[Line]":
        if self.is_on_lead():
            return self._lead_pages[self.place]
        side, depth = self._in_aside(self.place)
        return self._aside_pages[side][depth]

    def _in_aside(self, place: int) -> tuple[int, int]:
        """Which aside, and which page of it."""
        return (1, place - len(self.screen.choices)) if place > 0 else (0, -place - len(self._lead_pages) - 1)

    def _name(self, place: int) -> str:
        """What to call a place, or "" if there is none."""
        screen, place = self.screen, self._wrapped(place)
        if 0 <= place < len(screen.choices):
            return screen.choices[place].label
        if -len(self._lead_pages) <= place < 0:
            # Translators: Hints of a few letters: read the last page again, or read more.
            return say("Again") if place < self.place else say("More")
        side, depth = self._in_aside(place)
        aside = screen.right if side else screen.left
        return aside.label if aside and (depth == 0 or depth < len(self._aside_pages[side])) else ""


class AgreementView(DialogView):
    """The first version of the terms that fits stands beside the answers. What it leaves out is listed before."""

    screen: "Agreement"

    def _lay_out(self, question: "Sequence[Row]") -> "list[Line]":
        banner, versions = question[0], self.screen.versions
        core = lines_of(banner)
        room = ROOM - height(core) - 1
        for terms in versions:
            lines = _in_room(terms, room)
            if height(lines) <= room:
                break
        if terms is not versions[0]:
            head = lines_of(heading(banner.text, self.screen.subject))
            left_out = [term for term in versions[0] if term not in terms]
            self._lead_pages = min(_under(head, left_out, DETAIL), _under(head, left_out, MUST), key=len)
        return core + lines

    def _name(self, place: int) -> str:
        name = super()._name(place)
        return say("{answer} or tap", answer=name) if place == 1 and self.screen.wanted else name


def _add_pictures(lines: "list[Line]", room: int, scene: "Sequence[str]", font: "Font") -> bool:
    """A large count, a scene, or both. False if the first of those that there is has no room."""
    has_grown = False
    for line in lines:
        if isinstance(line, DiceLine) and line.row.count and not has_grown:
            if not line.grow(room - height(lines), font):
                return False
            has_grown = True
    spare = room - height(lines)
    if scene and spare >= PICTURE:
        lines.insert(len(lines) if has_grown else 0, SceneLine(Scene(scene), min(spare, PICTURE + 7)))
        return True
    return has_grown


def _gap(pixels: int) -> Line:
    line = Line("")
    line.height = pixels
    return line


def _in_room(terms: "Sequence[Row]", room: int, shrink_from: int = DETAIL) -> "list[Line]":
    lines = lay_out(terms, shrink_from)
    return lines if height(lines) <= room else lay_out(terms, MUST)


def _under(head: "list[Line]", terms: "list[Row]", shrink_from: int) -> "list[list[Line]]":
    result: list[list[Line]] = []
    for term in terms:
        lines = _in_room([term], ROOM - height(head), shrink_from)
        if not result or height(result[-1] + lines) > ROOM:
            result.append(head[:])
        result[-1] += lines
    return result
