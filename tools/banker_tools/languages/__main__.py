"""`python -m banker_tools.languages [CODE...]`: brings those `.po` files, or all, into step with the source.

A new code starts a new file. It then lists what is left to do, and the exit status is 1 if there is anything.
"""

import sys

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError

from banker_tools.errors import CannotRun
from banker_tools.languages import extracting, po_files
from host_sim import languages

_LISTED = 20


def main(codes: list[str]) -> int:
    wanted, status = po_files.template(extracting.sentences()), 0
    for code in codes or languages.codes():
        path = languages.folder() / f"{code}.po"
        try:
            languages.name_of(code)
            catalogue = languages.read_catalogue(code) if path.is_file() else Catalog(locale=code)
        except (ValueError, UnknownLocaleError, PoFileError) as error:
            raise CannotRun(f"{code}: {error}") from None
        path.write_text(po_files.updated(catalogue, wanted), encoding="utf-8", newline="\n")
        faults = list(po_files.faults(languages.read_catalogue(code), wanted))
        print(f"{path.name}: {len(faults)} of {len(wanted)} left to do", *faults[:_LISTED], sep="\n  ")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except CannotRun as error:
        print(error, file=sys.stderr)
        sys.exit(2)
