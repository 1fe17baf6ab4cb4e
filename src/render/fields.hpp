#pragma once

#include <cstdint>
#include <optional>
#include <tuple>

#include "zubda/summary.hpp"

// The one table of a result's fields. Records, the OpenAPI file, Python's attributes and Spark's
// schema are all made from it.

namespace zubda {

/// When a record has the field.
enum class Presence : std::uint8_t { always, when_set, with_all };

template <typename Record, typename Value>
struct Field {
  const char* name;
  Value Record::* member;
  const char* description;
  Presence presence = Presence::when_set;
};

template <typename Record, typename Value, typename... More>
Field(const char*, Value Record::*, More...) -> Field<Record, Value>;

using FeatureValues = decltype(SummarySentence::features);

template <typename Value>
inline constexpr bool is_optional = false;
template <typename Value>
inline constexpr bool is_optional<std::optional<Value>> = true;

constexpr auto fields_of(const SummarySentence* /*tag*/) {
  using S = SummarySentence;
  return std::tuple{
      Field{"document", &S::document, "The index of its document or post.", Presence::always},
      Field{"start", &S::start, "Where it starts in that text.", Presence::always},
      Field{"end", &S::end, "Where it ends, exclusive.", Presence::always},
      Field{"text", &S::text, "Exactly that slice of the text.", Presence::always},
      Field{"score", &S::score, "Higher is better, within one summary.", Presence::always},
      Field{"selected", &S::selected, "False only with `all`.", Presence::with_all},
      Field{"truncated", &S::truncated, "It was cut to fit the budget."},
      Field{"translation", &S::translation, "With `translate_to`."},
      Field{"source", &S::source, "Its document's source, such as a file's name."},
      Field{"page", &S::page, "From 1, in a document that has pages."},
      Field{"group", &S::group, "An index into `groups`."},
      Field{"section", &S::section, "The nearest heading above it."},
      Field{"speaker", &S::speaker, "Who says it."},
      Field{"time", &S::time, "After how many seconds it is said."},
      Field{"header", &S::header, "For a table's row: the table's column names."},
      Field{"code", &S::code, "It is a block of code, whose line ends matter."},
      Field{"recognized", &S::recognized, "It was recognised in a picture, and can be wrong."},
      Field{"answers", &S::answers,
            "With a query: it was chosen for it, and is not context or filling."},
      Field{"copies", &S::copies, "For a post: how many others say the same."},
      Field{"features", &S::features, "With `explain`: the method's features, by name."},
  };
}

constexpr auto fields_of(const Group* /*tag*/) {
  return std::tuple{
      Field{"label", &Group::label, "The heading; for a topic, a title or phrases from its text.",
            Presence::always},
      Field{"members", &Group::members, "For a topic or a document: its documents or posts."},
  };
}

constexpr auto fields_of(const Summary* /*tag*/) {
  return std::tuple{
      Field{"language", &Summary::language, "That of most of the text; und if unknown.",
            Presence::always},
      Field{"title", &Summary::title, "A single document's title."},
      Field{"summary", &Summary::text, "The chosen sentences, joined.", Presence::always},
      Field{"groups", &Summary::groups, "Sections in reading order, or topics, largest first."},
      Field{"sentences", &Summary::sentences, "In reading order; posts by falling score.",
            Presence::always},
      Field{"warnings", &Summary::warnings, "What the reader should know."},
  };
}

/// Calls `visit` with each Field of a Summary, a SummarySentence or a Group.
template <typename Record>
void for_each_field(const auto& visit) {
  static constexpr auto fields = fields_of(static_cast<const Record*>(nullptr));
  std::apply([&](const auto&... field) { (visit(field), ...); }, fields);
}

}  // namespace zubda
