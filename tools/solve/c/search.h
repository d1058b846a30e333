// A best-first search for the winner's cheapest proof.
//
// The search keeps a graph with one node for each position that it has expanded. A node's cost is
// the logarithm of what remains to be done: the winner takes the cheapest move, and the loser's
// moves add up. Nothing is ever disproved by a repetition, so no history can make a proof false.
#pragma once
#include <math.h>

#include "network.h"

enum { WON = -30000, LOST = 30000, HOPELESS = LOST - 1 };
enum { LONGEST_QUIET_RUN = 99, LONGEST_LINE = 400, LONGEST_EXCHANGE = 60 };
enum { MOST_REMOTE = 12 * NAT, LARGE_PROOF = 12 * NAT };
enum { GLANCE = 32 };  // The work of a few expansions.

// The search's adjustable numbers, which tuning.py explains. Costs are in units of NAT.
typedef struct {
    int32_t step_spread, capture_spread, ply_cost, repeat_cost, margin;
    int32_t patience, first_work, stint, doubt, echo;
    int32_t near, curiosity, wariness, short_stint;
} Tuning;

// `size` is the honest estimate of a proof's size. `cost` starts from it, but rises much faster as
// the loser's lines branch, which makes the search look at the winner's other moves.
typedef struct {
    int16_t cost, size;
} Value;

typedef struct {
    uint32_t node;  // 0 until the position is found in the graph, or expanded.
    Value guess;
} Edge;

typedef struct {
    uint32_t key;               // The half of it that the slot does not hold.
    uint32_t first_edge, work;  // Work is the number of positions entered from here.
    Value value;
    uint8_t best, quiet_run;  // Once it is won: the winner's move, and the proof's run from here.
    uint8_t route;  // Where that move starts and its first direction, as `route_of` gives them.
    bool is_open : 1, is_written : 1;  // On the line being searched; in the proof being written.
} Node;

// A place in the hash table. Half of the key is here, so that a search seldom reads a wrong node.
typedef struct {
    uint32_t node, check;
} Slot;

static Tuning tuning;
static struct {
    Node* nodes;
    Edge* edges;
    Slot* slots;
    uint32_t slot_mask, node_count, edge_count, most_nodes, most_edges;
    int64_t entered;  // Every position that the search has entered, counted each time.
} graph;

// Adding two logarithms: `bonus` says how far the sum exceeds the larger, by their difference.
enum { ADDER_RANGE = 1 << 13, ADDER_GRAIN = 4 };
typedef struct {
    int spread;
    int16_t bonus[ADDER_RANGE];
} Adder;
static Adder step_adder, capture_adder, size_adder;

static void prepare_adder(Adder* adder, double spread) {
    adder->spread = spread;
    for (int gap = 0; gap < ADDER_RANGE; gap++)
        adder->bonus[gap] = lround(spread * log1p(exp(-gap * ADDER_GRAIN / spread)));
}

static inline int add(const Adder* adder, int a, int b) {
    int high = larger(a, b), low = smaller(a, b);
    if (low == WON || high == LOST) return high;
    return smaller(high + adder->bonus[smaller((high - low) / ADDER_GRAIN, ADDER_RANGE - 1)],
                   HOPELESS);
}

static inline bool is_settled(int cost) { return cost == WON || cost == LOST; }

static inline int raised(int cost, int by) {
    return is_settled(cost) ? cost : smaller(cost + by, HOPELESS);
}

// The winner's choice between two values. A proved move is best, whatever its size.
static inline Value cheaper(Value a, Value b) {
    if (a.cost == WON || b.cost == WON)
        return a.cost == WON && (b.cost != WON || a.size <= b.size) ? a : b;
    return (Value){smaller(a.cost, b.cost), smaller(a.size, b.size)};
}

static inline Value both(const Adder* adder, Value a, Value b) {
    return (Value){add(adder, a.cost, b.cost), add(&size_adder, a.size, b.size)};
}

static inline Value with_no_move(int turn) {
    return turn == WINNER ? (Value){LOST, LARGEST_ESTIMATE} : (Value){WON, WON};
}

// Counts a position itself in the size of its proof.
static inline Value counted(Value value) {
    return (Value){value.cost, add(&size_adder, value.size, 0)};
}

// The network's value of a position, once every pending capture has been played out.
static Value guess(const Position* position, int depth) {
    graph.entered++;
    Move moves[MOST_MOVES];
    int count = list_captures(position, moves);
    Value value = with_no_move(position->turn);
    if (!count) {
        if (!has_step(position)) return counted(value);
        int size = estimate(position);
        return (Value){size, size};
    }
    if (depth == LONGEST_EXCHANGE) return (Value){HOPELESS, LARGEST_ESTIMATE};
    for (int at = 0; at < count; at++) {
        Position next = *position;
        play(&next, moves[at]);
        Value after = guess(&next, depth + 1);
        value =
            position->turn == WINNER ? cheaper(value, after) : both(&capture_adder, value, after);
        if (value.cost == (position->turn == WINNER ? WON : LOST)) break;
    }
    return counted(value);
}

static inline Slot* slot_for(uint64_t key) {
    for (uint32_t at = key >> 32;; at++) {
        Slot* slot = &graph.slots[at & graph.slot_mask];
        if (!slot->node ||
            (slot->check == (uint32_t)key && graph.nodes[slot->node].key == key >> 32))
            return slot;
    }
}

// The index of a position's node, which starts with this value if it is new.
static inline uint32_t node_for(const Position* position, Value value) {
    uint64_t key = key_of(position);
    Slot* slot = slot_for(key);
    if (!slot->node) {
        *slot = (Slot){graph.node_count++, key};
        graph.nodes[slot->node] = (Node){.key = key >> 32, .value = value};
    }
    return slot->node;
}

static inline bool is_full(void) {
    return graph.node_count + 2 >= graph.most_nodes ||
           graph.edge_count + 2 * MOST_MOVES >= graph.most_edges;
}

// The value of a move, as the position that it is made from must take it.
static inline Value value_by(const Edge* edge, bool quiet) {
    const Node* child = &graph.nodes[edge->node];
    Value value = edge->node ? child->value : edge->guess;
    if (quiet && value.cost == WON && child->quiet_run >= LONGEST_QUIET_RUN)
        return (Value){LOST, LARGEST_ESTIMATE};
    if (child->is_open) {
        value.cost = raised(value.cost, tuning.repeat_cost);
        value.size = smaller(value.size + NAT, LARGEST_ESTIMATE);
    }
    return value;
}

static inline int route_of(Move move) { return 1 + 4 * move.origin + (move.directions & 3); }

// Gives a node its edges. The winner guesses no further once a move is known to win.
static void expand(const Position* position, Node* node, const Move* moves, int count, int hint) {
    Edge* edges = &graph.edges[node->first_edge = graph.edge_count];
    graph.edge_count += count;
    Position next[count + 1];
    uint64_t keys[count + 1];
    for (int at = 0; at < count; at++) {
        next[at] = *position;
        play(&next[at], moves[at]);
        keys[at] = key_of(&next[at]);
        __builtin_prefetch(&graph.slots[keys[at] >> 32 & graph.slot_mask]);
    }
    focus_on(position);
    bool is_won = false;
    for (int at = 0; at < count; at++) {
        edges[at] = (Edge){slot_for(keys[at])->node, {LOST, LARGEST_ESTIMATE}};
        is_won |= value_by(&edges[at], is_quiet(position, moves[at])).cost == WON;
    }
    for (int at = 0; at < count && !(is_won && position->turn == WINNER); at++) {
        if (edges[at].node) continue;
        edges[at].guess = guess(&next[at], 0);
        if (route_of(moves[at]) == hint)
            edges[at].guess.cost = raised(edges[at].guess.cost, -tuning.echo);
        is_won = edges[at].guess.cost == WON;
    }
}

// The logarithm of some work, in sixteenths of a doubling beyond `first_work`.
static inline int effort(uint64_t work, int first_work) {
    work = work * 16 / first_work + 16;
    int bits = 63 - __builtin_clzll(work);
    return 16 * (bits - 4) + (work >> (bits - 4) & 15) - 16;
}

// How far a node is from its proof: the logarithm of the proof's size, less that of the work so
// far. A remote node can well afford to weigh its moves, and one that is near should get on with
// it.
static inline int remoteness(const Node* node, int64_t work) {
    int spent = effort(work, 1) * 11 / 4;  // That many sixteenths of a doubling, in units of NAT.
    // Lines meet so often in a large proof that its work grows more slowly than its size.
    int size = smaller(node->value.size, (node->value.size + LARGE_PROOF) / 2);
    return smaller(larger(0, size - tuning.near - spent), MOST_REMOTE);
}

typedef struct {
    Value value;  // Of the node.
    int at;       // The move to search next, or -1 if each would repeat a position.
    int slack;    // How far that move's cost may rise before the choice must be made again.
} Choice;

// The winner tries the cheapest move, but loses patience with one that has taken much work.
static inline Choice winners_choice(const Position* position, const Edge* edges, const Move* moves,
                                    int count, int limit, int remote) {
    Choice choice = {with_no_move(WINNER), -1, 0};
    int best = 2 * LOST, second = 2 * LOST, curiosity = tuning.curiosity * remote / (4 * NAT);
    for (int at = 0; at < count; at++) {
        Value value = value_by(&edges[at], is_quiet(position, moves[at]));
        if (graph.nodes[edges[at].node].is_open) {
            if (choice.value.cost == LOST) choice.value.cost = HOPELESS;
            continue;
        }
        choice.value = cheaper(choice.value, value);
        if (value.cost == LOST) continue;
        uint32_t work = graph.nodes[edges[at].node].work;
        int tired =
            tuning.patience * effort(work, tuning.first_work) + curiosity * effort(work, GLANCE);
        int rank = value.cost == WON ? 2 * WON + value.size : value.cost + tired / 16;
        second = smaller(second, larger(rank, best));
        if (rank < best) best = rank, choice.at = at;
    }
    choice.value.cost = raised(choice.value.cost, tuning.ply_cost);
    choice.slack = smaller(limit - choice.value.cost, second - best + tuning.margin);
    return choice;
}

// The loser's hardest and least known move comes first, since it is the likeliest to show that this
// line is dear.
static inline Choice losers_choice(const Position* position, const Edge* edges, const Move* moves,
                                   int count, int limit, int remote) {
    Choice choice = {with_no_move(LOSER), -1, 0};
    int hardest = 2 * WON, cost = 0, doubt = tuning.doubt + tuning.wariness * remote / (4 * NAT);
    const Adder* adder = count && moves[0].jumps ? &capture_adder : &step_adder;
    for (int at = 0; at < count; at++) {
        Value value = value_by(&edges[at], is_quiet(position, moves[at]));
        choice.value = both(adder, choice.value, value);
        if (value.cost == WON || graph.nodes[edges[at].node].is_open) continue;
        int rank = value.cost - doubt * effort(graph.nodes[edges[at].node].work, GLANCE) / 16;
        if (rank > hardest) hardest = rank, choice.at = at, cost = value.cost;
    }
    choice.slack = limit - choice.value.cost;
    // The move is only a share of the sum, so it may rise by more than the sum may.
    if (choice.at >= 0 && cost < choice.value.cost && choice.slack > 0 &&
        choice.slack < 8 * adder->spread) {
        double spread = adder->spread, share = exp((cost - choice.value.cost) / spread);
        choice.slack = lround(spread * log1p(expm1(choice.slack / spread) / share));
    }
    return choice;
}

// The winner's answer to the hardest of the loser's moves that is beaten already, or 0.
static inline int refutation(const Edge* edges, int count) {
    const Node* hardest = graph.nodes;
    for (int at = 0; at < count; at++) {
        const Node* child = &graph.nodes[edges[at].node];
        if (child->value.cost == WON && child->work > hardest->work) hardest = child;
    }
    return hardest->route;
}

// Records what a proof needs of a node that has just been won.
static void settle(const Position* position, Node* node, const Move* moves, int count, int best) {
    const Edge* edges = &graph.edges[node->first_edge];
    if (position->turn == WINNER) node->route = route_of(moves[node->best = best]);
    for (int at = 0; at < count; at++)
        if ((position->turn == LOSER || at == best) && is_quiet(position, moves[at]))
            node->quiet_run = larger(node->quiet_run, graph.nodes[edges[at].node].quiet_run + 1);
}

// Searches below a node until it is settled, its cost reaches `limit`, or `until` are entered.
static void search(const Position* position, Node* node, int limit, int64_t until, int ply,
                   int hint) {
    if (is_settled(node->value.cost)) return;
    int64_t began = graph.entered++;
    Move moves[MOST_MOVES];
    int count = list_moves(position, moves);
    if (!node->first_edge) expand(position, node, moves, count, hint);
    Edge* edges = &graph.edges[node->first_edge];

    node->is_open = true;
    while (true) {
        int remote = remoteness(node, node->work + graph.entered - began);
        Choice choice = position->turn == WINNER
                            ? winners_choice(position, edges, moves, count, limit, remote)
                            : losers_choice(position, edges, moves, count, limit, remote);
        int before = node->value.cost, cost = choice.value.cost;
        node->value = counted(choice.value);
        if (cost == WON) settle(position, node, moves, count, choice.at);
        if (is_settled(cost)) break;
        if (choice.at < 0 || ply == LONGEST_LINE) {
            // Only this line is at fault, so the position is made dearer and is not given up.
            node->value.cost = raised(before, tuning.repeat_cost);
            break;
        }
        if (cost >= limit || graph.entered >= until || is_full()) break;

        Edge* edge = &edges[choice.at];
        Position next = *position;
        play(&next, moves[choice.at]);
        if (!edge->node) {
            uint32_t known = graph.node_count;
            edge->node = node_for(&next, edge->guess);
            if (edge->node < known) continue;  // Another line has reached it, and knows more.
        }
        Node* child = &graph.nodes[edge->node];
        int64_t work = child->work;
        int64_t stint = graph.entered + (remote ? (work + GLANCE) * tuning.short_stint
                                                : (work + tuning.first_work) * tuning.stint) /
                                            256;
        search(&next, child, child->value.cost + larger(choice.slack, NAT / 16),
               count > 1 && stint < until ? stint : until, ply + 1,
               position->turn == LOSER ? refutation(edges, count) : 0);
    }
    node->is_open = false;
    int64_t work = node->work + graph.entered - began;
    node->work = work < UINT32_MAX ? work : UINT32_MAX;
}

// Empties the graph. Node 0 and edge 0 stand for none.
static void clear_graph(void) {
    memset(graph.slots, 0, (graph.slot_mask + 1ull) * sizeof *graph.slots);
    graph.nodes[0] = (Node){0};
    graph.node_count = graph.edge_count = 1;
    graph.entered = 0;
}
