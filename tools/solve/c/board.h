// Positions and moves, as the search needs them.
//
// The search always proves a win for the side that moves up the board, so Python turns the board
// round when Black is to win. A square is (file + 9 * rank) / 2. That leaves a gap after every
// second rank, so a step in any direction is a shift of a 32-bit set by 4 or 5.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { WINNER, LOSER };
enum { OFFICER = 2, EMPTY = 1, SQUARES = 32, MOST_MOVES = 256 };
#define BOARD 0x7bbddeefu
#define FAR_RANK(side) ((side) == WINNER ? 0x78000000u : 0xfu)
#define EACH(square, set)                                                             \
    for (uint32_t rest_ = (set), square; rest_ && (square = __builtin_ctz(rest_), 1); \
         rest_ &= rest_ - 1)

// A column has two bits a man, the commander lowest, under a stop bit. A man's low bit is its side.
typedef uint64_t Column;

typedef struct {
    Column columns[SQUARES];
    uint16_t kinds[SQUARES];  // What the network sees of each column, or 0 for none.
    uint32_t sides[2], officers;
    int16_t turn, lead;  // The lead is how many more free men the winner has than the loser.
} Position;

typedef struct {
    uint8_t origin, jumps;  // A step has no jumps.
    uint32_t directions;    // Two bits each, the first lowest.
} Move;

// The winner's soldiers use the first two directions, and the loser's the last two.
static const int STRIDE[4] = {4, 5, -5, -4};

static inline uint32_t shifted(uint32_t set, int direction) {
    return (direction < 2 ? set << STRIDE[direction] : set >> -STRIDE[direction]) & BOARD;
}

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }

// Sorts a column into one of KINDS classes. From the low end, the class holds the commander (4),
// the rank of the next man on its side (2), of the first prisoner (2) and of any deeper man on its
// side (2), the number of men on its side (5), and the number of prisoners (5).
enum { KINDS = 1 + 4 * 2 * 2 * 2 * 5 * 5 };
static inline int kind_of(Column column) {
    if (column == EMPTY) return 0;
    const uint64_t low_bits = 0x5555555555555555u;
    int height = (63 - __builtin_clzll(column)) / 2;
    uint64_t foes = (column & 1 ? ~column : column) & low_bits;
    int guards = __builtin_ctzll(foes | 1ull << 2 * height) / 2;
    uint64_t ranks = column >> 1 & low_bits & ((1ull << 2 * guards) - 1);
    int flags = (ranks >> 2 & 1) | (column >> 2 * guards & OFFICER) | (ranks >> 4 != 0) << 2;
    int counts = smaller(guards - 1, 4) + 5 * smaller(height - guards, 4);
    return 1 + (column & 3) + 4 * flags + 32 * counts;
}

// What a column of a kind adds to the winner's lead.
static inline int lead_of(int kind) {
    int men = kind ? 1 + (kind - 1) / 32 % 5 : 0;
    return kind & 1 ? men : -men;
}

// The same two in tables, for the kinds and for the columns of up to five men.
enum { SHORT_COLUMNS = 1 << 11 };
static uint16_t short_kinds[SHORT_COLUMNS];
static int8_t leads[KINDS];

__attribute__((constructor)) static void fill_tables(void) {
    for (int column = EMPTY; column < SHORT_COLUMNS; column++)
        short_kinds[column] = kind_of(column);
    for (int kind = 0; kind < KINDS; kind++) leads[kind] = lead_of(kind);
}

static inline void put(Position* position, int square, Column column) {
    uint32_t bit = 1u << square;
    int kind = column < SHORT_COLUMNS ? short_kinds[column] : kind_of(column);
    position->lead += leads[kind] - leads[position->kinds[square]];
    position->columns[square] = column;
    position->kinds[square] = kind;
    uint32_t taken = column == EMPTY ? 0 : bit, losers = taken & -(column & 1);
    position->sides[WINNER] = (position->sides[WINNER] & ~bit) | (taken ^ losers);
    position->sides[LOSER] = (position->sides[LOSER] & ~bit) | losers;
    position->officers = (position->officers & ~bit) | (column & OFFICER ? bit : 0);
}

// Makes a position from 25 columns, a1 first and g7 last, followed by the side to move.
static Position position_of(const uint64_t* packed) {
    Position position = {.turn = packed[25]};
    EACH (square, BOARD) put(&position, square, *packed++);
    return position;
}

static void pack(const Position* position, uint64_t* packed) {
    EACH (square, BOARD) *packed++ = position->columns[square];
    *packed = position->turn;
}

static inline uint32_t occupied(const Position* position) {
    return position->sides[WINNER] | position->sides[LOSER];
}

static inline uint64_t key_of(const Position* position) {
    uint64_t key = position->turn;
    EACH (square, occupied(position)) {
        uint64_t mixed = (position->columns[square] << 5 | square) * 0x9e3779b97f4a7c15u;
        mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93u;
        key += mixed ^ mixed >> 32;
    }
    return key;
}

// The columns of a side that may go in a direction.
static inline uint32_t facing(const Position* position, int side, int direction) {
    return position->sides[side] & (direction / 2 == side ? BOARD : position->officers);
}

// The columns of a side that have a capture.
static inline uint32_t capturers(const Position* position, int side) {
    uint32_t empty = BOARD & ~occupied(position), found = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        uint32_t victims = shifted(empty, 3 - direction) & position->sides[!side];
        found |= shifted(victims, 3 - direction) & facing(position, side, direction);
    }
    return found;
}

// Lists every way to finish a capture that has reached `at`. `allowed` has a bit a direction.
static int finish_capture(Move move, uint32_t at, uint32_t foes, uint32_t empty, int allowed,
                          Move* moves, int count) {
    int before = count;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        uint32_t victim = shifted(at, direction) & foes,
                 landing = shifted(victim, direction) & empty;
        if (!landing || !(allowed >> direction & 1)) continue;
        Move longer = {move.origin, move.jumps + 1, move.directions | direction << 2 * move.jumps};
        count = finish_capture(longer, landing, foes ^ victim, empty, allowed, moves, count);
    }
    if (count > before) return count;
    if (count == MOST_MOVES) abort();
    moves[count] = move;
    return count + 1;
}

static inline int list_captures(const Position* position, Move* moves) {
    int count = 0, side = position->turn;
    EACH (origin, capturers(position, side)) {
        uint32_t at = 1u << origin, empty = (BOARD & ~occupied(position)) | at;
        int allowed = position->officers & at ? 15 : 3 << 2 * side;
        count = finish_capture((Move){origin, 0, 0}, at, position->sides[!side], empty, allowed,
                               moves, count);
    }
    return count;
}

static inline int list_moves(const Position* position, Move* moves) {
    int count = list_captures(position, moves);
    if (count) return count;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; direction++) {
        uint32_t unblocked = shifted(BOARD & ~occupied(position), 3 - direction);
        EACH (origin, unblocked & facing(position, position->turn, direction))
            moves[count++] = (Move){origin, 0, direction};
    }
    return count;
}

// Whether a move counts towards the draw after 100 plies.
static inline bool is_quiet(const Position* position, Move move) {
    return !move.jumps && position->officers >> move.origin & 1;
}

static inline void play(Position* position, Move move) {
    int square = move.origin;
    Column column = position->columns[square];
    put(position, square, EMPTY);
    if (!move.jumps) square += STRIDE[move.directions];
    for (int jump = 0; jump < move.jumps; jump++) {
        int stride = STRIDE[move.directions >> 2 * jump & 3];
        Column victim = position->columns[square + stride];
        // Adding three more than the man at the stop bit also moves that bit up.
        column += (3 + (victim & 3)) << (63 - __builtin_clzll(column));
        put(position, square + stride, victim >> 2);
        square += 2 * stride;
    }
    put(position, square, FAR_RANK(position->turn) >> square & 1 ? column | OFFICER : column);
    position->turn ^= 1;
}
