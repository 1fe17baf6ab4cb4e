#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/summary.hpp"

// The one table of output formats.

namespace zubda {

struct OutputStyle {
  /// The user asked for every sentence.
  bool all = false;
  /// Plain text shows labels, counts, pages, speakers and times, as the other formats always do.
  bool labelled = false;
};

/// A summary, and all that a format may show with it.
struct Report {
  const Summary& summary;
  /// What it was made from.
  std::span<const Document> documents{};
  OutputStyle style{};
  /// Unless empty, it tells this summary from others in the same output.
  std::string_view name{};
  /// A record's `id` as JSON; empty if it has none.
  std::string_view id{};
};

struct OutputFormat {
  std::string_view name;
  std::string_view media_type;
  std::string (*render)(const Report&);
  /// It shows the sentences that were not chosen too.
  bool shows_all = false;
  /// What goes once before summaries that have names; null for nothing.
  std::string (*preamble)() = nullptr;
};

/// The first is the command line's default.
std::vector<std::string_view> output_format_names();

/// Throws UsageError for an unknown name.
const OutputFormat& find_output_format(std::string_view name);

}  // namespace zubda
