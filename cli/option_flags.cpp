#include "option_flags.hpp"

#include <fmt/format.h>

#include "base/parse.hpp"
#include "read/record.hpp"
#include "zubda/read.hpp"

namespace zubda::cli {
namespace {

Budget budget_from(const Arguments& arguments) {
  Budget budget{.sentences = arguments.count("--sentences"),
                .words = arguments.count("--words"),
                .chars = arguments.count("--chars")};
  if (arguments.has("--ratio")) {
    const std::string ratio = arguments.text("--ratio");
    budget.ratio = parse_ratio(ratio);
    if (!budget.ratio) throw UsageError(fmt::format("--ratio takes 0.3 or 30%, not \"{}\"", ratio));
  }
  return budget;
}

std::shared_ptr<const RootList> read_roots(const std::string& file) {
  const std::string text = read_file(file, {.format = "text"}).text;
  auto roots = std::make_shared<RootList>();
  for (const std::string_view root : split(text, " \t\r\n,;")) roots->emplace(root);
  return roots;
}

Flags budget_flags(std::string_view words_help) {
  return {{"-n,--sentences", "N", "At most this many sentences"},
          {"-w,--words", "N", words_help},
          {"-c,--chars", "N", "At most this many characters"},
          {"-r,--ratio", "SHARE", "At most this share of the text: 0.3 or 30%"}};
}

}  // namespace

Flags reference_budget_flags() {
  return budget_flags("At most this many words (default: as many as the references)");
}

Flags language_flags() {
  return {{"-l,--language", "CODE", "Such as ar or en (default: detected)"},
          {"--stemmer", "KIND", "none, light or root (default: the method's own)"},
          {"--roots", "FILE", "Arabic roots that confirm those of --stemmer root"}};
}

Flags method_flags() {
  return {{"-m,--method", "NAME", "One of those that `zubda methods` lists"},
          {"--set", "NAME=VALUE...", "A setting of the method"}};
}

Flags summary_flags() {
  return budget_flags("At most this many words (default: a fifth of the text, 250 at most)") +
         Flags{{"-q,--query", "TEXT", "Focus on this question or topic"}} + method_flags() +
         Flags{{"--model", "FILE", "A model from `zubda train`"}} + language_flags() +
         Flags{{"--all", "", "List every sentence, with the chosen ones marked"},
               {"--explain", "", "Give each sentence's features"}};
}

Options options_from(const Arguments& arguments) {
  Options options{.budget = budget_from(arguments),
                  .method = arguments.text("--method"),
                  .language = arguments.text("--language"),
                  .query = arguments.text("--query"),
                  .all = arguments.has("--all"),
                  .explain = arguments.has("--explain")};
  for (const std::string& setting : arguments.list("--set")) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      throw UsageError(fmt::format("--set takes NAME=VALUE, not \"{}\"", setting));
    }
    options.settings[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  if (arguments.has("--model")) options.model = Model::load(arguments.text("--model"));
  if (arguments.has("--roots")) {
    options.roots = read_roots(arguments.text("--roots"));
    options.stemming = Stemming::root;
  }
  if (arguments.has("--stemmer")) options.stemming = parse_stemming(arguments.text("--stemmer"));
  return options;
}

unsigned threads_from(const Arguments& arguments) {
  constexpr std::size_t most = 4096;
  const auto threads = arguments.count("--threads");
  if (threads == 0U) throw UsageError("--threads must be at least 1");
  return std::min(threads.value_or(0), most);
}

}  // namespace zubda::cli
