#include "presenter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "output.hpp"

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
         (goes_to_terminal(arguments) && environment("TERM") != "dumb");
}

}  // namespace

Flags Presenter::flags() {
  return {{"-f,--format", "FORMAT",
           fmt::format("{} (default: text, a sentence a line)",
                       fmt::join(output_format_names(), ", "))},
          {"--highlight", "", "Show the whole text, with the summary marked"}};
}

Presenter::Presenter(const Arguments& arguments, Request& request)
    : format_(find_output_format(arguments.text("--format", "text"))),
      style_(prepare_for(format_, request)) {
  style_.labelled = style_.labelled || goes_to_terminal(arguments);
  if (!arguments.has("--highlight") || format_.shows_all) return;
  if (format_.name != "text") {
    throw UsageError(fmt::format("--highlight does not go with --format {}", format_.name));
  }
  marking_ = shows_colour(arguments) ? Marking::colour : Marking::brackets;
}

std::string Presenter::render(const Answer& answer, std::string_view name) const {
  if (!marking_) return format_.render({answer.summary, answer.documents, style_, name});
  const std::string text = render_highlighted(answer.summary, answer.documents, *marking_);
  return name.empty() ? text : fmt::format("==> {} <==\n{}\n", printable_line(name), text);
}

}  // namespace zubda::cli
