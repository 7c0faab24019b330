"""Tell the author what a long build is waiting for."""

import time
from collections.abc import Callable

from worked.run.runner import Results

SECONDS = 10


def reporter(results: Results, tell: Callable[[str], None]) -> Callable[[str], None]:
    """A function to call often, with the snippet that the build is waiting for."""
    told = time.monotonic()

    def report(name: str) -> None:
        nonlocal told
        if time.monotonic() - told > SECONDS:
            told = time.monotonic()
            done = sum(results.pending[each].done() for each in results.ran)
            tell(f"{done} of {len(results.ran)} snippets are done. Waiting for {name}")

    return report
