/* The heuristics that a search is offered with. NAME.h defines NAME_heuristic. */
#pragma once

#include "heuristics/chebyshev.h"
#include "heuristics/euclidean.h"
#include "heuristics/landmarks.h"
#include "heuristics/manhattan.h"
#include "heuristics/octile.h"
#include "heuristics/zero.h"

#ifndef HEURISTICS /* else a part stands in their place */
// clang-format off
#define HEURISTICS(X, with) \
    X(with, zero) \
    X(with, manhattan) \
    X(with, euclidean) \
    X(with, octile) \
    X(with, chebyshev) \
    X(with, landmarks)
// clang-format on
#endif
