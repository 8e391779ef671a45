"""Stored files, and what their headers say about them."""

import math
import secrets
import struct

from .model import FileKind, StoredFile

OPUS_SAMPLE_RATE = 48_000
_JPEG_FRAME_MARKERS = (0xC0, 0xC1, 0xC2)


class FileStore(dict[str, StoredFile]):
    def add(self, kind: FileKind, data: bytes, name: str, mime_type: str, duration: int = 0) -> StoredFile:
        width, height = picture_size(data) if kind == "photo" else (0, 0)
        if kind == "voice":
            duration = duration or _opus_seconds(data)
        # Random, so that an id cached in an earlier run never names another file.
        file = StoredFile(
            f"{kind}-{secrets.token_hex(8)}", kind, data, name, mime_type, width, height, duration
        )
        self[file.file_id] = file
        return file


def picture_size(data: bytes) -> tuple[int, int]:
    """Width and height of a PNG or JPEG; zeros for anything else."""
    if data.startswith(b"\x89PNG\r\n\x1a\n") and len(data) >= 24:
        return struct.unpack_from(">II", data, 16)
    position = 2 if data.startswith(b"\xff\xd8") else len(data)
    while position + 9 <= len(data):
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, position)
        if marker in _JPEG_FRAME_MARKERS:
            return width, height
        position += 2 + length
    return 0, 0


def is_ogg_opus(data: bytes) -> bool:
    return data.startswith(b"OggS") and b"OpusHead" in data[:100]


def _opus_seconds(data: bytes) -> int:
    """The last Ogg page tells how many samples have gone by."""
    last_page = data.rfind(b"OggS\0")
    if not is_ogg_opus(data) or last_page < 0:
        return 0
    samples = int.from_bytes(data[last_page + 6 : last_page + 14], "little", signed=True)
    return max(0, math.ceil(samples / OPUS_SAMPLE_RATE))
