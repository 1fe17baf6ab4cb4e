#include "console.hpp"
#include "inputs.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return input_flags() + option_flags(Option::language) +
         Flags{{"-f,--format", "FORMAT", "text, or json with the title, blocks and pages"},
               output_flag};
}

std::string as_json(Document document) {
  std::string out;
  JsonWriter writer(out);
  write_document(writer, with_structure(std::move(document)));
  return out + '\n';
}

int run(const Arguments& arguments) {
  const bool json = arguments.choice("--format", "text|json") == "json";
  const Request request = request_from(arguments);
  Inputs inputs(arguments, request);
  Output output(arguments, inputs.paths());
  // Elsewhere the bytes must be exact, since offsets point into them.
  const bool to_terminal = goes_to_terminal(arguments);
  std::vector<Document> documents = inputs.read_all().documents;
  for (Document& document : documents) {
    for (const std::string& warning : document.warnings) report(document.source + ": " + warning);
    if (json) {
      output.write(as_json(std::move(document)));
      continue;
    }
    output.write(to_terminal ? printable(document.text) : document.text);
    if (!document.text.ends_with('\n') && (to_terminal || documents.size() > 1)) output.write("\n");
  }
  if (!documents.empty()) output.commit();
  return inputs.exit_status();
}

}  // namespace

extern constexpr Command extract_command{
    "extract", "Print the text read from a file, into which offsets point", flags, run};

}  // namespace zubda::cli
