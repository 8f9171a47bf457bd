"""MicroPython's end of `--micropython`: a case on each line of the input, its failures on each line of the output."""

import json
import sys

from . import runner
from .case import case_from
from .venue import RulesVenue


def serve() -> None:
    for line in sys.stdin.buffer:
        failures = runner.failures(case_from(json.loads(line)), RulesVenue)
        print(json.dumps([failure.__dict__ for failure in failures]))
