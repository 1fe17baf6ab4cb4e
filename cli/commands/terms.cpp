#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "inputs.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "render/text.hpp"
#include "text/detect.hpp"
#include "zubda/summarize.hpp"

namespace zubda::cli {
namespace {

Flags flags() { return input_flags() + language_flags() + Flags{output_flag}; }

int run(const Arguments& arguments) {
  Options options = options_from(arguments);
  validate(options);
  Inputs inputs(arguments);
  Output output(arguments, inputs.paths());
  const std::vector<Document> documents = inputs.read_all();
  for (const Document& document : documents) {
    if (!arguments.has("--language")) options.language = detect_language(document.text).code();
    std::string out;
    for (const std::string_view piece : split(document.text, " \t\r\n")) {
      const std::string_view word = trim(piece);
      out += fmt::format("{}\t{}\n", printable(word), fmt::join(terms(word, options), " "));
    }
    output.write(out);
  }
  if (!documents.empty()) output.commit();
  return inputs.exit_status();
}

}  // namespace

extern constexpr Command terms_command{
    "terms", "Print each word, a tab, and the term that it counts as", flags, run};

}  // namespace zubda::cli
