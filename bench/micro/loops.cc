#include "micro/loops.h"

#include "measure/rounds.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstring>
#include <sstream>
#include <vector>

namespace {

constexpr int repetitions = 3;
constexpr int batch = 256; /* operations to a call, so that the call itself costs nothing */

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
void register_family(const std::vector<timed_loop> &family, double seconds) {
    bool has_sizes = family.front().size > 0;
    auto body = [family, has_sizes](benchmark::State &state) {
        int64_t size = has_sizes ? state.range(0) : 0;
        const timed_loop &loop = *std::find_if(family.begin(), family.end(), [size](auto &other) {
            return static_cast<int64_t>(other.size) == size;
        });
        while (state.KeepRunningBatch(batch))
            loop.repeat(loop.state, batch);
        state.SetComplexityN(size);
    };
    auto *entry = benchmark::RegisterBenchmark(family.front().name, body);
    entry->MinTime(seconds)->Repetitions(repetitions)->ReportAggregatesOnly(false);
    entry->Unit(benchmark::kNanosecond);
    if (!has_sizes)
        return;
    for (const timed_loop &loop : family)
        entry->Arg(static_cast<int64_t>(loop.size));
    entry->Complexity();
}

} // namespace

char *time_loops(const timed_loop *loops, size_t count, double seconds) {
    set_benchmark_flags();
    for (const timed_loop *first = loops, *end = loops + count; first < end;) {
        const timed_loop *next = std::find_if(
            first, end, [first](auto &loop) { return strcmp(loop.name, first->name) != 0; });
        register_family({first, next}, seconds);
        first = next;
    }
    std::ostringstream text;
    benchmark::JSONReporter json;
    json.SetOutputStream(&text);
    benchmark::RunSpecifiedBenchmarks(&json, ".");
    benchmark::ClearRegisteredBenchmarks();
    return strdup(text.str().c_str());
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
