#include "text/language.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <unicode/locid.h>
#include <unicode/uloc.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <stdexcept>

#include "base/check.hpp"
#include "base/embedded.hpp"
#include "base/fold.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

// In the order of WordList.
constexpr std::array section_headers = {"[function words]",
                                        "[titles]",
                                        "[abbreviations]",
                                        "[number abbreviations]",
                                        "[pronouns]",
                                        "[connectives]",
                                        "[markers]",
                                        "[clause openers]",
                                        "[sentence openers]",
                                        "[sentence closers]",
                                        "[continuations]",
                                        "[months]",
                                        "[commitments]",
                                        "[personal]",
                                        "[authorial]",
                                        "[fillers]",
                                        "[cues]",
                                        "[reporting]",
                                        "[furniture]",
                                        "[negations]",
                                        "[letter names]"};

WordList list_headed(absl::string_view header) {
  const auto* found = std::ranges::find(section_headers, header);
  if (found == section_headers.end()) throw std::logic_error(std::string(header) + " is unknown");
  return static_cast<WordList>(found - section_headers.begin());
}

std::string english_name(const char* code) {
  std::array<UChar, 64> name{};
  UErrorCode status = U_ZERO_ERROR;
  const int size = uloc_getDisplayLanguage(code, "en", name.data(), name.size(), &status);
  return {name.begin(), name.begin() + (U_SUCCESS(status) ? size : 0)};
}

/// Codes that are withdrawn, or that name the standard variety of a language with lists.
std::string usual_code(const std::string& code) {
  static const std::map<std::string, std::string> renamed = {
      {"iw", "he"}, {"in", "id"}, {"ji", "yi"}, {"jw", "jv"}, {"nb", "no"}, {"fil", "tl"}};
  const auto found = renamed.find(code);
  return found == renamed.end() ? code : found->second;
}

std::string iso_code(std::string_view name) {
  std::string code =
      usual_code(absl::AsciiStrToLower(std::string(name.substr(0, name.find_first_of("-_")))));
  // ICU no longer lists these, which CLD2 still reports.
  if (code == "und" || code == "tl" || code == "bh") return code;
  for (const char* const* known = uloc_getISOLanguages(); *known != nullptr; ++known) {
    if (code == *known || (code.size() == 3 && code == uloc_getISO3Language(*known)) ||
        (code.size() > 3 && absl::EqualsIgnoreCase(code, english_name(*known)))) {
      return *known;
    }
  }
  // ISO 639-3 has thousands more. Some, such as ger and cmn, stand for a language with a short
  // code.
  if (code.size() == 3 && std::ranges::all_of(code, absl::ascii_islower)) {
    return icu::Locale::createCanonical(code.c_str()).getLanguage();
  }
  throw UsageError(fmt::format("unknown language \"{}\": give an ISO 639 code, such as ar", name));
}

}  // namespace

Language::Language(std::string code) : code_(std::move(code)) {
  const std::string_view file = find_embedded("data/languages/" + code_ + ".txt").value_or("");
  WordList list{};
  for (const absl::string_view line :
       absl::StrSplit(absl::string_view(file.data(), file.size()), '\n', absl::SkipEmpty())) {
    if (line.front() == '#') continue;
    if (line.front() == '[') {
      list = list_headed(line);
      present_.add(list);
      continue;
    }
    for (const absl::string_view word : absl::StrSplit(line, ' ', absl::SkipEmpty())) {
      words_[normalize({word.data(), word.size()})].add(list);
    }
  }
}

WordLists Language::lists_of(std::string_view text, Span word) const {
  const WordLists* const found = words_.find(text, word);
  return found == nullptr ? WordLists{} : *found;
}

Language Language::with_own_lists(const Options& options) const {
  Language extended = *this;
  const auto add = [&](const WordSet* words, WordList list) {
    if (words == nullptr) return;
    for (std::string_view word : *words) {
      check_text(word, "a list of words");
      if (word.ends_with('.')) word.remove_suffix(1);
      if (!word.empty()) extended.words_[normalize(word)].add(list);
    }
  };
  add(options.abbreviations.get(), WordList::own_abbreviations);
  add(options.stop_words.get(), WordList::own_stop_words);
  return extended;
}

const Language& Language::named(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, Language, std::less<>> languages;
  const std::scoped_lock lock(mutex);
  if (const auto found = languages.find(name); found != languages.end()) return found->second;
  const std::string code = usual_code(iso_code(name));
  return languages.try_emplace(code, code).first->second;
}

std::string language_tag(std::string_view name) {
  std::string tag = Language::named(name).code();
  const std::size_t subtags = std::min(name.find_first_of("-_"), name.size());
  const icu::Locale locale((tag + std::string(name.substr(subtags))).c_str());
  for (const std::string_view subtag : {locale.getScript(), locale.getCountry()}) {
    if (!subtag.empty()) (tag += '-') += subtag;
  }
  return tag;
}

}  // namespace zubda
