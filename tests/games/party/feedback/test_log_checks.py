from cardkit.games.party.feedback import log_checks, marks, plays, polls, round_times
from cardkit.playing.learning.collecting import COLLECTED


def test_validation_looks_for_the_file_of_every_log():
    logs = marks.MARKS, plays.PLAYS, polls.POLLS, round_times.ROUND_TIMES, COLLECTED
    assert {log.name for log in logs} == log_checks.LOG_NAMES
