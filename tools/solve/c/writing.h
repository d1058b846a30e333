// Writing a proof out of the graph, as the lines of a proof file.
#pragma once
#include <stdio.h>

#include "search.h"

// Where a proof goes. `is_turned` says that the winner is Black, so the board is upside down.
typedef struct {
    FILE *file;
    bool is_turned;
} Writer;

static char *write_square(char *text, const Writer *writer, int square) {
    int twice = 2 * (writer->is_turned ? 30 - square : square);
    *text++ = 'a' + twice % 9;
    *text++ = '1' + twice / 9;
    return text;
}

static void write_line(const Writer *writer, const Position *position, Move move) {
    char line[128], *text = line;
    for (int rank = 6; rank >= 0; rank--)
        for (int file = rank % 2; file < 7; file += 2) {
            int square = (file + 9 * rank) / 2;
            Column column = position->columns[writer->is_turned ? 30 - square : square];
            for (; column != EMPTY; column >>= 2)
                *text++ = "wbWB"[(column & 3) ^ writer->is_turned];
            *text++ = file < 5 ? ',' : rank ? '/' : ' ';
        }
    *text++ = "wb"[writer->is_turned];
    *text++ = ' ';
    int square = move.origin;
    text = write_square(text, writer, square);
    for (int jump = 0; jump < larger(move.jumps, 1); jump++) {
        square += STRIDE[move.directions >> 2 * jump & 3] * (move.jumps ? 2 : 1);
        *text++ = move.jumps ? 'x' : '-';
        text = write_square(text, writer, square);
    }
    *text++ = '\n';
    fwrite(line, 1, text - line, writer->file);
}

// Writes the winner's choices below a won position, each once. Returns false if memory runs out.
static bool write_proof(const Writer *writer, const Position *position) {
    if (graph.node_count + 1 >= graph.slot_mask - graph.slot_mask / 16) return false;
    // A position that `guess` won has no node yet, or has one that a later search left unfinished.
    Node *node = &graph.nodes[node_for(position, (Value){0, 0})];
    if (node->is_written) return true;
    node->is_written = true;
    Move moves[MOST_MOVES];
    int count = list_moves(position, moves);
    for (int at = 0; at < count; at++) {
        Position next = *position;
        play(&next, moves[at]);
        if (position->turn == LOSER) {
            if (!write_proof(writer, &next)) return false;
        } else if (node->value.cost == WON ? at == node->best : guess(&next, 0).cost == WON) {
            if (count > 1) write_line(writer, position, moves[at]);
            return write_proof(writer, &next);
        }
    }
    return true;
}
