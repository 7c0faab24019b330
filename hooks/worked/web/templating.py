"""Make the theme's templates quick to load."""

import os
import re
from contextlib import suppress
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, TemplateError
from jinja2.bccache import Bucket, BytecodeCache

from worked.store import Store

INCLUDED = re.compile(r'{%-? *(?:include|import|extends) "([^"]+\.html)"')


def speed_up(environment: Environment, folders: list[str], store: Store) -> Environment:
    environment.loader, environment.bytecode_cache = _Loader(folders), _CompiledTemplates(store)
    return environment


def compile_ahead(environment: Environment, names: list[str]) -> None:
    """Compile templates and all that they include, for when the build would otherwise only wait."""
    for name in (waiting := list(names)):
        with suppress(TemplateError):  # It is reported when a page needs the template.
            filename = environment.get_template(name).filename
            included = INCLUDED.findall(Path(filename).read_text("utf-8") if filename else "")
            waiting += set(included) - set(waiting)


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Without hidden folders, which are never published. Material has 14,000 icons in one."""
        found: set[str] = set()
        for top in self.searchpath:
            for folder, inner, names in os.walk(top):
                inner[:] = [name for name in inner if not name.startswith(".")]
                found |= {Path(folder, name).relative_to(top).as_posix() for name in names}
        return sorted(found)


class _CompiledTemplates(BytecodeCache):
    def __init__(self, store: Store) -> None:
        self._store = store

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._store.get_bytes(("template", bucket.key)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._store.put_bytes(("template", bucket.key), bucket.bytecode_to_string())
