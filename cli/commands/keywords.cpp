#include "render/keywords.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "inputs.hpp"
#include "output.hpp"
#include "render/text.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return input_flags() + Flags{{"-n,--count", "N", "How many keywords at most (default: 10)"},
                               {"--max-words", "N", "The most words in a phrase (default: 4)"},
                               {"-l,--language", "CODE", "Such as ar or en (default: detected)"},
                               {"--each", "", "Keywords for each file, not for all together"},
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

std::optional<Document> try_read(Inputs& inputs, const std::filesystem::path& path) {
  try {
    return inputs.read(path);
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    inputs.report_failure(error.what());
    return std::nullopt;
  }
}

int run(const Arguments& arguments) {
  KeywordOptions options{.language = arguments.text("--language")};
  options.count = arguments.count("--count").value_or(options.count);
  options.max_words = arguments.count("--max-words").value_or(options.max_words);
  validate_keywords(options);
  const bool as_json = arguments.choice("--format", "text|json") == "json";
  Inputs inputs(arguments);
  Output output(arguments, inputs.paths());
  bool answered = false;
  const auto answer = [&](std::span<const Document> documents, const std::string& name) {
    const std::vector<Keyword> found = keywords(documents, options);
    if (found.empty()) {
      report(fmt::format("no keywords: {} has only common words and numbers",
                         name.empty() ? "the text" : name));
    }
    output.write(render(found, as_json, name));
    answered = true;
  };

  if (arguments.has("--each")) {
    for (const std::filesystem::path& path : inputs.paths()) {
      if (const auto document = try_read(inputs, path)) answer({&*document, 1}, document->source);
    }
  } else if (const std::vector<Document> documents = inputs.read_all(); !documents.empty()) {
    answer(documents, "");
  }
  if (answered) output.commit();
  return inputs.exit_status();
}

}  // namespace

extern constexpr Command keywords_command{
    "keywords", "List the words and phrases that matter, with scores", flags, run};

}  // namespace zubda::cli
