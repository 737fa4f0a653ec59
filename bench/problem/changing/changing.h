/* The problem `changing`: edits and queries, in order. Its workloads own an edit_script. */
#pragma once

#include "problem/problem.h"

enum { OPTION_EDITS, OPTION_EDIT_RATE };

bool check_edits(const char *value, fault *error);
bool check_edit_rate(const char *value, fault *error);

char *changing_question(const char *variant, double edit_rate);
bool changing_outline(workload_recipe *recipe, int32_t width, int32_t height,
                      workload_outline *outline, fault *error);
bool changing_fill(const workload_recipe *recipe, const grid_map *map, workload *load,
                   fault *notice, fault *error);
