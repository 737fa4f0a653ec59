/* Each open list alone, against a sorted array, with every kind of key that it claims to take. */
#include "astar/astar.h"
#include "solvers/claims.h"

enum { OPERATIONS = 3000, ROUNDS = 48 };

/* In falling order of key, with the newest of equal keys last. */
typedef struct {
    entry items[OPERATIONS + 1];
    size_t count;
} model;

static void insert(model *m, entry added) {
    size_t place = m->count;
    while (place > 0 && m->items[place - 1].key < added.key)
        place--;
    memmove(m->items + place + 1, m->items + place, (m->count++ - place) * sizeof added);
    m->items[place] = added;
}

/* How the keys of one round behave. */
typedef struct {
    int kind;            /* ANY_KEYS or its kin */
    uint32_t fall_in_16; /* how many keys are below the last one popped */
    uint64_t step;       /* the usual difference between two keys */
    bool leaps;
} key_recipe;

static uint64_t next_key(rng *r, key_recipe keys, uint64_t last) {
    const uint64_t s = GR_STRAIGHT;
    const uint64_t d = GR_DIAGONAL;
    if (keys.kind == FEW_STEPS)
        return last + (uint64_t[]){0, 2 * s - d, 2 * d - 2 * s, d, 2 * s, 2 * d}[rng_below(r, 6)];
    uint64_t change = keys.step * rng_below(r, 12);
    if (keys.leaps && rng_below(r, 200) == 0)
        change = rng_next(r) >> (16 + rng_below(r, 40));
    bool falls = keys.kind == ANY_KEYS && rng_below(r, 16) < keys.fall_in_16;
    return !falls ? last + change : change < last ? last - change : 0;
}

static uint64_t pop_both(const open_list *list, void *open, model *m) {
    entry expected = m->items[--m->count];
    entry popped = list->pop(open, NULL);
    assert_int_equal(popped.key, expected.key);
    assert_int_equal(popped.cell, expected.cell);
    return popped.key;
}

static void follow_model(rng *r, const open_list *list, void *open, key_recipe keys) {
    static model m;
    m.count = 0;
    uint64_t last = rng_next(r) >> (4 + rng_below(r, 56));
    uint32_t pops_in_16 = 2 + rng_below(r, 7);
    list->clear(open, last, 2 * GR_DIAGONAL);
    for (uint32_t i = 0; i < OPERATIONS; i++) {
        if (m.count > 0 && rng_below(r, 16) < pops_in_16) {
            last = pop_both(list, open, &m);
            continue;
        }
        entry pushed = {.key = i == 0 ? last : next_key(r, keys, last), .cell = i};
        assert_true(list->push(open, pushed, NULL));
        insert(&m, pushed);
    }
    for (size_t left = rng_below(r, 2) * m.count / 2; m.count > left;) /* or leave some to clear */
        pop_both(list, open, &m);
}

static void hold_to_model(const open_list *list, int kind) {
    static const uint64_t steps[] = {1, 1000, GR_STRAIGHT / 3, 255 * GR_DIAGONAL};
    rng r = {1};
    for (uint32_t round = 0; round < ROUNDS; round += 2) {
        void *open = calloc(1, list->size);
        for (uint32_t i = round; i < round + 2; i++)
            follow_model(&r, list, open,
                         (key_recipe){kind, i % 3 * 6, steps[i / 2 % 4], i / 8 % 2});
        list->release(open);
        free(open);
    }
}

static void every_list_pops_as_a_sorted_array_does(void **state) {
    (void)state;
    int lists = 0;
    for (size_t i = 0; gr_solver_at(i); i++) {
        const gr_solver *solver = gr_solver_at(i);
        const astar_config *parts = solver->parts;
        if (!parts || !strstr(solver->name, "/octile"))
            continue;
        hold_to_model(parts->list, parts->list->keys);
        lists++;
    }
    assert_true(lists >= 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_list_pops_as_a_sorted_array_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
