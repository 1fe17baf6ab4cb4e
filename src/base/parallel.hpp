#pragma once

#include <cstddef>
#include <functional>

namespace zubda {

/// Calls work(0) to work(count - 1) on `threads` threads, 0 for all cores. Rethrows what one
/// throws.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work);

/// Hands over a job's result.
using Delivery = std::function<void()>;
using Job = std::function<Delivery()>;

/// Runs the jobs that `next` gives, until an empty one, on `threads` threads, and then their
/// deliveries one at a time and in order. Only a few jobs exist at once.
void run_in_order(unsigned threads, const std::function<Job()>& next);

}  // namespace zubda
