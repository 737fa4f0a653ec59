#include "open_lists/heap.h"

#include "astar/family.h"

ASTAR_FAMILY(heap)
