"""`banker bench`: measures the firmware, and prints each figure with its target and method."""

import argparse
import importlib
import json
import sys

from banker.ui.text.language import ENGLISH
from banker_tools import pico_packages
from banker_tools.bench.figures import Figure, report, worst
from banker_tools.languages.flag import add_language_flag
from banker_tools.programs import MissingProgram

# Modules here, each with measure(quick).
_PARTS = ("size", "inputs", "odds", "wins", "cuts", "pico", "think", "tour", "kills", "phone")
_SPOKEN = ("pico", "tour")  # Theirs also takes a language.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", action="append", choices=_PARTS, help="measure just this part; may be repeated")
    parser.add_argument("--quick", action="store_true", help="a small sample of each part, too small to quote")
    add_language_flag(
        parser, default=ENGLISH, help=f"what the unit speaks in {' and '.join(_SPOKEN)}; the other parts are English"
    )
    parser.add_argument("--json", action="store_true", help="print the figures by name, the worse game's for each")


def run(args: argparse.Namespace) -> int:
    figures: list[Figure] = []
    status = 0
    for part in args.only or _PARTS:
        print(f"Measuring {part}...", file=sys.stderr, flush=True)
        try:
            spoken = [args.language] if part in _SPOKEN else []
            measured = importlib.import_module(f"{__name__}.{part}").measure(args.quick, *spoken)
        except (MissingProgram, ModuleNotFoundError) as missing:
            print(f"Not measured: {_advice(missing)}", file=sys.stderr)
            status = 2
            continue
        figures += measured
        if not args.json:
            print(report(measured), flush=True)
    if args.json:
        print(json.dumps(worst(figures), indent=2))
    return status


def _advice(missing: MissingProgram | ModuleNotFoundError) -> str:
    if isinstance(missing, MissingProgram):
        return str(missing)
    return pico_packages.advice(missing) or f'{missing}: pip install ".[test]" brings it'
