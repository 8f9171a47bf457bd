"""The page's own sentences in every language, as a script. It needs them before the firmware runs."""

import json

from banker.ui.text.language import BETWEEN_FORMS, PLURAL_FORMS
from banker_tools.languages import extracting
from host_sim import languages


def files() -> dict[str, bytes]:
    keys, table = extracting.keys_under("phone/site/"), {}
    for code in languages.codes():
        known = languages.translations(code)
        sentences = {key: known[key].split(BETWEEN_FORMS) for key in keys if key in known}
        table[code] = {"forms": known[PLURAL_FORMS], "sentences": sentences}
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    return {"translations.js": f"export const TRANSLATIONS = {text};\n".encode()}
