/* A corner's score is the shortcuts that it needs for each arc that it removes, plus the depth of
 * the hierarchy below it. Corners go in rounds, when their score is under a rising bar. A round
 * visits them in the map's order, which is kinder to the cache than a heap would be, and never
 * takes two neighbours, which keeps the hierarchy shallow. */
#include "indexed/contract.h"

#include "indexed/shortcuts.h"

enum { SHORTCUT_WEIGHT = 16, DEPTH_WEIGHT = 3, BAR_STEP = 2 };

/* The bar rises after a round that takes no more than one corner in this many. */
enum { THIN_ROUND = 32 };

typedef struct {
    uint32_t score; /* when it was last worked out */
    uint32_t depth;
    uint32_t disturbed; /* the last round that took one of its neighbours */
} history;

typedef struct {
    graph *g;
    ranking *ranks;
    shortcut_finder *finder;
    history *past;
    uint32_t round, bar;
} contraction;

/* Scores are slow to work out, so one is renewed only when the old one is under the bar. */
static bool is_due(contraction *c, uint32_t number) {
    uint32_t degree = degree_of(c->g, number);
    history *past = &c->past[number];
    if (degree > MAX_DEGREE || past->disturbed == c->round || past->score > c->bar)
        return false;
    gr_find_shortcuts(c->finder, c->g, number, false);
    uint32_t growth = degree > 0 ? SHORTCUT_WEIGHT * c->finder->count / degree : 0;
    past->score = growth + DEPTH_WEIGHT * past->depth;
    return past->score <= c->bar;
}

static void give_rank(ranking *ranks, uint32_t number, uint32_t rank) {
    ranks->rank_of[number] = rank;
    ranks->corner_at[rank] = number;
}

static bool take_out(contraction *c, uint32_t gone) {
    gr_find_shortcuts(c->finder, c->g, gone, true);
    gr_detach(c->g, gone);
    for (uint32_t i = 0; i < c->finder->count; i++)
        if (!gr_reconnect(c->g, c->finder->found[i].tail, c->finder->found[i].way))
            return false;
    for (uint32_t i = 0; i < degree_of(c->g, gone); i++) {
        history *neighbour = &c->past[arcs_of(c->g, gone)[i].head];
        neighbour->disturbed = c->round;
        if (neighbour->depth <= c->past[gone].depth)
            neighbour->depth = c->past[gone].depth + 1;
    }
    give_rank(c->ranks, gone, --c->ranks->core_size);
    return true;
}

static bool run_rounds(contraction *c, uint32_t *left, uint64_t work_limit) {
    for (bool hopeful = true; hopeful && c->finder->work < work_limit;) {
        c->round++;
        hopeful = false;
        uint32_t count = c->ranks->core_size;
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            hopeful |= degree_of(c->g, left[i]) <= MAX_DEGREE;
            if (c->finder->work >= work_limit || !is_due(c, left[i]))
                left[kept++] = left[i];
            else if (!take_out(c, left[i]))
                return false;
        }
        if (count - kept <= count / THIN_ROUND)
            c->bar += BAR_STEP;
    }
    for (uint32_t i = 0; i < c->ranks->core_size; i++)
        give_rank(c->ranks, left[i], i);
    return true;
}

bool gr_contract(graph *g, uint64_t work_limit, ranking *ranks) {
    *ranks = (ranking){.rank_of = calloc(g->count + 1, sizeof *ranks->rank_of),
                       .corner_at = calloc(g->count + 1, sizeof *ranks->corner_at),
                       .core_size = g->count};
    contraction c = {.g = g,
                     .ranks = ranks,
                     .finder = gr_finder_new(g->count),
                     .past = calloc(g->count + 1, sizeof *c.past)};
    uint32_t *left = calloc(g->count + 1, sizeof *left);
    for (uint32_t i = 0; left && i < g->count; i++)
        left[i] = i;
    bool ok = ranks->rank_of && ranks->corner_at && c.finder && c.past && left &&
              run_rounds(&c, left, work_limit);
    free(left);
    free(c.past);
    gr_finder_free(c.finder);
    return ok;
}

void gr_ranking_release(ranking *ranks) {
    free(ranks->rank_of);
    free(ranks->corner_at);
}
