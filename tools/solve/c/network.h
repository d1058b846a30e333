// The network that estimates the size of the winner's proof, where no capture is pending.
//
// Each column, and each of five counts, adds a row of weights to a wide layer, whose second half
// scales its first. Above that is one of several narrow layers, or heads, chosen by the side to
// move and the loser's columns. All sums are of integers, so every machine searches alike.
#pragma once
#include <string.h>

#include "tactics.h"

enum { HALF = 256, WIDTH = 2 * HALF, NARROW = 16, HEADS = 8 };
enum { FIRST_COUNT_ROW = KINDS * SQUARES, COUNTS = 5, ROWS = FIRST_COUNT_ROW + COUNTS * 2 * 128 };
enum { WIDE_UNIT = 256, NARROW_UNIT = 1024, OUTPUT_UNIT = 1024 };  // The integer for 1.0.
enum { NAT = 64 };  // Sizes and costs are logarithms, and this is a factor of e.
enum { LARGEST_ESTIMATE = 100 * NAT };

static struct {
    int16_t rows[ROWS][WIDTH];
    int16_t narrow[HEADS][NARROW][HALF];  // The first of these goes to the output as it is.
    int32_t biases[HEADS][NARROW], outputs[HEADS][NARROW];
} network __attribute__((aligned(64)));

// The wide layer of one position. Those near it are evaluated by what differs.
static struct {
    int16_t layer[WIDTH];
    uint16_t kinds[SQUARES];
} focus __attribute__((aligned(64)));

// A change as a number from 0, where one beyond `least` or `most` counts as that.
static inline int step_of(int change, int least, int most) {
    return smaller(larger(change, least), most) - least;
}

static inline bool has_step(const Position* position) {
    uint32_t targets = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++)
        targets |= shifted(facing(position, position->turn, direction), direction);
    return targets & ~occupied(position);
}

// Finds a row for each side's steps, one for the loser's columns with any threat to capture, and
// two for what the best sacrifice would change.
static inline void count_rows(const Position* position, int rows[COUNTS]) {
    Mobility winner = mobility(position, WINNER), loser = mobility(position, LOSER);
    int officers = __builtin_popcount(position->sides[LOSER] & position->officers);
    int threat = capturers(position, !position->turn) != 0, sign = 1 - 2 * position->turn;
    Tally now = tally(position, 0);
    Tally then = after_sacrifice(position, position->turn == WINNER ? &winner : &loser);
    int counts[COUNTS] = {
        8 * smaller(loser.steps - loser.exposed, 15) + smaller(loser.exposed, 7),
        8 * smaller(winner.steps - winner.exposed, 15) + smaller(winner.exposed, 7),
        8 * smaller(now.columns[LOSER], 15) + 2 * smaller(officers, 3) + threat,
        10 * step_of(sign * (then.men - now.men), -3, 8) +
            2 * step_of(then.columns[LOSER] - now.columns[LOSER], -2, 2) + then.turn,
        25 * step_of(then.plies - 1, -1, 3) + 5 * step_of(then.officers - now.officers, -2, 2) +
            step_of(then.columns[WINNER] - now.columns[WINNER], -2, 2),
    };
    for (int at = 0; at < COUNTS; at++)
        rows[at] = FIRST_COUNT_ROW + 128 * (2 * at + position->turn) + counts[at];
}

static inline int head_of(const Position* position) {
    int columns = __builtin_popcount(position->sides[LOSER]);
    return 2 * smaller((columns - 1) / 2, HEADS / 2 - 1) + position->turn;
}

static inline const int16_t* row_of(int kind, int square) {
    return network.rows[kind ? kind * SQUARES + square : 0];  // Row 0 is all zeros.
}

static inline void add_differences(int16_t* restrict layer, const Position* position) {
    uint32_t differing = 0;
    for (int square = 0; square < SQUARES; square++)
        differing |= (uint32_t)(position->kinds[square] != focus.kinds[square]) << square;
    EACH (square, differing) {
        const int16_t* now = row_of(position->kinds[square], square);
        const int16_t* before = row_of(focus.kinds[square], square);
        for (int at = 0; at < WIDTH; at++) layer[at] += now[at] - before[at];
    }
}

static inline void focus_on(const Position* position) {
    add_differences(focus.layer, position);
    memcpy(focus.kinds, position->kinds, sizeof focus.kinds);
}

static inline int16_t clamped(int16_t value, int16_t least, int16_t most) {
    value = value < most ? value : most;
    return value > least ? value : least;
}

// Leaves in each unit of the first half its value, if that is positive, times a factor from 0 to 2.
// The factor is 1 more than the unit's gate in the second half.
static inline void apply_gates(int16_t* layer) {
    int16_t* gates = layer + HALF;
    for (int at = 0; at < HALF; at++) {
        layer[at] = 2 * clamped(layer[at], 0, INT16_MAX / 2);
        gates[at] = 64 * (clamped(gates[at], -WIDE_UNIT, WIDE_UNIT - 1) + WIDE_UNIT);
    }
    // In this form, and in a loop of its own, the compiler makes it one instruction for 16 units.
    for (int at = 0; at < HALF; at++) layer[at] = ((layer[at] * gates[at] >> 14) + 1) >> 1;
}

// The logarithm of the proof's size. The network gives its square root, so that training is not
// ruled by the large errors of positions that are far from won.
static inline int estimate(const Position* position) {
    int counts[COUNTS];
    count_rows(position, counts);
    int16_t layer[WIDTH] __attribute__((aligned(64)));
    for (int at = 0; at < WIDTH; at++) {
        int16_t sum = focus.layer[at];
#pragma GCC unroll 8
        for (int count = 0; count < COUNTS; count++) sum += network.rows[counts[count]][at];
        layer[at] = sum;
    }
    add_differences(layer, position);
    apply_gates(layer);

    int head = head_of(position);
    int64_t output = 0;
    for (int first = 0; first < NARROW; first += 8) {
        int32_t sums[8] = {0};
        for (int at = 0; at < HALF; at++) {
#pragma GCC unroll 8
            for (int unit = 0; unit < 8; unit++)
                sums[unit] += layer[at] * network.narrow[head][first + unit][at];
        }
        for (int unit = first; unit < first + 8; unit++) {
            int32_t sum = sums[unit - first] + network.biases[head][unit];
            output += (int64_t)(unit ? larger(sum, 0) : sum) * network.outputs[head][unit];
        }
    }
    int root = larger(smaller(output / (WIDE_UNIT * NARROW_UNIT), 11 * OUTPUT_UNIT), OUTPUT_UNIT);
    return smaller(root * root / (OUTPUT_UNIT * OUTPUT_UNIT / NAT) - NAT, LARGEST_ESTIMATE);
}
