"""Drawings as pixels, by way of the same PDF code that prints them."""

import math
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardkit.printing import pdf
from cardkit.printing.drawing import Drawing

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.Lock()  # it is not thread-safe


def images(
    drawings: Sequence[Drawing], pixels: tuple[int, int], bleed: float = 0
) -> Iterator["Image"]:
    """Each drawing with its bleed, as an RGB picture of exactly that size."""
    import pypdfium2
    from pypdfium2 import raw

    data = pdf.render(drawings, bleed=bleed)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(data)
    try:
        for index in range(len(drawings)):
            # `page.render` takes a scale and rounds the size up, so the bitmap is made here.
            with _PDFIUM:
                page = document[index]
                bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGR)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
                raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
                image = bitmap.to_pil()
                bitmap.close()
                page.close()
            yield image
    finally:
        with _PDFIUM:
            document.close()


def to_image(drawing: Drawing, dpi: float = 150) -> "Image":
    pixels = (round(drawing.width / 25.4 * dpi), round(drawing.height / 25.4 * dpi))
    [image] = images([drawing], pixels)
    return image


def save_png(
    drawings: Sequence[Drawing], path: str | Path, columns: int = 6, dpi: int = 120
) -> None:
    """A contact sheet, for looking at artwork while working on it."""
    across = max(drawing.width for drawing in drawings) + 4
    down = max(drawing.height for drawing in drawings) + 4
    columns = min(columns, len(drawings))
    sheet = Drawing(across * columns, down * math.ceil(len(drawings) / columns), "#d9d9d9")
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, columns)
        sheet.card(drawing, (column + 0.5) * across, (row + 0.5) * down)
    to_image(sheet, dpi).save(path)
