"""Sheets for a home printer."""

from collections.abc import Sequence

from cardkit.printing.delivery import Delivery
from cardkit.printing.edition import Item, each_copy
from cardkit.printing.fonts import cleaned, typeface
from cardkit.printing.sheets import Pages, gather

DUPLEX_PREFERENCES = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_LONGEST_NAME = 30


def write_sheets(delivery: Delivery, items: Sequence[Item]) -> None:
    request = delivery.request
    sheets = gather([item.piece for item in each_copy(items)], request.preset)
    label = [_short_title(delivery.edition.artwork.title), delivery.lang, delivery.code]
    pages = Pages(sheets, " · ".join(filter(None, label)), delivery.lang)
    paths = delivery.card_paths()
    fronts = list(pages.fronts())
    if request.preset.fold or request.backs not in DUPLEX_PREFERENCES:
        delivery.write_pdf(paths["cards"], "cards", fronts, duplex="Simplex")
    else:
        backs = pages.backs(short_edge=request.backs == "short-edge", offset=request.offset)
        sides = [side for sheet in zip(fronts, backs, strict=True) for side in sheet]
        delivery.write_pdf(paths["cards"], "cards", sides, duplex=DUPLEX_PREFERENCES[request.backs])
    if "backs" in paths:
        apart = list(pages.backs(offset=request.offset, marks=True))
        delivery.write_pdf(paths["backs"], "backs", apart, duplex="Simplex")


def _short_title(title: str) -> str:
    """Labels are in the bundled font, so a title that needs the deck's own is left out."""
    name = " ".join(cleaned(title).split())
    if typeface("regular").missing(name):
        return ""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
