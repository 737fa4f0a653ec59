// What the adapters for all three tracks share.
//
// An entry declares nothing about itself, so the defaults claim the least.
// Add -DGPPC_BOUND=1 for an optimal entry, and -DGPPC_PRECOMPUTES=0 for one without an index.
#pragma once

#include <gridrace.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cmath>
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

// An entry may repeat a point, as where two pieces of its path meet.
inline void append_point(std::vector<gr_point> &points, gr_point at) {
    if (points.empty() || points.back().x != at.x || points.back().y != at.y)
        points.push_back(at);
}

inline gr_call_times last_query_times;

// Times the calls of one query. A path that comes whole costs one reading of the clock.
class call_timer {
    using clock = std::chrono::steady_clock;

  public:
    call_timer() {
        last_query_times = {};
    }

    template <class point> void end_call(const std::vector<point> &path, bool is_complete) {
        gr_call_times &times = last_query_times;
        if (is_complete && times.slowest_call == 0)
            return;
        clock::time_point now = clock::now();
        times.slowest_call = std::max(times.slowest_call, ns_between(call_began, now));
        call_began = now;
        if (times.first_steps == 0 && (is_complete || has_first_steps(path)))
            times.first_steps = ns_between(began, now);
    }

  private:
    static double ns_between(clock::time_point from, clock::time_point to) {
        return std::chrono::duration<double, std::nano>(to - from).count();
    }

    template <class point> static bool has_first_steps(const std::vector<point> &path) {
        double length = 0;
        for (size_t i = 1; i < path.size(); i++)
            length += std::hypot(path[i].x - path[i - 1].x, path[i].y - path[i - 1].y);
        return length >= 20;
    }

    clock::time_point began = clock::now(), call_began = began;
};

// An entry has one state for both map and search, so a session is both, and serves one thread.
template <class session>
gr_solver describe(const std::string &name, uint32_t flags, decltype(gr_solver::prepare) prepare,
                   decltype(gr_solver::find) find, decltype(gr_solver::repair) repair = nullptr) {
    gr_solver solver{};
    solver.abi_version = GR_ABI_VERSION;
    solver.flags = flags | (GPPC_PRECOMPUTES ? GR_PRECOMPUTES : 0);
    (void)std::snprintf(solver.name, sizeof solver.name, "gppc/%s", name.c_str());
    solver.summary = "An entry for the Grid-based Path Planning Competition";
    solver.bound[GR_MOVES_8] = GPPC_BOUND;
    solver.prepare = prepare;
    solver.free_prepared = [](void *prepared) { delete static_cast<session *>(prepared); };
    solver.new_state = [](const void *prepared) { return const_cast<void *>(prepared); };
    solver.free_state = [](void *) {};
    solver.find = find;
    solver.repair = repair;
    solver.call_times = &last_query_times;
    return solver;
}

} // namespace gppc_adapter
