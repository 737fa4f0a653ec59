#include "open_lists/heap.h"

#include "astar/astar.h"

ASTAR_FAMILY(heap, ANY_KEYS, "binary heap",
             "A tree in an array, with each key no larger than the two below it");
