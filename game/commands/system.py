"""What the drawing stack needs of the system. The launcher uses this before anything is installed."""

import ctypes
import sys

_LINUX_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libexpat.so.1": "libexpat1",
    "libstdc++.so.6": "libstdc++6",
}


def missing_libraries() -> dict[str, str]:
    """The libraries that cannot be loaded, each with the Debian package that has it."""
    needed = _LINUX_LIBRARIES if sys.platform == "linux" else {}
    return {library: package for library, package in needed.items() if not _loads(library)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
