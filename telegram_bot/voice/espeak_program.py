"""A script that does what `espeak-ng --stdout` does, with the library from the espeakng-loader wheel.

Its arguments are the library and a voice, and it runs in the folder that holds `espeak-ng-data`.
"""

import ctypes
import sys
import wave
from io import BytesIO

_SYNCHRONOUS, _RETURN_ON_ERROR, _BY_CHARACTER, _UTF8 = 2, 0x8000, 1, 1
_Listener = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)


def _main(library: str, voice: str) -> int:
    espeak, pieces = ctypes.CDLL(library), []

    def collect(samples: int | None, count: int, _events: int | None) -> int:
        if samples:
            pieces.append(ctypes.string_at(samples, count * 2))
        return 0

    # A relative path, because espeak-ng cuts a long one off.
    rate = espeak.espeak_Initialize(_SYNCHRONOUS, 0, b".", _RETURN_ON_ERROR)
    if rate <= 0 or espeak.espeak_SetVoiceByName(voice.encode()):
        return 1
    listener = _Listener(collect)
    espeak.espeak_SetSynthCallback(listener)
    text = sys.stdin.buffer.read()
    if espeak.espeak_Synth(text, ctypes.c_size_t(len(text) + 1), 0, _BY_CHARACTER, 0, _UTF8, None, None):
        return 1
    buffer = BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes(b"".join(pieces))
    sys.stdout.buffer.write(buffer.getvalue())
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
