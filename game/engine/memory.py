"""Giving back memory that is no longer needed, so that a long sitting takes no more than a short one."""

import ctypes
import gc
import sys

_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def sweep(*packages: str) -> None:
    """Empty the caches of the functions in these packages, and free the garbage."""
    for name, module in list(sys.modules.items()):
        for it in vars(module).values() if name.startswith(packages) else ():
            if hasattr(it, "cache_clear") and it.__module__ == name:
                it.cache_clear()
    gc.unfreeze()
    gc.collect()
    # What is left is not garbage, and a collector that went through it would cost several frames.
    gc.freeze()
    trim()


def trim() -> None:
    """glibc keeps the holes that freed pictures leave in the heap, until it is asked for them."""
    if _malloc_trim:
        _malloc_trim(0)
