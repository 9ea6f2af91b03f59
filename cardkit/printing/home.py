"""Sheets for a home printer."""

from collections.abc import Sequence

from cardkit.printing.delivery import Delivery
from cardkit.printing.edition import Item, each_copy
from cardkit.printing.sheets import Pages, gather

DUPLEX_PREFERENCES = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_LONGEST_NAME = 30


def write_sheets(delivery: Delivery, items: Sequence[Item]) -> None:
    request = delivery.request
    sheets = gather([item.piece for item in each_copy(items)], request.preset)
    name = " ".join(delivery.edition.artwork.title.split())
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    pages = Pages(sheets, f"{name} · {delivery.lang} · {delivery.code}", delivery.lang)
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
