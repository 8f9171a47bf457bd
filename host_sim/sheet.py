"""Many screens in one picture."""

from collections.abc import Sequence

from PIL import Image

_MARGIN = 6
_GLOW = (225, 240, 255)
_BEZEL = (58, 62, 70)


def contact_sheet(screens: Sequence[Image.Image], columns: int, scale: int = 3) -> Image.Image:
    width, height = screens[0].width + _MARGIN, screens[0].height + _MARGIN
    rows = -(-len(screens) // columns)
    sheet = Image.new("RGB", (columns * width, rows * height), _BEZEL)
    for place, screen in enumerate(screens):
        x, y = place % columns * width + _MARGIN // 2, place // columns * height + _MARGIN // 2
        sheet.paste((0, 0, 0), (x - 2, y - 2, x + screen.width + 2, y + screen.height + 2))
        sheet.paste(_GLOW, (x, y), screen)
    return sheet.resize((sheet.width * scale, sheet.height * scale), Image.Resampling.NEAREST)
