"""Real trouble from the system, for tests to play through."""

import os
import stat
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

NOBODY = 65534
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")


@contextmanager
def no_room(most_bytes=0):
    """The kernel refuses to write any file beyond this length, as it does on a full disk."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, before[1]))
    try:
        with mock.patch.object(sys, "dont_write_bytecode", True):  # or Python might cache half a module
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def public_folder():
    """Unlike pytest's own folders, one that any user can enter."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


@contextmanager
def read_only(folder):
    """Permissions do not bind root, who therefore acts as another user meanwhile."""
    modes = {path: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.rglob("*"))}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        with pytest.raises(PermissionError):
            (folder / "proof").touch()
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)
