"""A card with a photo and a crop that it has not been given yet."""

from collections.abc import Mapping
from typing import NamedTuple

from cardkit.deck.model import Card
from cardkit.drawing.shapes import Drawing
from cardkit.editing.card_form import CardForm, findings_about
from cardkit.editing.incoming_photos import photo_in
from cardkit.editing.photo_cards import PhotoCard, needs_names, photo_cells, photo_columns
from cardkit.findings import CardkitError, Finding, error
from cardkit.i18n import _
from cardkit.layout.edition import artwork_of
from cardkit.layout.photo_frame import PhotoFrame, photo_frame
from cardkit.layout.typesetter import Options


class PhotoPreview(NamedTuple):
    front: Drawing
    frame: PhotoFrame
    # Those about this card alone, such as a photo that will look blurred.
    findings: list[Finding]


def preview_photo(
    form: CardForm, photo: PhotoCard, lang: str, card: Card | None, cells: Mapping[str, str]
) -> PhotoPreview:
    """A new card, or the one given. `cells` are its others, as they are being edited."""
    photo_in(form.deck.folder, photo.image)
    columns, values = photo_columns(form.draft, lang), dict(cells)
    unnamed = "?" if needs_names(form.deck) else ""
    for name, text in photo_cells(form.draft, photo, lang).items():
        is_picture = name in (columns.image, columns.focus)
        values[name] = text if is_picture else text or values.get(name) or unnamed
    deck, unsaved, _findings = form.unsaved(card, values)
    art = artwork_of(deck, lang, Options())
    if not unsaved or not (frame := photo_frame(art, unsaved)):
        message = _("Choose a layout with a picture first. This card's shows none.")
        raise CardkitError(error("bad-layout", message))
    own = findings_about(unsaved, art.findings)
    return PhotoPreview(art.draw(unsaved)[0].front, frame, own)
