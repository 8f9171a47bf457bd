"""An image that the user names, checked before it goes near a Pico."""

from pathlib import Path
from typing import NamedTuple

from banker_tools.errors import CannotRun
from banker_tools.image.building import MARK, check_fit
from banker_tools.image.chips import BOARDS, PICO, Board
from host_sim.emulated import uf2

_LARGEST_MIB = 8


class ImageFile(NamedTuple):
    content: bytes
    board: Board
    program: bytes

    def has_id(self, image_id: str) -> bool:
        return image_id.encode() in self.program


def read(path: Path) -> ImageFile:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_MIB * 2**20 + 1)
    except OSError as error:
        raise CannotRun(f"cannot read {path}: {error.strerror}") from None
    board = next((board for board in BOARDS.values() if board.family == uf2.family_of(content)), PICO)
    try:
        if len(content) > _LARGEST_MIB * 2**20:
            raise uf2.BadUf2(f"is over the limit of {_LARGEST_MIB} MiB")
        pages = uf2.pages_of(content, board.family)
        if max(pages) >= board.file_system.start:
            raise uf2.BadUf2("would write over the saved games")
        program = b"".join(pages.get(at, b"\xff" * uf2.PAGE_BYTES) for at in range(0, max(pages) + 1, uf2.PAGE_BYTES))
        if MARK not in program:
            raise uf2.BadUf2("is not a Pico Banker image")
    except uf2.BadUf2 as error:
        raise CannotRun(f"{path} {error}. Use a file from a release, or one that `banker image` made") from None
    check_fit(program, board)
    return ImageFile(content, board, program)
