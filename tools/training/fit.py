"""Fitting the network by Adam. Only the rows that a batch touches are updated."""

import zlib

import numpy as np
from numba import njit
from tqdm import trange

from lasca.engine.chances import DECIDED, WIN
from lasca.engine.counting import counting_weights
from lasca.engine.features import ALL_ROWS, BIAS, OWN_STEP, ROWS, SHARED_STEP
from tools.native.board import Decorator, Record
from tools.native.machine import NEURONS, SHARED, compiled_features, compiled_mirrored, unpack
from tools.training.samples import LOGIT, MEN, NO_MAN, RAW, SAMPLE, read_column

_BATCH = 8192
_OUTLOOK_SHARE = 0.7  # The outlook's share of a target. The rest is the position's own score.
_DECAY = 0.2  # A row's own weights decay, so that they hold only what the shared rows cannot.
_ROUNDED_SHARE = 0.2  # The last part of a fit sees the weights as they will be stored.
_HALF = NEURONS // 2

f32 = np.float32
_GRAIN = np.where(np.arange(ALL_ROWS) < ROWS, OWN_STEP, SHARED_STEP).astype(f32) / LOGIT
fast: Decorator = njit(_nrt=False, error_model="numpy", fastmath=True)


def first_parameters(seed: int) -> np.ndarray:
    """The network that counts men, with a little noise to set its idle neurons apart."""
    parameters = unpack(counting_weights()) * _GRAIN[:, None]
    shared = parameters[ROWS + 1 :]
    shared += np.random.default_rng(seed).normal(0, 0.005, shared.shape)
    return parameters


def pack(parameters: np.ndarray) -> bytes:
    """The network as the engine reads it."""
    stored = np.rint(parameters / _GRAIN[:, None]).clip(-127, 127)
    compressor = zlib.compressobj(9, strategy=zlib.Z_RLE)
    return compressor.compress((stored + 128).astype(np.uint8).tobytes()) + compressor.flush()


def fit(
    parameters: np.ndarray, samples: np.ndarray, epochs: float, rate: float, seed: int
) -> float:
    """Improve the parameters in place. Gives the mean squared error of the last batches."""
    weights = np.zeros((ROWS, NEURONS), f32)
    gradient, momentum, spread = np.zeros((3, ALL_ROWS, NEURONS), f32)
    rows, layers = np.zeros((2, 3 * MEN + 1), np.uint64), np.zeros(2 * NEURONS, f32)
    touched, chance, errors = np.ones(ALL_ROWS, np.bool_), np.random.default_rng(seed), []
    steps = max(1, round(epochs * len(samples) / _BATCH))
    for step in trange(steps, desc="fitting", leave=False, disable=None):
        _combine(parameters, weights, touched, step > (1 - _ROUNDED_SHARE) * steps)
        touched[:] = False
        batch = samples.view(RAW).take(chance.integers(0, len(samples), _BATCH)).view(SAMPLE)
        errors.append(
            _backpropagate(weights.ravel(), gradient.ravel(), touched, batch, rows, layers)
        )
        now = rate * min(1, (step + 1) / 100) * (1.01 - step / steps)
        _descend(parameters, gradient, momentum, spread, touched, f32(now))
        if step % 64 == 0:
            momentum[np.abs(momentum) < 1e-12] = 0  # Subnormal numbers are very slow.
    return float(np.mean(errors[-50:]))


@fast
def _combine(
    parameters: np.ndarray, weights: np.ndarray, touched: np.ndarray, rounded: bool
) -> None:
    for row in range(ROWS):
        if touched[row]:
            weights[row] = 0
            for part in (row, SHARED[row, 0], SHARED[row, 1], SHARED[row, 2]):
                grain = _GRAIN[part]
                for at in range(NEURONS):
                    value = parameters[part, at]
                    weights[row, at] += np.rint(value / grain) * grain if rounded else value


@fast
def _list_rows(sample: Record, rows: np.ndarray, touched: np.ndarray) -> int:
    """Where each row of the board, and of its mirror image, starts among the weights."""
    rows[0, 0] = rows[1, 0] = BIAS
    touched[BIAS] = True
    count, man = 1, 0
    while man < MEN and sample.men[man] != NO_MAN:
        square, column, man = read_column(sample, man)
        direct, mirror = (
            compiled_features(square, column),
            compiled_features(compiled_mirrored(square), column),
        )
        for at in range(3 if direct[1] else 1):
            rows[0, count], rows[1, count] = direct[at] * NEURONS, mirror[at] * NEURONS
            touched[direct[at]] = touched[mirror[at]] = True
            count += 1
    return count


@fast
def _error_and_slope(sample: Record, logit: np.float32) -> tuple[float, np.float32]:
    searched = sample.score / LOGIT
    if abs(sample.score) > DECIDED:
        searched = np.sign(searched) * max(7, 12 - (WIN - abs(sample.score)) / 5)
    target = (1 - _OUTLOOK_SHARE) / (1 + np.exp(-searched)) + _OUTLOOK_SHARE * sample.outlook
    chances = 1 / (1 + np.exp(-logit))
    slope = 4 * (chances - target) * (chances * (1 - chances) + 0.03)
    # Chances are flat in a won game, and the engine must still see which way the end lies.
    if abs(searched) > 3:
        slope += 0.002 * max(-2, min(2, logit - searched))
    return (chances - target) ** 2, f32(slope)


@fast
def _backpropagate(
    weights: np.ndarray,
    gradient: np.ndarray,
    touched: np.ndarray,
    batch: np.ndarray,
    rows: np.ndarray,
    layers: np.ndarray,
) -> float:
    errors, zero = 0.0, f32(0)
    for sample in batch:
        count, logit = _list_rows(sample, rows, touched), zero
        layers[:] = 0
        for image in range(2):
            start = image * NEURONS
            for row in range(count):
                first = rows[image, row]
                for at in range(NEURONS):
                    layers[start + at] += weights[first + np.uint64(at)]
            for at in range(_HALF):
                logit += max(layers[start + at], zero) - max(layers[start + _HALF + at], zero)
        error, slope = _error_and_slope(sample, logit)
        errors += error
        for image in range(2):
            start = image * NEURONS
            for at in range(_HALF):
                layers[start + at] = slope if layers[start + at] > 0 else zero
                layers[start + _HALF + at] = -slope if layers[start + _HALF + at] > 0 else zero
            for row in range(count):
                first = rows[image, row]
                for at in range(NEURONS):
                    gradient[first + np.uint64(at)] += layers[start + at]
    return errors / len(batch)


@fast
def _descend(
    parameters: np.ndarray,
    gradient: np.ndarray,
    momentum: np.ndarray,
    spread: np.ndarray,
    touched: np.ndarray,
    rate: np.float32,
) -> None:
    # Shared rows come last, so each has its whole gradient by the time it is reached.
    for row in range(ALL_ROWS):
        if not touched[row]:
            continue
        if row < ROWS:
            for other in SHARED[row]:
                if other != ROWS:
                    touched[other] = True
                    for at in range(NEURONS):
                        gradient[other, at] += gradient[row, at]
        decay, most = f32(_DECAY if row < ROWS else 0), f32(127) * _GRAIN[row]
        for at in range(NEURONS):
            slope = gradient[row, at]
            momentum[row, at] = f32(0.9) * momentum[row, at] + f32(0.1) * slope
            spread[row, at] = f32(0.995) * spread[row, at] + f32(0.005) * slope * slope
            stride = momentum[row, at] / (np.sqrt(spread[row, at]) + f32(0.02))
            moved = parameters[row, at] - rate * (stride + decay * parameters[row, at])
            parameters[row, at] = max(-most, min(most, moved))  # It must fit in a byte.
            gradient[row, at] = 0
