#include "base/parallel.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>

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
  // An exception travels to its place in the order, and the pipeline then drains. Cancelled, it
  // would leak what is in flight and drop the results that come before.
  std::exception_ptr failure;
  std::atomic<bool> is_ending = false;
  const auto postponed = [&]() -> Delivery {
    is_ending = true;
    return [error = std::current_exception()] { std::rethrow_exception(error); };
  };
  const auto fetch = [&](tbb::flow_control& flow) -> Job {
    try {
      Job job = is_ending ? nullptr : next();
      if (!job) flow.stop();
      return job;
    } catch (...) {
      return [delivery = postponed()] { return delivery; };
    }
  };
  const auto work = [&](const Job& job) {
    try {
      return job();
    } catch (...) {
      return postponed();
    }
  };
  const auto deliver = [&](const Delivery& delivery) {
    try {
      if (!failure) delivery();
    } catch (...) {
      failure = std::current_exception();
      is_ending = true;
    }
  };
  tbb::task_arena arena = arena_of(threads);
  arena.execute([&] {
    tbb::parallel_pipeline(
        jobs_per_thread * arena.max_concurrency(),
        tbb::make_filter<void, Job>(filter_mode::serial_in_order, fetch) &
            tbb::make_filter<Job, Delivery>(filter_mode::parallel, work) &
            tbb::make_filter<Delivery, void>(filter_mode::serial_in_order, deliver));
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace zubda
