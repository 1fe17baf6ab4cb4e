#include "base/parallel.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace zubda {
namespace {

tbb::task_arena arena_of(unsigned threads) {
  const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
  return {static_cast<int>(threads == 0 ? cores : std::min(threads, cores))};
}

}  // namespace

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work) {
  arena_of(threads).execute([&] { tbb::parallel_for(std::size_t{0}, count, work); });
}

void run_in_order(unsigned threads, const std::function<Job()>& next) {
  constexpr std::size_t jobs_per_thread = 4;
  using tbb::filter_mode;
  const auto fetch = [&](tbb::flow_control& flow) {
    Job job = next();
    if (!job) flow.stop();
    return job;
  };
  const auto work = [](const Job& job) { return job(); };
  const auto deliver = [](const Delivery& delivery) { delivery(); };
  tbb::task_arena arena = arena_of(threads);
  arena.execute([&] {
    tbb::parallel_pipeline(
        jobs_per_thread * arena.max_concurrency(),
        tbb::make_filter<void, Job>(filter_mode::serial_in_order, fetch) &
            tbb::make_filter<Job, Delivery>(filter_mode::parallel, work) &
            tbb::make_filter<Delivery, void>(filter_mode::serial_in_order, deliver));
  });
}

}  // namespace zubda
