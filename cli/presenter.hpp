#pragma once

#include <optional>
#include <string>

#include "command.hpp"
#include "request/answer.hpp"
#include "request/records.hpp"

namespace zubda::cli {

/// Shows answers in the format that the user chose.
class Presenter {
 public:
  static Flags flags();

  /// Asks in `request` for what the format needs of a summary.
  Presenter(const Arguments& arguments, Request& request);

  /// What goes once before summaries that have names.
  std::string preamble() const { return format_.preamble != nullptr ? format_.preamble() : ""; }

  /// `name`, unless empty, tells this summary from others in the same output.
  std::string render(const Answer& answer, std::string_view name = {}) const;

 private:
  const OutputFormat& format_;
  OutputStyle style_;
  /// Set by --highlight.
  std::optional<Marking> marking_;
};

}  // namespace zubda::cli
