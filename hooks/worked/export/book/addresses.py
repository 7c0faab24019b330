"""Where a page's links and images lead."""

import posixpath
from functools import cached_property
from urllib.parse import unquote, urljoin, urlsplit

from worked.export.book.markup import UnprintableError
from worked.render.page import Page, Site

PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")


class Addresses:
    def __init__(self, site: Site, site_url: str) -> None:
        self.site, self.site_url = site, site_url

    @cached_property
    def _pages(self) -> dict[str, Page]:
        return {unquote(page.url).removeprefix("./"): page for page in self.site.pages.values()}

    def target(self, page: Page, href: str) -> tuple[Page | None, str]:
        """The page of the course that a link leads to, if any, and the `id` on it."""
        other = None if _is_outside(href) else self._pages.get(self._path(page, href))
        return other, unquote(urlsplit(href).fragment)

    def whole(self, page: Page, href: str) -> str:
        """An address that works from anywhere. Empty for a place in a site whose address is not known."""
        if urlsplit(href).scheme:
            return href
        return self.site_url and urljoin(urljoin(self.site_url, page.url), href)

    def picture(self, page: Page, src: str) -> tuple[str, bytes]:
        """An image's file name ending, and its bytes."""
        path, course = self._path(page, src), self.site.course
        suffix = posixpath.splitext(path)[1].lower()
        if not _is_outside(src) and suffix in PICTURES:
            others = {"data": [course.root], "assets": [self.site.out]}.get(path.partition("/")[0], [])
            for folder in [course.root / course.docs, *others]:
                if (folder / path).is_file():
                    return suffix, (folder / path).read_bytes()
        message = f"The image {src[:80]} cannot be printed. Keep it in {course.docs}/, as SVG, PNG or JPEG."
        raise UnprintableError(message, posixpath.basename(src))

    def _path(self, page: Page, href: str) -> str:
        path = unquote(urljoin(f"/{page.url}", urlsplit(href).path))
        return posixpath.normpath(path).lstrip("/") + "/" * (path.endswith("/") and path != "/")


def _is_outside(href: str) -> bool:
    return bool(urlsplit(href).scheme or urlsplit(href).netloc)
