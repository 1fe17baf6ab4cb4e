#include "inputs.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "request/answer.hpp"
#include "zubda/summarize.hpp"

namespace zubda::cli {
namespace {

Flags flags() { return input_flags() + option_flags(word_options) + Flags{output_flag}; }

int run(const Arguments& arguments) {
  const Request request = request_from(arguments);
  validate(request.summary);
  Inputs inputs(arguments, request);
  Output output(arguments, inputs.paths());
  const std::vector<Document> documents = inputs.read_all().documents;
  for (const Document& document : documents) output.write(list_terms(document, request.summary));
  if (!documents.empty()) output.commit();
  return inputs.exit_status();
}

}  // namespace

extern constexpr Command terms_command{
    "terms", "Print each word, a tab, and the term that it counts as", flags, run};

}  // namespace zubda::cli
