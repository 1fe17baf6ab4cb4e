#pragma once

#include <chrono>
#include <cstddef>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "request/held.hpp"

namespace zubda::server {

/// The texts that clients asked the server to hold, in memory, each under a token that nobody can
/// guess. Past the limits, the one that was used longest ago goes. Safe to call from many threads.
class Shelf {
 public:
  /// Returns its token.
  std::string hold(Content content);
  /// Throws Refusal if it has gone.
  std::shared_ptr<const HeldContent> find(std::string_view token);
  void release(std::string_view token);
  void release_unused();

 private:
  struct Entry {
    std::string token;
    std::shared_ptr<const HeldContent> content;
    std::size_t bytes;
    std::chrono::steady_clock::time_point used;
  };

  std::mutex mutex_;
  /// The last used is first.
  std::list<Entry> entries_;
};

}  // namespace zubda::server
