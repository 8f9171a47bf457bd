"""A measured figure, and how figures are printed."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    method: str
    game: str = ""
    most: float | None = None
    least: float | None = None

    @property
    def met(self) -> bool:
        return (self.most is None or self.value <= self.most) and (self.least is None or self.value >= self.least)

    @property
    def verdict(self) -> str:
        bounds = [
            f"{word} {bound:g}"
            for word, bound in (("at least", self.least), ("at most", self.most))
            if bound is not None and (bound or word == "at most")
        ]
        return f"{'met' if self.met else 'MISSED'}: {', '.join(bounds)}" if bounds else ""


def report(figures: Sequence[Figure]) -> str:
    lines = []
    for method, alike in groupby(figures, key=lambda figure: figure.method):
        lines += [f"{each.name:<28}{each.game:<9}{each.value:>10g}  {each.verdict}".rstrip() for each in alike]
        lines += [*textwrap.wrap(method, 110, initial_indent="    ", subsequent_indent="    "), ""]
    return "\n".join(lines)


def worst(figures: Sequence[Figure]) -> dict[str, float]:
    """More is worse, except of a figure that has only a lower bound."""
    values: dict[str, float] = {}
    for figure in figures:
        pick = min if figure.most is None and figure.least is not None else max
        values[figure.name] = pick(figure.value, values.get(figure.name, figure.value))
    return values
