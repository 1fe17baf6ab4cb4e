#pragma once

#include <absl/container/flat_hash_set.h>

#include <string>
#include <string_view>

// What Markdown needs before and after md4c parses it.

namespace zubda {

/// Removes YAML or TOML front matter from `text`, and returns the title that it gives.
std::string_view take_front_matter(std::string_view& text);

/// Markdown as md4c should see it.
class MarkdownSource {
 public:
  /// Admonitions lose their frames. Control characters stand in for what md4c would misread: the
  /// signs of 3~5, 2*3 and >5%, and the label that opens a footnote.
  explicit MarkdownSource(std::string_view text);

  const std::string& disguised() const { return disguised_; }
  /// A piece of parsed text as it was written.
  static std::string restored(std::string_view piece);
  static bool opens_footnote(std::string_view piece);
  /// Without the references, as in [^1], to footnotes that the text has.
  std::string without_footnote_marks(std::string prose) const;

 private:
  void find_footnotes(std::string_view text);
  void add_line(std::string_view line);
  void add_line_of_prose(std::string_view line, std::string_view visible);
  void add_disguised(std::string_view line);

  std::string disguised_;
  /// The labels that are both defined and referred to.
  absl::flat_hash_set<std::string> footnotes_;
  /// How many admonitions are open, each of which indents its body.
  std::size_t admonitions_ = 0;
  /// What opened the block of code that the line is in.
  std::string fence_;
};

}  // namespace zubda
