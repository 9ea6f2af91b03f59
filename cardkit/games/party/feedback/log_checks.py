"""What validation has to say of a deck's logs."""

from cardkit.deck.model import Deck
from cardkit.findings import Finding
from cardkit.sheets.journal import current_files
from cardkit.sheets.sheet import LOG_NAMES


def check_logs(deck: Deck) -> list[Finding]:
    # Most decks have no log, and are checked without loading the readers.
    if LOG_NAMES.isdisjoint(path.stem.lower() for path in current_files(deck.folder)):
        return []
    from cardkit.games.party.feedback.marks import misprint_advice, read_marks
    from cardkit.games.party.feedback.plays import read_log
    from cardkit.games.party.feedback.polls import read_polls
    from cardkit.games.party.feedback.round_times import read_times

    marks = read_marks(deck)
    logs = read_log(deck), read_polls(deck), read_times(deck), marks
    return [*(finding for log in logs for finding in log.findings), *misprint_advice(marks)]
