"""Checking that a front from a layout shows its card."""

from collections.abc import Sequence, Set

from cardkit.deck.model import SETTINGS_FILE, Card
from cardkit.findings import advice, quoted
from cardkit.i18n import _, language
from cardkit.layout.design.binding import Binding, Name
from cardkit.layout.design.checks import Layer
from cardkit.layout.design.contract import Designable


def check_shown(
    art: Designable, card: Card, binding: Binding, layers: Sequence[Layer], applied: Set[str]
) -> None:
    """Report a front that has nothing of its card, or lacks what the game is played by.

    `applied` has the names in the elements whose conditions the card meets.
    """
    parts = {layer.values["part"] for layer in layers if layer.element.kind == "part"}
    if binding.faults or "standard" in parts:
        return
    is_blank = not any(layer.drawing.items for layer in layers)
    if is_blank:
        art.report_blank(card)
    named = {name.name for name in binding.names}
    essentials = list(art.essentials(card))
    missed = None if essentials else _missed_cell(art, card, binding, applied)
    with language(art.reader):
        layout = quoted(binding.layout.source.name)
        for choices in essentials:
            if (parts | named).isdisjoint(choices):
                message = _(
                    "The layout {layout} does not show the cards' {name}, which the game is "
                    "played by. Add an element for it: {example}."
                )
                name = choices[0]
                example = f'part = "{name}"' if name in art.parts() else f'text = "{{{name}}}"'
                text = message.format(layout=layout, name=name, example=example)
                art.note(advice("left-off", text, SETTINGS_FILE))
            elif (parts | applied).isdisjoint(choices):
                missed = missed or next(name for name in choices if name in named)
        if missed and not is_blank:
            message = _(
                "Check this row against when and unless in the layout {layout}. The card meets the "
                "conditions of no element that shows its {name}, so that is not printed."
            )
            art.note(card.warning("left-off", message.format(layout=layout, name=missed)))


def _missed_cell(art: Designable, card: Card, binding: Binding, applied: Set[str]) -> str | None:
    """A filled column that the layout prints on other cards, if it has nothing of this one's."""
    asked = {each.name.name for bound in binding.elements for each in bound.when}
    printed = [
        piece.name
        for bound in binding.elements
        for piece in bound.varying.get(bound.element.kind, ())
        if isinstance(piece, Name) and piece.is_column and piece.name != "id"
    ]
    if not applied.isdisjoint([*printed, *asked]):
        return None
    return next((name for name in printed if art.cells.get(card, name).text), None)
