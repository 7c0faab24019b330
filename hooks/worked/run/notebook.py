"""Read a contributor's notebook as a snippet and a page.

Both keep each line where it stands in the `.ipynb` file, so that `file:line` in a message is true.
"""

import json
import re
from dataclasses import dataclass
from functools import lru_cache

from worked.problems import Problem, ProblemError
from worked.run.cells import find_markers

SOURCE_KEY = re.compile(r'\s*"source": ')
CELL_NAME = re.compile(r"^[\w-]+(\s+|$)")
DESCRIPTION = re.compile(r"(?m)^# Figure: (.+(?:\n# .+)*)")


@dataclass(frozen=True)
class Parts:
    code: str
    markdown: str


@lru_cache(maxsize=32)
def split(text: str, file: str) -> Parts:
    try:
        cells = [
            (cell["cell_type"], "".join(cell["source"]), list(cell["metadata"].get("tags", ())))
            for cell in json.loads(text)["cells"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        message = "This is not a Jupyter notebook. Open it in Jupyter and save it again."
        raise ProblemError(Problem(file, getattr(error, "lineno", 1), message)) from None
    starts = [number for number, line in enumerate(text.split("\n"), 1) if SOURCE_KEY.match(line)]
    code: list[str] = []
    markdown: list[str] = []
    for index, (kind, source, tags) in enumerate(cells):
        start = starts[index] if len(starts) == len(cells) else 0
        lines = [line.rstrip() for line in source.replace("\r\n", "\n").split("\n")]
        if kind == "markdown":
            # The first cell may be front matter, which must open the page.
            _place(markdown, lines, 1 if index == 0 and lines[0] == "---" else start + 1)
        elif kind == "code" and source.strip():
            name = f"cell-{index + 1}"
            options = 'raises="Exception"' if "raises-exception" in tags else ""
            # A marker gives options. It neither renames the cell nor splits it.
            for number, marker in find_markers("\n".join(lines)).items():
                options, lines[number - 1] = CELL_NAME.sub("", marker) or options, ""
            lines = ["" if line == "%matplotlib inline" else line for line in lines]
            _place(code, [f"# %% {name} {options}", *lines], start)
            described = DESCRIPTION.search("\n".join(lines))
            caption = [described[1].replace("\n#", "")] if described else []
            _place(markdown, [f"/// snippet | {name}", *caption, "///"], start)
    return Parts("\n".join(code), "\n".join(markdown))


def _place(document: list[str], lines: list[str], line: int) -> None:
    document += [""] * max(line - 1 - len(document), 1 if document else 0) + lines
