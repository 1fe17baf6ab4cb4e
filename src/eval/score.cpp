#include "zubda/score.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/char_class.hpp"
#include "base/check.hpp"
#include "base/file.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "eval/gram_graph.hpp"
#include "eval/rouge.hpp"
#include "text/detect.hpp"

namespace zubda {
namespace {

constexpr std::array<std::string_view, 3> usual_measures = {"rouge-1", "rouge-2", "rouge-l"};
constexpr std::array<std::string_view, 9> all_measures = {"rouge-1", "rouge-2",   "rouge-l",
                                                          "rouge-w", "rouge-su4", "autosummeng",
                                                          "memog",   "npower",    "sentences"};

/// "ROUGE1" and "rouge_1" are "rouge-1".
std::string standard_name(std::string_view given) {
  constexpr std::string_view rouge = "rouge";
  std::string name = ascii_lower(given);
  std::ranges::replace(name, '_', '-');
  if (name.starts_with(rouge) && name[rouge.size()] != '-') name.insert(rouge.size(), "-");
  if (name == "all" || Rouge::named(name) || std::ranges::count(all_measures, name) > 0)
    return name;
  throw UsageError(fmt::format("unknown measure \"{}\": choose from {}, all", given,
                               fmt::join(all_measures, ", ")));
}

/// An empty score for each measure that the options ask for.
std::vector<Score> blank_scores(const ScoreOptions& options) {
  if (options.limit_words == 0U || options.limit_bytes == 0U) {
    throw UsageError("a length limit must be at least 1, not 0");
  }
  if (!options.language.empty()) Language::named(options.language);
  std::vector<Score> scores;
  scores.reserve(usual_measures.size());
  const auto add = [&](std::string_view name) {
    if (std::ranges::count(scores, name, &Score::measure) == 0)
      scores.emplace_back().measure = name;
  };
  if (options.measures.empty()) std::ranges::for_each(usual_measures, add);
  for (const std::string& given : options.measures) {
    if (const std::string name = standard_name(given); name == "all") {
      std::ranges::for_each(all_measures, add);
    } else {
      add(name);
    }
  }
  return scores;
}

/// The script's -l and -b: pieces between white space, and bytes other than line ends.
std::string_view limited(std::string_view text, const ScoreOptions& options) {
  if (!options.limit_words && !options.limit_bytes) return text;
  text = trim(text);
  std::size_t words = 0;
  std::size_t bytes = 0;
  for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
    const char32_t code = next_char(text, next);
    words += !is_space(code) && (at == 0 || is_space(char_before(text, at))) ? 1 : 0;
    bytes += is_line_break(code) ? 0 : next - at;
    if (words > options.limit_words.value_or(words) ||
        bytes > options.limit_bytes.value_or(bytes)) {
      return text.substr(0, at);
    }
  }
  return text;
}

/// The references that are not blank, and then the candidate, checked and cut to length.
std::vector<std::string_view> texts_of(std::string_view candidate,
                                       std::span<const std::string> references,
                                       const ScoreOptions& options) {
  if (references.size() > max_references) {
    throw Error(
        fmt::format("{} references are over the limit of {}", references.size(), max_references));
  }
  std::vector<std::string_view> texts;
  texts.reserve(references.size() + 1);
  std::size_t bytes = 0;
  for (const std::string& reference : references) {
    check_text(reference, "a reference");
    if (!trim(reference).empty()) bytes += texts.emplace_back(limited(reference, options)).size();
  }
  if (texts.empty()) throw Error("there is no reference with any text to score against");
  check_text(candidate, "the candidate");
  bytes += texts.emplace_back(limited(candidate, options)).size();
  check_size(bytes, "the candidate and its references", max_scored_bytes);
  return texts;
}

/// Each text with its sentences for words: two are the same if their words are.
std::vector<Words> sentences_as_words(std::span<const Words> texts) {
  std::map<std::vector<TermId>, TermId> ids;
  std::vector<Words> lists;
  for (const Words& text : texts) {
    Words& list = lists.emplace_back();
    for (std::size_t s = 0; s < text.ends.size(); ++s) {
      const std::span<const TermId> words = text.sentence(s);
      list.terms.push_back(ids.try_emplace({words.begin(), words.end()}, ids.size()).first->second);
    }
  }
  return lists;
}

/// A candidate and its references, read as far as the measures need.
class Comparison {
 public:
  Comparison(std::vector<std::string_view> texts, const ScoreOptions& options)
      : texts_(std::move(texts)), options_(options) {}

  void fill(Score& score) {
    const std::string& name = score.measure;
    if (const std::optional<Rouge> measure = Rouge::named(name)) {
      const bool splits = options_.split_sentences && measure->kind != Rouge::Kind::grams;
      fill(score, *measure, words(splits));
    } else if (name == "sentences") {
      fill(score, Rouge(), sentences_as_words(words(true)));
    } else {
      if (!graphs_) graphs_ = compare_graphs(texts_.back(), references_of(texts_));
      if (name == "autosummeng") score.f = graphs_->autosummeng;
      if (name == "memog") score.f = graphs_->memog;
      if (name == "npower") score.f = graphs_->npower();
    }
  }

 private:
  template <typename Text>
  static std::span<const Text> references_of(const std::vector<Text>& texts) {
    return std::span(texts).first(texts.size() - 1);
  }

  void fill(Score& score, Rouge measure, const std::vector<Words>& texts) const {
    const Accuracy accuracy = (options_.best_reference ? best_rouge : pooled_rouge)(
        measure, texts.back(), references_of(texts));
    score.precision = accuracy.precision;
    score.recall = accuracy.recall;
    score.f = accuracy.f;
  }

  std::vector<Words> read(bool splits) const {
    static const Language& unknown = Language::named("und");
    const bool is_plain =
        !splits && options_.stemming == Stemming::none && !options_.drop_stop_words;
    if (auto plain = is_plain ? read_plain_words(texts_) : std::nullopt) return std::move(*plain);
    WordReader reader(is_plain ? unknown : language(), options_);
    for (const std::string_view text : texts_) {
      reader.add(text, splits ? Breaks::sentences : Breaks::lines);
    }
    return reader.finish();
  }

  const Language& language() const {
    if (!options_.language.empty()) return Language::named(options_.language);
    return detect_language(fmt::format("{}", fmt::join(texts_, "\n")));
  }

  const std::vector<Words>& words(bool splits) {
    std::vector<Words>& kept = splits ? by_sentence_ : by_line_;
    if (kept.empty()) kept = read(splits);
    return kept;
  }

  std::vector<std::string_view> texts_;
  const ScoreOptions& options_;
  std::vector<Words> by_line_;
  std::vector<Words> by_sentence_;
  std::optional<GraphScores> graphs_;
};

}  // namespace

std::vector<Score> score(std::string_view candidate, std::span<const std::string> references,
                         const ScoreOptions& options) {
  std::vector<Score> scores = blank_scores(options);
  Comparison comparison(texts_of(candidate, references, options), options);
  for (Score& each : scores) comparison.fill(each);
  return scores;
}

void validate(const ScoreOptions& options) { blank_scores(options); }

}  // namespace zubda
