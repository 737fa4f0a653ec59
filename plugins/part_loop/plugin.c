/* Offers the A* solvers that were compiled with one or two parts, as a plug-in does. */
#include "open_lists/all.h"
#include "registry.h"

#ifdef PART_LIST_NAME
#undef OPEN_LISTS
#define OPEN_LISTS(X) X(part)
#endif

#define DECLARE(name) family gr_##name##_family;
#define ADD(name) gr_##name##_family(&all);
OPEN_LISTS(DECLARE)

const gr_solver *gr_plugin_solver(size_t index) {
    static registry all;
    if (all.count == 0) {
        OPEN_LISTS(ADD)
    }
    return index < all.count ? &all.solvers[index] : NULL;
}
