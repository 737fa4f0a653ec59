#include "indexed/hubs.h"

/* With longer labels, building them takes longer than all else together. */
enum { MAX_MEAN_LABEL = 256 };

/* Two words, each with a leg across the whole map added, must add up to less than NO_ROUTE. */
#define MAX_HUB_COST ((NO_ROUTE >> HUB_BITS) / 2 - GR_MAX_SIDE * GR_DIAGONAL - 1)

typedef struct {
    uint32_t edge, entry;
} offer;

typedef struct {
    const hierarchy *h;
    hub_labels *hubs;
    uint64_t *costs; /* from the corner in hand to each hub; NO_ROUTE between corners */
    offer *offers;   /* where each of those costs came from */
    uint32_t *offered;
    uint32_t offered_count;
    uint64_t highest_cost;
} labeller;

/* A corner's hubs are among those of the ports that its edges lead to. */
static void gather_offers(labeller *l, port edges) {
    const uint64_t *words = l->hubs->words;
    uint32_t count = 0;
    for (uint32_t e = edges.first; e < edges.end; e++) {
        edge up = l->h->edges[e];
        port label = l->hubs->ports[up.onward];
        for (uint32_t entry = label.first; entry < label.end; entry++) {
            uint32_t hub = hub_in(words[entry]);
            uint64_t cost = up.cost + cost_in(words[entry]);
            l->offered[count] = hub;
            count += l->costs[hub] == NO_ROUTE;
            if (cost < l->costs[hub]) {
                l->costs[hub] = cost;
                l->offers[hub] = (offer){e, entry};
            }
        }
    }
    l->offered_count = count;
}

/* A hub is not needed if a path through a higher one reaches it as cheaply. */
static bool is_needed(const labeller *l, uint32_t hub) {
    const uint64_t *words = l->hubs->words;
    port label = whole_corner(l->hubs->ports, hub);
    uint64_t cost = l->costs[hub];
    uint32_t entry = label.first;
    l->costs[hub] = NO_ROUTE; /* so that it does not stand in for itself */
    while (entry < label.end && l->costs[hub_in(words[entry])] + cost_in(words[entry]) > cost)
        entry++;
    l->costs[hub] = cost;
    return entry == label.end;
}

static void add_entry(labeller *l, uint32_t hub, uint64_t cost, trail way) {
    hub_labels *hubs = l->hubs;
    hubs->words[hubs->count] = cost << HUB_BITS | hub;
    hubs->trails[hubs->count++] = way;
    l->highest_cost = cost > l->highest_cost ? cost : l->highest_cost;
}

/* Adds the hubs that are best reached by one of these edges. */
static void add_hubs(labeller *l, uint32_t first_edge, uint32_t end_edge) {
    for (uint32_t i = 0; i < l->offered_count; i++) {
        uint32_t hub = l->offered[i];
        offer best = l->offers[hub];
        if (best.edge >= first_edge && best.edge < end_edge && is_needed(l, hub))
            add_entry(l, hub, l->costs[hub], (trail){l->h->runs[best.edge], best.entry});
    }
}

/* A label is side 0's hubs, the corner itself, then side 1's, so both ports hold the corner.
 * Where the ports share their edges, they share the whole label too. */
static void add_label(labeller *l, uint32_t number) {
    hub_labels *hubs = l->hubs;
    port edges = whole_corner(l->h->ports, number);
    const port *edge_sides = &l->h->ports[port_of(number, 0)];
    gather_offers(l, edges);
    uint32_t first = hubs->count;
    add_hubs(l, edges.first, edge_sides[0].end);
    uint32_t itself = hubs->count;
    add_entry(l, number, 0, (trail){0});
    add_hubs(l, edge_sides[0].end, edges.end);
    bool shared = edge_sides[1].first == edges.first;
    hubs->ports[port_of(number, 0)] = (port){edges.at, first, itself + 1};
    hubs->ports[port_of(number, 1)] = (port){edges.at, shared ? first : itself, hubs->count};
    for (uint32_t i = 0; i < l->offered_count; i++)
        l->costs[l->offered[i]] = NO_ROUTE;
}

/* Labels grow towards the bottom, so their mean size shows early that they will not fit. */
static bool labels_fit(labeller *l, uint32_t max_mean) {
    for (uint32_t number = 0; number < l->h->corners; number++) {
        add_label(l, number);
        if (l->hubs->count > max_mean * (number + 1) || l->highest_cost > MAX_HUB_COST)
            return false;
    }
    return true;
}

bool gr_hubs_build(const hierarchy *h, uint32_t max_hubs, hub_labels *hubs) {
    *hubs = (hub_labels){0};
    if (h->core_size > 0 || h->corners > HUB_MASK)
        return true;
    uint32_t max_mean = (uint32_t)cheaper(MAX_MEAN_LABEL, max_hubs / (h->corners + 1));
    size_t room = (size_t)(max_mean + 1) * h->corners + WORD_BLOCK; /* with one label too many */
    hubs->ports = gr_new_pages(port_of(h->corners, 0), sizeof *hubs->ports);
    hubs->words = gr_new_pages(room, sizeof *hubs->words);
    hubs->trails = gr_new_pages(room, sizeof *hubs->trails);
    labeller l = {.h = h,
                  .hubs = hubs,
                  .costs = gr_no_routes(h->corners),
                  .offers = calloc(h->corners + 1, sizeof *l.offers),
                  .offered = calloc(h->corners + 1, sizeof *l.offered)};
    bool ok = hubs->ports && hubs->words && hubs->trails && l.costs && l.offers && l.offered;
    if (ok && !labels_fit(&l, max_mean))
        gr_hubs_release(hubs);
    gr_free_pages(l.costs);
    free(l.offers);
    free(l.offered);
    return ok;
}

void gr_hubs_release(hub_labels *hubs) {
    gr_free_pages(hubs->ports);
    gr_free_pages(hubs->words);
    gr_free_pages(hubs->trails);
    *hubs = (hub_labels){0};
}
