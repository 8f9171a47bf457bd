"""Spreadsheets that were not made from our template: each is read rightly, or refused in a few lines."""

import csv
import io

import pytest

from banker_tools.boards import reading
from banker_tools.boards.columns import Choices
from banker_tools.boards.findings import Findings
from banker_tools.boards.own_board import CLASSIC
from banker_tools.errors import CannotRun

ALL = CLASSIC.spaces
DEEDS = [space for space in ALL if space.group]
STREETS = [space for space in ALL if space.kind == "street"]
BY_KIND = sorted(DEEDS, key=lambda space: ("street", "station", "utility").index(space.kind))
SHUFFLED = sorted(ALL, key=lambda space: space.index * 7 % 40)


# Each street's sums are a little off the classic ones, so that a column that is dropped shows.
def name(space):
    return f"Lane {chr(65 + space.index // 6)}{chr(97 + space.index % 6)}"


def price(space):
    return space.price + 10 * (space.kind == "street") or ""


def house(space):
    return space.house_cost and space.house_cost + 5


def rent(level, times=1):
    return lambda space: times * (space.rents[level] + 1) if space.kind == "street" else ""


def index(space):
    return space.index


RENTS = [rent(level) for level in range(6)]
FULL = [index, name, price, *RENTS, house, lambda space: price(space) // 2 if space.group else 0]


def sheet(header, columns, spaces=ALL, below="", separator=","):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([column(space) for column in columns] for space in spaces)
    return (header and header + "\n") + file.getvalue() + below


@pytest.fixture
def read(tmp_path):
    def run(content, encoding="utf-8", **choices):
        (tmp_path / "board").write_bytes(content.encode(encoding))
        findings = Findings()
        try:
            board = reading.read(
                tmp_path / "board", findings, sheet=None, choices=Choices(**choices), title=None, untitled="Ours"
            )
        except CannotRun as refusal:
            return None, [str(refusal)]
        return (None, findings.problems()) if findings.problems() else (board, findings.warnings())

    return run


WHOLE = [
    "Feld,Straße,Kaufpreis,Grundmiete,1 Haus,2 Häuser,3 Häuser,4 Häuser,Hotel,Hauspreis,Hypothekenwert",
    "Case,Propriété,Prix d'achat,Loyer terrain nu,1 maison,2 maisons,3 maisons,4 maisons,Hôtel,Prix maison,Hypothèque",
    "Casilla,Calle,Precio,Alquiler,Con 1 casa,Con 2 casas,Con 3 casas,Con 4 casas,Con hotel,Coste por casa,Hipoteca",
    "Casella,Nome,Prezzo,Rendita,1 casa,2 case,3 case,4 case,Albergo,Costo casa,Valore ipotecario",
    "Vakje,Straatnaam,Aankoopprijs,Huurprijs,1 huis,2 huizen,3 huizen,4 huizen,Hotel,Huisprijs,Hypotheekwaarde",
    "Pole,Nazwa,Cena,Czynsz,1 dom,2 domy,3 domy,4 domy,Hotel,Koszt domu,Zastaw",
    "Casa,Nome,Preço,Aluguel,1 casa,2 casas,3 casas,4 casas,Hotel,Custo da casa,Hipoteca",
    "id,title,deed_cost,rent,house_1,house_2,house_3,house_4,hotel,house,mortgage",
    "Position,Space,Price,Rent,RentBuild1,RentBuild2,RentBuild3,RentBuild4,RentBuild5,PriceBuild,Mortgage",
    "No,Name,Cost,Rent1,Rent2,Rent3,Rent4,Rent5,Rent6,Houses cost,Mortgage",
    ",,,Rent,,,,,,House,\nPosition,Name,Price,0,1,2,3,4,Hotel,Cost,Mortgage",
    "Position,Name,Price,Rent,,,,,,House cost,Mortgage\n,,,Site only,1 house,2 houses,3 houses,4 houses,Hotel,,",
    ",,Cost,Rent,Rent,Rent,Rent,Rent,Rent,Cost,Mortgage\n#,Space/property,$,$,1 house,2 houses,3,4,Hotel,House,$",
    "Θέση,Όνομα,Τιμή,Ενοίκιο,Σ1,Σ2,Σ3,Σ4,Ξενοδοχείο,Σπίτι,Υποθήκη",
    "",
]


@pytest.mark.parametrize("spaces", [ALL, SHUFFLED, BY_KIND], ids=["in order", "shuffled", "by kind"])
@pytest.mark.parametrize("header", WHOLE)
def test_every_sum_is_read(read, header, spaces):
    board, said = read(sheet(header, FULL, spaces))
    assert board, said
    for street in STREETS:
        wanted = (name(street), price(street), [level(street) for level in RENTS], house(street))
        assert (board.spaces[street.index][0], *board.spaces[street.index][2:5]) == wanted


def zero(column):
    return lambda space: column(space) or 0


def toll(space):
    return {0: -200, 4: 150, 38: 75}.get(space.index, rent(0)(space))


def set_size(space):
    return sum(other.group == space.group for other in DEEDS)


BASIC = [name, price, rent(0)]
READ = {
    "deeds by kind, unnumbered": sheet("nom,prix_achat,base_loyer", BASIC, BY_KIND),
    "deeds by kind, counted": sheet("id,name,cost,rent", [lambda s: BY_KIND.index(s) + 1, *BASIC], BY_KIND),
    "a counter and positions": sheet("id,name,cost,rent,xyz", [BY_KIND.index, *BASIC, index], BY_KIND),
    "positions under another word": sheet("Name,Price,Rent,Rank", [*BASIC, index], STREETS[::-1]),
    "positions in words": sheet("Name,Price,Rent,Square", [*BASIC, lambda s: f"Square {s.index}"], SHUFFLED),
    "prices under another word": sheet("Name,Category,Rent", BASIC, STREETS),
    "zero for none": sheet("name,cost,rent", [name, zero(price), zero(rent(0))]),
    "units below": sheet(",Cost,Rent\nSpace/property,£,£", BASIC),
    "kinds under Space": sheet("Name,Price,Rent,Space,Number", [*BASIC, lambda s: s.kind, set_size]),
    "statistics": sheet("Space,Price,Rent,Visits,Foo", [*BASIC, lambda s: 100 + s.index, lambda s: 900 + s.index % 7]),
    "what the rules work out": sheet(
        "Name,Price,Rent,Rent with colour set,House cost,Hotel", [*BASIC, rent(0, 2), house, house]
    ),
    "a table below": sheet("Name,Price,Rent", BASIC, below="\nTurns,Gain\n" + "1,7\n" * 30),
    "a table below the streets": sheet("Name,Price,Rent", BASIC, STREETS, "\nOdds\nTurns,Gain\n" + "1,7\n" * 30),
    "a row of totals": sheet("Name,Price,Rent,Tile", [*BASIC, index], BY_KIND, "Total,5910,413,561"),
    "dashes for no unit": sheet("Name,Price,Rent,Tile\n-,EUR,EUR,-", [*BASIC, index], BY_KIND),
    "rents in one cell": sheet("Name,Price,Rents", [name, price, lambda s: [level(s) for level in RENTS]], STREETS),
    "a made-up currency": sheet("Name,Price,Rent", [name, lambda s: f"{price(s)} G", rent(0)], STREETS),
    "no header, decimal commas": sheet("", [name, lambda s: f"{price(s)},00", rent(0)], STREETS, separator=";"),
}


@pytest.mark.parametrize("shape", READ)
def test_a_shape_is_read(read, shape):
    board, said = read(READ[shape])
    assert board and len(said) <= 2, said
    for street in STREETS:
        space = board.spaces[street.index]
        assert (space.name, space.price, space.rents[0]) == (name(street), price(street), rent(0)(street))
    assert (board.spaces[5].price, board.spaces[5].rents) == (200, [25, 50, 100, 200])


def test_a_tax_may_stand_under_rent_and_the_salary_on_go(read):
    board, said = read(sheet("name,cost,rent", [name, lambda s: price(s) if s.group else "", toll]))
    assert (board.spaces[4].price, board.spaces[38].price, board.salary) == (150, 75, 200)
    assert len(said) == 1 and "on GO" in said[0]


def odd(space):
    return 33 + space.index % 5 * 70 if space.group else ""


REFUSED = [
    ("--ignore Foo", sheet("Name,Foo", [name, odd])),
    ("--ignore B", sheet("Name,Expected rent", [name, lambda s: s.index / 50])),
    ("--ignore B", sheet("Name,", [name, odd])),
    ("--ignore Foo", sheet("Name,Foo", [name, lambda s: s.price / 100], STREETS)),
    ("--ignore Foo", sheet("Name,Foo", [name, lambda s: s.price // 2], STREETS)),
    ("may hold positions", sheet("Name,Foo", [name, index], SHUFFLED)),
    ("may hold positions", sheet("Name,Foo", [name, lambda s: s.index or 1], SHUFFLED)),
    ("--ignore Visits", sheet("Name,Visits", [name, price])),
    ("--ignore C", sheet("Name,Price,Cost", [name, price, odd])),
    ("which the rules make 6", sheet("Name,Rent,Rent with full set", [name, rent(0), rent(0, 3)])),
    ("swap them", sheet("Name,Rent,Price", BASIC, STREETS)),
    ("board's order", sheet("Name,Price,Rent", BASIC, STREETS[::-1])),
    ("board's order", sheet("Name,Price", [name, price], sorted(DEEDS, key=price))),
    ("board's order", sheet("Name", [lambda s: s.name], sorted(STREETS, key=lambda s: s.name))),
    ("second table", sheet("Name,Price", [name, price], below="\n" + sheet("Name,Rent", [name, rent(0)], STREETS))),
    ("and 21 more like it", sheet("Name,Price", [name, lambda s: f"{s.index}OO"], STREETS)),
    ("--names Foo or Bar", sheet("Foo,Bar,Price", [name, lambda s: s.name, price])),
]


@pytest.mark.parametrize(("way_forward", "content"), REFUSED, ids=[way for way, _ in REFUSED])
def test_a_refusal_is_short_and_gives_the_way_forward(read, way_forward, content):
    board, said = read(content)
    assert not board and len(said) == 1 and way_forward in said[0], said


def test_a_column_is_left_out_only_when_asked(read):
    for wanted in ("foo", "C"):
        board, said = read(sheet("Name,Price,Foo", [name, price, odd]), ignored=[wanted])
        assert (board.spaces[1].price, said) == (70, [])


@pytest.mark.parametrize(("encoding", "word"), [("cp1250", "Długa"), ("cp1251", "Арбат"), ("cp1252", "Bœuf £")])
def test_a_windows_code_page_is_told_by_its_letters(read, encoding, word):
    board, _ = read(sheet("Name,Short name", [lambda s: f"{word} {s.index}", lambda s: f"S{s.index}"]), encoding)
    assert board.spaces[1].name == f"{word} 1"


@pytest.mark.parametrize(
    ("header", "space", "called"), [("", 6, "Our Street"), ("", 8, "The Square"), ("Name,Type", 1, "Our House")]
)
def test_a_street_may_be_called_like_a_header(read, header, space, called):
    columns = [lambda s: called if s.index == space else name(s), lambda s: s.kind][: 1 + bool(header)]
    board, _ = read(sheet(header, columns, STREETS))
    assert (board.spaces[space].name, board.spaces[39].name) == (called, name(STREETS[-1]))


def test_go_to_jail_is_never_shortened_to_the_jail(read):
    corners = {10: "Prison / Simple visite", 30: "Allez en prison"}
    board, _ = read(sheet("Nom", [lambda s: corners.get(s.index, name(s))]))
    assert (board.spaces[10].short, board.spaces[30].short) == ("Prison", "Go to Jail")
