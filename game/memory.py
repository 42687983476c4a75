"""Keeps the C library from hoarding the memory of pictures that have been dropped."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # glibc's numbers for the settings
_OWN_MAPPING_FROM = 400 * 2**10
_SPARE_HEAP = 2 * 2**20  # or the same pages would be returned and fetched again in every frame


def return_large_blocks() -> None:
    """glibc raises this threshold by itself, and its heap then keeps some 40 MiB of holes."""
    if platform.system() == "Linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_THRESHOLD, _OWN_MAPPING_FROM)
        mallopt(_TRIM_THRESHOLD, _SPARE_HEAP)


def return_holes() -> None:
    """Gives back the pages between small blocks, which glibc otherwise keeps for good."""
    if platform.system() == "Linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
