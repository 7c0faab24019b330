"""The base of our `///` blocks, and what they build elements with."""

import html
import re
from collections.abc import Callable
from typing import Any, ClassVar
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.toc import render_inner_html, strip_tags
from markdown.util import AtomicString
from pymdownx.blocks.block import Block

from worked.problems import suggest
from worked.render.page import Page


class PageBlock(Block):  # type: ignore[misc]
    ARGUMENT: ClassVar[bool | None] = True
    EXAMPLE: ClassVar[str] = "name"

    def on_create(self, parent: Element) -> Element:
        self.page: Page = self.config["page"]
        self.line = self.page.next_header_line(self.NAME, self.argument or "")
        return self.create(parent)

    def create(self, parent: Element) -> Element:
        raise NotImplementedError

    def on_markdown(self) -> str:
        return "block"

    def report(self, message: str) -> None:
        self.page.report(self.line, message)


def one_of(*choices: str) -> Callable[[Any], str]:
    def parse(value: Any) -> str:
        if value not in choices:
            raise ValueError(f"Use one of {', '.join(choices)}.{suggest(str(value), choices)}")
        return str(value)

    return parse


def text_option(value: Any) -> str:
    if value is None or isinstance(value, dict | list):
        raise ValueError("Give it text, in quotes if the text starts with a bracket.")
    return str(value)


def add(parent: Element, tag: str, css: str = "", text: str | None = None, **attributes: str) -> Element:
    """Append an element. Its text is read as Markdown; `data_id` stands for `data-id`."""
    element = SubElement(parent, tag, {name.replace("_", "-"): value for name, value in attributes.items()})
    if css:
        element.set("class", css)
    element.text = text
    return element


def insert_below_title(root: Element, element: Element) -> None:
    root.insert(next((index + 1 for index, child in enumerate(root) if child.tag == "h1"), 0), element)


def verbatim(text: str) -> AtomicString:
    """Text that neither Markdown nor HTML will read anything into."""
    return AtomicString(text.replace("&", "&amp;"))


def raw(md: Markdown, markup: str) -> AtomicString:
    return AtomicString(md.htmlStash.store(markup))


def plain_text(md: Markdown, element: Element) -> str:
    """What an element reads as, once its inline Markdown has been processed."""
    return html.unescape(strip_tags(re.sub(r"<(?:p|li|br|td|th)\b", r" \g<0>", render_inner_html(element, md))))
