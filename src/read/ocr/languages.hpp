#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace zubda {

/// Which of tesseract's languages to read a page in.
struct LanguageChoice {
  /// As `tesseract -l` takes them: "eng+msa". Empty if none that is installed will do.
  std::string names{};
  /// Then, the Debian package that would.
  std::string missing_package{};
};

class OcrLanguages {
 public:
  /// From what `tesseract --list-langs` prints.
  explicit OcrLanguages(std::string_view listing);

  /// For a code such as "ar" or "zh-Hant".
  LanguageChoice for_language(const std::string& code) const;
  /// For a script as tesseract names it, such as "Arabic".
  LanguageChoice for_script(const std::string& script) const;
  /// For a page of which nothing is known.
  LanguageChoice first_guess() const;

  /// Whether tesseract can tell a page's script, and which way is up.
  bool can_detect() const { return has("osd"); }
  bool has_several_scripts() const;

 private:
  bool has(std::string_view name) const;

  std::vector<std::string> installed_;
};

}  // namespace zubda
