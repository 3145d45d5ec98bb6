"""One store for the tables that are slow to build, bounded by their bytes."""

from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

MAX_BYTES = 270_000_000
OVERHEAD = 10_000  # for an entry's key and wrappers

Builder = TypeVar("Builder", bound=Callable[..., Any])

TABLES: LRUCache[Any, Any] = LRUCache(MAX_BYTES, lambda t: getattr(t, "nbytes", 0) + OVERHEAD)
_LOCK = Lock()


def remembered(build: Builder) -> Builder:
    """`build`, with its latest results kept in the store."""
    return cast(Builder, cached(TABLES, lambda *arguments: (build, *arguments), _LOCK)(build))
