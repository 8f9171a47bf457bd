"""Makes the PNG icons that installing needs from `icon.svg`.

Run `python -m banker_tools.phone.icons` in a checkout.
"""

import io
from pathlib import Path

from PIL import Image

from banker_tools import browser, programs
from banker_tools.checkout import checkout_root

FOLDER = "firmware/ports/phone/site/icons"
# Each file, its side, and its emblem's scale if the phone cuts the corners itself.
ICONS = (
    ("icon-192.png", 192, None),
    ("icon-512.png", 512, None),
    ("maskable-512.png", 512, 0.8),
    ("apple-touch-icon.png", 180, 1.0),
)


def main() -> None:
    folder = checkout_root() / FOLDER
    drawing = (folder / "icon.svg").read_text(encoding="utf-8")
    with browser.headless(programs.need("chromium")) as chromium:
        page = chromium.new_page()
        for name, side, scale in ICONS:
            style = "body { margin: 0 } svg { display: block }"
            if scale:
                style += f"#tile {{ rx: 0 }} #emblem {{ scale: {scale}; transform-origin: center }}"
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f"<style>{style}</style>{drawing}")
            _save_small(page.screenshot(omit_background=True), folder / name)


def _save_small(png: bytes, path: Path) -> None:
    """A palette makes the file a quarter of the size, and every phone downloads it."""
    Image.open(io.BytesIO(png)).quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    main()
