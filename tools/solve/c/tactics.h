// What the network is told of a position's tactics, since it is poor at seeing them for itself.
#pragma once
#include "board.h"

typedef struct {
    int steps, exposed;
    uint32_t sacrifices[4];  // By direction, the squares where a step ends that allows a capture.
} Mobility;

static inline Mobility mobility(const Position* position, int side) {
    uint32_t empty = BOARD & ~occupied(position), attacked[4], in_danger = 0, shields = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        attacked[direction] = shifted(facing(position, !side, direction), direction);
        in_danger |= attacked[direction] & shifted(empty, 3 - direction);
        shields |= shifted(attacked[direction] & position->sides[side], direction);
    }
    Mobility found = {0};
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        uint32_t targets = shifted(facing(position, side, direction), direction) & empty;
        uint32_t unshielding = shifted(shields, direction);
        found.sacrifices[direction] = targets & (in_danger | attacked[3 - direction] | unshielding);
        found.steps += __builtin_popcount(targets);
        found.exposed += __builtin_popcount(found.sacrifices[direction]);
    }
    return found;
}

// The material of a position. Each lead is the winner's count less the loser's.
typedef struct {
    int16_t score;  // The leads, weighed roughly.
    int8_t men, officers, columns[2], turn, plies;
} Tally;

static inline Tally tally(const Position* position, int plies) {
    int winners = __builtin_popcount(position->sides[WINNER]);
    int losers = __builtin_popcount(position->sides[LOSER]);
    int officers = __builtin_popcount(position->sides[WINNER] & position->officers) -
                   __builtin_popcount(position->sides[LOSER] & position->officers);
    int score = 3 * position->lead + 2 * officers + winners - 2 * losers;
    return (Tally){score, position->lead, officers, {winners, losers}, position->turn, plies};
}

static inline bool is_better(Tally a, Tally b, int side) {
    return side == WINNER ? a.score > b.score : a.score < b.score;
}

// Plays out the pending captures, each side for the most material. It changes the position.
static Tally after_exchange(Position* position, int plies) {
    enum { MOST_PLIES = 10 };
    Move moves[MOST_MOVES];
    int count;
    while ((count = plies < MOST_PLIES ? list_captures(position, moves) : 0) == 1)
        play(position, moves[0]), plies++;
    Tally best = tally(position, plies);
    for (int at = 0; at < count; at++) {
        Position next = *position;
        play(&next, moves[at]);
        Tally found = after_exchange(&next, plies + 1);
        if (!at || is_better(found, best, position->turn)) best = found;
    }
    return best;
}

// What comes of the best sacrifice of the side to move. With none, it is the tally as it stands.
static inline Tally after_sacrifice(const Position* position, const Mobility* mobility) {
    Tally best = tally(position, 0);
    for (int direction = 0; direction < 4; direction++)
        EACH (target, mobility->sacrifices[direction]) {
            Position next = *position;
            play(&next, (Move){target - STRIDE[direction], 0, direction});
            Tally found = after_exchange(&next, 1);
            if (!best.plies || is_better(found, best, position->turn)) best = found;
        }
    return best;
}
