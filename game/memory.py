"""Keeps the C library from hoarding the memory of pictures that have been dropped."""

import ctypes
import platform

_MMAP_THRESHOLD = -3  # glibc's number for the setting
_OWN_MAPPING_FROM = 400 * 2**10


def return_large_blocks() -> None:
    """glibc raises this threshold by itself, and its heap then keeps some 40 MiB of holes."""
    if platform.system() == "Linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_THRESHOLD, _OWN_MAPPING_FROM)
