#include "roster/part_check.h"

#include "base/rng.h"

#include <glib.h>
#include <math.h>

enum { ROUNDS = 160, SHOWN_STEPS = 16 };

/* The steps since a list was cleared. Push number N has cell N - 1. */
typedef struct {
    const part_functions *part;
    gr_list *list;
    GArray *keys;     /* of each push; GONE once it is popped */
    GPtrArray *steps; /* in words */
    size_t pops;
    uint64_t last_key;
} trial;

#define GONE UINT64_MAX

static double in_cells(uint64_t key) {
    return (double)key / (double)GR_STRAIGHT;
}

static const char *with_steps(trial *self, const char *mistake) {
    size_t count = self->steps->len, from = count > SHOWN_STEPS ? count - SHOWN_STEPS : 0;
    g_ptr_array_add(self->steps, NULL);
    return g_strdup_printf("%s. The steps, with keys over GR_STRAIGHT: clear, %s%s", mistake,
                           from > 0 ? "..., " : "",
                           g_strjoinv(", ", (char **)self->steps->pdata + from));
}

static const char *try_push(trial *self, uint64_t key) {
    g_ptr_array_add(self->steps, g_strdup_printf("push %.9g", in_cells(key)));
    g_array_append_val(self->keys, key);
    return self->part->push(self->list, (gr_entry){key, self->keys->len - 1})
               ? NULL
               : with_steps(self, g_strdup_printf("push %u returned false", self->keys->len));
}

static const char *try_pop(trial *self) {
    uint64_t *keys = &g_array_index(self->keys, uint64_t, 0);
    size_t lowest = 0;
    for (size_t i = 1; i < self->keys->len; i++)
        lowest = keys[i] < keys[lowest] ? i : lowest;
    gr_entry got = self->part->pop(self->list);
    self->pops++;
    g_ptr_array_add(self->steps, g_strdup_printf("pop gave %.9g", in_cells(got.key)));
    if (got.cell >= self->keys->len || keys[got.cell] != got.key)
        return with_steps(self, g_strdup_printf("pop %zu gave an entry that is not in the list, "
                                                "and not that of push %zu, with key %.9g",
                                                self->pops, lowest + 1, in_cells(keys[lowest])));
    if (got.key != keys[lowest])
        return with_steps(self, g_strdup_printf("pop %zu gave key %.9g, but push %zu put in %.9g, "
                                                "which is lower: it is out of order, or lost",
                                                self->pops, in_cells(got.key), lowest + 1,
                                                in_cells(keys[lowest])));
    keys[got.cell] = GONE;
    self->last_key = got.key;
    return NULL;
}

/* Whole cells at first, since those are easy to follow; then keys as close as a search's. */
static uint64_t next_key(const trial *self, rng *random, size_t round) {
    uint64_t key = self->last_key + rng_below(random, 5) * GR_STRAIGHT;
    if (round > ROUNDS / 4)
        key += rng_below(random, 3) * (round % 2 ? GR_DIAGONAL - GR_STRAIGHT : 1000);
    bool falls = !self->part->needs_rising_keys && round > ROUNDS / 8 && key >= 2 * GR_STRAIGHT;
    return falls ? key - 2 * GR_STRAIGHT : key;
}

/* The list is not emptied before the end, so a lost entry shows as a wrong one. */
static const char *try_round(trial *self, rng *random, size_t round) {
    const char *mistake = try_push(self, self->last_key);
    for (size_t step = 0; !mistake && step < round * round / 16 + 1; step++)
        mistake = self->keys->len > self->pops + 1 && rng_below(random, 5) < 2
                      ? try_pop(self)
                      : try_push(self, next_key(self, random, round));
    size_t left = round % 3 == 2 ? self->keys->len / 4 : 0; /* for the next clear to remove */
    while (!mistake && self->keys->len > self->pops + left)
        mistake = try_pop(self);
    return mistake;
}

/* The rounds grow, so the first mistake has few steps before it. */
const char *check_open_list(void *functions) {
    const part_functions *part = functions;
    gr_list *list = part->make();
    const char *mistake = list ? NULL : "gr_list_new returned NULL";
    rng random = {0};
    for (size_t round = 0; !mistake && round < ROUNDS; round += 1 + round / 32) {
        trial self = {part, list, g_array_new(FALSE, FALSE, sizeof(uint64_t)), g_ptr_array_new(),
                      .last_key = (3 + rng_below(&random, 1 + 4 * (uint32_t)round)) * GR_STRAIGHT};
        part->clear(list);
        mistake = try_round(&self, &random, round);
    }
    if (!mistake)
        part->release(list);
    return mistake ? mistake : "";
}

static const char *try_cell(const part_functions *part, gr_point cell, gr_point goal,
                            gr_point start) {
    const double noise = 1e-8; /* a sixth of the least difference between two keys */
    double length = part->estimate(cell, goal, start);
    char *mistake = !(length >= 0) ? g_strdup("a length must be 0 or more") : NULL;
    if (part->claim != GR_NO_CLAIM && cell.x == goal.x && cell.y == goal.y && length > noise)
        mistake = g_strdup("it claims to be consistent, and so to be 0 at the goal");
    for (int i = 0; i < 9 && !mistake && part->claim != GR_NO_CLAIM; i++) {
        gr_point next = {(int16_t)(cell.x + i % 3 - 1), (int16_t)(cell.y + i / 3 - 1)};
        double step = hypot(next.x - cell.x, next.y - cell.y);
        if (next.x < 0 || next.y < 0 || (step > 1 && part->claim != GR_CONSISTENT))
            continue;
        double after = part->estimate(next, goal, start);
        if (length > step + after + noise)
            mistake = g_strdup_printf(
                "it claims to be consistent, but falls to %.9g at %d,%d, a step of only %.3g away",
                after, next.x, next.y, step);
    }
    return mistake ? g_strdup_printf(
                         "at cell %d,%d, with start %d,%d and goal %d,%d, the estimate is %.9g; %s",
                         cell.x, cell.y, start.x, start.y, goal.x, goal.y, length, mistake)
                   : NULL;
}

static gr_point random_point(rng *random, uint32_t side) {
    int16_t x = (int16_t)rng_below(random, side);
    return (gr_point){x, (int16_t)rng_below(random, side)};
}

/* On ever larger maps, so the first mistake has small numbers. */
const char *check_heuristic(void *functions) {
    const char *mistake = NULL;
    rng random = {0};
    for (uint32_t side = 2; side <= GR_MAX_SIDE; side *= 2)
        for (int i = 0; !mistake && i < 2000; i++) {
            gr_point start = random_point(&random, side - 1),
                     goal = random_point(&random, side - 1);
            if (start.x != goal.x || start.y != goal.y)
                mistake = try_cell(functions, i % 8 ? random_point(&random, side - 1) : goal, goal,
                                   start);
        }
    return mistake ? mistake : "";
}
