"""Chromium records Opus in WebM, and a voice note is Opus in Ogg: the same packets, wrapped anew."""

import struct
import zlib
from collections.abc import Iterator

from telegram_bot.local_api.media import is_ogg_opus

_SEGMENT, _TRACKS, _TRACK, _CLUSTER, _BLOCK_GROUP = 0x18538067, 0x1654AE6B, 0xAE, 0x1F43B675, 0xA0
_CODEC_HEADER, _SIMPLE_BLOCK, _BLOCK = 0x63A2, 0xA3, 0xA1
_BLOCK_HEADER_BYTES = 4
_FIRST_PAGE, _LAST_PAGE = 2, 4
_NO_TAGS = b"OpusTags" + bytes(8)
# Samples in a frame at 48 kHz, for each of the 32 Opus configurations (SILK, hybrid, CELT).
_FRAME_SAMPLES = (480, 960, 1920, 2880) * 3 + (480, 960) * 2 + (120, 240, 480, 960) * 4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def to_ogg_opus(recording: bytes) -> bytes:
    """Raises ValueError unless the recording holds Opus sound."""
    if is_ogg_opus(recording):
        return recording
    header, packets = b"", []
    for element, content in _webm_elements(recording):
        if element == _CODEC_HEADER:
            header = content
        elif element in (_SIMPLE_BLOCK, _BLOCK) and len(content) > _BLOCK_HEADER_BYTES:
            packets.append(content[_BLOCK_HEADER_BYTES:])
    if not header.startswith(b"OpusHead") or not packets:
        raise ValueError("no Opus sound")
    pages = [_ogg_page(header, 0, 0, _FIRST_PAGE), _ogg_page(_NO_TAGS, 1, 0, 0)]
    samples = 0
    for number, packet in enumerate(packets, 1):
        samples += _samples_in(packet)
        pages.append(_ogg_page(packet, len(pages), samples, _LAST_PAGE if number == len(packets) else 0))
    return b"".join(pages)


def _webm_elements(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Steps into containers without reading their size, which a live recording leaves open."""
    position = 0
    while position < len(data):
        element, _, position = _read_number(data, position)
        size, marker, position = _read_number(data, position)
        if element not in (_SEGMENT, _TRACKS, _TRACK, _CLUSTER, _BLOCK_GROUP):
            end = position + size - marker
            yield element, data[position:end]
            position = end


def _read_number(data: bytes, position: int) -> tuple[int, int, int]:
    """A number of variable width, the bit in it that marks the width, and where it ends."""
    if position >= len(data) or not data[position]:
        raise ValueError("not WebM")
    width = 9 - data[position].bit_length()
    return int.from_bytes(data[position : position + width]), 1 << 7 * width, position + width


def _samples_in(packet: bytes) -> int:
    frames = (1, 2, 2, int.from_bytes(packet[1:2]) & 0x3F)[packet[0] & 3]
    return frames * _FRAME_SAMPLES[packet[0] >> 3]


def _ogg_page(packet: bytes, number: int, samples: int, flags: int) -> bytes:
    lacing = b"\xff" * (len(packet) // 255) + bytes([len(packet) % 255])
    head = struct.pack("<4sBBqII", b"OggS", 0, flags, samples, 1, number)
    body = bytes([len(lacing)]) + lacing + packet
    return head + _ogg_checksum(head + bytes(4) + body) + body


def _ogg_checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and nothing inverted."""
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_MIRRORED)
