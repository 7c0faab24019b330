"""Where a course keeps its files, and how their text is read."""

import os
from dataclasses import dataclass
from pathlib import Path

from worked.problems import Problem, ProblemError

# MkDocs empties the output folder, but for hidden files. This one says that the folder is ours to empty.
SITE_MARK = ".worked-site"
MAX_SOURCE_MB = 1
MAX_NOTEBOOK_MB = 20  # A notebook is often saved with its pictures.


@dataclass(frozen=True)
class Course:
    root: Path
    docs: str = "docs"

    @property
    def snippets(self) -> Path:
        return self.root / "snippets"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def cache(self) -> Path:
        return self.root / ".cache" / "worked"

    def name(self, path: Path) -> str:
        """The path as messages give it."""
        return path.as_posix().removeprefix(f"{self.root.as_posix().rstrip('/')}/")

    def runnable(self) -> list[str]:
        """The name of every snippet, lab and notebook."""
        snippets = [path for path in visible_files(self.snippets) if path.suffix == ".py" and path.name[0] != "_"]
        notebooks = [path for path in visible_files(self.root / self.docs) if path.suffix == ".ipynb"]
        return [self.name(path) for path in snippets + notebooks]

    def read(self, path: Path) -> str:
        """The text of a page or snippet, the same however an editor saved it."""
        limit = MAX_NOTEBOOK_MB if path.suffix == ".ipynb" else MAX_SOURCE_MB
        try:
            if path.stat().st_size > limit * 10**6:
                message = f"The file is larger than {limit} MB. Split it, or move its data to data/."
                raise ProblemError(Problem(self.name(path), 1, message))
            text = path.read_text(encoding="utf-8-sig")
        except OSError as error:
            message = f"The file cannot be read: {error.strerror}. Check its name and permissions."
            raise ProblemError(Problem(self.name(path), 1, message)) from None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            message = "The file is not UTF-8 text. Save it with the UTF-8 encoding."
            raise ProblemError(Problem(self.name(path), line, message)) from None
        return "\n".join(line.rstrip(" \t") for line in text.split("\n"))


def visible_files(folder: Path) -> list[Path]:
    """The files below a folder, without what editors and Python leave there."""
    found = []
    for parent, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if not name.startswith((".", "__pycache__"))]
        found += [os.path.join(parent, name) for name in names if not name.startswith(".")]
    return sorted(map(Path, filter(os.path.isfile, found)))
