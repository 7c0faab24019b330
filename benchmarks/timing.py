"""Collect timings, and print their medians beside ours."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name not in ("WORKED_WHEELS", "PYTHONDONTWRITEBYTECODE")
}
ENVIRONMENT |= {"NO_MKDOCS_2_WARNING": "1"}


def time_command(root: Path, *arguments: str, **variables: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", *arguments], cwd=root, env=ENVIRONMENT | variables, capture_output=True
    )
    if done.returncode:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - start


def replace_in(path: Path, old: str, new: str) -> None:
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


class Timings:
    """The first row is ours. Each other figure is followed by its ratio to ours."""

    def __init__(self) -> None:
        self._seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    def add(self, row: str, column: str, seconds: float) -> None:
        self._seconds[row][column].append(seconds)

    def print(self, title: str) -> None:
        medians = {row: {column: median(runs) for column, runs in by.items()} for row, by in self._seconds.items()}
        ours = next(iter(medians.values()))
        print(f"\n| {title} | {' | '.join(ours)} |\n|{' --- |' * (len(ours) + 1)}")
        for row, figures in medians.items():
            shown = (
                f"{figures[column]:.2f}" + f" ({figures[column] / base:.3g}x)" * (figures is not ours)
                if column in figures
                else ""
                for column, base in ours.items()
            )
            print(f"| {row} | {' | '.join(shown)} |", flush=True)
