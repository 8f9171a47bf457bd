"""Pictures of the board, drawn from the files that its maker gets."""

import io
import warnings
from pathlib import Path

import resvg_py
from gerbonara import ExcellonFile, GerberFile
from PIL import Image, ImageChops, ImageOps

from hardware.layout import BOARD

PIXELS_PER_MM = 10


def layer_image(path: Path) -> Image.Image:
    """One Gerber or drill file from the front, white where it has something."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*G90 header statement")  # KiCad always puts it there.
        layer = (ExcellonFile if path.suffix == ".drl" else GerberFile).open(path)
    svg = layer.to_svg(force_bounds=((BOARD.left, BOARD.bottom), (BOARD.right, BOARD.top)), fg="white", bg="black")
    width = round((BOARD.right - BOARD.left) * PIXELS_PER_MM)
    png = resvg_py.svg_to_bytes(svg_string=str(svg), width=width, background="black", dpi=96)
    return Image.open(io.BytesIO(bytes(png))).convert("L")


def side_picture(gerbers: Path, back: bool) -> Image.Image:
    def layer(name: str) -> Image.Image:
        return layer_image(next(gerbers.glob(f"*-{name}.*")))

    side = "B" if back else "F"
    copper = layer(f"{side}_Cu")
    picture = Image.new("RGB", copper.size, "#124d2c")
    picture.paste("#23804a", mask=copper)
    picture.paste("#e0c060", mask=ImageChops.darker(copper, layer(f"{side}_Mask")))
    for name, colour in (("PTH", "black"), ("NPTH", "black"), (f"{side}_SilkS", "white"), ("Edge_Cuts", "white")):
        picture.paste(colour, mask=layer(name))
    return (ImageOps.mirror(picture) if back else picture).quantize(32)
