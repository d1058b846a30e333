// The network that estimates the size of the winner's proof, where no capture is pending.
//
// Each column, and each of three counts, adds a row of weights to a wide layer. The side to move
// has its own narrow layer above that. All sums are of integers, so every machine searches alike.
#pragma once
#include <string.h>

#include "board.h"

enum { WIDTH = 256, NARROW = 16 };
enum { FIRST_COUNT_ROW = KINDS * SQUARES, COUNTS = 3, ROWS = FIRST_COUNT_ROW + COUNTS * 2 * 128 };
enum { WIDE_UNIT = 256, NARROW_UNIT = 1024, OUTPUT_UNIT = 1024 };  // The integer for 1.0.
enum { NAT = 64 };  // Sizes and costs are logarithms, and this is a factor of e.
enum { LARGEST_ESTIMATE = 100 * NAT };

static struct {
    int16_t rows[ROWS][WIDTH];
    int16_t narrow[2][NARROW][WIDTH];  // The first of these goes to the output as it is.
    int32_t biases[2][NARROW], outputs[2][NARROW];
} network __attribute__((aligned(64)));

// The wide layer of one position. Those near it are evaluated by what differs.
static struct {
    int16_t layer[WIDTH];
    uint16_t kinds[SQUARES];
} focus __attribute__((aligned(64)));

typedef struct {
    int steps, exposed;  // An exposed step ends where it can be captured.
} Mobility;

static inline Mobility mobility(const Position *position, int side) {
    uint32_t empty = BOARD & ~occupied(position), attacked[4], in_danger = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        attacked[direction] = shifted(facing(position, !side, direction), direction);
        in_danger |= attacked[direction] & shifted(empty, 3 - direction);
    }
    Mobility found = {0, 0};
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        uint32_t targets = shifted(facing(position, side, direction), direction) & empty;
        found.steps += __builtin_popcount(targets);
        found.exposed += __builtin_popcount(targets & (in_danger | attacked[3 - direction]));
    }
    return found;
}

// Finds the rows for each side's steps, and for the loser's columns with any threat to capture.
// Returns whether the side to move has a step.
static inline bool count_rows(const Position *position, int rows[COUNTS]) {
    Mobility winner = mobility(position, WINNER), loser = mobility(position, LOSER);
    int columns = __builtin_popcount(position->sides[LOSER]);
    int officers = __builtin_popcount(position->sides[LOSER] & position->officers);
    int threat = capturers(position, !position->turn) != 0;
    int counts[COUNTS] = {
        8 * smaller(loser.steps - loser.exposed, 15) + smaller(loser.exposed, 7),
        8 * smaller(winner.steps - winner.exposed, 15) + smaller(winner.exposed, 7),
        8 * smaller(columns, 15) + 2 * smaller(officers, 3) + threat,
    };
    for (int at = 0; at < COUNTS; at++)
        rows[at] = FIRST_COUNT_ROW + 128 * (2 * at + position->turn) + counts[at];
    return (position->turn == WINNER ? winner : loser).steps;
}

static inline const int16_t *row_of(int kind, int square) {
    return network.rows[kind ? kind * SQUARES + square : 0];  // Row 0 is all zeros.
}

static inline void add_differences(int16_t *restrict layer, const Position *position) {
    uint32_t differing = 0;
    for (int square = 0; square < SQUARES; square++)
        differing |= (uint32_t)(position->kinds[square] != focus.kinds[square]) << square;
    EACH(square, differing) {
        const int16_t *now = row_of(position->kinds[square], square);
        const int16_t *before = row_of(focus.kinds[square], square);
        for (int at = 0; at < WIDTH; at++) layer[at] += now[at] - before[at];
    }
}

static inline void focus_on(const Position *position) {
    add_differences(focus.layer, position);
    memcpy(focus.kinds, position->kinds, sizeof focus.kinds);
}

// The logarithm of the proof's size. The network gives its square root, so that training is not
// ruled by the large errors of positions that are far from won.
static inline int estimate(const Position *position, const int counts[COUNTS]) {
    int16_t layer[WIDTH] __attribute__((aligned(64)));
    const int16_t *a = network.rows[counts[0]], *b = network.rows[counts[1]];
    const int16_t *c = network.rows[counts[2]];
    for (int at = 0; at < WIDTH; at++) layer[at] = focus.layer[at] + a[at] + b[at] + c[at];
    add_differences(layer, position);
    for (int at = 0; at < WIDTH; at++) layer[at] = layer[at] > 0 ? layer[at] : 0;

    int64_t output = 0;
    for (int first = 0; first < NARROW; first += 8) {
        int32_t sums[8] = {0};
        for (int at = 0; at < WIDTH; at++) {
#pragma GCC unroll 8
            for (int unit = 0; unit < 8; unit++)
                sums[unit] += layer[at] * network.narrow[position->turn][first + unit][at];
        }
        for (int unit = first; unit < first + 8; unit++) {
            int32_t sum = sums[unit - first] + network.biases[position->turn][unit];
            output +=
                (int64_t)(unit ? larger(sum, 0) : sum) * network.outputs[position->turn][unit];
        }
    }
    int root = larger(smaller(output / (WIDE_UNIT * NARROW_UNIT), 11 * OUTPUT_UNIT), OUTPUT_UNIT);
    return smaller(root * root / (OUTPUT_UNIT * OUTPUT_UNIT / NAT) - NAT, LARGEST_ESTIMATE);
}
