// The classic and the any-angle track call an entry alike. They differ in the type of a waypoint.
#pragma once

#include "gppc_common.h"

#include "Entry.h"

namespace gppc_adapter {

// Entries of 2012 to 2015 take a `const char *`, and later ones a string.
struct file_name : std::string {
    operator const char *() const {
        return c_str();
    }
};

// Nothing frees the entry's state.
struct session {
    std::vector<bool> free_cells; // entries may keep references to these two
    file_name index_name;
    void *entry_state = nullptr;
    std::vector<xyLoc> entry_path;
    std::vector<gr_point> points;
};

inline void *prepare(const gr_solver *, const gr_grid *grid) try {
    auto made = std::make_unique<session>();
    made->free_cells.assign(grid->cells, grid->cells + size_t(grid->width) * size_t(grid->height));
    scratch_folder folder;
    made->index_name.assign(folder.file("index"));
    PreprocessMap(made->free_cells, grid->width, grid->height, made->index_name);
    made->entry_state =
        PrepareForSearch(made->free_cells, grid->width, grid->height, made->index_name);
    return made.release();
} catch (const std::bad_alloc &) {
    errno = ENOMEM;
    return nullptr;
}

inline xyLoc location_of(gr_point point) {
    xyLoc location;
    location.x = point.x;
    location.y = point.y;
    return location;
}

// An entry may hand over its path in pieces.
inline void get_path(session &s, gr_point start, gr_point goal) {
    s.entry_path.clear();
    s.points.clear();
    call_timer timer;
    for (bool is_complete = false; !is_complete;) {
        is_complete = GetPath(s.entry_state, location_of(start), location_of(goal), s.entry_path);
        timer.end_call(s.entry_path, is_complete);
    }
}

// Some entries say "no path" with the start alone.
inline gr_status give_points(const session &s, gr_path *path) {
    *path = {s.points.data(), s.points.size()};
    return s.points.size() > 1 ? GR_OK : GR_NO_PATH;
}

} // namespace gppc_adapter
