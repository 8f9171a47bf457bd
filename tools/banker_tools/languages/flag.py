"""The `--language` flag of every verb that has one."""

import argparse
from typing import Any

from babel.messages.pofile import PoFileError

from banker.ui.text.language import ENGLISH
from host_sim import languages


def add_language_flag(parser: argparse.ArgumentParser, **options: Any) -> None:
    parser.add_argument("--language", type=_code, choices=[ENGLISH, *languages.codes()], **options)


def _code(text: str) -> str:
    """In any case, and "pt-BR" as well as "pt_BR". A translator's slip is named here, and not by a crash in play."""
    for code in (ENGLISH, *languages.codes()):
        if code.lower() == text.lower().replace("-", "_"):
            try:
                languages.translations(code)
            except (PoFileError, ValueError) as error:
                raise argparse.ArgumentTypeError(f"{code}.po cannot be read: {error}") from None
            return code
    return text
