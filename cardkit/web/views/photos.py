"""Photos: taking them in, cropping them, and making cards of them.

A frame on a photo is its middle, as shares of the photo's sides, and its zoom.
"""

from dataclasses import replace

from starlette.responses import Response

from cardkit.drawing import photos
from cardkit.drawing.cropping import crop_of, focus_at
from cardkit.drawing.shapes import Box, Picture
from cardkit.editing import photo_cards
from cardkit.editing.incoming_photos import photo_in, receive_photo
from cardkit.editing.photo_cards import PhotoCard
from cardkit.editing.photo_preview import PhotoPreview, preview_photo
from cardkit.findings import Json
from cardkit.sheets.deck_files import BadFile
from cardkit.web.calls import Call, ask, misunderstood, read, shown, upload, write
from cardkit.web.drawings import drawn
from cardkit.web.gallery import card_called
from cardkit.web.views.editor import form_of

# The long side of a photo that is being cropped.
_SHOWN_PIXELS = 1800


def receive(call: Call) -> Json:
    image = receive_photo(call.deck, call.file)
    return {"image": image, "name": photo_cards.suggested_name(call.deck, image)}


def whole_photo(call: Call) -> Response:
    """As pixels, upright and in sRGB as it is printed. The file itself is never sent."""
    photo = photo_in(call.deck.folder, call.get("image", str))
    inch = 25.4 / max(photo.width, photo.height)
    box = Box(0, 0, photo.width * inch, photo.height * inch)
    image = photos.prepare(Picture(photo, box, (0.5, 0.5), 1, "#ffffff"), dpi=_SHOWN_PIXELS)
    return Response(photos.as_jpeg(image), media_type="image/jpeg")


def preview(call: Call) -> Json:
    card = _photo_card(call.values)
    if "frame" in call.values:
        card = replace(card, focus=_focus(call.values["frame"]))
    found = _preview(call, card)
    return {"drawn": drawn(found.front), "findings": shown(found.findings)}


def frames(call: Call) -> Json:
    """What a frame can be on this card's photo, and the frame of each `focus` cell."""
    photo, shape = _preview(call, replace(_photo_card(call.values), focus="centre")).frame
    widest = crop_of(photo, shape, "")

    def frame(focus: object) -> Json:
        try:
            point, zoom = photos.parse_focus(str(focus))
        except BadFile:  # cropping anew is the way to mend it
            point, zoom = photos.DEFAULT_FOCUS, 1
        return {"x": point[0], "y": point[1], "zoom": zoom}

    room = {"width": widest.width / photo.width, "height": widest.height / photo.height}
    return {
        "room": room | {"maxZoom": photos.MAX_ZOOM, "ratio": photo.width / photo.height},
        "frames": [frame(focus) for focus in call.get("focuses", list)],
    }


def focuses(call: Call) -> Json:
    return {"focuses": [_focus(frame) for frame in call.get("frames", list)]}


def add(call: Call) -> Json:
    cards = [_photo_card(each) for each in call.get("photos", list)]
    table = call.get("table", str, "") or None
    result = photo_cards.add_photos(call.deck, cards, table=table, lang=call.lang)
    return {"count": len(result.added) + len(result.changed), "findings": shown(result.findings)}


def keep(call: Call) -> Json:
    return {"image": photo_cards.keep_photo(call.deck, call.get("image", str))}


def turn_on(call: Call) -> Json:
    photo_cards.turn_pictures_on(call.deck)
    return {}


def _preview(call: Call, card: PhotoCard) -> PhotoPreview:
    form = form_of(call, call.get("table", str))
    edited = card_called(call.snapshot, key) if (key := call.get("key", str, "")) else None
    return preview_photo(form, card, call.lang, edited, call.texts("cells"))


def _photo_card(sent: object) -> PhotoCard:
    match sent:
        case {"image": str(image), **rest}:
            return PhotoCard(image, str(rest.get("focus", "")), str(rest.get("name", "")))
    raise misunderstood()


def _focus(frame: object) -> str:
    match frame:
        case {"x": int() | float() as x, "y": int() | float() as y, "zoom": int() | float() as z}:
            return focus_at((x, y), z)
    raise misunderstood()


_PHOTOS = "/decks/{deck}/photos"
ROUTES = [
    upload(_PHOTOS, receive),
    read("/decks/{deck}/photo", whole_photo),
    ask(f"{_PHOTOS}/preview", preview),
    ask(f"{_PHOTOS}/frames", frames),
    ask(f"{_PHOTOS}/focuses", focuses),
    write(f"{_PHOTOS}/add", add),
    write(f"{_PHOTOS}/keep", keep),
    write(f"{_PHOTOS}/turn-on", turn_on),
]
