#include "presenter.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

#include "render/html.hpp"
#include "render/json.hpp"
#include "render/markdown.hpp"
#include "render/text.hpp"

namespace zubda::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// Follows no-color.org and force-color.org.
bool shows_colour(const Arguments& arguments) {
  if (!environment("NO_COLOR").empty()) return false;
  return !environment("FORCE_COLOR").empty() ||
         (!arguments.has("--output") && isatty(STDOUT_FILENO) != 0 &&
          environment("TERM") != "dumb");
}

std::string render_json(const Summary& summary, bool all, std::string_view name) {
  std::string id;
  if (!name.empty()) JsonWriter(id).value(name);
  std::string out;
  JsonWriter writer(out);
  write_summary(writer, summary, all, id);
  return out + '\n';
}

}  // namespace

Flags Presenter::flags() {
  return {{"-f,--format", "FORMAT", "text (a sentence a line), json, markdown or html"},
          {"--highlight", "", "Show the whole text, with the summary marked"}};
}

Presenter::Presenter(const Arguments& arguments, Options& options)
    : format_(arguments.choice("--format", "text|json|markdown|html")), all_(options.all) {
  if (format_ == "markdown" && (options.all || options.explain)) {
    throw UsageError("--all and --explain do not go with --format markdown");
  }
  if (format_ == "html") options.all = true;
  if (!arguments.has("--highlight") || format_ == "html") return;
  if (format_ != "text") {
    throw UsageError(fmt::format("--highlight does not go with --format {}", format_));
  }
  marking_ = shows_colour(arguments) ? Marking::colour : Marking::brackets;
}

std::string Presenter::preamble() const {
  return format_ == "html" ? html_preamble("Summaries") : "";
}

std::string Presenter::render(const Summary& summary, std::span<const Document> documents,
                              std::string_view name) const {
  if (format_ == "json") return render_json(summary, all_, name);
  if (format_ == "html") {
    return name.empty() ? render_html(summary, documents) : render_view(summary, documents, name);
  }
  if (format_ == "markdown") {
    return render_markdown(summary, name.empty(), name) + (name.empty() ? "" : "\n");
  }
  const bool with_sources = documents.size() > 1 && !documents.front().source.empty();
  const std::string text = marking_ ? render_highlighted(summary, documents, *marking_)
                                    : render_text(summary, {all_, with_sources});
  return name.empty() ? text : fmt::format("==> {} <==\n{}\n", printable_line(name), text);
}

}  // namespace zubda::cli
