"""The events of the MkDocs hook. No other module knows MkDocs."""

import copy
import gc
import json
import logging
import os
import re
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import jinja2
import yaml
from mkdocs.commands import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, get_toc
from mkdocs.utils import CountHandler

from worked import progress
from worked.build import Build, Extras
from worked.course import SITE_MARK, Course, visible_files
from worked.export.browser_python import MANIFEST
from worked.export.downloads import has_notebooks, solution_uri
from worked.preview import Preview, changed_since
from worked.problems import Problem, ProblemError
from worked.render import citations
from worked.render.extension import COMPANIONS, WorkedExtension
from worked.render.page import Page as OurPage
from worked.render.source import Source
from worked.reuse import Renderings
from worked.run.inputs import fingerprint
from worked.run.runner import Results, Runner
from worked.settings import Settings
from worked.store import digest
from worked.web import bundle, templating

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

__all__ = [
    "on_config",
    "on_env",
    "on_files",
    "on_nav",
    "on_page_context",
    "on_page_read_source",
    "on_post_build",
    "on_post_page",
    "on_serve",
    "on_shutdown",
    "on_startup",
]

log = logging.getLogger("mkdocs.worked")
NAVIGATION_META = ("title", "subtitle", "icon", "status")  # What Material shows of a page on every other page.
CODE_TOKEN = re.compile(r'<span class="[a-z][a-z0-9]{0,2}">([^<]*)</span>')


@dataclass
class _Pass:
    """One pass over the pages: a whole build, or the drafts before it."""

    build: Build
    sources: dict[str, Source] = field(default_factory=dict)
    page: OurPage | None = None  # The one that is being rendered.
    setup: str = ""
    navigation: str = ""
    renderings: Renderings | None = None
    # By page: the version of its finished HTML, and what is stored under it.
    themed: dict[str, tuple[str, Any]] = field(default_factory=dict)
    searchable: int = 0  # How many entries the search index had before the page in hand.


@dataclass
class _Structure:
    """What a build knew when it began to theme the pages. Drafts are made with it."""

    made_in: _Pass
    config: MkDocsConfig
    settings_file: str
    files: Files
    nav: Navigation
    env: jinja2.Environment
    extras: dict[str, Extras]


class _State:
    """What outlives one event. MkDocs loads a hook once, and calls it for every rebuild."""

    runner = Runner()
    serving = publishing = False
    began: float
    failure = ""  # Why the last rebuild made no site.
    now: _Pass
    nav: Navigation
    server: "LiveReloadServer | None" = None
    preview: Preview | None = None
    watched: set[Path]
    structure: _Structure | None = None  # Of the site that is being served.
    next_structure: _Structure | None = None
    started: Results | None = None  # By the drafts, for the build that follows them.


class _NotebookFile(File):
    def is_documentation_page(self) -> bool:
        return True


def on_startup(command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
    _State.serving, _State.watched, _State.began = command == "serve", set(), time.time()
    _State.server = _State.preview = _State.structure = None
    gc.set_threshold(50_000)  # A full collection goes through every result, and would come every few pages.


@event_priority(100)  # So that snippets run while the other plugins get ready.
def on_config(config: MkDocsConfig) -> None:
    path = Path(config.config_file_path).resolve()
    course = Course(path.parent, os.path.relpath(Path(config.docs_dir).resolve(), path.parent))
    if _State.preview:
        config.site_dir = str(_State.preview.staging)
    try:
        options = config.extra.get("worked") or {}
        settings = Settings.read(options, config.site_url or "", Source(course.read(path), path.name))
        results, _State.started = _State.started or _start_snippets(course, settings), None
        build = Build(course, settings, results, Path(config.site_dir), publishing=_State.publishing)
    except ProblemError as error:
        raise _abort(list(error.problems)) from None
    _State.next_structure = None
    _State.now = _Pass(build)
    if results.ran:
        log.info("Running %d of %d snippets", len(results.ran), len(results.names))
    build.site.name, build.site.description = config.site_name, config.site_description or ""
    build.copyright = config.copyright or ""
    _watch(course)

    for name, defaults in COMPANIONS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = defaults | config.mdx_configs.get(name, {})
    config.markdown_extensions.append(WorkedExtension(lambda: _State.now.page))  # type: ignore[arg-type]

    theme = config.theme
    theme.dirs.insert(1 if theme.custom_dir else 0, str(bundle.TEMPLATES))
    for key, default in yaml.safe_load(bundle.THEME.read_bytes()).items():
        if not theme.get(key) or (key == "favicon" and theme[key] == "assets/images/favicon.png"):
            theme[key] = default
    plain = theme.get_env
    theme.get_env = lambda: templating.speed_up(plain(), theme.dirs, build.site.store)  # type: ignore[method-assign]
    theme["font"] = False  # Material would fetch it from another host.
    config.extra["worked_version"] = build.web_version[:12]
    config.extra_css.insert(0, f"assets/worked/course.css?v={build.web_version[:12]}")


def _start_snippets(course: Course, settings: Settings, sketches: bool = False) -> Results:
    def while_waiting(name: str) -> None:
        _stop_if_edited()
        report(name)

    results = _State.runner.start(course, settings.limits, sketches=sketches)
    report, results.while_waiting = progress.reporter(results, log.info), while_waiting
    return results


def on_files(files: Files, config: MkDocsConfig) -> None:
    build = _State.now.build
    course = build.site.course
    build.site.write({SITE_MARK: b""})
    if build.site.results.ran and not _State.server:
        templating.compile_ahead(config.theme.get_env(), ["main.html", *config.theme.static_templates])
        build.work_ahead()
    for path in visible_files(course.data):
        if course.name(path) not in files.src_uris:
            file = File(course.name(path), str(course.root), config.site_dir, config.use_directory_urls)
            file.edit_uri = Path(os.path.relpath(path, config.docs_dir)).as_posix()
            files.append(file)
    for file in [file for file in files if file.src_uri.endswith(".ipynb")]:
        files.remove(file)
        arguments = (file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls)
        files.append(_NotebookFile(*arguments, inclusion=file.inclusion))

    for file in files.documentation_pages(inclusion=InclusionLevel.is_in_serve):
        _State.now.sources[file.src_uri] = _source(file, build)


def _source(file: File, build: Build) -> Source:
    if not file.abs_src_path:
        return Source(file.content_string, file.src_uri)
    folder, name = os.path.split(file.abs_src_path)
    return build.read(Path(os.path.realpath(folder), name))


def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    listed = [page.file for page in nav.pages]
    for file in dict.fromkeys([*listed, *files.documentation_pages(inclusion=InclusionLevel.is_in_serve)]):
        if source := _State.now.sources.get(file.src_uri):
            sections = tuple(str(section.title) for section in [*file.page.ancestors][::-1]) if file.page else ()
            _State.now.build.add_page(file.src_uri, file.url, source, sections)
    # Added after the navigation is made, so that they stay out of it.
    for page in _State.now.build.site.pages.values():
        if has_notebooks(page) and not page.is_notebook:
            content = "---\nsearch: {exclude: true}\n---\n"
            inclusion = files.src_uris[page.uri].inclusion
            inclusion = InclusionLevel(min(inclusion.value, InclusionLevel.NOT_IN_NAV.value))
            if solution_uri(page) in files.src_uris:
                page.report(1, f"This page's solution notebook would replace {solution_uri(page)}. Rename that page.")
            else:
                files.append(File.generated(config, solution_uri(page), content=content, inclusion=inclusion))
    now, _State.nav = _State.now, nav
    now.setup = _setup(config, files)
    now.renderings = Renderings(now.build.site, now.setup) if _is_self_contained(config) else None
    now.navigation = digest(now.setup, _outline(nav.items))


def on_page_read_source(page: Page, config: MkDocsConfig) -> str | None:
    _stop_if_edited()
    ours = _State.now.page = _State.now.build.site.pages.get(page.file.src_uri)
    if ours:
        page.render = partial(_render, page, ours)  # type: ignore[method-assign]
    return ours.source.text if ours else None


def _render(page: Page, ours: OurPage, config: MkDocsConfig, files: Files) -> None:
    """`Page.render`, unless its last result still holds."""
    renderings = _State.now.renderings
    if renderings and (kept := renderings.restore(ours)):
        page.content, page._title_from_render, page.toc = kept["html"], kept["title"], get_toc(kept["toc"])
        page.present_anchor_ids = set(kept["anchors"])
        page.links_to_anchors = {files.src_uris[uri]: links for uri, links in kept["links"].items()}
    else:
        complaints = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(complaints)
        try:
            Page.render(page, config, files)
        finally:
            logging.getLogger("mkdocs").removeHandler(complaints)
        if renderings and not complaints.get_counts():
            kept = {"html": page.content, "title": page._title_from_render, "toc": _toc_tokens(page.toc)}
            kept["anchors"] = sorted(page.present_anchor_ids or ())
            kept["links"] = {file.src_uri: links for file, links in (page.links_to_anchors or {}).items()}
            renderings.keep(ours, json.loads(json.dumps(kept)))
    ours.html = page.content or ""
    ours.write_assets()


def on_env(env: jinja2.Environment, config: MkDocsConfig, files: Files) -> None:
    build = _State.now.build
    _State.now.page = None
    problems = build.problems()
    errors = [problem for problem in problems if problem.fatal]
    if errors and not _State.serving:
        raise _abort(problems)
    # A server that raised here would leave every browser waiting, so it says what is wrong instead.
    _log(problems)
    config.extra["worked_errors"] = errors
    try:
        extras = {} if errors else build.export(lambda uri: files.src_uris[uri].url, _stop_if_edited)
    except ProblemError as error:
        raise _abort(list(error.problems)) from None
    config.extra.update(worked_publishing=build.publishing, worked_book=build.book)
    pages = {file.src_uri: file.page for file in files if file.page and file.page.content is not None}
    for uri, own in extras.items():
        pages[uri].meta["worked"] = own
        if own.notebook_of:
            pages[uri].content, pages[uri].toc = own.notebook_html, pages[own.notebook_of].toc
            if own.notebook_of != uri:
                pages[uri].title = f"{pages[own.notebook_of].title}: solution notebook"

    if _State.serving and _State.now.renderings:
        known = _State.structure.extras if errors and _State.structure else extras
        _State.next_structure = _Structure(_State.now, config, _settings_file(config), files, _State.nav, env, known)
    if index := _search_index(config):
        index.add_entry_from_context = partial(_add_to_search, index.add_entry_from_context)
    if _State.now.renderings and not errors:
        _version_themed(pages)


def _version_themed(pages: dict[str, Page]) -> None:
    """Note all that each finished page depends on."""
    now = _State.now
    in_navigation = [(uri, page.title, [page.meta.get(key) for key in NAVIGATION_META]) for uri, page in pages.items()]
    shared = digest(now.navigation, repr(in_navigation), now.build.publishing, now.build.book)
    for uri, page in pages.items():
        version = digest(shared, page.content, repr(page.meta), _toc_tokens(page.toc))
        now.themed[uri] = (version, stored := now.build.site.store.get(("themed", uri), version))
        if stored:
            page.meta.update(template="reused.html", search={"exclude": True})


@event_priority(100)
def on_page_context(context: Any, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
    _stop_if_edited()
    _State.now.searchable = len(_search_entries(config))


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    version, stored = _State.now.themed.pop(page.file.src_uri, ("", None))
    entries = _search_entries(config)
    if stored:
        entries += stored["search"]
        return str(stored["html"])
    if version:
        themed = {"html": output, "search": entries[_State.now.searchable :]}
        _State.now.build.site.store.put(("themed", page.file.src_uri), themed, version)
    return output


def on_post_build(config: MkDocsConfig) -> None:
    _State.structure = _State.next_structure
    try:
        _State.now.build.finish()
    except ProblemError as error:
        raise _abort(list(error.problems)) from None


def on_serve(server: "LiveReloadServer", config: MkDocsConfig, builder: Callable[[], None]) -> None:
    def reload() -> None:
        with server._epoch_cond:
            server._visible_epoch = server._wanted_epoch = server._wanted_epoch + 1
            server._epoch_cond.notify_all()

    def rebuild() -> None:
        _State.failure = ""
        preview.rebuild(partial(_Drafts.prepare, preview.root), partial(_try_to_build, builder))
        if not server._want_rebuild:
            gc.collect()  # Earlier builds, while nobody waits.

    preview = Preview(Path(server.root), server.mount_path, lambda: server._want_rebuild, reload)
    _State.server, _State.preview, server.builder = server, preview, rebuild
    server.set_app(preview.guard(server.serve_request, exempt="/livereload/"))
    _add_scripts(server)
    # MkDocs would take up to 0.6 s to notice an edit, which is longer than a draft takes.
    server.build_delay = 0.01
    for watcher in (server.observer, *server.observer.emitters):
        vars(watcher)["_timeout"] = 0.08
    site = _State.now.build.site
    _watch(site.course)
    _State.runner.warm_up(site.course, site.results.inputs)
    # Nothing was watched during the first build.
    server._want_rebuild = changed_since(_State.began, map(Path, server._watched_paths))


def on_shutdown() -> None:
    _State.runner.close()


def _try_to_build(builder: Callable[[], None]) -> bool:
    """MkDocs would print a traceback for a slip in its settings, and leave the browsers waiting."""
    try:
        builder()
    except MkDocsException as error:
        _State.failure = error.message
        log.error("%s", error.message)
        return False
    return True


def _add_scripts(server: "LiveReloadServer") -> None:
    """Have each served page ask for a draft after an edit, and tell of a failed build."""

    def add(page: bytes, epoch: int) -> bytes:
        if failure := escape(_State.failure):
            banner = f'<p class="admonition danger" role="alert">This preview is out of date. {failure}</p>'
            page = re.sub(rb"<article\b[^>]*>", lambda tag: tag[0] + banner.encode(), page, count=1)
        before, start, polling = inject(page, epoch).rpartition(b"var livereload =")
        update = b"epoch = parseFloat(this.responseText); workedUpdate().then(poll);"
        return before + script + start + polling.replace(b"location.reload();", update, 1)

    inject: Callable[[bytes, int], bytes] = server._inject_js_into_html
    script, error_page = bundle.PREVIEW_SCRIPT.read_bytes(), server.error_handler
    server._inject_js_into_html = add  # type: ignore[method-assign]
    server.error_handler = lambda code: (page := error_page(code)) and add(page, server._visible_epoch)


class _Drafts:
    """Single pages, made from the present sources and results, but with the last build's structure."""

    @classmethod
    def prepare(cls, root: Path) -> "_Drafts | None":
        last, _State.started = _State.structure, None
        if not last or last.settings_file != _settings_file(last.config):
            return None
        sources = (last.files.src_uris[uri].abs_src_path or "" for uri in last.made_in.build.site.pages)
        return cls(last, root) if all(map(os.path.isfile, sources)) else None

    def __init__(self, last: _Structure, root: Path) -> None:
        self._last = last
        self._pages = {file.dest_uri: file.page for file in last.files if file.page}
        self.copied: Collection[str] = {file.dest_uri for file in last.files if not file.page} | {MANIFEST}
        before = last.made_in.build
        course, results = before.site.course, _State.now.build.site.results
        # Snippets that still run after the last edit need not hold up a draft. The whole build checks them again.
        if not _State.runner.is_still_running(course):
            results = _State.started = _start_snippets(course, before.settings, sketches=True)
        build = Build(course, before.settings, results.sketched(), root, publishing=False)
        for uri, page in before.site.pages.items():
            build.add_page(uri, page.url, _source(last.files.src_uris[uri], build), page.sections)
        _State.now = _Pass(build, renderings=Renderings(build.site, last.made_in.setup))

    def write(self, name: str) -> bool:
        last, build = self._last, _State.now.build
        page = self._pages.get(name)
        ours = page and build.site.pages.get(page.file.src_uri)
        # A notebook's page is one of the exports.
        if not page or not ours or ours.is_notebook or page.file.inclusion.value < InclusionLevel.NOT_IN_NAV.value:
            return False
        page.file.abs_dest_path = str(build.site.out / name)
        if (code := ours.resolve("")[0]) in build.site.results.pending:
            build.site.results.get(code)  # Here, where a long wait is still reported.
        with _unheard():
            mkdocs_build._populate_page(page, last.config, last.files)
            errors = [problem for problem in build.problems(wait=False) if problem.fatal]
            last.config.extra["worked_errors"] = errors
            page.meta.update(worked=None if errors else last.extras.get(ours.uri), search={"exclude": True})
            mkdocs_build._build_page(page, last.config, last.files.documentation_pages(), last.nav, last.env)
            return True
        return False


@contextmanager
def _unheard() -> Iterator[None]:
    """Drops messages and errors. The build that follows a draft meets and reports those that are real."""
    logger = logging.getLogger("mkdocs")
    before, logger.handlers, logger.propagate = (logger.handlers, logger.propagate), [logging.NullHandler()], False
    try:
        with suppress(Exception):
            yield
    finally:
        logger.handlers, logger.propagate = before


def _settings_file(config: MkDocsConfig) -> str:
    return fingerprint("file", config.config_file_path)


def _stop_if_edited() -> None:
    """Only where no other plugin could be left with half its work."""
    if _State.preview and _State.now.renderings:
        _State.preview.stop_if_edited()


def _watch(course: Course) -> None:
    for path in {course.snippets, course.data, course.root / citations.FILE}:
        if _State.server and path not in _State.watched and path.exists():
            _State.watched.add(path)
            _State.server.watch(str(path))


def _is_self_contained(config: MkDocsConfig) -> bool:
    """Whether we know all that a page is made from. Another plugin, extension or template could read anything."""
    plugins = (plugin for name, plugin in config.plugins.items() if name != "material/search")
    extensions = {name for name in config.markdown_extensions if isinstance(name, str)}
    known = {*COMPANIONS, "tables", "fenced_code"}
    return all(map(_is_our_hook, plugins)) and extensions <= known and not config.theme.custom_dir


def _is_our_hook(plugin: object) -> bool:
    events = {name: event for name, event in vars(plugin).items() if name.startswith("on_")}
    return events == {name: globals()[name] for name in __all__}


def _setup(config: MkDocsConfig, files: Files) -> str:
    varying = ("site_dir", "docs_dir", "config_file_path", "plugins", "hooks", "theme", "markdown_extensions", "strict")
    settings = {key: value for key, value in config.items() if key not in varying}
    search = getattr(config.plugins.get("material/search"), "config", None)
    places = [(file.src_uri, file.url, file.inclusion.value) for file in files]
    return digest(repr((settings, dict(config.theme), search, log.getEffectiveLevel())), places)


def _outline(items: list[Any]) -> list[object]:
    return [(item.title, getattr(item, "url", ""), _outline(item.children or [])) for item in items]


def _toc_tokens(items: Iterable[AnchorLink]) -> list[Any]:
    return [
        {"name": each.title, "id": each.id, "level": each.level, "children": _toc_tokens(each.children)}
        for each in items
    ]


def _search_index(config: MkDocsConfig) -> Any:
    return getattr(config.plugins.get("material/search"), "search_index", None)


def _search_entries(config: MkDocsConfig) -> list[Any]:
    return index.entries if (index := _search_index(config)) else []


def _add_to_search(add: Callable[[Page], None], page: Page) -> None:
    """Without the tags around each token of code, which the index drops only after slowly parsing them."""
    plain = copy.copy(page)
    if page.meta.get("search") != {"exclude": True}:
        plain.content = CODE_TOKEN.sub(r"\1", page.content or "")
    add(plain)


def _log(problems: list[Problem]) -> None:
    for problem in problems:
        log.log(logging.ERROR if problem.fatal else logging.WARNING, "%s", problem)


def _abort(problems: list[Problem]) -> Abort:
    _log(problems)
    count = sum(problem.fatal for problem in problems)
    return Abort(f"The course was not built: {count} error{'s' * (count != 1)}.")


def build_site(config_file: Path, out: Path, *, strict: bool, publishing: bool = False) -> Build:
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    config = load_config(str(config_file), site_dir=str(out), strict=strict)
    if not any(getattr(hook, "on_config", None) is on_config for hook in config["hooks"].values()):
        raise Abort(f"{config_file.name} does not list the course's hook. Add `hooks: [hooks/course.py]`.")
    config.plugins.on_startup(command="build", dirty=False)
    _State.publishing = publishing
    try:
        mkdocs_build.build(config)
    finally:
        _State.publishing = False
        config.plugins.on_shutdown()
    return _State.now.build


def serve_site(config_file: Path, address: str) -> None:
    from mkdocs.commands.serve import serve

    logging.getLogger("mkdocs").setLevel(logging.INFO)
    serve(str(config_file), dev_addr=address)
