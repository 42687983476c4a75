"""Large pictures kept on disk between runs. Losing the cache costs only time, so its failures are silent."""

import hashlib
import os
import struct
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

SIZE_CAP = 300 * 2**20
_LARGEST_PICTURE = 64 * 2**20
_PACKED_AT_ONCE = 2 * 2**20  # zlib holds its output twice over
_HEADER = struct.Struct("<II")


class Pixels(NamedTuple):
    """Premultiplied BGRA."""

    width: int
    height: int
    data: bytes | memoryview  # a view, as copying megabytes would hold up the frame loop

    def packed(self) -> bytes:
        return _HEADER.pack(self.width, self.height) + self.data

    @staticmethod
    def unpack(packed: bytes | memoryview) -> "Pixels":
        width, height = _HEADER.unpack_from(packed)
        return Pixels(width, height, memoryview(packed)[_HEADER.size :])


@cache
def art_version() -> str:
    """Changes whenever the painting code does. A frozen program has no sources, so it stands for them."""
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).stat()
        return f"{program.st_size}-{program.st_mtime_ns}"
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()


class DiskCache:
    def __init__(self, folder: Path, size_cap: int = SIZE_CAP) -> None:
        self.folder = folder
        self.size_cap = size_cap

    def _path(self, key: str) -> Path:
        return self.folder / (hashlib.sha256((art_version() + key).encode()).hexdigest()[:32] + ".pixels")

    def load(self, key: str) -> Pixels | None:
        """None if the picture is missing or damaged; zlib's checksum finds the damage."""
        path = self._path(key)
        try:
            packed = path.read_bytes()
            width, height = _HEADER.unpack(zlib.decompressobj().decompress(packed, _HEADER.size))
            room = min(_HEADER.size + width * height * 4, _LARGEST_PICTURE)  # a growing buffer takes double
            pixels = Pixels.unpack(zlib.decompress(packed, bufsize=room))
        except (OSError, zlib.error, struct.error):
            return None
        with suppress(OSError):
            path.touch()  # pruning spares what was used lately
        return pixels if 0 < len(pixels.data) == pixels.width * pixels.height * 4 else None

    def store(self, key: str, pixels: Pixels) -> None:
        path = self._path(key)
        draft = path.with_suffix(f".{os.getpid()}.draft")
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                packer = zlib.compressobj(1)
                with draft.open("wb") as file:
                    file.write(packer.compress(_HEADER.pack(pixels.width, pixels.height)))
                    for start in range(0, len(pixels.data), _PACKED_AT_ONCE):
                        file.write(packer.compress(memoryview(pixels.data)[start : start + _PACKED_AT_ONCE]))
                    file.write(packer.flush())
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)  # on a full disk, half a picture takes room from the saves

    def prune(self) -> None:
        """Deletes the pictures used longest ago until the rest fit the cap."""
        with suppress(OSError):
            files = [
                (path.stat(), path) for path in self.folder.iterdir() if path.suffix in (".pixels", ".draft")
            ]
            total = 0
            for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
                total += stat.st_size
                if total > self.size_cap:
                    path.unlink()
