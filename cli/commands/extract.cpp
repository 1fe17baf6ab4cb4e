#include <unistd.h>

#include "base/unicode.hpp"
#include "inputs.hpp"
#include "output.hpp"
#include "read/plain/layout.hpp"
#include "render/json.hpp"
#include "render/text.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return input_flags() +
         Flags{{"-f,--format", "FORMAT", "text, or json with the title, blocks and pages"},
               output_flag};
}

std::string as_json(Document document) {
  if (document.blocks.empty()) document.blocks = infer_blocks(document.text);
  if (document.title.empty() && document.blocks.front().kind == Block::Kind::title) {
    const Span title = document.blocks.front().span;
    document.title = unwrap(document.text.substr(title.start, title.end - title.start));
  }
  std::string out;
  JsonWriter writer(out);
  write_document(writer, document);
  return out + '\n';
}

int run(const Arguments& arguments) {
  const bool json = arguments.choice("--format", "text|json") == "json";
  Inputs inputs(arguments);
  Output output(arguments, inputs.paths());
  // Elsewhere the bytes must be exact, since offsets point into them.
  const bool to_terminal = !arguments.has("--output") && isatty(STDOUT_FILENO) != 0;
  std::vector<Document> documents = inputs.read_all();
  for (Document& document : documents) {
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
