"""Waits for a call that can't be split, in a way that Ctrl-C can end."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

Result = TypeVar("Result")


def interruptibly(work: Callable[[], Result]) -> Result:
    """After Ctrl-C, the work goes on in the background and its result is dropped."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)  # an executor would hold up the exit
    thread.start()
    wait([future])
    thread.join()  # so that the caller may fork
    return future.result()
