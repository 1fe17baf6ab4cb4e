#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command.hpp"
#include "zubda/translate.hpp"

namespace zubda::cli {

/// Does what --translate-to and --translator ask, which may be nothing.
class Translation {
 public:
  static Flags flags();

  explicit Translation(const Arguments& arguments);

  bool is_wanted() const { return options_.has_value(); }
  /// Returns the failures, which are also among the summaries' warnings. Safe to call from many
  /// threads.
  std::vector<std::string> apply(std::span<Summary> summaries);
  void apply(Summary& summary) { apply({&summary, 1}); }
  /// For EvaluationOptions::rewrite; empty if no translation is wanted.
  std::function<void(std::span<Summary>)> rewrite() const;
  /// `otherwise`, unless a translation has failed.
  int exit_status(int otherwise) const { return failed_ ? exit_bad_input : otherwise; }

 private:
  std::optional<TranslateOptions> options_;
  std::atomic<bool> failed_ = false;
};

}  // namespace zubda::cli
