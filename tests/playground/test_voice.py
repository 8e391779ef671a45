import pytest

from telegram_bot.local_api.media import FileStore
from telegram_bot.playground.voice import to_ogg_opus

OPEN_SIZE = b"\x01" + b"\xff" * 7
SIXTY_MILLISECONDS = b"\xfb\x03" + bytes(300)


def element(identifier, content):
    return identifier + (0x4000 | len(content)).to_bytes(2) + content


def webm(packets, codec=b"OpusHead" + bytes(11)):
    tracks = element(b"\x16\x54\xae\x6b", element(b"\xae", element(b"\x63\xa2", codec)))
    blocks = b"".join(element(b"\xa3", b"\x81\0\0\x80" + packet) for packet in packets)
    return b"\x18\x53\x80\x67" + OPEN_SIZE + tracks + b"\x1f\x43\xb6\x75" + OPEN_SIZE + blocks


def bitwise_checksum(page):
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = crc << 1 ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc.to_bytes(4, "little")


def test_a_recording_keeps_its_packets_and_its_length():
    ogg = to_ogg_opus(webm([SIXTY_MILLISECONDS] * 50))
    assert ogg.count(SIXTY_MILLISECONDS) == 50
    assert FileStore().add("voice", ogg, "voice.ogg", "audio/ogg").duration == 3
    last = ogg[ogg.rindex(b"OggS") :]
    assert last[22:26] == bitwise_checksum(last[:22] + bytes(4) + last[26:])
    assert to_ogg_opus(ogg) == ogg


@pytest.mark.parametrize("recording", [b"", bytes(9), b"\xa3", webm([]), webm([b"x"], codec=b"vorbis")])
def test_anything_else_is_refused(recording):
    with pytest.raises(ValueError, match=r"Opus|WebM"):
        to_ogg_opus(recording)
