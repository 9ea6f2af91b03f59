"""Small decks with layouts, and what is drawn on their cards."""

from cardkit import load_deck, validate
from cardkit.drawing.shapes import Picture, Shape
from cardkit.layout.design.probing import colour_over
from cardkit.layout.design.runs import runs_of
from cardkit.layout.edition import lay_out
from cardkit.layout.typesetter import Options
from tests.support import write_deck

CARDS = "id,navn,farve,type\nk1,Ræv,#ffe0a0,Sjælden\nk2,Ugle,#c0e0ff,almindelig\n"
NAME = 'text = "{navn}"\nbox = [4, 46, 55, 10]'


def layout(*elements, top=""):
    return f"format = 1\n{top}" + "".join(f"[[element]]\n{each}\n" for each in elements)


def designed(front, style="", cards=CARDS, game="cards", settings="", **files):
    """A deck in the current folder, with `front` as its front.toml."""
    table = {"cards": "cards", "party": "answers"}[game]
    settings += "expansion = true\n" * (game == "party")
    folder = write_deck(
        "deck", game, f'{settings}[style]\nfront = "front.toml"\n{style}', **{table: cards}
    )
    for name, text in {"front": front, **files}.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return folder


def pieces(folder, lang="da", **options):
    return [item.piece for item in lay_out(load_deck(folder), lang, Options(**options)).items]


def found(folder, **options):
    findings = validate(load_deck(folder), **options)
    return [(each.code, each.file, each.row, each.column) for each in findings]


def words(drawing):
    return " ".join(run.text.text for run in runs_of(drawing))


def shapes(drawing):
    return [item for item, _matrix in drawing.walk() if isinstance(item, Shape)]


def pictures(drawing):
    return [item for item, _matrix in drawing.walk() if isinstance(item, Picture)]


def colour_at(drawing, x, y):
    return colour_over(drawing, (x, y, x, y))


def middle_of(run):
    left, top, right, bottom = run.bounds
    return (left + right) / 2, (top + bottom) / 2
