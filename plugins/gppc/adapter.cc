// Makes an unchanged entry for the classic track of the Grid-based Path Planning Competition a
// gridrace plug-in. In the entry's folder:
//
//   c++ -std=c++17 -O3 -shared -fPIC -fvisibility=hidden -I. -I GRIDRACE/impls/include
//       GRIDRACE/plugins/gppc/adapter.cc *.cpp -o entry.so
#include "gppc_fixed_map.h"

namespace gppc_adapter {

static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) try {
    auto &s = *static_cast<session *>(state);
    get_path(s, start, goal);
    for (const xyLoc &at : s.entry_path)
        append_point(s.points, {int16_t(at.x), int16_t(at.y)});
    return give_points(s, path);
} catch (const std::bad_alloc &) {
    return GR_NO_MEMORY;
}

} // namespace gppc_adapter

const gr_solver *gr_plugin_solver(size_t index) {
    using namespace gppc_adapter;
    static const gr_solver solver = describe<session>(std::string(GetName()), 0, prepare, find);
    return index == 0 ? &solver : nullptr;
}
