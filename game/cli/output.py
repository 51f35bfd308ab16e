"""Standard output and standard error, which may be full, closed, or in an encoding that lacks our signs."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast


class OutputError(Exception):
    """No `OSError`, because argparse and rich would each catch that and do something else."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(f"the output cannot be written: {cause.strerror}.")
        # Windows reports a closed pipe as EINVAL.
        self.reader_gone = cause.errno in (errno.EPIPE, errno.EINVAL)


class _Guarded:
    def __init__(self, stream: TextIO | None, needed: bool) -> None:
        """A failure is raised only if the stream is `needed`. One that was closed from the start is None."""
        self._stream, self._needed = stream or io.StringIO(), needed
        if isinstance(stream, io.TextIOWrapper):
            # A terminal keeps its own encoding, and gets question marks for what it cannot show.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._failures():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._failures():
            self._stream.flush()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Or Python would complain when it flushes again on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if self._needed:
                raise OutputError(error) from error


@contextmanager
def guarded_output() -> Iterator[None]:
    """Within it, a failure of standard output is an `OutputError`, and one of standard error is ignored."""
    out, err = (cast(TextIO, _Guarded(it, needed=it is sys.stdout)) for it in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield
