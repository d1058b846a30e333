"""Quiet sounds, made from sine waves so that there is nothing to download."""

import js

from lasca.browser.ffi import JsObject

# Each tone's delay in seconds, pitch in hertz, length in seconds and loudness.
_SOUNDS: dict[str, list[tuple[float, float, float, float]]] = {
    "step": [(0, 210, 0.07, 0.22), (0, 640, 0.025, 0.07)],
    "capture": [(0, 330, 0.05, 0.16), (0.06, 170, 0.1, 0.26), (0.06, 720, 0.03, 0.07)],
    "promotion": [(0, 660, 0.25, 0.07), (0.09, 990, 0.35, 0.06)],
    "low time": [(0, 880, 0.1, 0.08), (0.16, 880, 0.1, 0.08)],
    "end": [(0, 392, 0.5, 0.08), (0.13, 494, 0.5, 0.07), (0.26, 587, 0.7, 0.07)],
}


class Speaker:
    def __init__(self) -> None:
        self._context: JsObject = None

    def play(self, name: str) -> None:
        # Until the page has been touched, a browser would hold sounds back and then play them all.
        activation = getattr(js.navigator, "userActivation", None)
        if not hasattr(js, "AudioContext") or (activation and not activation.hasBeenActive):
            return
        context = self._context = self._context or js.AudioContext.new()
        if context.state != "running":
            context.resume()
        for delay, pitch, length, loudness in _SOUNDS[name]:
            start = context.currentTime + delay
            tone, volume = context.createOscillator(), context.createGain()
            tone.frequency.value = pitch
            volume.gain.setValueAtTime(0, start)
            volume.gain.linearRampToValueAtTime(loudness, start + 0.004)
            volume.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(volume).connect(context.destination)
            tone.start(start)
            tone.stop(start + length)
