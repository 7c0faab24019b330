"""`mkdocs build`: cold, unchanged, and after an edit to one cell."""

from pathlib import Path

from lessons import CODE_MARK, MARKDOWN_EXEC, MKDOCS_JUPYTER, PLAIN, WORKED, Tool
from timing import Timings, replace_in, time_command

LESSONS = 24


def _measure(tool: Tool, scratch: Path, timings: Timings) -> None:
    root = tool.write(scratch / "course", LESSONS)
    for case in ("Cold", "Unchanged", "Code edit"):
        if case == "Code edit":
            replace_in(root / tool.code_file, CODE_MARK, "edited")
        timings.add(tool.name, case, time_command(root, "mkdocs", "build"))
    if tool is not PLAIN:
        assert "(16939, 14) EDITED" in (root / "site/lesson-1/index.html").read_text("utf-8"), tool.name


def measure(scratch: Path, rounds: int) -> None:
    timings = Timings()
    for _ in range(rounds):
        for tool in (WORKED, MARKDOWN_EXEC, PLAIN):
            _measure(tool, scratch, timings)
    timings.print(f"Seconds to build {LESSONS} lessons")


def measure_notebooks(scratch: Path, rounds: int) -> None:
    """One round is enough: it takes minutes, and the gap is wide."""
    timings = Timings()
    for tool in (WORKED, MKDOCS_JUPYTER):
        _measure(tool, scratch, timings)
    timings.print(f"Seconds to build {LESSONS} lessons")
