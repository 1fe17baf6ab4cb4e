#include "select/compose.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "select/describe.hpp"
#include "text/words.hpp"
#include "zubda/error.hpp"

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

std::string join(const Analysis& analysis, const Order& order) {
  std::string text;
  for (const std::uint32_t sentence : order) {
    if (!text.empty()) text += ' ';
    text += unwrap(analysis.text_of(sentence));
  }
  return text;
}

/// The longest start of the text that fits: whole words if it can be, or else characters.
std::string_view cut_to_fit(std::string_view text, const Room& room) {
  const auto longest = [&](const std::vector<std::size_t>& ends) {
    const auto past = std::ranges::partition_point(
        ends, [&](std::size_t end) { return room.fits_alone(text.substr(0, end)); });
    return text.substr(0, past == ends.begin() ? 0 : *std::prev(past));
  };
  const MarkedText marked(text);
  std::vector<std::size_t> ends;
  marked.space.for_each_run(0, text.size(),
                            [&](std::size_t start, std::size_t) { ends.push_back(start); });
  for_each_word(marked, {0, text.size()}, [&](Span word) {
    if (marked.unspaced.test(word.start)) ends.push_back(word.end);
  });
  std::ranges::sort(ends);
  if (const std::string_view words = longest(ends); !words.empty()) return words;

  const std::size_t first_word = ends.empty() ? text.size() : ends.front();
  ends.clear();
  for (std::size_t at = 0; at < first_word; ends.push_back(at)) next_char(text, at);
  const std::string_view letters = longest(ends);
  if (letters.empty()) throw Error("the budget is too small for even one character");
  return letters;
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
  const auto described = [&](std::uint32_t s) {
    SummarySentence sentence = describe(selection, s, options.explain);
    if (!grouping.groups.empty()) sentence.group = grouping.group_of[s];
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
  if (!trim(options.query).empty() && selection.relevance().empty()) {
    summary.warnings.emplace_back("no sentence matches the query, so this is the general summary");
  }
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
  if (must_cut && !selection.room().fits_alone(analysis.text_of(chosen.front()))) {
    SummarySentence& cut = summary.sentences[options.all ? chosen.front() : 0];
    cut.text = cut_to_fit(analysis.text_of(chosen.front()), selection.room());
    cut.end = cut.start + cut.text.size();
    cut.truncated = true;
    summary.text = unwrap(cut.text);
  }
  return summary;
}

}  // namespace zubda
