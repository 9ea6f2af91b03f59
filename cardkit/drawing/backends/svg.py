"""Drawings as SVG for the report, with their text as text in the printed fonts."""

import base64
import io
import math
import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from typing import Any

from cardkit.drawing import photos
from cardkit.drawing.outlines import figures
from cardkit.drawing.shapes import POINT, Drawing, Matrix, Picture, Shape, Text, fingerprint
from cardkit.drawing.text.fonts import Font

SCREEN_DPI = 130
# Vector art is drawn at twice what is asked for.
_VECTOR_DPI = 90
# The PDF has no ligatures, and any kerning is in the drawing already.
_TEXT_CSS = (
    "svg.drawing text{white-space:pre;font-kerning:none;font-variant-ligatures:none;"
    "font-weight:400;text-rendering:geometricPrecision}"
)


def to_svg(drawing: Drawing, dpi: int = SCREEN_DPI) -> str:
    """An element for an HTML page that has `font_css`."""
    width, height = figures(drawing.width), figures(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="drawing" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="{drawing.background or "#fff"}"/>'
        f"{''.join(_elements(drawing, 1, dpi))}</svg>"
    )


def font_css(drawings: Iterable[Drawing]) -> str:
    """@font-face rules that hold just the characters in these drawings."""
    used: dict[Font, set[str]] = {}
    for drawing in drawings:
        for item, _matrix in drawing.walk():
            if isinstance(item, Text):
                used.setdefault(item.font, set()).update(item.text)
    faces = (
        f"@font-face{{font-family:{font.key};"
        f"src:url({_data_url('font/ttf', _subset(font, characters))})}}"
        for font, characters in used.items()
    )
    return "\n".join([*faces, _TEXT_CSS])


def _elements(drawing: Drawing, scale: float, dpi: int) -> Iterator[str]:
    for item in drawing.items:
        if isinstance(item, Shape):
            yield _path(item)
        elif isinstance(item, Text):
            kerns = (kern * item.size * POINT for kern in item.kerns)
            moved = f' dx="{figures(0, *kerns)}"' if item.kerns else ""
            yield (
                f'<text x="{item.x:.2f}" y="{item.y:.2f}"{moved} font-family="{item.font.key}" '
                f'font-size="{item.size * POINT:.3f}" fill="{item.colour}">'
                f"{escape(item.text)}</text>"
            )
        elif isinstance(item, Picture):
            x, y, width, height = map(figures, item.box)
            yield (
                f'<image x="{x}" y="{y}" width="{width}" height="{height}" '
                f'preserveAspectRatio="none" href="{_picture_url(item, round(scale, 3), dpi)}"/>'
            )
        else:
            inside = "".join(_elements(item.drawing, scale * math.hypot(*item.matrix[:2]), dpi))
            group = f'<g transform="matrix({_matrix_text(item.matrix)})">{inside}</g>'
            if item.clip:
                # An id that repeats in a page always stands for the same outline.
                name = f"c{fingerprint([item.clip])}"
                yield f'<clipPath id="{name}"><path d="{item.clip}"/></clipPath>'
                group = f'<g clip-path="url(#{name})">{group}</g>'
            yield group


@lru_cache(maxsize=64)
def _picture_url(picture: Picture, scale: float, dpi: int) -> str:
    asked = dpi * _VECTOR_DPI // SCREEN_DPI if picture.photo.is_vector else dpi
    image = photos.prepare(picture, scale, asked)
    if image.mode == "RGBA":
        return _data_url("image/png", photos.as_png(image, dpi))
    return _data_url("image/jpeg", photos.as_jpeg(image))


@lru_cache(maxsize=1024)
def _matrix_text(matrix: Matrix) -> str:
    return " ".join(f"{round(value, 5) + 0.0:g}" for value in matrix)


@lru_cache(maxsize=4096)
def _path(shape: Shape) -> str:
    paint = f'fill="{shape.fill or "none"}"' + (' fill-rule="evenodd"' if shape.holes else "")
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{figures(shape.line)}"'
        if shape.cap == "round":
            paint += ' stroke-linecap="round" stroke-linejoin="round"'
        if shape.dash:
            paint += f' stroke-dasharray="{figures(*shape.dash)}"'
    return f'<path d="{shape.path}" {paint}/>'


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _subset(font: Font, characters: set[str]) -> bytes:
    """ReportLab's subset, with its character map for PDF exchanged for one that browsers read."""
    from reportlab.pdfbase.ttfonts import TTFontFile, TTFontMaker, TTFontParser

    codes = sorted(map(ord, characters))
    subset: Any = TTFontParser(io.BytesIO(TTFontFile(io.BytesIO(font.data)).makeSubset(codes)))
    glyphs = struct.unpack(f">{len(codes)}H", subset.get_table("cmap")[-2 * len(codes) :])
    groups = b"".join(struct.pack(">3L", c, c, g) for c, g in zip(codes, glyphs, strict=True))
    # One table, for Windows and all of Unicode, in format 12.
    head = struct.pack(">4HL2H3L", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(codes))
    maker = TTFontMaker()
    for tag in subset.table:
        maker.add(tag, head + groups if tag == "cmap" else subset.get_table(tag))
    data: bytes = maker.makeStream()
    return data
