"""The process around the `cardkit` command."""

import gc
import os
import signal
import sys

from cardkit.cli.streams import guard_streams

_INTERRUPTED = 130


def main() -> None:
    output = guard_streams()
    # NumPy's BLAS starts a spinning thread for each core, and cardkit does no linear algebra.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Cards make few reference cycles: looking for them often, or at exit, is a fifth of a print.
    gc.set_threshold(500_000)
    # Being told to end then clears away unfinished files, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # Imported here, so that Ctrl-C while it loads gives no traceback either.
        from cardkit.cli.main import explain_lost_output, run
        from cardkit.i18n import current_language, language

        with language(current_language()):  # found once, and not for every message
            status = run(sys.argv[1:])
        sys.stdout.flush()
        if output and output.loss:
            explain_lost_output(output.loss, succeeded=status == 0)
            status = status or 1
    except KeyboardInterrupt:
        status = _INTERRUPTED
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
