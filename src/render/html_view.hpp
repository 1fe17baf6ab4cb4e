#pragma once

#include <fmt/format.h>

#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "render/outline.hpp"

namespace zubda {

/// What the two panes of a view share, and the HTML written so far.
struct HtmlView {
  /// Throws Error if the sentences are not slices of the documents.
  HtmlView(const Report& shown, bool only_excerpts);

  template <typename... Values>
  void put(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(out), format, std::forward<Values>(values)...);
  }

  std::string anchor_of(const SummarySentence& sentence) const;
  std::string anchor_of_document(std::size_t document) const;
  /// Of very many documents, excerpts leave out those that gave no sentence.
  bool shows_document(std::size_t document) const;
  std::string_view unit() const { return of_posts ? "post" : "sentence"; }
  bool lists_all() const { return chosen < summary.sentences.size(); }

  const Report& report;
  const Summary& summary;
  /// Only the passages around the chosen sentences are shown.
  bool is_abridged;
  bool of_posts;
  std::size_t chosen;
  /// By document.
  std::vector<SentenceList> sentences;
  /// Keeps apart the anchors of views that share a notebook.
  std::string prefix;
  std::string out;
};

/// "rtl" or "ltr", by most letters. HTML's own dir="auto" goes by the first, which misleads when
/// Arabic opens with a Latin name or a mention.
std::string_view direction_of(std::string_view text);

void add_summary_pane(HtmlView& view);
void add_source_pane(HtmlView& view);

}  // namespace zubda
