#include "select/compose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/unicode.hpp"
#include "select/cut.hpp"
#include "select/describe.hpp"

namespace zubda {
namespace {

using Order = std::vector<std::uint32_t>;

/// Each document's sentences stay together and in order, so that they still make sense. The
/// document whose part starts nearest its own top comes first, since that part sets the scene.
Order reading_order(const Analysis& analysis, Order chosen) {
  std::ranges::sort(chosen);
  if (analysis.documents.size() == 1) return chosen;
  std::vector<std::uint32_t> opening(analysis.documents.size(), UINT32_MAX);
  for (const std::uint32_t s : chosen) {
    const Sentence& sentence = analysis.sentences[s];
    opening[sentence.document] = std::min(opening[sentence.document], sentence.position);
  }
  std::ranges::stable_sort(
      chosen, {}, [&](std::uint32_t s) { return opening[analysis.sentences[s].document]; });
  return chosen;
}

/// A table's column names come once, before its rows. Code keeps its lines.
std::string join(const Analysis& analysis, const Order& order) {
  std::string text;
  std::string_view last_header;
  bool after_code = false;
  for (const std::uint32_t sentence : order) {
    const bool is_code = analysis.block_of(sentence).kind == Block::Kind::code;
    if (!text.empty()) text += is_code || after_code ? '\n' : ' ';
    const std::string_view header = analysis.header_of(sentence);
    if (!header.empty() && header != last_header) (text += unwrap(header)) += ' ';
    text += is_code ? std::string(analysis.text_of(sentence)) : unwrap(analysis.text_of(sentence));
    last_header = header;
    after_code = is_code;
  }
  return text;
}

/// For the one sentence of a summary that had no room for it, or for its table's column names.
void cut_down(SummarySentence& sentence, const Selection& selection) {
  sentence.header.reset();
  if (selection.room().fits_alone(sentence.text)) return;
  std::string_view start;
  if (selection.has_answers()) start = clauses_that_fit(sentence.text, selection.room());
  sentence.text = std::string(start.empty() ? cut_to_fit(sentence.text, selection.room()) : start);
  sentence.end = sentence.start + sentence.text.size();
  sentence.truncated = true;
}

void add_query_warnings(const Selection& selection, const Order& chosen, Summary& summary) {
  const Relevance& relevance = selection.relevance();
  if (!relevance.warning.empty()) {
    summary.warnings.push_back(relevance.warning);
  } else if (selection.has_answers() &&
             std::ranges::none_of(chosen, [&](std::uint32_t s) { return relevance.answers[s]; })) {
    summary.warnings.push_back(
        fmt::format("the likeliest answer has {} words, which the budget has no room for",
                    selection.analysis().sentences[selection.best()].words));
  }
}

/// What the readers could not read, each with its file's name.
std::vector<std::string> reading_warnings(const Analysis& analysis) {
  std::vector<std::string> warnings;
  for (const Document& document : analysis.documents) {
    for (const std::string& warning : document.warnings) {
      warnings.push_back(document.source.empty() ? warning : document.source + ": " + warning);
    }
  }
  return warnings;
}

/// A caller's unit need not add up over sentences, so the joined text has the last word.
void drop_overflow(const Analysis& analysis, const Budget& budget, Order& chosen,
                   const auto& arrange) {
  while (budget.units && !chosen.empty()) {
    const std::size_t length = budget.length(join(analysis, arrange(chosen)));
    if (length <= *budget.units) return;
    const double excess = 1 - static_cast<double>(*budget.units) / static_cast<double>(length);
    const auto dropped = static_cast<std::size_t>(excess * static_cast<double>(chosen.size()) / 2);
    chosen.resize(chosen.size() - std::max<std::size_t>(1, dropped));
  }
}

}  // namespace

Summary compose(const Selection& selection, const Options& options, const Grouping& grouping) {
  const Analysis& analysis = selection.analysis();
  const auto arrange = [&](const Order& taken) {
    Order order = analysis.unit == Unit::sentence ? reading_order(analysis, taken) : taken;
    if (!grouping.groups.empty()) {
      std::ranges::stable_sort(order, {}, [&](std::uint32_t s) { return grouping.group_of[s]; });
    }
    return order;
  };
  const bool with_query = has_query(options);
  const auto described = [&](std::uint32_t s) {
    SummarySentence sentence = describe(selection, s, options.explain);
    if (!grouping.groups.empty()) sentence.group = grouping.group_of[s];
    if (with_query) {
      sentence.answers = selection.has_answers() && selection.relevance().answers[s];
    }
    return sentence;
  };
  Order chosen(selection.chosen().begin(), selection.chosen().end());
  drop_overflow(analysis, options.budget, chosen, arrange);
  const bool must_cut = chosen.empty();
  if (must_cut) chosen.push_back(selection.best());
  chosen = arrange(chosen);

  Summary summary{.text = join(analysis, chosen),
                  .language = analysis.language,
                  .warnings = reading_warnings(analysis),
                  .groups = grouping.groups};
  if (analysis.documents.size() == 1 && !analysis.headings.empty() &&
      analysis.headings[0].is_title) {
    summary.title = unwrap(analysis.headings[0].text);
  }
  add_query_warnings(selection, chosen, summary);
  if (options.by == GroupBy::section && grouping.groups.empty()) {
    summary.warnings.emplace_back("the text has no headings, so it is summarized as one section");
  }
  if (options.all) {
    for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
      summary.sentences.push_back(described(s));
      summary.sentences.back().selected = false;
    }
    for (const std::uint32_t s : chosen) summary.sentences[s].selected = true;
  } else {
    for (const std::uint32_t s : chosen) summary.sentences.push_back(described(s));
  }
  if (must_cut) {
    SummarySentence& cut = summary.sentences[options.all ? chosen.front() : 0];
    cut_down(cut, selection);
    summary.text = cut.code ? cut.text : unwrap(cut.text);
  }
  return summary;
}

}  // namespace zubda
