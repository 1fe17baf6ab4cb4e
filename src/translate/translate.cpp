#include "zubda/translate.hpp"

#include <fmt/format.h>
#include <unicode/locid.h>

#include <algorithm>
#include <map>

#include "base/unicode.hpp"
#include "text/detect.hpp"
#include "translate/program.hpp"

namespace zubda {
namespace {

/// A chosen sentence, and the summary to warn if it cannot be translated.
struct Place {
  Summary* summary;
  SummarySentence* sentence;
};

/// By the index of the document, for those documents that may differ from the summary as a whole.
std::map<std::size_t, std::string> own_languages(const Summary& summary) {
  constexpr std::size_t fewest_telling_chars = 60;
  std::map<std::size_t, std::string> texts;
  for (const SummarySentence& sentence : summary.sentences) {
    if (sentence.selected) (texts[sentence.document] += sentence.text) += ' ';
  }
  std::map<std::size_t, std::string> languages;
  for (const auto& [document, text] : texts) {
    // Only a summary of one document has none but the first, and its language is known.
    if (texts.rbegin()->first == 0 || count_chars(text) < fewest_telling_chars) continue;
    const std::string& code = detect_language(text).code();
    if (code != "und") languages[document] = code;
  }
  return languages;
}

std::map<std::string, std::vector<Place>> by_language(std::span<Summary> summaries,
                                                      bool one_language) {
  std::map<std::string, std::vector<Place>> places;
  for (Summary& summary : summaries) {
    auto own = one_language ? std::map<std::size_t, std::string>() : own_languages(summary);
    for (SummarySentence& sentence : summary.sentences) {
      if (!sentence.selected) continue;
      own.try_emplace(sentence.document, summary.language);
      places[own[sentence.document]].push_back({&summary, &sentence});
    }
  }
  return places;
}

void check_translations(const std::vector<std::string>& lines, std::size_t wanted) {
  if (lines.size() != wanted) {
    throw Error(fmt::format("the translator was given {} line{} and returned {}", wanted,
                            wanted == 1 ? "" : "s", lines.size()));
  }
  if (std::ranges::any_of(lines, [](auto& line) { return find_invalid_utf8(line).has_value(); })) {
    throw Error("the translator returned text that is not UTF-8");
  }
}

void translate_together(std::span<const Place> places, const std::string& from,
                        const std::string& to, const Translator& translator) {
  std::vector<std::string> lines;
  for (const Place place : places) lines.push_back(unwrap(place.sentence->text));
  // A text is fit for any region that speaks its language, but may be in another script.
  const icu::Locale target(to.c_str());
  if (from != Language::named(to).code() || *target.getScript() != 0)
    lines = translator(lines, from, to);
  check_translations(lines, places.size());
  for (std::size_t i = 0; i < places.size(); ++i) places[i].sentence->translation = trim(lines[i]);
}

}  // namespace

std::vector<std::string> translate(std::span<Summary> summaries, const TranslateOptions& options) {
  validate_translation(options);
  const std::string to = language_tag(options.to);
  const Translator translator =
      options.translator ? options.translator : default_program_translator();
  std::vector<std::string> failures;
  for (const auto& [from, places] : by_language(summaries, options.one_language)) {
    try {
      translate_together(places, from, to, translator);
    } catch (const Error& error) {
      const std::string& failure = failures.emplace_back(
          fmt::format("not translated from {} to {}: {}", from, to, error.what()));
      for (const Place place : places) {
        std::vector<std::string>& warnings = place.summary->warnings;
        if (warnings.empty() || warnings.back() != failure) warnings.push_back(failure);
      }
    }
  }
  return failures;
}

std::vector<std::string> translate(Summary& summary, const TranslateOptions& options) {
  return translate(std::span(&summary, 1), options);
}

void validate_translation(const TranslateOptions& options) {
  if (options.to.empty() || Language::named(options.to).code() == "und") {
    throw UsageError("name the language to translate to, such as en");
  }
}

std::function<void(std::span<Summary>)> translating_rewrite(TranslateOptions options) {
  return [options = std::move(options)](std::span<Summary> summaries) {
    const std::vector<std::string> failures = translate(summaries, options);
    if (!failures.empty()) throw Error(failures.front());
    for (Summary& summary : summaries) summary.text = translated_text(summary).value_or("");
  };
}

std::optional<std::string> translated_text(const Summary& summary) {
  std::string text;
  for (const SummarySentence& sentence : summary.sentences) {
    if (!sentence.selected) continue;
    if (!sentence.translation) return std::nullopt;
    if (!text.empty()) text += ' ';
    text += *sentence.translation;
  }
  return text;
}

}  // namespace zubda
