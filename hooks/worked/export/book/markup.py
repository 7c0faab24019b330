"""What the parts of the book share: reading HTML, writing Typst, and saying what cannot be printed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bs4 import Tag
from bs4.element import NavigableString

from worked.problems import Problem, ProblemError
from worked.render.page import Page

TEXT_WIDTH = 425.0  # In points, on either paper. style.typ is given this.
MONO_WIDTH = 0.6021  # Of a character, in ems.
BLOCKS = frozenset(
    {"p", "div", "section", "ul", "ol", "dl", "pre", "table", "figure", "blockquote", "hr"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "print-box", "print-title", "print-row"}
)
# Elements that print as their content.
PLAIN = frozenset({"span", "abbr", "label", "small", "time", "mark", "u", "ins"})


class UnprintableError(Exception):
    def __init__(self, message: str, fragment: str = "") -> None:
        """`fragment` is text that the author wrote, by which the line is found."""
        super().__init__(message)
        self.fragment = fragment

    def on(self, page: Page) -> ProblemError:
        source = page.source
        message = f"{self} Or keep the page off paper, with `print: false` in its front matter."
        return ProblemError(Problem(source.file, source.line_of(self.fragment), message))


@contextmanager
def printing(page: Page) -> Iterator[None]:
    try:
        yield
    except UnprintableError as error:
        raise error.on(page) from None


def unknown(element: Tag) -> UnprintableError:
    return UnprintableError(f"<{element.name}> has no printed form. Write it in Markdown.", f"<{element.name}")


def first_number(element: Tag) -> int:
    """Of a numbered list."""
    return int(first) if (first := str(element.get("start"))).isdecimal() else 1


def classes(element: Tag) -> list[str]:
    return list(element.attrs.get("class", ()))


def children(element: Tag) -> list[Tag]:
    return [child for child in element.contents if isinstance(child, Tag)]


def elements(root: Tag) -> list[Tag]:
    return [each for each in root.descendants if isinstance(each, Tag)]


def runs(element: Tag) -> Iterator[Tag | list[Tag | NavigableString]]:
    """An element's blocks, and the stretches of text between them."""
    run: list[Tag | NavigableString] = []
    for child in element.contents:
        if isinstance(child, Tag) and child.name in BLOCKS:
            yield from (run, child)
            run = []
        elif isinstance(child, Tag) or type(child) is NavigableString:  # Not a comment.
            run.append(child)
    yield run


def latex_of(formula: Tag) -> str:
    return formula.find_all("annotation")[0].get_text()


def string(text: str) -> str:
    """A Typst string. Text enters a document in no other way, so it cannot become markup."""
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda special: f"\\u{{{ord(special[0]):x}}}", text) + '"'


def array(items: list[str]) -> str:
    return "(" + "".join(f"{item}," for item in items) + ")"
