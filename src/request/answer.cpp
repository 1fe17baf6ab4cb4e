#include "request/answer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "render/text.hpp"
#include "text/detect.hpp"
#include "zubda/summarize.hpp"

namespace zubda {

Answer answer(Content content, const Request& request) {
  content.check();
  Summary summary = content.posts.empty() ? summarize(content.documents, request.summary)
                                          : summarize_posts(content.posts, request.summary);
  summary.warnings.insert(summary.warnings.begin(), content.warnings.begin(),
                          content.warnings.end());
  return {std::move(summary), std::move(content).as_documents()};
}

OutputStyle style_of(const Request& request) {
  const Options& options = request.summary;
  return {.all = options.all,
          .labelled = options.by != GroupBy::automatic && options.by != GroupBy::none};
}

OutputStyle prepare_for(const OutputFormat& format, Request& request) {
  const OutputStyle style = style_of(request);
  request.summary.all = style.all || format.shows_all;
  return style;
}

std::string list_terms(const Document& document, Options options) {
  if (options.language.empty()) options.language = detect_language(document.text).code();
  std::string out;
  for (const std::string_view piece : split(document.text, " \t\r\n")) {
    const std::string_view word = trim(piece);
    out += fmt::format("{}\t{}\n", printable(word), fmt::join(terms(word, options), " "));
  }
  return out;
}

std::string language_code(std::string_view name) { return Language::named(name).code(); }

}  // namespace zubda
