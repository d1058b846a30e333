// Samples for the network, from lines such as a proof would hold.
//
// The winner plays the move with the smallest proof, and the loser each move about as often as its
// share of the proof. A position's target is what a short search says of it, corrected by how the
// searches later in the line turned out, as in TD(lambda).
#pragma once
#include "search.h"

typedef struct {
    uint64_t packed[26];
    double size;  // In nats.
} Sample;

static uint64_t seed = 1;

// A number from 0 up to 1.
static inline double chance(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 11) / 9007199254740992.0;
}

static const double LAMBDA = 0.8, EVENNESS = 0.7, STRAYING = 0.06, LARGEST_TARGET = 48;
enum { LONGEST_SAMPLED_LINE = 240, LONGEST_SAMPLED_RUN = 30 };

typedef struct {
    Position position;
    double size, expected,
        trace;  // `expected` is the size of the next position, as seen from here.
} Stop;

static int drawn_by_weight(const double* weights, int count) {
    double total = 0;
    for (int at = 0; at < count; at++) total += weights[at];
    total *= chance();
    int at = 0;
    while (at < count - 1 && (total -= weights[at]) > 0) at++;
    return at;
}

static Node* searched(const Position* position, int64_t nodes) {
    Node* node = &graph.nodes[node_for(position, (Value){0, 0})];
    search(position, node, LOST, graph.entered + nodes, 0, 0);
    return node;
}

static double nats(int size) { return fmin(size / (double)NAT, LARGEST_TARGET); }

static bool can_be_estimated(const Position* position) {
    return !capturers(position, position->turn) && has_step(position);
}

// Plays out the captures that the search would, and takes the position after them as a sample.
// The network mostly judges moves that are not the best, so it must learn those too.
static int sample_aside(Position position, int64_t nodes, Sample* sample) {
    Move moves[MOST_MOVES];
    for (int depth = 0, count;
         depth < LONGEST_EXCHANGE && (count = list_captures(&position, moves)); depth++) {
        double weights[count];
        for (int at = 0; at < count; at++) {
            Position next = position;
            play(&next, moves[at]);
            double size = count > 1 ? nats(guess(&next, 0).size) : 0;
            weights[at] = exp((position.turn == WINNER ? -size : size) / 2);
        }
        play(&position, moves[drawn_by_weight(weights, count)]);
    }
    if (!can_be_estimated(&position)) return 0;
    pack(&position, sample->packed);
    sample->size = nats(searched(&position, nodes)->value.size);
    return 1;
}

// Chooses a line's next move, and says how far what follows it may correct this stop.
static int choose_move(Stop* stop, const double* sizes, int count) {
    double weights[count], shares = 0, total = 0;
    int best = 0;
    for (int at = 0; at < count; at++) {
        if (sizes[at] < sizes[best]) best = at;
        weights[at] = exp(stop->position.turn == WINNER ? -sizes[at] / 4 : sizes[at] * EVENNESS);
        shares += exp(sizes[at]), total += weights[at];
    }
    int at = stop->position.turn == WINNER && chance() > STRAYING ? best
                                                                  : drawn_by_weight(weights, count);
    stop->expected = sizes[at];
    if (stop->position.turn == WINNER)
        stop->trace = at == best;
    else
        stop->trace = fmin(1, exp(sizes[at]) / shares / (weights[at] / total));
    if (count > 1) stop->trace *= LAMBDA;
    return at;
}

// Plays one line, and returns how many samples it gave: at most two for each ply.
static int sample_line(Position position, int64_t nodes, Sample* samples) {
    static Stop line[LONGEST_SAMPLED_LINE];
    int length = 0, taken = 0, run = 0;
    clear_graph();
    while (length < LONGEST_SAMPLED_LINE && run < LONGEST_SAMPLED_RUN && !is_full()) {
        Move moves[MOST_MOVES];
        int count = list_moves(&position, moves);
        Node* node = searched(&position, count > 1 ? nodes : 0);
        Stop* stop = &line[length++];
        *stop = (Stop){position, nats(node->value.size), 0, 0};
        if (!count || stop->size == LARGEST_TARGET) break;

        double sizes[count], weights[count];
        for (int at = 0; at < count; at++) {
            Value value = value_by(&graph.edges[node->first_edge + at], false);
            bool is_passed_over =
                position.turn == WINNER && node->value.cost == WON && at != node->best;
            sizes[at] = nats(value.size) + 4 * is_passed_over;
            weights[at] = exp(-sizes[at] / 8);
        }
        int at = choose_move(stop, sizes, count);
        if (position.turn == WINNER && count > 1) {
            weights[at] = 0;
            Position aside = position;
            play(&aside, moves[drawn_by_weight(weights, count)]);
            taken += sample_aside(aside, nodes / 2, &samples[taken]);
        }
        run = is_quiet(&position, moves[at]) ? run + 1 : 0;
        play(&position, moves[at]);
    }

    double target = 0;
    for (int at = length - 1; at >= 0; at--) {
        const Stop* stop = &line[at];
        double correction = at < length - 1 ? stop->trace * (target - stop->expected) : 0;
        target = fmin(fmax(stop->size + correction, 0), LARGEST_TARGET);
        if (!can_be_estimated(&stop->position)) continue;
        pack(&stop->position, samples[taken].packed);
        samples[taken++].size = target;
    }
    return taken;
}
