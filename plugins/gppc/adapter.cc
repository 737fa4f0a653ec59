// Makes an unchanged entry for the classic track of the Grid-based Path Planning Competition a
// gridrace plug-in. In the entry's folder:
//
//   c++ -std=c++17 -O3 -shared -fPIC -fvisibility=hidden -I. -I GRIDRACE/impls/include
//       GRIDRACE/plugins/gppc/adapter.cc *.cpp -o entry.so
//
// An entry declares nothing about itself, so the defaults claim the least.
// Add -DGPPC_BOUND=1 for an optimal entry, and -DGPPC_PRECOMPUTES=0 for one without an index.
#include <gridrace.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <new>
#include <string>
#include <system_error>
#include <vector>

#include <sys/wait.h>
#include <unistd.h>

#include "Entry.h"

#ifndef GPPC_BOUND
#define GPPC_BOUND GR_UNBOUNDED
#endif
#ifndef GPPC_PRECOMPUTES
#define GPPC_PRECOMPUTES 1
#endif

namespace gppc_adapter {

// Holds the entry's index files while it writes them and reads them back. A second process removes
// them when its pipe closes, so none is left behind by an entry that crashes or runs out of time.
class scratch_folder {
  public:
    scratch_folder() : path((std::filesystem::temp_directory_path() / "gppc-XXXXXX").string()) {
        int ends[2];
        auto on_termination = std::signal(SIGTERM, SIG_IGN); // the remover must finish its job
        if (!mkdtemp(path.data()) || pipe(ends) != 0 || (remover = fork()) < 0)
            throw std::system_error(errno, std::generic_category(), path);
        if (remover == 0)
            remove_when_closed(ends);
        (void)std::signal(SIGTERM, on_termination);
        close(ends[0]);
        lifeline = ends[1];
    }
    ~scratch_folder() {
        close(lifeline);
        waitpid(remover, nullptr, 0);
    }
    std::string file(const char *name) const {
        return path + "/" + name;
    }

  private:
    [[noreturn]] void remove_when_closed(const int ends[2]) const {
        close(ends[1]);
        for (char byte; read(ends[0], &byte, 1) != 0;) {
        }
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
        _exit(0);
    }

    std::string path;
    pid_t remover = -1;
    int lifeline = -1;
};

// An entry has one state for both map and search, so it serves one thread, and nothing frees it.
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
        if (s.points.empty() || s.points.back().x != at.x || s.points.back().y != at.y)
            s.points.push_back({int16_t(at.x), int16_t(at.y)});
    *path = {s.points.data(), s.points.size()};
    // Some entries say "no path" with the start alone.
    return s.points.size() > 1 ? GR_OK : GR_NO_PATH;
} catch (const std::bad_alloc &) {
    return GR_NO_MEMORY;
}

static gr_solver describe() {
    gr_solver solver{};
    solver.abi_version = GR_ABI_VERSION;
    solver.flags = GPPC_PRECOMPUTES ? GR_PRECOMPUTES : 0;
    (void)std::snprintf(solver.name, sizeof solver.name, "gppc/%s", std::string(GetName()).c_str());
    solver.summary = "An entry for the Grid-based Path Planning Competition";
    solver.bound[GR_MOVES_8] = GPPC_BOUND;
    solver.prepare = prepare;
    solver.free_prepared = [](void *prepared) { delete static_cast<session *>(prepared); };
    solver.new_state = [](const void *prepared) { return const_cast<void *>(prepared); };
    solver.free_state = [](void *) {};
    solver.find = find;
    return solver;
}

} // namespace gppc_adapter

const gr_solver *gr_plugin_solver(size_t index) {
    static const gr_solver solver = gppc_adapter::describe();
    return index == 0 ? &solver : nullptr;
}
