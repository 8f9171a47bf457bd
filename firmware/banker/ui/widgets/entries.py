"""Entering a name, or the grown-up code."""

from banker.rules.game import MAX_NAME
from banker.ui.text.language import say
from banker.ui.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.widgets.rows import Description
    from banker.ui.widgets.screen import Choice

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MORE = "+"  # the key that leads to the signs and accents
SIGNS = " -'"
# Each letter that takes accents, and its accented forms.
FAMILIES = "aáàâäãå eéèêë iíìîï oóòôöõø uúùûü cç nñ yý AÁÀÂÄÅ EÉÈ IÍ OÓÖØ UÚÜ CÇ"


class Keyboard(Screen):
    """`done` gets the text as its last argument."""

    kind = "keyboard"
    longest = MAX_NAME

    def __init__(self, done: "Choice") -> None:
        self.choices = [done]
        self.text = ""
        # Translators: Your letters beyond A to Z, each as its capital and its small one: "Ää Öö Üü ß". "Aa" is none.
        self._own = [pair for pair in say("keyboard|Aa").split() if pair[0] not in LETTERS]

    def describe(self) -> "Description":
        return dict(super().describe(), text=self.text, longest=self.longest, keys=LETTERS + self.more())

    def own_letters(self) -> str:
        """The language's, as the next one would be written."""
        return "".join([pair[0 if self._starts_a_word() else -1] for pair in self._own])

    def more(self) -> str:
        """The keys behind MORE."""
        own = self.own_letters()
        return (SIGNS + own + "".join([key for key in self.accents() if key not in own]))[: len(LETTERS + MORE)]

    def accents(self) -> str:
        """What the last letter can become."""
        for family in FAMILIES.split():
            if self.text and self.text[-1] in family:
                return family[1:]
        return ""

    def add(self, key: str) -> None:
        """Each word gets a capital."""
        text, own = self.text, self.own_letters()
        # The language's own letter is an accent only for a plain one, so that it can come twice running.
        if key in self.accents() and (key not in own or text[-1] <= "z"):
            self.text = text[:-1] + key
        elif len(text) < self.longest and key in LETTERS + SIGNS + own and (text or key != " "):
            self.text += key if self._starts_a_word() or key in own else key.lower()

    def _starts_a_word(self) -> bool:
        return self.text[-1:] in " -"

    def chosen(self) -> "Choice | None":
        text = self.text.strip()
        return self.choices[0].given(text) if text else None

    def follow(self, old: Screen) -> None:
        if isinstance(old, Keyboard):
            self.text = old.text


class Secret(Screen):
    """A run of lefts and rights. `done` gets it as its last argument; `empty` is the choice while there is none."""

    kind = "secret"

    def __init__(self, title: str, longest: int, done: "Choice", empty: "Choice") -> None:
        self.title = title
        self.choices = [empty, done]
        self.presses = ""
        self._longest = longest

    def describe(self) -> "Description":
        return dict(super().describe(), title=self.title, entered=len(self.presses))

    def add(self, right: bool) -> None:
        if len(self.presses) < self._longest:
            self.presses += "R" if right else "L"
        self.index = 1

    def chosen(self) -> "Choice":
        return self.choices[1].given(self.presses) if self.presses else self.choices[0]

    def follow(self, old: Screen) -> None:
        """It starts empty again."""
