"""Sounds of wood, made from bursts of noise so that there is nothing to download."""

import random

import js
from pyodide.ffi import to_js

from lasca.browser.ffi import JsObject

# Each knock's delay in seconds, pitch in hertz, how long it rings (a filter's Q), and loudness.
_SOUNDS: dict[str, list[tuple[float, float, float, float]]] = {
    "step": [(0, 420, 9, 1)],
    "capture": [(0, 780, 12, 0.6), (0.07, 330, 9, 1.2)],
    "promotion": [(0.05, 1050, 70, 0.6), (0.15, 1400, 90, 0.6)],
    "low time": [(0, 1250, 35, 0.8), (0.16, 1250, 35, 0.8)],
    "win": [(0, 523, 110, 1), (0.12, 659, 130, 1), (0.24, 784, 150, 1), (0.38, 1047, 260, 1)],
    "loss": [(0, 311, 50, 1), (0.22, 262, 45, 1), (0.48, 196, 50, 1.2)],
    "draw": [(0, 440, 80, 1), (0.22, 440, 80, 1)],
}
# A struck bar also rings at these multiples of its pitch, each more faintly.
_OVERTONES = ((1, 1), (2.76, 0.45), (5.4, 0.2))
_STRIKE_SECONDS = 0.003


class Speaker:
    def __init__(self) -> None:
        self._context: JsObject = None
        self._strike: JsObject = None

    def play(self, name: str) -> None:
        if not hasattr(js, "AudioContext") or not has_been_touched():
            return
        if not self._context:
            self._context = js.AudioContext.new()
            self._strike = _strike(self._context)
        context = self._context
        if context.state != "running":
            context.resume()
        for delay, pitch, ring, loudness in _SOUNDS[name]:
            source = context.createBufferSource()
            source.buffer = self._strike
            for multiple, share in _OVERTONES:
                wood, volume = context.createBiquadFilter(), context.createGain()
                wood.type, wood.frequency.value, wood.Q.value = "bandpass", pitch * multiple, ring
                # A narrow, low filter lets less of the strike through.
                volume.gain.value = loudness * share * 45 * ring / (pitch * multiple) ** 0.9
                source.connect(wood).connect(volume).connect(context.destination)
            source.start(context.currentTime + delay)


def has_been_touched() -> bool:
    """Whether the player has touched the page.

    Until then a browser refuses to vibrate, and holds sounds back to play them all at once.
    """
    activation = getattr(js.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)


def _strike(context: JsObject) -> JsObject:
    length, noise = round(context.sampleRate * _STRIKE_SECONDS), random.Random(0)
    samples = [noise.uniform(-0.4, 1) * (1 - at / length) ** 3 for at in range(length)]
    buffer = context.createBuffer(1, length, context.sampleRate)
    buffer.getChannelData(0).set(to_js(samples))
    return buffer
