"""The card editor: each table's form, a card as it is typed, and saving it."""

import threading
from dataclasses import asdict

from cardkit import limits, validation
from cardkit.editing.card_form import CardForm, Unsaved, findings_about
from cardkit.editing.cards import add_card, change_cells, remove_cards
from cardkit.editing.settings.accepting import accept_word, set_meant
from cardkit.editing.transaction.edit import kept_in_workbook
from cardkit.editing.transaction.result import EditResult
from cardkit.findings import Json, not_among
from cardkit.layout.edition import artwork_of
from cardkit.layout.typesetter import Options
from cardkit.proofreading.proofreader import Proofreader
from cardkit.proofreading.stale import stale_advice
from cardkit.web.calls import Call, ask, misunderstood, read, shown, write
from cardkit.web.drawings import drawn
from cardkit.web.gallery import card_called, keyed_cards

# A proofreader keeps count while it reads a card.
_proofreading = threading.Lock()


def forms(call: Call) -> Json:
    """Every card's cells at once, so that going to the next card never loses a keystroke."""
    deck, tables, cards = call.deck, [], {}
    art = artwork_of(deck, deck.languages[0], Options(checking=True))
    for spec in deck.game.tables:
        form = form_of(call, spec.name)
        refusal = kept_in_workbook(form.draft)
        tables.append(
            {
                "name": spec.name,
                "title": art.pile_title(spec.kind) if len(deck.game.tables) > 1 else "",
                "hint": form.hint,
                "file": form.table.file,
                "fields": [asdict(each) for each in form.fields],
                "takesColumns": spec.open_columns,
                "locked": refusal and refusal.message,
            }
        )
        for key, card in keyed_cards(call.snapshot).items():
            if card.kind == spec.kind:
                place = {"table": spec.name, "row": card.row, "meant": card.id in deck.meant}
                cards[key] = place | {"cells": form.cells(card)}
    return {"version": call.snapshot.version, "tables": tables, "cards": cards}


def preview(call: Call) -> Json:
    """For each keystroke: the card's front in each language, and what does not fit."""
    deck, card, findings = _unsaved(call)
    if card is None:
        return {"fronts": {}, "findings": shown(findings)}
    fronts = {}
    for lang in deck.languages:
        art = artwork_of(deck, lang, Options())
        pieces = sorted(art.draw(card), key=lambda piece: piece.group != call.get("pile", str, ""))
        fronts[lang] = drawn(pieces[0].front if pieces else None)
        if card.belongs_in(lang):
            findings += map(validation.gap_as_warning, findings_about(card, art.findings))
    return {"fronts": fronts, "findings": shown(dict.fromkeys(findings))}


def check(call: Call) -> Json:
    """For each pause in the typing: what `validate` and `proofread` would say of the card."""
    deck, card, _findings = _unsaved(call)
    if card is None:
        return {"findings": []}
    checked = findings_about(card, validation.check(deck, layout=False))
    with _proofreading:
        reader = call.snapshot.keep("proofreader", lambda: Proofreader(call.deck))
        marks = reader.check_card(card)
    if key := call.get("key", str, ""):
        marks += stale_advice(deck, card_called(call.snapshot, key), card)
    return {"findings": shown([*checked, *not_among(marks, checked)])}


def change(call: Call) -> Json:
    card, cells = card_called(call.snapshot, call.get("key", str)), _cells(call)
    seen = call.texts("seen")
    if seen.keys() != cells.keys():
        raise misunderstood()
    result = change_cells(call.deck, {card.id: cells}, seen={card.id: seen}, new_columns=True)
    return _saved(result)


def add(call: Call) -> Json:
    result = add_card(call.deck, call.get("table", str), _cells(call))
    return _saved(result) | {"key": next((card.id for card in result.added), None)}


def remove(call: Call) -> Json:
    card = card_called(call.snapshot, call.get("key", str))
    form = form_of(call, call.get("table", str))
    # A cell that was filled meanwhile was seen as empty.
    seen = dict.fromkeys((each.column for each in form.fields), "") | call.texts("seen")
    return _saved(remove_cards(call.deck, [card.id], seen={card.id: seen}))


def meant(call: Call) -> Json:
    card = card_called(call.snapshot, call.get("key", str))
    return {"findings": shown(set_meant(call.deck, card.id, call.get("meant", bool)).findings)}


def word(call: Call) -> Json:
    return {"findings": shown(accept_word(call.deck, call.get("word", str)).findings)}


def form_of(call: Call, table: str) -> CardForm:
    specs = {spec.name: spec for spec in call.deck.game.tables}
    if table not in specs:
        raise misunderstood()
    return call.snapshot.keep(("form", table), lambda: CardForm(call.deck, specs[table]))


def _cells(call: Call) -> dict[str, str]:
    form, cells = form_of(call, call.get("table", str)), call.texts("cells")
    is_known = form.spec.open_columns or cells.keys() <= {each.column for each in form.fields}
    if not is_known or len(cells) > limits.COLUMNS or not all(map(str.strip, cells)):
        raise misunderstood()
    return cells


def _unsaved(call: Call) -> Unsaved:
    form, key = form_of(call, call.get("table", str)), call.get("key", str, "")
    card = card_called(call.snapshot, key) if key else None
    if card and card.kind != form.spec.kind:
        raise misunderstood()
    return form.unsaved(card, _cells(call))


def _saved(result: EditResult) -> Json:
    return {"findings": shown(result.findings)}


ROUTES = [
    read("/decks/{deck}/editor", forms),
    ask("/decks/{deck}/editor/preview", preview),
    ask("/decks/{deck}/editor/check", check),
    write("/decks/{deck}/editor/change", change),
    write("/decks/{deck}/editor/add", add),
    write("/decks/{deck}/editor/remove", remove),
    write("/decks/{deck}/editor/meant", meant),
    write("/decks/{deck}/editor/word", word),
]
