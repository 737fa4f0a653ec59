#include "indexed/index.h"

void *gr_index_prepare(const gr_solver *solver, const gr_grid *grid) {
    const index_limits *limits = solver->config;
    uint32_t cells = (uint32_t)grid->width * (uint32_t)grid->height;
    map_index *index = calloc(1, sizeof *index);
    survey land = {0};
    graph g = {0};
    ranking ranks = {0};
    bool ok = index && gr_survey_map(grid, &land) && gr_tangent_graph(&land, &g) &&
              gr_contract(&g, limits->work + limits->work_a_corner * g.count, &ranks) &&
              gr_hierarchy_build(&g, &ranks, &index->levels);
    gr_graph_release(&g); /* early, for a lower peak */
    ok = ok && gr_sight_build(&land, ranks.rank_of, &index->seen);
    gr_ranking_release(&ranks);
    gr_survey_release(&land);
    if (ok &&
        gr_hubs_build(&index->levels, limits->hubs + limits->hubs_a_cell * cells, &index->hubs))
        return index;
    gr_index_free(index);
    return NULL;
}

void gr_index_free(void *prepared) {
    map_index *index = prepared;
    if (!index)
        return;
    gr_sight_release(&index->seen);
    gr_hierarchy_release(&index->levels);
    gr_hubs_release(&index->hubs);
    free(index);
}
