"""A cache on disk that survives crashes, damage and builds that run at once."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def digest_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_files(paths: Iterable[Path]) -> str:
    return digest([(path.name, digest_bytes(path.read_bytes())) for path in sorted(paths)])


def write_atomically(path: Path, content: bytes) -> None:
    path = path.resolve()  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content)
        with suppress(OSError):
            shutil.copymode(path, partial)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


class Store:
    """One value for each key. A value is found only under the version that it was stored with.

    Each file starts with a checksum of its version and content, so damage reads as a miss too.
    """

    def __init__(self, folder: Path, version: object = "") -> None:
        self._folder, self._version = folder, digest(version)

    def get_bytes(self, key: object, version: object = "") -> bytes | None:
        try:
            checksum, _, body = (self._folder / digest(key)).read_bytes().partition(b"\n")
        except OSError:
            return None
        return body if checksum == self._checksum(body, version) else None

    def put_bytes(self, key: object, body: bytes, version: object = "") -> None:
        # The disk may be full or read-only, or another build may hold the file open. A lost entry only costs time.
        with suppress(OSError):
            # To replace a file, some file systems first write the new one to the disk, which is slow.
            (path := self._folder / digest(key)).unlink(missing_ok=True)
            write_atomically(path, self._checksum(body, version) + b"\n" + body)

    def remember_bytes(self, key: object, compute: Callable[[], bytes], version: object = "") -> bytes:
        if (body := self.get_bytes(key, version)) is None:
            self.put_bytes(key, body := compute(), version)
        return body

    def get(self, key: object, version: object = "") -> Any:
        return json.loads(self.get_bytes(key, version) or "null")

    def put(self, key: object, value: object, version: object = "") -> None:
        self.put_bytes(key, json.dumps(value).encode(), version)

    def remember(self, key: object, compute: Callable[[], T], version: object = "") -> T:
        return cast(T, json.loads(self.remember_bytes(key, lambda: json.dumps(compute()).encode(), version)))

    def stamp(self, key: object) -> object:
        """Changes when the entry is written again or removed."""
        try:
            status = (self._folder / digest(key)).stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _checksum(self, body: bytes, version: object) -> bytes:
        return digest(self._version, version, digest_bytes(body)).encode()
