// Makes an unchanged entry for the classic track of the Grid-based Path Planning Competition a
// gridrace plug-in. In the entry's folder:
//
//   c++ -std=c++17 -O3 -shared -fPIC -fvisibility=hidden -I. -I GRIDRACE/impls/include
//       GRIDRACE/plugins/gppc/adapter.cc *.cpp -o entry.so
#include "gppc_common.h"

#include "Entry.h"

namespace gppc_adapter {

// Nothing frees the entry's state.
struct session {
    std::vector<bool> free_cells; // entries may keep references to these two
    std::string index_name;
    void *entry_state = nullptr;
    std::vector<xyLoc> entry_path;
    std::vector<gr_point> points;
};

static void *prepare(const gr_solver *, const gr_grid *grid) try {
    auto made = std::make_unique<session>();
    made->free_cells.assign(grid->cells, grid->cells + size_t(grid->width) * size_t(grid->height));
    scratch_folder folder;
    made->index_name = folder.file("index");
    PreprocessMap(made->free_cells, grid->width, grid->height, made->index_name);
    made->entry_state =
        PrepareForSearch(made->free_cells, grid->width, grid->height, made->index_name);
    return made.release();
} catch (const std::bad_alloc &) {
    errno = ENOMEM;
    return nullptr;
}

static xyLoc location_of(gr_point point) {
    xyLoc location;
    location.x = point.x;
    location.y = point.y;
    return location;
}

static gr_status find(void *state, gr_point start, gr_point goal, gr_path *path) try {
    auto &s = *static_cast<session *>(state);
    s.entry_path.clear();
    // An entry may hand over its path in pieces.
    while (!GetPath(s.entry_state, location_of(start), location_of(goal), s.entry_path)) {
    }
    s.points.clear();
    for (const xyLoc &at : s.entry_path)
        append_point(s.points, {int16_t(at.x), int16_t(at.y)});
    *path = {s.points.data(), s.points.size()};
    // Some entries say "no path" with the start alone.
    return s.points.size() > 1 ? GR_OK : GR_NO_PATH;
} catch (const std::bad_alloc &) {
    return GR_NO_MEMORY;
}

} // namespace gppc_adapter

const gr_solver *gr_plugin_solver(size_t index) {
    using namespace gppc_adapter;
    static const gr_solver solver = describe<session>(std::string(GetName()), prepare, find);
    return index == 0 ? &solver : nullptr;
}
