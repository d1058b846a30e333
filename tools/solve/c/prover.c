// What Python calls. A position is passed as 25 columns and the side to move.
#define _DEFAULT_SOURCE
#include <sys/mman.h>

#include "fitting.h"
#include "writing.h"

void use_parameters(const Parameters* parameters) { quantise(parameters); }

void use_tuning(const Tuning* chosen) {
    tuning = *chosen;
    prepare_adder(&step_adder, tuning.step_spread);
    prepare_adder(&capture_adder, tuning.capture_spread);
    prepare_adder(&size_adder, NAT);
}

// Memory that costs nothing until it is used. Large pages make the search a good deal faster.
static void* reserve(void* old, size_t bytes) {
    free(old);
    size_t page = 1 << 21, rounded = (bytes / page + 1) * page;
    void* memory = aligned_alloc(page, rounded);
#ifdef MADV_HUGEPAGE
    if (memory) madvise(memory, rounded, MADV_HUGEPAGE);
#endif
    return memory;
}

// Starts an empty graph with 2**bits slots. Returns false if there is not the memory.
bool start(int bits) {
    size_t slots = 1ull << bits;
    if (slots != graph.slot_mask + 1ull || !graph.slots) {
        graph.slot_mask = slots - 1;
        graph.most_nodes = slots / 4 * 3;  // The rest are for writing the proof.
        graph.most_edges = 3 * slots;
        graph.slots = reserve(graph.slots, slots * sizeof *graph.slots);
        graph.nodes = reserve(graph.nodes, slots * sizeof *graph.nodes);
        graph.edges = reserve(graph.edges, graph.most_edges * sizeof *graph.edges);
    }
    if (!graph.slots || !graph.nodes || !graph.edges) return false;
    clear_graph();
    return true;
}

typedef struct {
    int64_t nodes, cost, size, is_full;
} Report;

// Goes on searching a position until `until` positions have been entered since the start.
void advance(const uint64_t* packed, int64_t until, Report* report) {
    Position position = position_of(packed);
    Node* root = &graph.nodes[node_for(&position, (Value){0, 0})];
    while (!is_settled(root->value.cost) && graph.entered < until && !is_full())
        search(&position, root, LOST, until, 0, 0);
    *report = (Report){graph.entered, root->value.cost, root->value.size, is_full()};
}

// Reports what the search has found of any position, with the work below it as its nodes.
void look_up(const uint64_t* packed, Report* report) {
    Position position = position_of(packed);
    const Node* node = &graph.nodes[slot_for(key_of(&position))->node];
    Value value = node->first_edge ? node->value : guess(&position, 0);
    *report = (Report){node->work, value.cost, value.size, is_full()};
}

// Adds the proof of a won position to a file. Returns false if it could not all be written.
bool save(const uint64_t* packed, bool is_turned, const char* path) {
    Position position = position_of(packed);
    Writer writer = {fopen(path, "a"), is_turned};
    if (!writer.file) return false;
    for (uint32_t at = 0; at < graph.node_count; at++) graph.nodes[at].is_written = false;
    bool is_whole = write_proof(&writer, &position) && !ferror(writer.file);
    return !fclose(writer.file) && is_whole;
}

int64_t perft(const uint64_t* packed, int depth) {
    Position position = position_of(packed);
    Move moves[MOST_MOVES];
    int64_t count = list_moves(&position, moves), total = 0;
    for (int at = 0; at < count && depth > 1; at++) {
        Position next = position;
        uint64_t after[26];
        play(&next, moves[at]);
        pack(&next, after);
        total += perft(after, depth - 1);
    }
    return depth > 1 ? total : count;
}

void use_seed(uint64_t chosen) { seed = chosen; }

int play_line(const uint64_t* packed, int64_t nodes, Sample* samples) {
    return sample_line(position_of(packed), nodes, samples);
}

double fit(Parameters* parameters, const Sample* samples, int64_t count, float rate) {
    return fit_batch(parameters, samples, count, rate);
}
