#include "read/ocr/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <map>

#include "base/parse.hpp"

namespace zubda {
namespace {

icu::Locale likely_locale(const std::string& code) {
  icu::Locale locale(code.c_str());
  UErrorCode status = U_ZERO_ERROR;
  locale.addLikelySubtags(status);
  return locale;
}

/// tesseract goes by ISO 639-2/T, with a few names of its own.
std::string tesseract_name(const icu::Locale& locale) {
  const std::string name = locale.getISO3Language();
  if (name == "zho") return locale.getScript() == std::string_view("Hant") ? "chi_tra" : "chi_sim";
  if (name == "nob" || name == "nno") return "nor";
  if (name == "tgl") return "fil";
  if (name == "kur") return "kmr";
  return name.empty() ? locale.getLanguage() : name;
}

/// ISO 15924, such as "Arab"; empty for what is no language, or a variant such as "jpn_vert".
std::string script_of(const std::string& name) {
  if (name == "chi_sim" || name == "chi_tra") return "Hani";
  if (name.size() != 3 || name == "osd" || name == "equ") return "";
  return likely_locale(name).getScript();
}

std::string script_code(const std::string& script) {
  static const std::map<std::string, std::string> own_names{
      {"Japanese", "Jpan"}, {"Hiragana", "Jpan"}, {"Katakana", "Jpan"},
      {"Korean", "Kore"},   {"Hangul", "Kore"},   {"Fraktur", "Latn"}};
  if (const auto found = own_names.find(script); found != own_names.end()) return found->second;
  const auto code = static_cast<UScriptCode>(u_getPropertyValueEnum(UCHAR_SCRIPT, script.c_str()));
  return code > USCRIPT_INHERITED ? uscript_getShortName(code) : "Latn";
}

std::string package_of(std::string name) {
  std::ranges::replace(name, '_', '-');
  return "tesseract-ocr-" + name;
}

}  // namespace

OcrLanguages::OcrLanguages(std::string_view listing) {
  for (const std::string_view line : split(listing, "\r\n"))
    if (line.find(' ') == std::string_view::npos) installed_.emplace_back(line);
  std::ranges::sort(installed_);
}

bool OcrLanguages::has(std::string_view name) const {
  return std::ranges::find(installed_, name) != installed_.end();
}

LanguageChoice OcrLanguages::for_language(const std::string& code) const {
  const std::string name = tesseract_name(likely_locale(code));
  return has(name) ? LanguageChoice{name} : LanguageChoice{"", package_of(name)};
}

LanguageChoice OcrLanguages::for_script(const std::string& script) const {
  // Each further language costs time, and is a further way to misread a word.
  constexpr std::size_t most_at_once = 3;
  const std::string code = script_code(script);
  const std::string usual = tesseract_name(likely_locale("und_" + code));
  std::vector<std::string> names;
  for (const std::string& name : installed_)
    if (script_of(name) == code) names.insert(name == usual ? names.begin() : names.end(), name);
  if (names.empty()) return {"", package_of(usual)};
  if (names.size() > most_at_once) names.resize(names[0] == usual ? 1 : most_at_once);
  return {fmt::format("{}", fmt::join(names, "+"))};
}

LanguageChoice OcrLanguages::first_guess() const {
  LanguageChoice latin = for_script("Latin");
  const auto other =
      std::ranges::find_if(installed_, [](auto& name) { return !script_of(name).empty(); });
  return latin.names.empty() && other != installed_.end() ? LanguageChoice{*other} : latin;
}

bool OcrLanguages::has_several_scripts() const {
  std::string seen;
  for (const std::string& name : installed_) {
    const std::string script = script_of(name);
    if (seen.empty()) seen = script;
    if (!script.empty() && script != seen) return true;
  }
  return false;
}

}  // namespace zubda
