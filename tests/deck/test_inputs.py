"""Each folder in tests/inputs is a deck with one awkward file, and has its right result."""

import json

import pytest

from tests.support import INPUTS

TOO_SMALL = ("too-few-cards", "uneven-deal")


@pytest.mark.parametrize("folder", sorted(INPUTS.iterdir()), ids=lambda folder: folder.name)
def test_a_deck_as_people_save_it_gives_its_expected_result(cli, folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    listing, validation = cli("list", folder, "--json"), cli("validate", folder, "--json")
    cards = listing.json.get("cards", [])
    answers = [card for card in cards if card["kind"] == "answer"]
    errors = [
        {key: finding[key] for key in ("code", "file", "row")}
        for finding in validation.json["findings"]
        if finding["severity"] == "error" and finding["code"] not in TOO_SMALL
    ]
    got = {
        "answers": [card["text"].get("da") for card in answers],
        "rows": [card["row"] for card in answers],
        "picks": [card["pick"] for card in cards if card["kind"] == "point"],
        "findings": errors,
    }
    assert {key: got[key] for key in expected} == expected
    if "findings" in expected:
        assert validation.status == 1
    else:
        assert (listing.status, listing.json["findings"], errors) == (0, [], [])
