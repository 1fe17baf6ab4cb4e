#pragma once

#include <cstddef>
#include <functional>

namespace zubda {

/// Calls work(0) to work(count - 1) on `threads` threads, 0 for all cores. Rethrows what one
/// throws.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work);

}  // namespace zubda
