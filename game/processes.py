"""Worker processes that are replaced if they die, and never outlive their parent.

The standard pools share one pipe among their workers, and wait for ever if one dies while writing to it.
Here each worker has its own pipe, which its death closes, and a thread that waits on it.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

T = TypeVar("T")

_TRIES = 3
"""Workers that one job may lose. After that the job itself is probably what kills them."""
_GRACE = 0.3
"""Seconds that a stopped worker has to remove a half-written file."""


class WorkerError(Exception):
    def __str__(self) -> str:
        return f"{_TRIES} worker processes in a row died, or could not start. Memory may be short."


class ProcessPool:
    """Up to `size` spawned workers, started as they are needed. Call `stop` when done."""

    def __init__(self, size: int = 1) -> None:
        self._threads = ThreadPoolExecutor(size, "worker", _block_signals)
        self._workers: dict[int, tuple[BaseProcess, Connection]] = {}
        """By the id of the thread that waits on each."""
        self._lock = threading.Lock()
        self.stopped = False

    def submit(self, work: Callable[..., T], *args: object) -> Future[T]:
        """The job must be picklable, and safe to repeat: it is begun again if its worker dies."""
        return self._threads.submit(self._run, work, args)

    def stop(self) -> None:
        """Abandon the unfinished jobs, and end the workers."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self.stopped = True
            processes = [process for process, _ in self._workers.values()]
        for process in processes:
            process.terminate()
        deadline = time.monotonic() + _GRACE
        for process in processes:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
        self._threads.shutdown()

    def _run(self, work: Callable[..., T], args: tuple[object, ...]) -> T:
        result: T
        result, error = pickle.loads(self._ask(pickle.dumps((work, args))))
        if error:
            raise error
        return result

    def _ask(self, job: bytes) -> bytes:
        for _ in range(_TRIES):
            with suppress(EOFError, OSError):
                pipe = self._own_pipe()
                pipe.send_bytes(job)
                return pipe.recv_bytes()
            with self._lock:
                self._workers.pop(threading.get_ident(), None)
        raise WorkerError

    def _own_pipe(self) -> Connection:
        thread = threading.get_ident()
        with self._lock:
            if self.stopped:
                raise CancelledError
            if thread not in self._workers:
                near, far = multiprocessing.Pipe()
                with far:
                    process = multiprocessing.get_context("spawn").Process(
                        target=_serve, args=[far], daemon=True
                    )
                    process.start()
                self._workers[thread] = process, near
            return self._workers[thread][1]


def _block_signals() -> None:
    """The terminal's signals are the parent's to answer. A child inherits this mask from its first moment."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
        # The first spawn would start the tracker, and that unblocks SIGINT.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # A search makes many small objects, and the usual threshold spends a third of its time on collecting.
    gc.set_threshold(20_000)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(job: bytes) -> bytes:
    try:
        work, args = pickle.loads(job)
        return pickle.dumps((work(*args), None))
    except Exception as error:
        # A traceback is not pickled, and a bug report needs it.
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
