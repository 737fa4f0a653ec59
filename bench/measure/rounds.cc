#include "measure/rounds.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstring>
#include <sstream>
#include <string>
#include <vector>

namespace {

/* Gathers the runs of all rounds into one JSON document. */
class Recorder : public benchmark::BenchmarkReporter {
  public:
    Recorder() {
        json.SetOutputStream(&text);
    }

    bool ReportContext(const Context &context) override {
        return round > 0 || json.ReportContext(context);
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (Run run : runs) {
            run.repetition_index = static_cast<int64_t>(round);
            if (run.real_accumulated_time > 0)
                json.ReportRuns({run});
        }
    }

    void next_round() {
        round++;
    }

    std::string finish() {
        json.Finalize();
        return text.str();
    }

  private:
    size_t round = 0;
    std::ostringstream text;
    benchmark::JSONReporter json;
};

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
void enter(const char *name, size_t index, pass_timer time_pass, void *context) {
    auto pass = [=](benchmark::State &state) {
        while (state.KeepRunning()) {
            double ns = time_pass(context, index);
            state.SetIterationTime(std::isnan(ns) ? 0 : ns * 1e-9);
        }
    };
    auto *entry = benchmark::RegisterBenchmark(name, pass);
    entry->UseManualTime()->Iterations(1)->Repetitions(1)->Unit(benchmark::kNanosecond);
}

} // namespace

/* Google Benchmark's own repetitions are shuffled as one heap. Running one repetition a round
 * keeps the solvers' kth passes close in time, so that they can be compared in pairs. */
char *run_rounds(const contender *contenders, size_t count, pass_timer time_pass, void *context) {
    set_benchmark_flags();
    Recorder recorder;
    for (size_t round = 0;; round++, recorder.next_round()) {
        size_t entered = 0;
        for (size_t i = 0; i < count; i++)
            if (round < contenders[i].passes) {
                enter(contenders[i].name, i, time_pass, context);
                entered++;
            }
        if (entered == 0)
            return strdup(recorder.finish().c_str());
        benchmark::RunSpecifiedBenchmarks(&recorder, ".");
        benchmark::ClearRegisteredBenchmarks();
    }
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

/* BENCHMARK_* variables in the environment act as flags, so every flag that matters is set. */
void set_benchmark_flags(void) {
    static std::string flags[] = {"gridrace",
                                  "--benchmark_enable_random_interleaving=true",
                                  "--benchmark_list_tests=false",
                                  "--benchmark_dry_run=false",
                                  "--benchmark_min_warmup_time=0",
                                  "--benchmark_perf_counters=",
                                  "--benchmark_format=console",
                                  "--benchmark_out_format=json",
                                  "--benchmark_out=",
                                  "--v=0"};
    std::vector<char *> arguments;
    for (std::string &flag : flags)
        arguments.push_back(&flag.front());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
}

const char *benchmark_release(void) {
    return BENCHMARK_RELEASE;
}
