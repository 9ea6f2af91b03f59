"""What a deck's .cardkit/ remembers: the ids that have been used, and the steps to undo."""

import contextlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardkit.atomic import write_atomically
from cardkit.deck.ids import content_id
from cardkit.deck.model import Card, Deck
from cardkit.findings import CardkitError, Json
from cardkit.sheets.journal import Files, current_version, is_table_name
from cardkit.sheets.records import ADDRESSES, OWN_FOLDER, content, digest, read_record, write_record

MAX_STEPS = 30
_IDS = "ids.json"
_STEP = "step.json"
_RECEIPT = "workbook.json"

# By table: each card's id and fingerprint.
Fingerprints = Mapping[str, Sequence[tuple[str, str]]]


def used_ids(folder: Path) -> dict[str, str]:
    """Each id that a card has had, with that card's `content_id` when it was last seen."""
    return _remembered(folder)["ids"]


def remember_ids(folder: Path, cards: Iterable[Card], removed: Iterable[Card] = ()) -> None:
    """Of the cards that are being `removed`, also what it takes to read a log that names them."""
    known = _remembered(folder)
    ids = {card.id: content_id(card) for card in cards}
    facts = {card_id: each for card_id, each in known["removed"].items() if card_id not in ids}
    for card in removed:
        facts[card.id] = {"texts": list(card.wording.by_language.values()), **card.details()}
    if (record := {"ids": known["ids"] | ids, "removed": facts}) != known:
        write_record(folder / OWN_FOLDER / _IDS, {key: v for key, v in record.items() if v})


def former_cards(deck: Deck) -> Iterator[tuple[str, str, Json]]:
    """The cards that the deck has had: the id, the kind's initial, and what else is remembered."""
    try:
        known = _remembered(deck.folder)
    except CardkitError:  # a newer cardkit's record stops editing, but not reading
        return
    present = {card.id for card in deck.cards}
    for card_id, last_seen in known["ids"].items():
        if card_id not in present:
            facts = known["removed"].get(card_id)
            yield card_id, str(last_seen)[:1], facts if isinstance(facts, dict) else {}


def _remembered(folder: Path) -> dict[str, Json]:
    record = read_record(folder, folder / OWN_FOLDER / _IDS)
    parts = {key: record.get(key) for key in ("ids", "removed")}
    return {key: part if isinstance(part, dict) else {} for key, part in parts.items()}


@dataclass(frozen=True)
class Step:
    """One edit: for each file, its bytes before (None if it was new) and its digest after."""

    path: Path
    before: Files
    after: Mapping[str, str | None]
    # The digests of the pictures that it added.
    pictures: Mapping[str, str | None]

    def forget(self) -> None:
        with contextlib.suppress(OSError):
            (self.path / _STEP).unlink()
        shutil.rmtree(self.path, ignore_errors=True)


@dataclass(frozen=True)
class Receipt:
    """What an exported workbook held when a step imported it. Undoing the step drops it."""

    # Digests of the workbook's stamp and of its path.
    export: str
    place: str
    cards: Fingerprints


def place_of(path: Path) -> str:
    return str(digest(os.fsencode(path.resolve())))


def receipts(folder: Path) -> Iterator[Receipt]:
    """The receipts of the steps that took effect, the newest first."""
    took_effect = False
    for path in reversed(_step_paths(folder)):
        if not took_effect:
            step = _load_step(folder, path)
            took_effect = step is not None and _took_effect(folder, step)
        record = read_record(folder, path / _RECEIPT) if took_effect else {}
        with contextlib.suppress(LookupError, TypeError, ValueError, AttributeError):
            cards = {t: [(str(a), str(b)) for a, b in own] for t, own in record["cards"].items()}
            yield Receipt(record["export"], record["place"], cards)


def record_step(
    folder: Path,
    before: Files,
    after: Files,
    receipt: Receipt | None,
    pictures: Mapping[str, str | None],
) -> Step:
    """Keep the files that are about to be replaced."""
    last_step(folder)
    paths = _step_paths(folder)
    path = folder / OWN_FOLDER / "undo" / f"{int(paths[-1].name) + 1 if paths else 1:06}"
    step = Step(path, before, {name: digest(data) for name, data in after.items()}, pictures)
    path.mkdir(parents=True)
    try:
        for name, data in before.items():
            if data is not None:
                (path / name).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path / name, data)
        files = {
            name: {"before": digest(before[name]), "after": step.after[name]} for name in after
        }
        if receipt:
            write_record(path / _RECEIPT, vars(receipt))
        write_record(path / _STEP, {"files": files, **({"pictures": pictures} if pictures else {})})
    except BaseException:
        step.forget()
        raise
    return step


def forget_oldest_steps(folder: Path) -> None:
    for path in _step_paths(folder)[:-MAX_STEPS]:
        shutil.rmtree(path, ignore_errors=True)


def last_step(folder: Path) -> Step | None:
    """The newest edit that took effect. Those above it were cut off or undone, and are dropped."""
    for path in reversed(_step_paths(folder)):
        if not (path / _STEP).exists():
            shutil.rmtree(path, ignore_errors=True)
        elif (step := _load_step(folder, path)) is None:
            return None  # damaged: older steps cannot be trusted to follow on
        elif _took_effect(folder, step):
            return step
        else:
            step.forget()
    return None


def _took_effect(folder: Path, step: Step) -> bool:
    return any(content(current_version(folder / n)) != data for n, data in step.before.items())


def _step_paths(folder: Path) -> list[Path]:
    paths = (folder / OWN_FOLDER / "undo").glob("*")
    return sorted((path for path in paths if path.name.isdecimal()), key=lambda p: int(p.name))


def _is_editable(folder: Path, name: str) -> bool:
    """Whether a step may name this file: a step from elsewhere is not trusted."""
    if name.lower().endswith(".toml"):
        return (folder / name).parent.resolve().is_relative_to(folder.resolve()) and not (
            Path(name).anchor or ".." in Path(name).parts
        )
    return is_table_name(name) or name == ADDRESSES


def _load_step(folder: Path, path: Path) -> Step | None:
    try:
        record = read_record(folder, path / _STEP)
        files, pictures = record["files"], dict(record.get("pictures", {}))
        if not all(_is_editable(folder, name) for name in files):
            return None
        before = {name: content(path / name) for name in files}
        if any(digest(before[name]) != files[name]["before"] for name in files):
            return None
        return Step(path, before, {name: files[name]["after"] for name in files}, pictures)
    except (LookupError, TypeError, ValueError):
        return None
