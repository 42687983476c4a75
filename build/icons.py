"""The app's icon, painted at each size and packed as each system wants it."""

import struct
from pathlib import Path

from art.palette import TEAL
from art.pen import Pen
from art.pieces import hero

PICTURE, WINDOWS, MACOS = "realmtable.png", "realmtable.ico", "realmtable.icns"

_WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
_MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write(folder: Path) -> None:
    (folder / PICTURE).write_bytes(_png(256))
    (folder / WINDOWS).write_bytes(_ico())
    (folder / MACOS).write_bytes(_icns())


def _png(size: int) -> bytes:
    pen = Pen(-36, -35, 72, 72, size / 72)
    hero(pen, 0, 0, 30, "dragon", TEAL, 0)
    return bytes(pen.target.makeImageSnapshot().encodeToData())


def _ico() -> bytes:
    header, pictures = struct.pack("<3H", 0, 1, len(_WINDOWS_SIZES)), b""
    entry = struct.Struct("<4B2H2I")
    start = len(header) + entry.size * len(_WINDOWS_SIZES)
    for size in _WINDOWS_SIZES:
        png, side = _png(size), size % 256  # the format writes 256 as 0
        header += entry.pack(side, side, 0, 0, 1, 32, len(png), start + len(pictures))
        pictures += png
    return header + pictures


def _icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _MACOS_SIZES.items()))
