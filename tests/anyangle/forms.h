/* anyangle/labels with one limit after another at zero, so that small maps reach every fallback. */
#pragma once

#include "anyangle/index.h"
#include "base/fault.h"
#include "unit.h"

enum { NO_TANGENTS, NO_CONTRACTION, FEW_BYTES, NO_BLOCK_WORK, FORMS };

static inline gr_solver labels_in_form(int form) {
    static label_limits limits[FORMS];
    static anyangle_config configs[FORMS];
    gr_solver solver;
    assert_int_equal(gr_solver_named("anyangle/labels", &solver), GR_OK);
    configs[form] = *(const anyangle_config *)solver.config;
    label_limits *own = &limits[form];
    *own = *(const label_limits *)configs[form].limits;
    allowance *lowered[FORMS] = {&own->tangents.count, &own->contraction, &own->bytes,
                                 &own->block_work};
    *lowered[form] = (allowance){0, form == FEW_BYTES ? 50 : 0};
    configs[form].limits = own;
    solver.config = &configs[form];
    return solver;
}
