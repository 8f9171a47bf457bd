"""A family's own board: how its names are shortened, which scripts need short names, and where its sign stands."""

import csv

import openpyxl
import pytest

from banker_family import board_form
from banker_family.naming import BOARDS
from banker_family.shortening import Shortener, identity
from banker_tools.boards.alphabet import ALPHABET
from banker_tools.cli import main


def shortened(*names):
    shortener, shorts = Shortener(ALPHABET, list(names)), []
    for name in names:
        shorts.append(shortener.shorten(name, {identity(ALPHABET, short) for short in shorts}))
    return shorts


@pytest.fixture
def check(tmp_path, capsys):
    def run(rows, status=0):
        path = tmp_path / "ours.xlsx"
        if rows:
            with (path := tmp_path / "ours.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
        assert main(["board", "check", str(path)]) == status
        return capsys.readouterr()

    return run


def streets(written="{}"):
    prices = [space.price for space in BOARDS[0].spaces if space.kind == "street"]
    return [("Name", "Price"), *((f"Elm {n}", written.format(price)) for n, price in enumerate(prices))]


@pytest.mark.parametrize(
    ("name", "short"),
    [("Avenue des Champs-Élysées", "Ch. Élysées"), ("Avenida de Reina Victoria", "R. Victoria"),
     ("Ulica Świętokrzyska", "Świętokrzyska"), ("Compagnie d'électricité", "Électricité"),
     ("Rue du Faubourg Saint-Antoine", "Saint-Antoine"), ("RUE DE LA RÉPUBLIQUE", "RÉPUBLIQUE"),
     ("Rue La Fayette", "La Fayette"), ("Boulevard Saint-Germain-des-Prés", "St Germain"),
     ("Estación de las Delicias", "Est. Delicias"), ("Via dell\u2019Indipendenza", "Indipendenza"),
     ("Corso Vittorio Emanuele II", "Emanuele II"), ("Karl-Liebknecht-Straße", "K. Liebknecht"),
     ("Kurfürstendamm", "Kurfürsten"), ("Straße des 17. Juni", "17. Juni"), ("Schillerstraße", "Schillerstr."),
     ("Barteljorisstraat", "Barteljoris"), ("Kensington High Street", "Kensington"),
     ("Avenue of the Americas", "Americas"), ("Martin Luther King Boulevard", "M. L. King"),
     ("Leicester Square", "Leicester Sq"), ("Rue Lecourbe", "Rue Lecourbe"),
     ("Friedrich-Ebert-Anlage", "F. Ebert"), ("Neuer Jungfernstieg", "N. Jungfern"), ("Pařížská ulice", "Pařížská"),
     ("Montée de la Grande-Côte", "Grande-Côte"), ("Calea Victoriei", "Victoriei")],
)  # fmt: skip
def test_a_short_name_keeps_the_word_that_tells(name, short):
    assert shortened(name) == [short]


def test_what_two_names_share_tells_neither():
    assert shortened("Hogwarts Great Hall", "Hogwarts Library") == ["Great Hall", "Library"]
    assert shortened("Rue Victor Hugo", "Avenue Victor Hugo") == ["Victor Hugo", "Av. V. Hugo"]


@pytest.mark.parametrize(
    ("first", "second", "short"),
    [
        ("Rue de la République", "Place de la République", "Pl. Républiq."),
        ("Avenue Jean Jaurès", "Rue Jean Jaurès", "Rue J. Jaurès"),
        ("Prinzregentenstraße", "Prinzregentenplatz", "Prinzreg. pl."),
    ],
)
def test_streets_that_differ_only_in_kind_are_told_apart_by_it_and_not_by_a_number(first, second, short):
    assert shortened(first, second)[1] == short


@pytest.mark.parametrize("board", BOARDS[2:], ids=lambda board: board.id)
def test_every_national_street_would_keep_a_whole_word_or_its_stem(board):
    names = [space.name for space in board.spaces if space.kind in ("street", "station")]
    for name, short in zip(names, shortened(*names), strict=True):
        telling = name.removesuffix(" Przedmieście").removesuffix(" Straße").replace("-", " ").split()[-1]
        assert telling[:8] in short


def test_another_script_is_never_guessed_at_and_its_rows_are_named(check):
    rows = [("Name",), *((f"銀座{n}" if n % 5 == 0 else f"Elm {n}",) for n in range(22))]
    said = check(rows, status=2).err
    assert 'row 2, column A: the screen cannot show "銀座0": give it a short name' in said
    assert '"Short name"' in said and "rows 7, 12, 17, 22" in said
    named = [("title", "東京"), ("Name", "Short name"), *((row[0], f"No {n}") for n, row in enumerate(rows[1:]))]
    said = check(named)
    assert "銀座0" in said.out and "Title: Our town" in said.out and "give a title in Latin letters" in said.err


def test_the_form_asks_too_and_a_board_with_guessed_names_keeps_them():
    form = board_form.begin(ALPHABET, "classic-us", {})["form"] | {"title": "Ours"}
    form["names"] = ["", "銀座", "共同基金", "Арбат", "🐶 Corner", "🐶", *[""] * 34]
    checked = board_form.Checked(ALPHABET, form, {})
    assert sorted(checked.problems) == ["short-1", "short-3", "short-5"]
    old = checked.board
    assert (old["spaces"][2][1], old["spaces"][4][1]) == ("Chest", "Corner")
    for at, guess in ((1, "YinZuo"), (2, "GongTong"), (3, "Arbat"), (5, "?")):
        old["spaces"][at][1] = guess
    again = board_form.Checked(ALPHABET, board_form.begin(ALPHABET, "ours", {"ours": old})["form"], {"ours": old})
    assert (again.problems, again.board) == ({}, old)


@pytest.mark.parametrize(
    ("declared", "written", "salary"),
    [("", "{} €", "200 €"), ("", "{}€", "200 €"), ("", "€{}", "€200"), ("", "€ {},-", "€ 200"), ("€", "{}", "200 €"),
     ("", "EUR {}", "200 €"), ("", "{} zł", "200 zł"), ("Kč", "{}", "200 Kč"), ("", "kr. {}", "kr 200"),
     ("CHF", "{}", "CHF 200"), ("M", "{}", "M200"), ("円", "{}", "¥200"), ("€ 1.500", "{} €", "€ 200"),
     ("", "$ {}", "$200"), ("", "{} dollars", "$200"), ("", "{} $", "200 $"), ("£", "{}", "£200"), ("", "{}", "$200")],
)  # fmt: skip
def test_money_is_written_as_the_spreadsheet_writes_it_or_else_as_its_currency_is(check, declared, written, salary):
    assert f"Salary: {salary}\n" in check([("currency sign", declared), *streets(written)]).out


@pytest.mark.parametrize(
    ("code", "salary"),
    [("#,##0\\ [$€-407]", "200 €"), ("[$€-413]\\ #,##0;[$€-413]\\ \\-#,##0", "€ 200"), ('"€"#,##0', "€200"),
     ('#,##0.00\\ "zł"', "200 zł"), ('_("$"* #,##0_)', "$200"), ("[$-409]0", "$200"), ("[$£-809]#,##0", "£200")],
)  # fmt: skip
def test_a_workbook_shows_it_by_its_number_format(tmp_path, check, code, salary):
    book = openpyxl.Workbook()
    for name, price in streets():
        book.active.append([name, int(price) if price.isdigit() else price])
        book.active.cell(book.active.max_row, 2).number_format = code
    book.save(tmp_path / "ours.xlsx")
    assert f"Salary: {salary}\n" in check(None).out
