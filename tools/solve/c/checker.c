// Checks a proof file on standard input, as `lasca prove --check` does, but much faster.
//
// It shares no code with the prover, and it compares whole positions, never hashes of them.
// If the proof holds it prints four numbers: the positions, the longest line, the longest quiet
// run, and the longest quiet run from the start. Otherwise it says why not, and fails.
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEN = 22, QUIET_PLIES_TO_DRAW = 100 };

// A square is 7 * rank + file, halved. Each column is a string of w, b, W and B, commander first.
typedef struct {
    char columns[25][MEN + 2], turn;
} Board;

typedef struct {
    unsigned __int128 position;  // 0 marks a free place in the table.
    uint64_t move;  // The winner's, with five bits for each square of its path.
    int32_t line;  // The longest line from here.
    int16_t run;  // The longest quiet run from here.
    enum __attribute__((packed)) { UNSEEN, ON_THE_PATH, CHECKED } state;
} Entry;

static Entry *table;
static size_t capacity, used, checked;
static char winner;
static int longest_run;

static void refuse(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

// Three bits for each man, a zero bit to end each square, and the side to move: 93 bits at most.
static unsigned __int128 exactly(const Board *board) {
    unsigned __int128 bits = 2 | (board->turn == 'b');
    for (int square = 0; square < 25; square++, bits <<= 1)
        for (const char *man = board->columns[square]; *man; man++)
            bits = bits << 3 | 4 | (*man < 'a') << 1 | ((*man | 32) == 'b');
    return bits;
}

static Entry *place_for(unsigned __int128 position) {
    uint64_t hash = ((uint64_t)position ^ (uint64_t)(position >> 48) * 0xff51afd7ed558ccdu);
    size_t at = ((hash ^ hash >> 31) * 0xc4ceb9fe1a85ec53u >> 24) % capacity;
    while (table[at].position && table[at].position != position) at = (at + 1) % capacity;
    return &table[at];
}

// A position's entry. The pointer is good only until the next call.
static Entry *entry_for(unsigned __int128 position) {
    if (4 * used >= 3 * capacity) {
        Entry *old = table;
        size_t old_capacity = capacity;
        if (!(table = calloc(capacity = 2 * capacity + 1024, sizeof *table)))
            refuse("Out of memory.");
        for (size_t at = 0; at < old_capacity; at++)
            if (old[at].position) *place_for(old[at].position) = old[at];
        free(old);
    }
    Entry *entry = place_for(position);
    used += !entry->position;
    entry->position = position;
    return entry;
}

static bool is_officer(const char *column) { return *column == 'W' || *column == 'B'; }
static char owner(const char *column) { return *column ? *column | 32 : 0; }
static int square_at(int file, int rank) { return (7 * rank + file) / 2; }
static bool is_on_board(int file, int rank) {
    return file >= 0 && file < 7 && rank >= 0 && rank < 7;
}

// The walk through one position's moves.
typedef struct {
    uint64_t wanted;  // The only move to follow, or 0 for all.
    int moves, followed, line, run;
} Visit;

static Entry check(const Board *board);

// Ends a move whose column has arrived, and checks the position after it.
static void arrive(const Board *moved, int square, uint64_t path, bool is_quiet, Visit *visit) {
    visit->moves++;
    if (visit->wanted && visit->wanted != path) return;
    if (moved->turn == winner && visit->followed) refuse("The proof has no move for a position.");
    Board next = *moved;
    char *commander = next.columns[square];
    if (*commander == 'w' ? square > 20 : *commander == 'b' && square < 4)
        *commander = toupper(*commander);
    next.turn = next.turn == 'w' ? 'b' : 'w';
    Entry after = check(&next);
    visit->followed++;
    if (after.line >= visit->line) visit->line = after.line + 1;
    if (is_quiet && after.run >= visit->run) visit->run = after.run + 1;
}

// Tries each step or jump of a column. `jumped` has a bit for each square jumped in this move.
static bool go_on(const Board *board, int square, bool jumping, uint32_t jumped, uint64_t path,
                  Visit *visit) {
    const char *column = board->columns[square];
    int file = 2 * square % 7, rank = 2 * square / 7, reach = jumping ? 2 : 1;
    bool went = false;
    for (int up = -1; up <= 1; up += 2)
        for (int right = -1; right <= 1; right += 2) {
            if (!is_officer(column) && up != (*column == 'w' ? 1 : -1)) continue;
            if (!is_on_board(file + reach * right, rank + reach * up)) continue;
            int over = square_at(file + right, rank + up);
            int target = square_at(file + reach * right, rank + reach * up);
            const char *victim = board->columns[over];
            if (*board->columns[target]) continue;
            if (jumping && (!*victim || owner(victim) == board->turn || jumped >> over & 1))
                continue;
            Board next = *board;
            memcpy(next.columns[target], column, sizeof next.columns[0]);
            *next.columns[square] = 0;
            if (jumping) {
                strncat(next.columns[target], victim, 1);
                strcpy(next.columns[over], victim + 1);
            }
            uint64_t longer = path << 5 | (target + 1);
            if (!jumping || !go_on(&next, target, true, jumped | 1u << over, longer, visit))
                arrive(&next, target, longer, !jumping && is_officer(column), visit);
            went = true;
        }
    return went;
}

static Entry check(const Board *board) {
    unsigned __int128 position = exactly(board);
    Entry *entry = entry_for(position);
    if (entry->state == CHECKED) return *entry;
    if (entry->state == ON_THE_PATH) refuse("The proof goes in a circle.");
    entry->state = ON_THE_PATH;

    Visit visit = {.wanted = board->turn == winner ? entry->move : 0};
    for (int jumping = 1; jumping >= 0 && !visit.moves; jumping--)
        for (int square = 0; square < 25; square++)
            if (owner(board->columns[square]) == board->turn)
                go_on(board, square, jumping, 0, square + 1, &visit);
    if (board->turn == winner && !visit.followed)
        refuse("The winner has no move, or not the one given.");
    if (visit.run >= QUIET_PLIES_TO_DRAW) refuse("A line is drawn by 100 quiet plies.");
    if (visit.run > longest_run) longest_run = visit.run;

    checked++;
    entry = entry_for(position);
    entry->state = CHECKED, entry->line = visit.line, entry->run = visit.run;
    return *entry;
}

// Reads a FEN with all its commas, and returns what follows it.
static const char *read_board(const char *text, Board *board) {
    *board = (Board){0};
    size_t men = 0;
    for (int rank = 6; rank >= 0; rank--)
        for (int file = rank % 2; file < 7; file += 2) {
            size_t height = strspn(text, "wbWB");
            if ((men += height) > MEN || text[height] != (file < 5 ? ',' : rank ? '/' : ' '))
                refuse("A line does not begin with a position.");
            memcpy(board->columns[square_at(file, rank)], text, height);
            text += height + 1;
        }
    if (*text != 'w' && *text != 'b') refuse("A position has no side to move.");
    board->turn = *text;
    return text + 1;
}

// Reads a move, which has a space before its first square and a sign before each other.
static uint64_t read_move(const char *text) {
    uint64_t path = 0;
    for (; *text && strchr(" -x", *text); text += 3) {
        if (!text[1] || !is_on_board(text[1] - 'a', text[2] - '1') || (text[1] + text[2]) % 2 ||
            path >> 59)
            refuse("A line does not end with a move.");
        path = path << 5 | (square_at(text[1] - 'a', text[2] - '1') + 1);
    }
    return path;
}

int main(void) {
    char line[256] = "";
    Board start, board;
    if (!fgets(line, sizeof line, stdin) ||
        (strncmp(line, "lasca-proof 1 white ", 20) && strncmp(line, "lasca-proof 1 black ", 20)))
        refuse("This is not a proof file.");
    winner = line[14];
    read_board(line + 20, &start);
    while (fgets(line, sizeof line, stdin)) {
        uint64_t move = read_move(read_board(line, &board));
        entry_for(exactly(&board))->move = move;
    }
    Entry root = check(&start);
    printf("%zu %d %d %d\n", checked, root.line, longest_run, root.run);
}
