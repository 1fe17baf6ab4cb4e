#include "zubda/summarize.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "inputs.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "presenter.hpp"
#include "translation.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return input_flags() +
         with_help(option_flags(summary_options), "--words",
                   "At most this many words (default: a fifth of the text, 250 at most)") +
         Flags{{"--each", "", "One summary for each file, not one of all"}, threads_flag} +
         option_flags(Option::translation) + Presenter::flags() + Flags{output_flag};
}

int run(const Arguments& arguments) {
  Request request = request_from(arguments);
  const Presenter presenter(arguments, request);
  Translation translation(request);
  validate(request.summary);
  Inputs inputs(arguments, request);
  Output output(arguments, inputs.paths());
  bool delivered = false;
  const auto prepare = [&](Content content, const std::string& name) -> Delivery {
    Answer answered = answer(std::move(content), request);
    translation.apply(answered.summary);
    std::string text = presenter.render(answered, name);
    return [&, name, text = std::move(text), warnings = std::move(answered.summary.warnings)] {
      for (const std::string& warning : warnings) {
        report(warning.starts_with(name) ? warning : fmt::format("{}: {}", name, warning));
      }
      if (!delivered && !name.empty()) output.write(presenter.preamble());
      output.write(text);
      delivered = true;
    };
  };
  if (arguments.has("--each")) {
    inputs.for_each("Summarizing", prepare);
  } else if (Content content = inputs.read_all(); !content.documents.empty()) {
    prepare(std::move(content), "")();
  }
  // With nothing to show, an earlier output file stays.
  if (delivered) output.commit();
  return translation.exit_status(inputs.exit_status());
}

}  // namespace

extern constexpr Command summarize_command{
    "summarize", "Pick the sentences that matter from one document or many", flags, run};

}  // namespace zubda::cli
