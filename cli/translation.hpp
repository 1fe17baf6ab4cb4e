#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command.hpp"
#include "request/request.hpp"

namespace zubda::cli {

/// Does what --translate-to and --translator ask, which may be nothing.
class Translation {
 public:
  explicit Translation(const Request& request) : options_(request.wanted_translation()) {}

  bool is_wanted() const { return options_.has_value(); }

  /// Returns the failures, which are also among the summaries' warnings. Safe to call from many
  /// threads.
  std::vector<std::string> apply(std::span<Summary> summaries) {
    if (!options_) return {};
    std::vector<std::string> failures = translate(summaries, *options_);
    if (!failures.empty()) failed_ = true;
    return failures;
  }
  void apply(Summary& summary) { apply({&summary, 1}); }

  /// `otherwise`, unless a translation has failed.
  int exit_status(int otherwise) const { return failed_ ? exit_bad_input : otherwise; }

 private:
  std::optional<TranslateOptions> options_;
  std::atomic<bool> failed_ = false;
};

}  // namespace zubda::cli
