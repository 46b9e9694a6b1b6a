"""Heavy requests take turns, so that they leave a worker's threads and memory to everyone else."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore, Lock

from werkzeug.exceptions import ServiceUnavailable

MOST_WAITING = 12

_places, _turn = BoundedSemaphore(MOST_WAITING), Lock()


@contextmanager
def slow_lane(is_heavy: bool = True) -> Iterator[None]:
    if not is_heavy:
        yield
        return
    if not _places.acquire(blocking=False):
        raise ServiceUnavailable("The server is busy with other large requests.", retry_after=2)
    try:
        with _turn:
            yield
    finally:
        _places.release()
