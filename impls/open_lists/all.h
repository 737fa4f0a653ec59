/* The open lists that A* is offered with. NAME.c ends with ASTAR_FAMILY(NAME). */
#pragma once

// clang-format off
#define OPEN_LISTS(X) \
    X(list) \
    X(sorted) \
    X(heap) \
    X(heap4) \
    X(pairing) \
    X(radix) \
    X(bucket) \
    X(fifo)
// clang-format on
