"""`[261.67](value:price)`: a variable's computed value, in the format of the literal."""

import html
import math
import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, INLINE_PLACEHOLDER_RE, STX

from worked.problems import Problem, suggest
from worked.render.block import verbatim
from worked.render.corrections import Correction
from worked.render.literals import LINK, ValueLink, one_line
from worked.render.numbers import write_like
from worked.render.page import Page

TARGET = re.compile(r"(?i)\]\(\s*+(?:values?|constants?) *:[^()\n\"]*")


class ValueLinks(InlineProcessor):
    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(LINK.pattern, md)
        self._page = page
        self._shown: dict[ValueLink, str] = {}

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        written = INLINE_PLACEHOLDER_RE.sub(self._as_written, m[0])
        link = ValueLink.read(written)
        if link not in self._shown:
            self._shown[link] = self._check(link, self._page.places(LINK, written, ValueLink.read))
        element = Element("code" if link.is_code else "span", {"class": "we-value"})
        element.text = verbatim(self._shown[link])
        return element, m.start(), m.end()

    def _as_written(self, placeholder: re.Match[str]) -> str:
        """The code, formula or backslash escape that Markdown has already taken out of a literal."""
        taken: Element | str = self.md.treeprocessors["inline"].stashed_nodes[placeholder[1]]  # type: ignore[attr-defined]
        if isinstance(taken, str):
            return re.sub(f"{STX}([0-9]+){ETX}", lambda escaped: "\\" + chr(int(escaped[1])), taken)
        mark = "`" if taken.tag == "code" else "$"
        return mark + html.unescape(taken.text or "") + mark

    def _check(self, link: ValueLink, places: list[tuple[str, int]]) -> str:
        """The text to show. What is wrong is reported wherever the link stands."""
        page = self._page
        file, name = page.resolve(link.reference)
        if not (result := page.result(file, places[0][1])):
            return link.literal
        value = result["values"].get(name)
        if value is None:
            fix = suggest(name, (known for known, other in result["values"].items() if "text" in other))
            fault = f"{file} leaves no variable '{name}'.{fix or ' Assign it at the top level.'}"
        elif "text" not in value:
            fault = f"'{name}' is a {value['type']} that cannot be quoted. Assign a number or short text to a variable."
        elif type(value["data"]) not in (int, float):
            return self._compare(link, one_line(value["text"]), places)
        elif math.isfinite(value["data"]):
            return self._compare(link, write_like(link.literal, value["data"]), places)
        else:
            fault = f"'{name}' is {value['data']}, which is no number to quote. Fix the code that computes it."
        page.problems.update(Problem(*place, fault) for place in places)
        return link.literal

    def _compare(self, link: ValueLink, computed: str, places: list[tuple[str, int]]) -> str:
        for file, line in places if computed != link.literal else ():
            fix = "correct the literal"
            if file == self._page.source.file:
                fix = "`worked accept` (in a clone, `make accept`)"
                self._page.corrections.add(Correction(link, computed))
            message = (
                f"The page says {link.literal}, but {link.reference} is {computed}. Check the sentence, then {fix}."
            )
            self._page.problems.add(Problem(file, line, message, fatal=False))
        return computed


class LeftoverValueLinks(Treeprocessor):
    """A `value:` link in any other form, or where Markdown is not read, would be published as a typed number."""

    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self._page = page

    def run(self, root: Element) -> None:
        for target in {link.get("href", "") for link in root.iter("a")}:
            if TARGET.match(f"]({target}"):
                message = f"'{target}' is not written as a value link. Write [12.3](value:name) or [0.5](constant:)."
                self._page.report_all(TARGET, f"]({target}", message)
        stashed = (markup for markup in self.md.htmlStash.rawHtmlBlocks if isinstance(markup, str))
        prose = (markup for markup in stashed if not re.search("<(?:pre|code|we-output|script|!--)", markup))
        for link in {match[0] for markup in prose for match in LINK.finditer(markup)}:
            self._page.report_all(LINK, link, "Markdown is not read inside this HTML. Add `markdown` to its tag.")
