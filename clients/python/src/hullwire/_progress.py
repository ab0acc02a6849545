"""Shows how far long work has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from hullwire._extras import require

# None: a bar in a terminal or notebook, once the work has taken a second. True: always a bar.
# False: nothing. A function is called with how much is done, and of how much.
Progress: TypeAlias = bool | Callable[[int, int], object] | None


@contextmanager
def reporting(
    progress: Progress, total: int, title: str, extra: str
) -> Iterator[Callable[[int], object]]:
    """Yields a function to call with how much is done. A repeat shows that time has passed."""
    if callable(progress):
        yield lambda done: progress(done, total)
    elif progress is False:
        yield lambda done: None
    else:
        tqdm = require("tqdm.auto", extra).tqdm
        when = {"disable": False} if progress else {"disable": None, "delay": 1, "leave": False}
        with tqdm(total=total, desc=title, miniters=0, **when) as bar:
            yield lambda done: bar.update(done - bar.n)
