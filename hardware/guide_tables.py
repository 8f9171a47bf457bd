"""The tables of holes in breadboard.md. Each lies between `<!-- name -->` and `<!-- end -->`."""

import re
from collections.abc import Iterable

from hardware import breadboard as holes
from hardware import circuit


def _table(heading: str, rows: Iterable[Iterable[object]]) -> str:
    columns = heading.split(", ")
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in (columns, ["---"] * len(columns), *rows))


def _tables() -> dict[str, str]:
    on_pn532 = {same: pin for pin, same in circuit.PN532_TO_RC522.items()}
    buttons = (
        (name.upper(), f"{b.row} and {b.row + 2}", f"{b.corners[0]} to {b.signal}", f"{b.corners[1]} to {b.ground}")
        for name, b in holes.BUTTONS.items()
    )
    sound = (
        (f"{circuit.PIEZO_OHMS} ohm resistor, either way round", *holes.RESISTOR),
        ("piezo, + first if it is marked", *holes.PIEZO),
        ("wire to the piezo", *holes.PIEZO_FEED),
        ("wire from the piezo", *holes.PIEZO_RETURN),
    )
    battery = (
        ("diode", f"plain end in {holes.DIODE_PLAIN}", f"**banded end** in {holes.DIODE_BAND}"),
        ("wire from the diode", *holes.BATTERY_FEED),
        ("holder's red wire", "holder", holes.BATTERY_RED),
        ("holder's black wire", "holder", holes.BATTERY_BLACK),
    )
    return {
        "display": _table("display's pin, hole", holes.OLED.items()),
        "buttons": _table("button, legs in rows, first wire, second wire", buttons),
        "reader": _table("RC522's pin, PN532's pin, hole", ((p, on_pn532[p], tap) for p, tap in holes.RC522.items())),
        "sound": _table("part, from, to", sound),
        "battery": _table("part, from, to", battery),
    }


def with_tables(guide: str) -> str:
    for name, table in _tables().items():
        guide, found = re.subn(rf"(<!-- {name} -->\n).*?(<!-- end -->)", rf"\1\n{table}\n\2", guide, flags=re.DOTALL)
        if not found:
            raise ValueError(f"the guide has no place for its table of holes: <!-- {name} --> is missing")
    return guide
