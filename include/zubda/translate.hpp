#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/error.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// Gives a translation for each line, or throws Error. `from` is an ISO 639 code, and `to` may have
/// subtags as well.
using Translator = std::function<std::vector<std::string>(
    const std::vector<std::string>& lines, const std::string& from, const std::string& to)>;

/// The program that the Python extra zubda[translate] installs.
inline constexpr std::string_view default_translator = "zubda-translate";

/// Runs a program that prints a line for each line that it reads. No shell sees the command: it is
/// split at white space outside quotes, and `{from}` and `{to}` stand for the languages.
/// Throws UsageError for an empty command or an open quote.
Translator program_translator(std::string_view command);

struct TranslateOptions {
  /// An ISO 639 code, with a script or region if need be: "zh-Hant", "pt-BR".
  std::string to{};
  /// Translate from the summary's language alone, as suits a language that the user gave. Otherwise
  /// it is detected for each of several documents.
  bool one_language = false;
  /// When empty, `default_translator` is run, from beside this program or else the PATH.
  Translator translator{};
};

/// Sets the `translation` of each chosen sentence, with one call of the translator for each source
/// language. Nothing is lost if a call fails: its sentences stay untranslated, and the cause joins
/// their summaries' warnings. Returns the causes, so none on success.
/// Safe to call from many threads if the translator is. Throws UsageError for an unknown language.
std::vector<std::string> translate(std::span<Summary> summaries, const TranslateOptions& options);
std::vector<std::string> translate(Summary& summary, const TranslateOptions& options);

/// Throws the UsageError that translate() would.
void validate_translation(const TranslateOptions& options);

/// For EvaluationOptions::rewrite: puts each summary's translation in place of its `text`, and
/// throws Error if the translator fails.
std::function<void(std::span<Summary>)> translating_rewrite(TranslateOptions options);

/// The chosen sentences' translations, joined by spaces; nothing if one is missing.
std::optional<std::string> translated_text(const Summary& summary);

}  // namespace zubda
