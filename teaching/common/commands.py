"""How every command ends: with its status, and with a message if it could not do its work."""

from __future__ import annotations

import os
import signal
import sys
import traceback
from typing import Callable, NoReturn

from teaching.common.errors import Refusal, explained
from teaching.common.processes import interrupted
from teaching.common.text import printable


def interrupt(*_: object) -> None:
    """Also ends the programs that other threads are waiting for."""
    if not interrupted.is_set():
        interrupted.set()
        raise KeyboardInterrupt


def run_command(main: Callable[[], int | None], stopped: str = "Stopped.", failure: int = 1
                ) -> NoReturn:
    """Exits with what `main` returns, or with `failure` if it is refused or interrupted."""
    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, interrupt)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, interrupt)
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        message = "\n" + stopped
    except Refusal as refusal:
        message = str(refusal)
    except BrokenPipeError:  # as after `| head`. Nobody would read a message.
        os._exit(failure)
    except OSError as error:
        message = explained(error)
    except Exception:  # Python's own status for this could be taken for an answer.
        message = traceback.format_exc()
    print(printable(message), file=sys.stderr)
    sys.exit(failure)
