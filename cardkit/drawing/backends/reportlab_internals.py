"""Every use of ReportLab's private parts. Look here first when a new version breaks a PDF."""

import contextlib
import io
import re
import zlib
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cardkit.drawing.text.fonts import Font

if TYPE_CHECKING:
    from PIL.Image import Image

_WIDE_CODE = re.compile("(?<=> <)[0-9A-F]{5,6}(?=>)")
# By the year of PDF/X-1a: what the file says of itself, and its PDF version.
_PDFX = {
    2001: (b"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)", (1, 3)),
    2003: (b"/GTS_PDFXVersion (PDF/X-1a:2003)", (1, 4)),
}


class TextEncoder:
    """Turns text into the names of font subsets, each with the codes to show in it."""

    def __init__(self, canvas: Any) -> None:
        self.document = canvas._doc
        self.subsets: dict[Font, tuple[str, set[str], dict[int, int]]] = {}

    def encode(self, text: str, font: Font) -> list[tuple[str, bytes]]:
        if font in self.subsets:
            name, known, table = self.subsets[font]
            if known.issuperset(text):
                return [(name, text.translate(table).encode("latin-1"))]
        embedded = registered(font)
        parts = [
            (embedded.getSubsetInternalName(subset, self.document), codes)
            for subset, codes in embedded.splitString(text, self.document)
        ]
        # Only for speed: most text needs just the first subset, of 256 characters.
        with contextlib.suppress(AttributeError):
            table = _first_subset(embedded.state[self.document])
            name = embedded.getSubsetInternalName(0, self.document)
            self.subsets[font] = (name, set(map(chr, table)), table)
        return parts


def _first_subset(state: Any) -> dict[int, int]:
    return {character: code for character, code in state.assignments.items() if code < 256}


def end_page(canvas: Any) -> None:
    """End the page, and let the file's id depend on what is on it."""
    canvas._doc.updateSignature("".join(canvas._code))
    canvas.showPage()


def end_form(canvas: Any, name: str) -> None:
    """End the form. Viewers load its fonts each time it is shown, so with no text it lists none."""
    if not (hasattr(canvas, "_code") and hasattr(canvas, "_doc")):  # the rest is only for speed
        canvas.endForm()
        return
    # ReportLab would encode the form's code with a codec of its own, a character at a time.
    code, canvas._code = canvas._code, []
    canvas.endForm()
    form = canvas._doc.idToObject[canvas._doc.getXObjectName(name)]
    form.stream = b"\n".join([form.stream, *map(str.encode, code)])
    if not any(line.startswith("BT") for line in code):
        objects = {"XObject": form.XObjects} if form.XObjects else {}
        form.Resources = pdfdoc.PDFDictionary(objects)


class Pixels(NamedTuple):
    """A picture as it is stored."""

    # A JPEG file, or a picture in RGB or CMYK that is kept without loss.
    colours: "bytes | Image"
    alpha: "Image | None" = None
    # PDF's operators for a path in the unit square, outside which nothing of it shows.
    clip: str = ""


def add_image(canvas: Any, name: str, pixels: Pixels) -> None:
    """Store a picture for `canvas.doForm(name)`."""
    image: Any = pdfdoc.PDFImageXObject(name)
    if isinstance(pixels.colours, bytes):
        image.loadImageFromJPEG(io.BytesIO(pixels.colours))
    else:
        image.width, image.height = pixels.colours.size
        image.bitsPerComponent, image.colorSpace = 8, f"Device{pixels.colours.mode}"
        image.streamContent = zlib.compress(pixels.colours.tobytes())
        image._filters = ("FlateDecode",)
    if alpha := pixels.alpha:
        keys = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": alpha.width,
            "Height": alpha.height,
        }
        keys |= {"ColorSpace": "/DeviceGray", "BitsPerComponent": 8}
        stream = pdfdoc.PDFStream(
            pdfdoc.PDFDictionary(keys), alpha.tobytes(), [pdfdoc.PDFZCompress]
        )
        image.smask = canvas._doc.Reference(stream)
    canvas._doc.addForm(name, image)


def mark_as_pdfx(canvas: Any, icc: bytes, condition: str, info: str, year: int) -> None:
    """Declare the file as PDF/X-1a of that year, for the printing condition with profile `icc`."""
    document = canvas._doc
    profile = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"N": 4}), icc, [pdfdoc.PDFZCompress])
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": pdfdoc.PDFString(condition),
        "Info": pdfdoc.PDFString(info),
        "RegistryName": pdfdoc.PDFString("http://www.color.org"),
        "DestOutputProfile": document.Reference(profile),
    }
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
    # These came after PDF 1.3, on which PDF/X-1a:2001 rests.
    catalog.Lang = catalog.ViewerPreferences = None
    document.info.__class__ = _PdfxInfo
    document.info.pdfx_keys, document._pdfVersion = _PDFX[year]


class _PdfxInfo(pdfdoc.PDFInfo):
    pdfx_keys: bytes

    def format(self, document: Any) -> bytes:
        usual: bytes = super().format(document)
        return usual.replace(b"<<", b"<<\n" + self.pdfx_keys, 1)


class _Embedded(TTFont):
    # Three letters to begin its subsets' tags. ReportLab tags the first of every font AAAAAA.
    tag = "AAA"

    def addObjects(self, doc: Any) -> None:
        """ReportLab maps emoji back to text with five hex digits, where PDF wants UTF-16."""
        earlier = set(doc.idToObject)
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name not in earlier:
                self._retag(stream)
            if name.startswith("toUnicodeCMap:"):
                stream.content = _WIDE_CODE.sub(
                    lambda code: chr(int(code[0], 16)).encode("utf-16-be").hex(), stream.content
                )

    def _retag(self, part: Any) -> None:
        if hasattr(part, "BaseFont"):
            part.BaseFont = self.tag + part.BaseFont[3:]
        elif isinstance(part, pdfdoc.PDFDictionary) and "FontName" in part.dict:
            part["FontName"] = f"/{self.tag}{part.dict['FontName'][4:]}"


@cache
def registered(font: Font) -> Any:
    embedded: Any = _Embedded(font.key, io.BytesIO(font.data), asciiReadable=False)
    # ReportLab takes two fonts with one inner name for the same font.
    embedded.face.name += f"-{font.key}".encode()
    if font.is_converted:  # the weights of a variable font are subsets of one font
        embedded.tag = "".join(chr(ord("B") + byte % 25) for byte in bytes.fromhex(font.key[1:7]))
    pdfmetrics.registerFont(embedded)
    return embedded
