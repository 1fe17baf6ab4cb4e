#include "translation.hpp"

namespace zubda::cli {

Flags Translation::flags() {
  return {{"--translate-to", "CODE", "Translate the chosen sentences into this language"},
          {"--translator", "COMMAND",
           "A line-in, line-out program; {from} and {to} stand for the languages (default: "
           "zubda-translate)"}};
}

Translation::Translation(const Arguments& arguments) {
  if (!arguments.has("--translate-to")) {
    if (arguments.has("--translator")) throw UsageError("--translator needs --translate-to");
    return;
  }
  TranslateOptions options{.to = arguments.text("--translate-to"),
                           .one_language = arguments.has("--language")};
  if (arguments.has("--translator")) {
    options.translator = program_translator(arguments.text("--translator"));
  }
  validate_translation(options);
  options_ = std::move(options);
}

std::vector<std::string> Translation::apply(std::span<Summary> summaries) {
  if (!options_) return {};
  std::vector<std::string> failures = translate(summaries, *options_);
  if (!failures.empty()) failed_ = true;
  return failures;
}

std::function<void(std::span<Summary>)> Translation::rewrite() const {
  return options_ ? translating_rewrite(*options_) : nullptr;
}

}  // namespace zubda::cli
