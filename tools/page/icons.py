"""Draw the app's icons into web/icons with the board's own renderer.

python -m tools.page.icons    (it needs pillow too)
"""

import io
from pathlib import Path

from PIL import Image

from lasca.render import men
from lasca.render.markup import tag
from tools.page.harness import chromium

ICONS = Path(__file__).parents[2] / "web" / "icons"


def icon(maskable: bool) -> str:
    # A launcher may crop a maskable icon to the circle that fills its middle four fifths.
    half = 82 if maskable else 64
    frame = {"x": -half, "y": -half - 16, "width": 2 * half, "height": 2 * half}
    return tag(
        "svg",
        tag("defs", men.GRADIENTS),
        tag("rect", rx=0 if maskable else 26, fill="#35604f", **frame),
        men.column("Wbb", 150),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(str, frame.values())),
    )


def main() -> None:
    (ICONS / "icon.svg").write_text(icon(maskable=False) + "\n")
    with chromium() as browser:
        page = browser.new_page()
        for name in ("icon", "maskable"):
            for size in (192, 512):
                page.set_viewport_size({"width": size, "height": size})
                page.set_content(f'<body style="margin:0;display:grid">{icon(name == "maskable")}')
                image = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
                image.convert("RGBA").quantize(128).save(
                    ICONS / f"{name}-{size}.png", optimize=True
                )


if __name__ == "__main__":
    main()
