"""How `banker board` spells the letters that the screen lacks, as a file for the phone's form."""

import json

from banker_family.alphabet import SPELT
from banker_tools.boards.alphabet import ALPHABET


def files() -> dict[str, bytes]:
    runs = [
        [first, "\t".join(ALPHABET.spell_for_font(chr(code)) for code in range(first, end))] for first, end in SPELT
    ]
    return {"family/spellings.json": json.dumps(runs, separators=(",", ":")).encode()}
