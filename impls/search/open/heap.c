#include "search/open/heap.h"

#include "astar/astar.h"

ASTAR_FAMILY(heap, ANY_KEYS, "a binary heap");
