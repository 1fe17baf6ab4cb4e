#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/formats.hpp"
#include "request/content.hpp"

// The one path from a request to its result.

namespace zubda {

struct Answer {
  Summary summary;
  /// What its offsets point into: for posts, a document for each.
  std::vector<Document> documents{};
};

/// Summarizes the documents or the posts. Translating is left to the caller, who may have many
/// answers to share one run of a translator.
Answer answer(Content content, const Request& request);

OutputStyle style_of(const Request& request);

/// Asks in the request for what the format shows, and returns the style to show it in.
OutputStyle prepare_for(const OutputFormat& format, Request& request);

/// Each word of a document, a tab, and the terms that it counts as, on a line.
std::string list_terms(const Document& document, Options options);

/// The ISO 639 code that results give for a language's code or name. Throws UsageError.
std::string language_code(std::string_view name);

}  // namespace zubda
