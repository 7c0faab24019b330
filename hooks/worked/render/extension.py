"""The one Python-Markdown extension that brings in all the others."""

from collections.abc import Callable
from typing import Any

from markdown import Extension, Markdown
from pymdownx.blocks import BlocksExtension

from worked.render.ask import AskBlock, AskedCheck, FoldOutAnchors
from worked.render.citations import Citations, ReferenceList
from worked.render.constants import Constants
from worked.render.course_map import CourseMapBlock
from worked.render.dictionary import EntryParts, TermLinks, TermsBlock
from worked.render.explore import ExploreBlock
from worked.render.header import LessonHeader
from worked.render.lab import LabBlock
from worked.render.maths import DisplayMaths, InlineMaths, Typesetter
from worked.render.page import Page
from worked.render.quiz import QuizBlock
from worked.render.snippet import CompareBlock, SnippetBlock
from worked.render.stray import StrayBlocks
from worked.render.tour import TourBlock, TourOutputs
from worked.render.values import LeftoverValueLinks, ValueLinks

BLOCKS = (
    SnippetBlock,
    CompareBlock,
    ExploreBlock,
    LabBlock,
    QuizBlock,
    TourBlock,
    CourseMapBlock,
    TermsBlock,
    AskBlock,
)
# The extensions that pages may count on, with their settings.
COMPANIONS: dict[str, dict[str, Any]] = {
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "toc": {"permalink": True, "toc_depth": 3},
    "pymdownx.highlight": {},
    "pymdownx.superfences": {},
    "pymdownx.blocks.admonition": {},
    "pymdownx.blocks.details": {"types": ["question", "mistake"]},
    "pymdownx.blocks.tab": {"alternate_style": True},
}


class WorkedExtension(Extension):
    def __init__(self, page_in_hand: Callable[[], Page | None]) -> None:
        super().__init__()
        self._page_in_hand = page_in_hand

    def extendMarkdown(self, md: Markdown) -> None:
        if not (page := self._page_in_hand()):
            return
        blocks = BlocksExtension().register_block_mgr(md)
        for block in BLOCKS:
            blocks.register(block, {"page": page})
        md.ESCAPED_CHARS.append("$")
        md.parser.blockprocessors.register(DisplayMaths(md.parser), "display-maths", 79.9)

        # Inline code is taken at 190, backslash escapes at 180, and links from 170 down.
        citations = Citations(md, page)
        md.inlinePatterns.register(InlineMaths(md), "maths", 189)
        md.inlinePatterns.register(ValueLinks(md, page), "values", 177)
        md.inlinePatterns.register(Constants(md), "constants", 176.5)
        md.inlinePatterns.register(citations, "citations", 176)

        # Inline Markdown is read at 20, blocks finish at 19.99, the contents are listed at 5, and the title at 1.
        md.treeprocessors.register(StrayBlocks(md, page, blocks), "stray-blocks", 31)
        md.treeprocessors.register(LessonHeader(md, page), "lesson-header", 30)
        md.treeprocessors.register(EntryParts(md, page), "entry-parts", 29)
        md.treeprocessors.register(AskedCheck(md, page), "asked-check", 28)
        md.treeprocessors.register(TourOutputs(md, page), "tour-outputs", 19)
        md.treeprocessors.register(LeftoverValueLinks(md, page), "leftover-values", 18)
        md.treeprocessors.register(ReferenceList(md, citations), "references", 17)
        md.treeprocessors.register(TermLinks(md, page), "term-links", 16)
        md.treeprocessors.register(FoldOutAnchors(md), "fold-out-anchors", 4)
        md.treeprocessors.register(Typesetter(md, page), "typesetter", 0.5)
