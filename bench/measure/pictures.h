/* The pictures of a race. */
#pragma once

#include "problem/workload.h"

#include "base/fault.h"

/* The required step with a path whose length is nearest to 60% of the longest. */
size_t typical_step(const workload *load);

/* Of these finished measurements, draws the widest search of that step and the narrowest. */
bool draw_two_searches(const GPtrArray *measurements, fault *error);
