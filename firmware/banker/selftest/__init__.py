"""Checks that the unit is wired rightly: on its screen, or over USB for `banker doctor`."""


def main() -> None:
    """Run from the REPL, with no app. Prints one JSON object a line."""
    from banker.selftest.report import print_report

    print_report()
