"""Run a snippet's cells, and hold each to what its marker declares."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from worked.course import Course
from worked.problems import Problem, ProblemError
from worked.run import sketch, sliders, values
from worked.run.cells import Cell
from worked.run.limits import Limits
from worked.run.results import CellResult, Output, Result, Text
from worked.run.session import Outcome, Session, TooMuchOutput, last_line, same_random_numbers, tidy

MAX_MESSAGE = 400


@dataclass
class Bench:
    """All that running the cells of one file needs."""

    course: Course
    path: Path
    limits: Limits
    announce: Callable[[str, Cell], None]  # Tells the supervisor whom to blame for a crash.
    native_output: Callable[[], bytes]

    @property
    def file(self) -> str:
        return self.course.name(self.path)

    def session(self) -> Session:
        session = Session(self.limits, self.native_output)
        session.namespace["__file__"] = str(self.path)
        return session

    def attempt(self, session: Session, cell: Cell, title: str = "") -> Outcome:
        self.announce(title or cell.title, cell)
        return session.run(cell.code, str(self.path), cell.line)

    def run(self, session: Session, cell: Cell, title: str = "") -> list[Output]:
        """A cell's outputs. Anything that it did not declare is a problem."""
        title = title or cell.title
        outcome = self.attempt(session, cell, title)
        error = outcome.error
        if error and (not _is_a(type(error), cell.raises) or not isinstance(error, Exception)):
            raise ProblemError(self.failure(error, cell, title))
        problems = self._warning_problems(outcome, cell, title)
        if error:
            outcome.outputs.append(Text(kind="error", text=tidy(last_line(error))))
        elif cell.raises:
            message = f"{title} declares that it raises {cell.raises}, but it did not. Remove raises= or fix the cell."
            problems.append(Problem(self.file, cell.marker_line, message))
        if problems:
            raise ProblemError(*problems)
        return outcome.outputs

    def _warning_problems(self, outcome: Outcome, cell: Cell, title: str) -> list[Problem]:
        declared = [name.strip() for name in cell.warns.split(",") if name.strip()]
        problems = [
            Problem(
                self.file,
                warning.lineno if warning.filename == str(self.path) else cell.marker_line,
                f"{title} warned {warning.category.__name__}: {_short(str(warning.message))} "
                f'Fix the cause, or show it with warns="{warning.category.__name__}".',
            )
            for warning in outcome.warned
            if not any(_is_a(warning.category, name) for name in declared)
        ]
        return problems[:3] or [
            Problem(self.file, cell.marker_line, f"{title} declares a {name}, but gave none. Remove it from warns=.")
            for name in declared
            if not any(_is_a(warning.category, name) for warning in outcome.warned)
        ]

    def failure(self, error: BaseException, cell: Cell, title: str) -> Problem:
        if isinstance(error, ProblemError):
            return error.problems[0]
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places.append((error.filename, error.lineno))
        paths = ((Path(name), line) for name, line in places)
        ours = [(path, line) for path, line in paths if path == self.path or self.course.snippets in path.parents]
        line = next((line for path, line in reversed(ours) if path == self.path), cell.marker_line)
        if isinstance(error, TooMuchOutput):
            what = str(error)
        elif isinstance(error, MemoryError):
            what = self.limits.too_large()
        elif isinstance(error, SystemExit):
            what = "ended the program. Remove the call to exit."
        else:
            inside = f" in {self.course.name(ours[-1][0])}:{ours[-1][1]}" if ours and ours[-1][0] != self.path else ""
            what = f"raised{inside} {_short(last_line(error))}"
            if isinstance(error, SyntaxError) and error.text:
                what += f" Look at `{_short(error.text).removesuffix('.')}`."
            else:
                what += f' Fix it, or show it with raises="{type(error).__name__}".'
        return Problem(self.file, line, f"{title} {what}")


def run_cells(bench: Bench, cells: list[Cell], sketch_after: list[str] | None) -> Result:
    """`sketch_after` asks for a sketch, and gives the code of each cell before the edit."""
    session = bench.session()
    found = [sliders.find(cell, bench.file) for cell in cells]
    undrawn = sketch.unchanged_start([cell.code for cell in cells], sketch_after or [])
    results: list[CellResult] = []
    for cell, own in zip(cells, found, strict=True):
        session.draws = len(results) >= undrawn
        frames = []
        for setting, code in sliders.variants(cell, own) if own and sketch_after is None else ():
            with session.trial(code), same_random_numbers():
                frames.append(bench.run(session, replace(cell, code=code), f"{cell.title} with {setting}"))
        outputs = bench.run(session, cell)
        results.append(
            CellResult(
                name=cell.name,
                line=cell.marker_line,
                code=cell.code,
                outputs=outputs,
                raises=cell.raises,
                sliders=own,
                frames=frames,
            )
        )
    return Result(cells=results, values=values.collect(session.namespace), reads=[])


def _is_a(kind: type, name: str) -> bool:
    return name.rpartition(".")[2] in (base.__name__ for base in kind.__mro__)


def _short(message: str) -> str:
    message = " ".join(tidy(message).split())
    return message[:MAX_MESSAGE] + "…" if len(message) > MAX_MESSAGE else message.rstrip(".") + "."
