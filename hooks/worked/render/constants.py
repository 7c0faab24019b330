"""`[0.5](constant:)`: a typed number that is no result, and the search for typed numbers that may be."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from worked.problems import Problem
from worked.render.literals import LINK
from worked.render.maths import FORMULA
from worked.render.source import Source

CONSTANT = r"\[([^\[\]\n]+)\]\(constant:\)"
ADDRESS = r"\]\([^()]*+\)|https?://\S+"
CITATION = r"\[@[^\[\]]*+\]"
ATTRIBUTES = r"</?[A-Za-z][^<>\n]*+>|\{[^{}\n=]*+=[^{}\n]*+\}"
LICENSE = r"CC[ 0][\w -]{0,12}[0-9]\.0"
NEVER_SHOWN = r"(?m:^asked:\n(?:[ -][^\n]*+\n)++)"
NOT_PROSE = re.compile(
    "|".join([LINK.pattern, CONSTANT, FORMULA.pattern, ADDRESS, CITATION, ATTRIBUTES, LICENSE, NEVER_SHOWN]), re.DOTALL
)
TYPED = re.compile(r"(?<![\w.])[0-9]++(?:,[0-9]{3}){0,6}+(?:\.[0-9]++(?!\.[0-9])%?|[ \u00a0]?%)")


class Constants(InlineProcessor):
    def __init__(self, md: Markdown) -> None:
        super().__init__(CONSTANT, md)

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        element = Element("span")
        element.text = m[1]
        return element, m.start(), m.end()


def typed_numbers(source: Source) -> list[Problem]:
    prose = NOT_PROSE.sub(lambda match: " " * len(match[0]), source.prose)
    return [
        Problem(
            source.file,
            source.line_at(number.start()),
            f"{number[0]} is typed. Quote it with [{number[0]}](value:name), or mark it [{number[0]}](constant:).",
        )
        for number in TYPED.finditer(prose)
    ]
