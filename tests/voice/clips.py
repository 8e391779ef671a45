"""Synthetic voice notes. Sounds are mono samples at `RATE`; `note` and `clip` give what Telegram would.

Importing this needs the `voice` extra.
"""

from functools import cache
from io import BytesIO

import av
import numpy as np

from telegram_bot.voice import default_cache_folder, espeak
from telegram_bot.voice.audio import HEARING_RATE as RATE
from telegram_bot.voice.audio import encode, from_pcm
from telegram_bot.voice.piper_voices import Piper

TALKERS = ("m1", "f2", "m3", "f4", "m7", "f1")
SMALL_TALK = {
    "de": (
        "Gestern stand der Zug wieder eine Stunde vor dem Bahnhof herum.",
        "Meine Schwester zieht im Frühling in eine größere Wohnung.",
        "Der Salat schmeckt mit etwas Zitrone noch viel besser.",
        "Im Urlaub hat es leider fast jeden Nachmittag geregnet.",
        "Unser Nachbar übt seit Wochen dasselbe Stück auf der Geige.",
        "Die Jacke habe ich auf dem Flohmarkt am Fluss gefunden.",
    ),
    "en": (
        "Yesterday the train stood outside the station for an hour.",
        "My sister is moving to a bigger flat in the spring.",
        "The salad tastes much better with a little lemon.",
        "It rained almost every afternoon of our holiday.",
        "Our neighbour has been practising the violin for weeks.",
        "I found this jacket at the market by the river.",
    ),
    "ro": (
        "Ieri trenul a stat iar o oră înainte de gară.",
        "Sora mea se mută la primăvară într-un apartament mai mare.",
        "Salata e mult mai bună cu puțină lămâie.",
        "În concediu a plouat aproape în fiecare după-amiază.",
        "Vecinul nostru repetă de săptămâni aceeași piesă la vioară.",
        "Geaca asta am găsit-o la târgul de lângă râu.",
    ),
    "ru": (
        "Вчера поезд опять целый час простоял перед вокзалом.",
        "Моя сестра весной переезжает в квартиру побольше.",
        "С лимоном этот салат получается намного вкуснее.",
        "В отпуске почти каждый вечер шёл дождь.",
        "Наш сосед уже месяц разучивает одну пьесу на скрипке.",
        "Эта куртка нашлась на барахолке возле реки.",
    ),
}


def clip(text, language, *, snr=None, seed=0, natural=False, variant=""):
    """A voice note of the text, with babble `snr` dB below it if that is given."""
    sound = np.concatenate([silence(0.3), spoken(text, language, natural, variant), silence(0.3)])
    return note(sound if snr is None else with_babble(sound, language, snr, seed))


def note(sound):
    return encode(sound, RATE)


def video_note(sound):
    """MP4 with AAC and a grey picture. A sound of None leaves the audio track out."""
    buffer = BytesIO()
    with av.open(buffer, "w", format="mp4") as container:
        video = container.add_stream("h264", 1, width=64, height=64)
        if sound is not None:
            audio = container.add_stream("aac", 48_000, layout="mono")
            container.mux([*audio.encode(_frame(sound, RATE)), *audio.encode(None)])
        picture = av.VideoFrame.from_ndarray(np.full((64, 64, 3), 128, np.uint8))
        container.mux([*video.encode(picture), *video.encode(None)])
    return buffer.getvalue()


@cache
def spoken(text, language, natural=False, variant=""):
    """By espeak-ng, repeatably, in a variant such as "f2"; or by Piper, which varies, if `natural`."""
    if natural:
        sound = _piper(language).synthesize(text)
        if sound is None:
            raise LookupError(f"There is no Piper voice for {language}")
    else:
        sound = espeak.synthesize(text, espeak.VOICES[language] + (f"+{variant}" if variant else ""))
    pcm, rate = sound
    resampler = av.AudioResampler("flt", "mono", RATE)
    frames = [*resampler.resample(_frame(from_pcm(pcm), rate)), *resampler.resample(None)]
    return np.concatenate([frame.to_ndarray()[0] for frame in frames])


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def noise(seconds, seed=0, loudness=0.1):
    return np.random.default_rng(seed).normal(0, loudness, int(seconds * RATE)).astype(np.float32)


def babble(seconds, language, seed=0, loudness=0.1):
    """Six equally loud talkers, each at a random point of a sentence of their own."""
    random, crowd = np.random.default_rng(seed), silence(seconds)
    for sentence, talker in zip(SMALL_TALK[language], TALKERS, strict=True):
        talk = spoken(sentence, language, False, talker)
        crowd += np.resize(np.roll(talk, random.integers(len(talk))), len(crowd)) / _loudness(talk)
    return crowd * (loudness / _loudness(crowd))


def with_babble(sound, language, snr, seed=0):
    """The ratio is to the loudness of the speech, without the silence before and after it."""
    loudness = _loudness(np.trim_zeros(sound)) / 10 ** (snr / 20)
    mixed = sound + babble(len(sound) / RATE + 1, language, seed, loudness)[: len(sound)]
    return mixed / max(1.0, float(np.abs(mixed).max()))


def _loudness(sound):
    return float(np.sqrt(np.mean(sound**2)))


def _frame(sound, rate):
    frame = av.AudioFrame.from_ndarray(sound.reshape(1, -1), "flt", "mono")
    frame.sample_rate = rate
    return frame


@cache
def _piper(language):
    return Piper(language, None, default_cache_folder())
