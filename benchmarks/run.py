"""Measure us beside our peers, interleaved, and print medians and ratios. Run it on an idle machine."""

import sys
import tempfile
from pathlib import Path

import click

sys.path.append(str(Path(__file__).parents[1] / "tests"))

import book
import builds
import first_result
import live
import paint
import scale
import search

BENCHMARKS = {
    "build": builds.measure,
    "notebooks": builds.measure_notebooks,
    "book": book.measure,
    "live": live.measure,
    "live-course": live.measure_course,
    "leaks": live.measure_leaks,
    "scale": scale.measure,
    "scale-course": scale.measure_course,
    "paint": paint.measure,
    "search": search.measure,
    "first-result": first_result.measure,
}


@click.command()
@click.argument("only", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--rounds", default=3, show_default=True)
def main(only: tuple[str, ...], rounds: int) -> None:
    for name in only or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            BENCHMARKS[name](Path(scratch), rounds)


if __name__ == "__main__":
    main()
