"""The test page, and the offset of the backs that is read from it."""

from starlette.responses import Response

from cardkit.findings import Json, require_language
from cardkit.printing import calibration, offsets
from cardkit.printing.presets import Preset, load_preset
from cardkit.web.calls import Call, ask, read
from cardkit.web.views.printing.files import attachment
from cardkit.web.views.printing.questions import output_of, preset_of


def _printer(call: Call) -> tuple[Preset, str]:
    preset, backs = load_preset(preset_of(call), call.deck.folder), call.get("backs", str)
    calibration.require_two_sided(preset, backs)
    return preset, backs


def test_page(call: Call) -> Response:
    preset, backs = _printer(call)
    lengths = offsets.saved_measure(preset)
    # A link sends no header with the page's language.
    require_language(lang := call.get("reader", str))
    file = calibration.write_test_page(preset, backs, (0, 0), output_of(call), lang, lengths)
    return attachment(file.path.name, file.path.read_bytes())


def printer_offset(call: Call) -> Json:
    """What is saved for this paper, after saving the request's `offset` if it has one."""
    preset, backs = _printer(call)
    if offset := call.get("offset", str, ""):
        offsets.save_offset(preset, backs, offsets.parse_offset(offset))
    return {"offset": offsets.saved_offset(preset, backs) or (0, 0)}


ROUTES = [
    read("/decks/{deck}/print/test-page", test_page),
    ask("/decks/{deck}/print/offset", printer_offset),
]
