// Fitting the network by Adam, and making the search's integers from its parameters.
//
// A column's row is the sum of three parts, so that rare columns learn from common ones: one for
// its top men on its square, one for its counts on its square, and one for its kind anywhere.
#pragma once
#include "lines.h"

enum { PARTS = 3, FIRST_SHAPE = 16 * SQUARES, FIRST_KIND = FIRST_SHAPE + 64 * SQUARES };
enum { FIRST_COUNT = FIRST_KIND + KINDS, PART_ROWS = FIRST_COUNT + ROWS - FIRST_COUNT_ROW };
enum { BATCH = 8192 };

// Python sees this as one array of floats, which weights.py divides in the same way.
typedef struct {
    float parts[PART_ROWS][WIDTH];
    float narrow[HEADS][NARROW][HALF], biases[HEADS][NARROW], outputs[HEADS][NARROW];
} Parameters;

static int parts_of(int row, int parts[PARTS]) {
    if (row >= FIRST_COUNT_ROW) return parts[0] = FIRST_COUNT + row - FIRST_COUNT_ROW, 1;
    int kind = row / SQUARES - 1, square = row % SQUARES, commander = kind & 3;
    int guards = kind / 32 % 5, prisoners = kind / 160;
    // What a capture would uncover: nothing, a guard, a soldier prisoner or an officer prisoner.
    int beneath = guards ? 1 : prisoners ? 2 + (kind >> 3 & 1) : 0;
    parts[0] = (4 * beneath + commander) * SQUARES + square;
    parts[1] = FIRST_KIND + kind;
    if (!beneath) return 2;
    parts[2] = FIRST_SHAPE +
               (16 * commander + 4 * smaller(guards, 3) + smaller(prisoners, 3)) * SQUARES + square;
    return 3;
}

static void sum_parts(const Parameters* parameters, int row, float* restrict sum) {
    int parts[PARTS], count = parts_of(row, parts);
    memcpy(sum, parameters->parts[parts[0]], sizeof parameters->parts[0]);
    for (int part = 1; part < count; part++)
        for (int at = 0; at < WIDTH; at++) sum[at] += parameters->parts[parts[part]][at];
}

static void quantise(const Parameters* parameters) {
    for (int row = SQUARES; row < ROWS; row++) {
        float sum[WIDTH];
        sum_parts(parameters, row, sum);
        for (int at = 0; at < WIDTH; at++) network.rows[row][at] = rintf(sum[at] * WIDE_UNIT);
    }
    for (int head = 0; head < HEADS; head++)
        for (int unit = 0; unit < NARROW; unit++) {
            for (int at = 0; at < HALF; at++)
                network.narrow[head][unit][at] =
                    rintf(parameters->narrow[head][unit][at] * NARROW_UNIT);
            network.biases[head][unit] =
                rintf(parameters->biases[head][unit] * WIDE_UNIT * NARROW_UNIT);
            network.outputs[head][unit] = rintf(parameters->outputs[head][unit] * OUTPUT_UNIT);
        }
    memset(&focus, 0, sizeof focus);
}

static Parameters gradient, momentum, variance;
static bool is_touched[PART_ROWS];

// The rows that a batch has met so far, each with its sum of parts and its gradient.
static struct {
    float sums[ROWS][WIDTH], slopes[ROWS][WIDTH];
    int rows[ROWS], count;
    int places[ROWS];  // By row: one more than its index above, or 0.
} met __attribute__((aligned(64)));

static inline int place_of(const Parameters* parameters, int row) {
    if (!met.places[row]) {
        sum_parts(parameters, row, met.sums[met.count]);
        memset(met.slopes[met.count], 0, sizeof met.slopes[0]);
        met.rows[met.count++] = row;
        met.places[row] = met.count;
    }
    return met.places[row] - 1;
}

// Lists the rows of a sample, or half the time of its mirror image, and finds its head.
static int sample_rows(const Sample* sample, int* rows, int* head) {
    Position position = {.turn = sample->packed[25]};
    bool is_mirrored = chance() < 0.5;
    int count = COUNTS, at = 0;
    EACH (square, BOARD) {
        int seen = is_mirrored ? square + 3 - 2 * square % 9 : square;
        put(&position, seen, sample->packed[at++]);
        if (position.kinds[seen]) rows[count++] = position.kinds[seen] * SQUARES + seen;
    }
    count_rows(&position, rows);
    *head = head_of(&position);
    return count;
}

// Adds one sample to the gradient, and returns its squared error.
static float backpropagate(const Parameters* parameters, const Sample* sample) {
    int places[COUNTS + 25], head, count = sample_rows(sample, places, &head);
    for (int row = 0; row < count; row++) places[row] = place_of(parameters, places[row]);
    float wide[WIDTH] = {0}, slopes[WIDTH] = {0}, factors[HALF], layer[HALF];
    float units[NARROW], output = 0;
    for (int row = 0; row < count; row++)
        for (int at = 0; at < WIDTH; at++) wide[at] += met.sums[places[row]][at];
    for (int at = 0; at < HALF; at++) {
        float gate = wide[HALF + at];
        factors[at] = gate < -1 ? 0 : gate > 1 ? 2 : gate + 1;
        wide[at] = wide[at] > 0 ? wide[at] : 0;
        layer[at] = wide[at] * factors[at];
    }
    for (int first = 0; first < NARROW; first += 8) {
        float sums[8] = {0};
        for (int at = 0; at < HALF; at++) {
#pragma GCC unroll 8
            for (int unit = 0; unit < 8; unit++)
                sums[unit] += layer[at] * parameters->narrow[head][first + unit][at];
        }
        for (int unit = first; unit < first + 8; unit++) {
            float sum = sums[unit - first] + parameters->biases[head][unit];
            units[unit] = unit && sum < 0 ? 0 : sum;
            output += units[unit] * parameters->outputs[head][unit];
        }
    }

    float error = output - sqrt(sample->size + 1), slope = error > 1 ? 1 : error < -1 ? -1 : error;
    for (int unit = 0; unit < NARROW; unit++) {
        if (unit && units[unit] == 0) continue;
        float unit_slope = slope * parameters->outputs[head][unit];
        gradient.outputs[head][unit] += slope * units[unit];
        gradient.biases[head][unit] += unit_slope;
        for (int at = 0; at < HALF; at++) {
            gradient.narrow[head][unit][at] += unit_slope * layer[at];
            slopes[at] += unit_slope * parameters->narrow[head][unit][at];
        }
    }
    for (int at = 0; at < HALF; at++) {
        slopes[HALF + at] = fabsf(wide[HALF + at]) < 1 ? slopes[at] * wide[at] : 0;
        slopes[at] = wide[at] > 0 ? slopes[at] * factors[at] : 0;
    }
    for (int row = 0; row < count; row++)
        for (int at = 0; at < WIDTH; at++) met.slopes[places[row]][at] += slopes[at];
    return error * error;
}

// One step of Adam for a stretch of the parameters. It leaves their gradient at zero.
static void descend(Parameters* parameters, size_t first, size_t count, float rate) {
    float* restrict values = (float*)parameters + first, * restrict slopes =
                                                             (float*)&gradient + first;
    float* restrict means = (float*)&momentum + first, * restrict squares =
                                                           (float*)&variance + first;
    for (size_t at = 0; at < count; at++) {
        float slope = slopes[at] + 1e-9f;  // This keeps clear of subnormal numbers, which are slow.
        means[at] = 0.9f * means[at] + 0.1f * slope;
        squares[at] = 0.995f * squares[at] + 0.005f * slope * slope;
        values[at] -= rate * (means[at] / (sqrtf(squares[at]) + 0.02f) + 0.02f * values[at]);
        slopes[at] = 0;
    }
}

// Learns from one batch of samples drawn at random, and returns its mean squared error.
static double fit_batch(Parameters* parameters, const Sample* samples, int64_t count, float rate) {
    const Sample* batch[BATCH + 4];
    for (int at = 0; at < BATCH + 4; at++) batch[at] = &samples[(int64_t)(chance() * count)];
    double error = 0;
    for (int at = 0; at < BATCH; at++) {
        for (size_t byte = 0; byte < sizeof(Sample) + 63; byte += 64)
            __builtin_prefetch((char*)batch[at + 4] + byte);
        error += backpropagate(parameters, batch[at]);
    }
    for (int place = 0; place < met.count; place++) {
        int parts[PARTS], part_count = parts_of(met.rows[place], parts);
        for (int part = 0; part < part_count; part++) {
            for (int at = 0; at < WIDTH; at++)
                gradient.parts[parts[part]][at] += met.slopes[place][at];
            is_touched[parts[part]] = true;
        }
        met.places[met.rows[place]] = 0;
    }
    met.count = 0;
    for (int row = 0; row < PART_ROWS; row++)
        if (is_touched[row]) descend(parameters, row * WIDTH, WIDTH, rate), is_touched[row] = false;
    size_t wide = PART_ROWS * WIDTH;
    descend(parameters, wide, sizeof(Parameters) / sizeof(float) - wide, rate / 2);
    return error / BATCH;
}
