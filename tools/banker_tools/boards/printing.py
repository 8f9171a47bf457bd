"""A board as `banker board check` prints it."""

from banker.rules.board import spaced, with_sign
from banker_tools.boards.own_board import OwnBoard, kind_of


def describe(board: OwnBoard) -> str:
    sign = spaced(board.currency, board.sign_place)
    lines = [
        f"Title: {board.title}",
        f"Currency sign: {board.currency}",
        f"Salary: {with_sign(sign, board.salary)}",
        f"Fine: {with_sign(sign, board.fine)}",
        f"Starting cash: {with_sign(sign, board.start_cash)}",
        "",
    ]
    lines = [line.replace("\xa0", " ") for line in lines]
    rows = [("Space", "Kind", "Name", "On the unit", "Price", "House", "Mortgage", "Rents")]
    for index, space in enumerate(board.spaces):
        sums = [str(amount or "") for amount in (space.price, space.house_cost, space.mortgage)]
        rents = " ".join(map(str, space.rents)) + " x dice" * (kind_of(index) == "utility")
        rows.append((str(index), kind_of(index), space.name, space.short, sums[0], sums[1], sums[2], rents))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(lines + ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows])
