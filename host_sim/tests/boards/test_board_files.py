"""`banker board check` on files as people save them."""

import csv
import io
import zipfile

import openpyxl
import pytest

from banker_tools.boards import template
from banker_tools.cli import main

STREETS = [f"Café {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUV"]
NAME, SHORT, PRICE, RENT, MORTGAGE = 2, 3, 4, 5, 12
GO = 6  # its index among the template's rows


def edited(*changes):
    """The template with a few names and sums of our own. A change is space, column, text."""
    rows = list(csv.reader(io.StringIO(template.as_csv("classic-us", marked=False).decode())))
    for space, column, text in [(-4, NAME, "€"), (1, NAME, "Église, Nord"), (39, PRICE, "1200"), *changes]:
        rows[GO + space][column] = text
    return rows


def text(rows, separator=",", end="\r\n", **style):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=end, **style).writerows(rows)
    return file.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([float(cell) if str(cell).isdigit() else cell or None for cell in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def repacked(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file := io.BytesIO(), "w", 8) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *flags, status=0):
        content = text(content) if isinstance(content, list) else content
        (tmp_path / "board").write_bytes(content.encode() if isinstance(content, str) else content)
        assert main(["board", "check", str(tmp_path / "board"), *flags]) == status, capsys.readouterr().err
        said = capsys.readouterr()
        assert bool(said.out) != bool(status)
        return said

    return run


def space(said, index):
    return " ".join(said.out.splitlines()[7 + index].split())


ROWS = edited()
FORMULA = workbook(edited((39, PRICE, "=600*2")))
WAYS = {
    "semicolons": text(ROWS, ";"),
    "tabs in utf-16": text(ROWS, "\t").encode("utf-16"),
    "utf-16 unmarked": text(ROWS).encode("utf-16-be"),
    "marked": text(ROWS).encode("utf-8-sig"),
    "windows-1252": text(ROWS, ";").encode("cp1252"),
    "encoded twice": text(ROWS).replace("É", "É".encode().decode("cp1252")),
    "sep line": "sep=;\n" + text(ROWS, ";"),
    "old mac, all quoted": text(ROWS, end="\r", quoting=csv.QUOTE_ALL),
    "each line in one cell": text([[line] for line in text(ROWS).splitlines()], quoting=csv.QUOTE_ALL),
    "title, gaps and notes": [["Our board, 2024"], [], *ROWS[:9], ["", ""], *ROWS[9:], [], ["Copied by Dad"]],
    "repeated header": ROWS[:20] + ROWS[:1] + ROWS[20:],
    "columns reversed": [row[::-1] for row in ROWS],
    "extra columns": [["", "Owner" if row is ROWS[0] else "Ann", *row, ""] for row in ROWS],
    "sorted": ROWS[:1] + sorted(ROWS[1:], key=lambda row: row[NAME]),
    "counted from one": [[int(row[0]) + 1 if row[0].isdigit() else row[0], *row[1:]] for row in ROWS],
    "unnumbered": [row[1:] for row in ROWS],
    "other headers": [
        [" INDEX", "type", "Property", "short_name", "Cost (€)", "rent0", "Rent 1", *ROWS[0][7:]],
        *ROWS[1:],
    ],
    "sign from the sums": edited((-4, NAME, ""), (3, PRICE, "60 €")),
    "workbook": workbook([["Read me"]], ROWS),
    "cached formula": repacked(repacked(FORMULA, b"<v />", b"<v></v>"), b"<v></v>", b"<v>1200</v>"),
}


def test_the_clean_file_is_understood(check):
    said = check(ROWS)
    assert said.out.startswith("Title: My board\nCurrency sign: €\nSalary: 200 €\nFine: 50 €\nStarting cash: 1500 €\n")
    assert space(said, 1) == "1 brown street Église, Nord Église, Nord 60 50 30 2 10 30 90 160 250"
    assert space(said, 39) == "39 dark blue street Boardwalk Boardwalk 1200 200 600 50 200 600 1400 1700 2000"
    assert not said.err


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_saving_gives_the_same_board(check, way):
    assert check(WAYS[way]).out == check(ROWS).out


@pytest.mark.parametrize("name", ["board.csv", "board.xlsx"])
def test_a_written_template_reads_back_and_is_never_overwritten(tmp_path, check, capsys, name):
    words = ["board", "template", "--edition", "classic-uk", "-o", str(tmp_path / name)]
    assert (main(words), main(words)) == (0, 2)
    capsys.readouterr()
    said = check((tmp_path / name).read_bytes())
    assert "Fine: £50" in said.out and "Whitechapel Road Whitechapel 60" in space(said, 3) and not said.err


@pytest.mark.parametrize(
    "written",
    ["£1,200", "1.200 €", "1 200", "1\u00a0200", "1\u202f200", "1\u2009200", "1'200", "1\u2019200", "1200.00",
     "1200,00", "1.200,00", "1,200.00", "$ 1200", "M1200", "1200,-", "1.200,- €", "kr. 1200",
     "1200 EUR", "1.20E+03"],
)  # fmt: skip
def test_sums_as_people_write_them(check, written):
    assert " 1200 200 600 " in space(check(edited((-4, NAME, ""), (39, PRICE, written))), 39)


@pytest.mark.parametrize(
    ("written", "cause"),
    [("2.5", "whole"), ("1,20", "whole"), ("-60", "negative"), ("(60)", "negative"), ("0", "zero"), ("2M", "millions"),
     ("600k", "millions"), ("4,000,000", "too large"), ("$60", "one sign"), ("6O0", "not a sum"),
     ("4OO", "letter"), ("l50", "letter"), ("4oo€", "letter"), ("60x", "not a sum"),
     ("1,2,3", "not a sum"), ("=A1", "not a sum"), ("10%", "not a sum"), ("n/a", "not a sum"),
     ("#REF!", "formula's error")],
)  # fmt: skip
def test_a_doubtful_sum_is_named_with_its_cell(check, written, cause):
    problem = check(edited((3, PRICE, written)), status=2).err.splitlines()[-1]
    assert problem.startswith("row 10, column E: ") and cause in problem


def test_every_problem_is_listed(check):
    rows = edited((2, PRICE, "60"), (3, MORTGAGE, "70"), (6, NAME, "boardwalk"), (8, NAME, "Chance"), (9, 1, "station"))
    problems = check("sep=,\n" + text([["Our board"], [], *rows]), status=2).err.split("5 problems:\n")[1]
    places = ["row 11, column E", "row 12, column M", "row 17, column C", "row 18, column B", "row 48, column C"]
    assert [problem.split(":")[0] for problem in problems.splitlines()] == places


@pytest.mark.parametrize(
    "content",
    ["Name\n" + "\n".join(STREETS), "\n".join(STREETS), "Our town\n\nStreet\n" + "\n\n".join(STREETS),
     "Name\n" + "\n".join(STREETS) + "\n\nFrom Gran's box", "Name;;\n" + ";;\n".join(STREETS),
     "No,Name\n" + "".join(f"{n},{name}\n" for n, name in enumerate(STREETS, 1))],
)  # fmt: skip
def test_the_streets_names_are_enough(check, content):
    said = check(content)
    assert space(said, 39).startswith("39 dark blue street Café V Café V 400") and "Reading Railroad" in space(said, 5)


@pytest.mark.parametrize(("count", "index"), [(28, 5), (40, 2)])
def test_so_are_those_of_the_deeds_or_of_all_spaces(check, count, index):
    assert "Elm, no 2 " in space(check("Name\n" + "".join(f"Elm, no {n}\n" for n in range(count))), index)


def test_names_are_fitted_to_the_screen_and_stay_distinct(check):
    names = {1: "Phố", 3: "Pho", 6: "Grandmother's House East", 8: "Grandmother's House West", 9: "a\x1b[2J\tb\u202e"}
    said = check(edited(*((index, NAME, name) for index, name in names.items()), (11, SHORT, "Charlie")))
    assert [line.split(" appear as ")[1] for line in said.err.splitlines()] == [
        '"Pho 2"',
        '"House East"',
        '"House West"',
    ]
    assert "a[2J b a[2J b" in space(said, 9) and "Place Charlie" in space(said, 11)


TWO_NAMES = "index,us_name,uk_name\n" + "".join(f"{n},US {n},UK {n}\n" for n in range(40))
TWO_SHEETS = workbook(ROWS, edited((3, NAME, "Second")))
REFUSED = {
    "is empty": "",
    "over 1 MB": "x" * (2**20 + 1),
    "over 10000 filled cells": ("a," * 50 + "\n") * 300,
    "over 20 MB": repacked(FORMULA, b"<sheetData>", b"<sheetData>" + b" " * 21 * 2**20),
    "too many cells": repacked(FORMULA, b"<sheetData>", b"<sheetData><row>" + b"<c/>" * 600_000 + b"</row>"),
    "is over 60 letters long": edited((3, NAME, "x" * 200_000)),
    "workbook is damaged": FORMULA[:2000],
    'row 46, column E: "=600*2" is a formula whose result was not saved': FORMULA,
    "not a whole number": workbook(edited((3, PRICE, 1.234))),
    "(.xls)": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "a PDF": b"%PDF-1.4",
    "choose one with --sheet": TWO_SHEETS,
    "choose one with --names": TWO_NAMES,
    "no row for space 39": ROWS[:-1],
    "space 39 is in row 46 already": ROWS + ROWS[-1:],
    "after 21 rows": "Name\n" + "\n".join(STREETS[1:]),
    "which space is which": "Name\n" + "\n" * 18 + "\n".join(STREETS),
    "more cells than the others": text(ROWS).replace("1200", "1,200"),
    "scales its column": text(ROWS).replace("Price", "Price (millions)"),
    "cannot be the currency": edited((-4, NAME, "{}")),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(check, cause):
    assert cause in check(REFUSED[cause], status=2).err


def test_a_template_is_written_only_in_a_format_that_its_name_promises(tmp_path, capsys):
    assert main(["board", "template", "-o", str(tmp_path / "board.ods")]) == 2
    assert ".xlsx or .csv" in capsys.readouterr().err and not list(tmp_path.iterdir())


@pytest.mark.parametrize("cells", [b"<c><v>7</v></c>" * 100, b"<c/>" * 480], ids=["numbers", "empty"])
def test_what_lies_far_below_the_board_is_not_searched(check, cells):
    padded = repacked(workbook(ROWS), end := b"</row></sheetData>", (b"</row><row>" + cells) * 10_000 + end)
    said = check(padded)
    assert said.out == check(ROWS).out and len(said.err.splitlines()) == (b"7" in cells)


def test_flags_settle_what_is_ambiguous(check):
    assert "UK 3 UK 3" in space(check(TWO_NAMES, "--names", "uk_name"), 3)
    assert "Second" in space(check(TWO_SHEETS, "--sheet", "sheet2"), 3)
