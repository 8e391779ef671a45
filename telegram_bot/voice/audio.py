"""Between compressed audio and samples, in memory."""

from collections.abc import Iterator
from io import BytesIO

import av
import numpy as np
from numpy.typing import NDArray

from telegram_bot.voice.errors import BrokenAudioError
from telegram_bot.voice.limits import check_note

Samples = NDArray[np.float32]
"""Mono, from -1 to 1."""

HEARING_RATE = 16_000
_OPUS_RATE = 48_000
_OPUS_BITS_A_SECOND = 32_000
# Anyone can send these bytes, so FFmpeg gets no playlists, no pictures and no rare codecs.
_ALLOWED = {
    "format_whitelist": "ogg,mp4,webm,mp3,wav",
    "codec_whitelist": "opus,libopus,vorbis,aac,mp3float,pcm_s16le",
}


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(32768)


def decode(audio: bytes, rate: int = HEARING_RATE) -> Samples:
    """Counts the samples as they come, because the length that a file declares can lie."""
    pieces, count = [], 0
    try:
        for frame in _frames(audio, rate):
            count += frame.samples
            check_note(seconds=count / rate)
            pieces.append(frame.to_ndarray().tobytes())
    except (av.FFmpegError, ValueError, OSError) as error:
        raise BrokenAudioError("The audio is broken, or not OGG, MP4, WebM, MP3 or WAV.") from error
    if not count:
        raise BrokenAudioError("The file has no sound.")
    return from_pcm(b"".join(pieces))


def _frames(audio: bytes, rate: int) -> Iterator[av.AudioFrame]:
    resampler = av.AudioResampler("s16", "mono", rate)
    with av.open(BytesIO(audio), "r", container_options=_ALLOWED, metadata_errors="ignore") as container:
        if container.streams.audio:
            for frame in container.decode(container.streams.audio[0]):
                frame.pts = None
                yield from resampler.resample(frame)
            yield from resampler.resample(None)


def encode(samples: Samples, rate: int) -> bytes:
    """OGG/Opus, as Telegram wants a voice note."""
    frame = av.AudioFrame.from_ndarray(np.clip(samples, -1, 1).reshape(1, -1), "flt", "mono")
    frame.sample_rate = rate
    buffer = BytesIO()
    with av.open(buffer, "w", format="ogg") as container:
        stream = container.add_stream("libopus", _OPUS_RATE, layout="mono", bit_rate=_OPUS_BITS_A_SECOND)
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return buffer.getvalue()
