"""The page itself, with each game's style sheets, scripts and demo."""

from pathlib import Path

import jinja2

from banker.ui.text.language import ENGLISH, phrase, say
from host_sim import games, languages
from host_sim.web import demo

STATIC = Path(__file__).parent / "static"


def game_folders() -> dict[str, Path]:
    """The `static` folder of each game or family that has one, by its address."""
    return {f"games/{folder.parent.name}": folder for folder in sorted(Path(games.__file__).parent.glob("*/static"))}


def render(language: str = ENGLISH) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("host_sim.web"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(say=say, phrase=phrase)
    with languages.speaking(language):
        return templates.get_template("index.html").render(
            language=language, sheets=_addresses("*.css"), scripts=_addresses("*.js"), demos=demo.scenes()
        )


def _addresses(pattern: str) -> list[str]:
    return [f"{place}/{file.name}" for place, folder in game_folders().items() for file in sorted(folder.glob(pattern))]
