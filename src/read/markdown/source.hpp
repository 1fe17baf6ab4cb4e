#pragma once

#include <string>
#include <string_view>

// What Markdown needs before and after md4c parses it.

namespace zubda {

/// Removes YAML or TOML front matter from `text`, and returns the title that it gives.
std::string_view take_front_matter(std::string_view& text);

/// With control characters standing in for what md4c would misread: the tilde of 3~5, the star of
/// 2*3, and the label that opens a footnote.
std::string disguise_markdown(std::string_view text);
/// Undoes that in a piece of parsed text.
std::string without_disguise(std::string_view piece);
bool opens_footnote(std::string_view piece);

/// Without references to footnotes, as in [^1], and the labels of alerts, as in [!NOTE].
std::string without_labels(std::string prose);

}  // namespace zubda
