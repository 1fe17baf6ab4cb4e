#include <fmt/format.h>

#include "console.hpp"
#include "inputs.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "request/records.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return input_flags() + option_flags(keyword_options) +
         Flags{{"--each", "", "Keywords for each file, not for all together"},
               {"-f,--format", "FORMAT", "text (keyword, tab, score) or json"},
               output_flag};
}

/// `name` heads the result, unless it is empty.
std::string render(std::span<const Keyword> found, bool as_json, std::string_view name) {
  if (!as_json) {
    const std::string text = render_keywords(found);
    return name.empty() ? text : fmt::format("==> {} <==\n{}\n", printable_line(name), text);
  }
  std::string id;
  if (!name.empty()) JsonWriter(id).value(name);
  std::string out;
  JsonWriter writer(out);
  write_keywords(writer, found, id);
  return out + '\n';
}

int run(const Arguments& arguments) {
  const Request request = request_from(arguments);
  validate_keywords(request.keywords);
  const bool as_json = arguments.choice("--format", "text|json") == "json";
  Inputs inputs(arguments, request);
  Output output(arguments, inputs.paths());
  bool answered = false;
  const auto prepare = [&](const Content& content, const std::string& name) -> Delivery {
    return [&, name, found = keywords(content.documents, request.keywords)] {
      if (found.empty()) {
        report(fmt::format("no keywords: {} has only common words and numbers",
                           name.empty() ? "the text" : name));
      }
      output.write(render(found, as_json, name));
      answered = true;
    };
  };
  if (arguments.has("--each")) {
    inputs.for_each("Finding keywords", prepare);
  } else if (const Content content = inputs.read_all(); !content.documents.empty()) {
    prepare(content, "")();
  }
  if (answered) output.commit();
  return inputs.exit_status();
}

}  // namespace

extern constexpr Command keywords_command{
    "keywords", "List the words and phrases that matter, with scores", flags, run};

}  // namespace zubda::cli
