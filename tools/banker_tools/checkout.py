"""Finds the checkout, for the verbs that work on the project itself."""

from pathlib import Path

from banker_tools.errors import CannotRun


def checkout_root() -> Path:
    root = Path(__file__).resolve().parents[2]
    if not (root / "firmware" / "main.py").is_file():
        raise CannotRun("this works only in a clone of the project: run it there with `python3 tools/run.py`")
    return root
