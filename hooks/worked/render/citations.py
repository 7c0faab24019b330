"""`[@key]` and `[@key, section 2]`: a source from `references.yml`, listed at the end of the page."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import yaml
from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor

from worked.problems import Problem, ProblemError, suggest
from worked.render.block import add, verbatim
from worked.render.page import Page, Site

FILE = "references.yml"
CITATION = re.compile(r"(?<!\\)\[@([\w-]++)([^\[\]]*+)\](?![(\[])")
FORM = "Write a citation as [@key] or [@key, section 2], with brackets for each source."


@dataclass(frozen=True)
class Reference:
    authors: list[str]
    title: str
    url: str = ""
    year: int | None = None
    venue: str = ""

    def __post_init__(self) -> None:
        names = self.authors if isinstance(self.authors, list) else []
        if not (names and all(isinstance(name, str) for name in names) and self.title):
            raise ValueError
        if self.url and not str(self.url).startswith(("https://", "http://")):
            raise ValueError

    @property
    def short(self) -> str:
        surnames = [author.partition(",")[0] for author in self.authors]
        who = f"{surnames[0]} et al." if len(surnames) > 2 else " and ".join(surnames)
        return f"{who} {self.year}" if self.year else who


def references(site: Site) -> dict[str, Reference]:
    path = site.course.root / FILE
    return _parse(site.course.read(path)) if path.exists() else {}


@lru_cache(maxsize=1)
def _parse(text: str) -> dict[str, Reference]:
    form = "An entry has `authors` (a list) and `title`, and may have `year`, `venue` and `url` (https://...)."
    found: dict[str, Reference] = {}
    line = 1
    try:
        loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)
        for key, entry in getattr(loader.get_single_node(), "value", ()):
            line = key.start_mark.line + 1
            if key.value in found:
                raise ProblemError(Problem(FILE, line, f"The key '{key.value}' is used twice. Keep one entry."))
            found[key.value] = Reference(**loader.construct_mapping(entry, deep=True))
    except (yaml.YAMLError, TypeError, ValueError) as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else line
        raise ProblemError(
            Problem(FILE, line, f"This entry cannot be read. {form} Quote text that has a colon.")
        ) from None
    return found


class Citations(InlineProcessor):
    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(CITATION.pattern, md)
        self._page = page
        self.cited: dict[str, Reference] = {}
        self._reported: set[str] = set()

    @cached_property
    def _known(self) -> dict[str, Reference] | None:
        try:
            return references(self._page.site)
        except ProblemError as error:
            self._page.problems.update(error.problems)
            return None

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        key, place = m[1], m[2].removeprefix(",").strip()
        is_well_formed = m[2][:1] in ("", ",") and "@" not in place
        element = Element("span")
        if is_well_formed and self._known and key in self._known:
            self.cited[key] = self._known[key]
            element = Element("a", {"class": "we-citation", "href": f"#ref-{key}"})
            element.text = verbatim(f"({', '.join(filter(None, (self.cited[key].short, place)))})")
        elif self._known is not None and m[0] not in self._reported:
            self._reported.add(m[0])
            unknown = f"{FILE} has no source '{key}'.{suggest(key, self._known) or ' Add it there.'}"
            self._page.report_all(CITATION, m[0], unknown if is_well_formed else FORM)
        return element, m.start(), m.end()


class ReferenceList(Treeprocessor):
    def __init__(self, md: Markdown, citations: Citations) -> None:
        super().__init__(md)
        self._citations = citations

    def run(self, root: Element) -> None:
        if not self._citations.cited:
            return
        add(root, "h2", text="References")
        listed = add(root, "ul", "we-references", data_search_exclude="true")
        for key, reference in sorted(self._citations.cited.items(), key=lambda pair: pair[1].short.lower()):
            who = "; ".join(reference.authors) + (f" ({reference.year})" if reference.year else "")
            item = add(listed, "li", text=verbatim(f"{who}{_stop(who)} "), id=f"ref-{key}")
            title = add(item, "a", href=reference.url) if reference.url else add(item, "cite")
            title.text = verbatim(str(reference.title))
            venue = f" {reference.venue}{_stop(str(reference.venue))}" if reference.venue else ""
            title.tail = verbatim(_stop(title.text) + venue)


def _stop(text: str) -> str:
    return "" if text.endswith((".", "?", "!")) else "."
