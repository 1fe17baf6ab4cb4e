#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/formats.hpp"

// What text, Markdown and HTML all show of a summary, before any markup.

namespace zubda {

using SentenceList = std::vector<const SummarySentence*>;

/// A group with its sentences.
struct OutlineEntry {
  /// Null in a summary without groups.
  const Group* group;
  SentenceList sentences;
};

/// The groups that have a chosen sentence, in order; with `all`, those that have any.
std::vector<OutlineEntry> outline_of(const Summary& summary, bool all = false);

inline bool is_answer(const SummarySentence& sentence) { return sentence.answers.value_or(false); }

/// With a question: the answers, best first, and then their context in reading order.
std::vector<OutlineEntry> answers_first(std::vector<OutlineEntry> outline);

/// Whether a sentence is a row whose header the one before it, if any, does not share.
bool opens_table(const SummarySentence& sentence, const SummarySentence* previous);

bool is_of_posts(const Summary& summary);

/// "1 post", "2 posts".
std::string counted(std::size_t count, std::string_view noun);

/// How large a topic is, such as "5 documents" or "42 posts, 10%"; empty for a section or a single
/// file.
std::string size_of(const Group& group, const Summary& summary);

/// What goes before speech, such as "[12:34] Chair: ". A label that the text has is not repeated.
std::string turn_of(const SummarySentence& sentence);

/// "12:34" or "1:02:03".
std::string clock_time(double seconds);

/// Where a sentence is from, such as "report.pdf, Costs, p. 3". May be empty.
std::string citation(const SummarySentence& sentence, const Summary& summary, bool with_source);

/// Whether the summary is of several named documents.
bool needs_sources(const Report& report);

}  // namespace zubda
