#include "zubda/posts.hpp"

#include <unistd.h>

#include <algorithm>

#include "console.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "presenter.hpp"
#include "translation.hpp"

namespace zubda::cli {
namespace {

/// The shared flags, with the budgets told in posts.
Flags post_flags() {
  Flags flags = summary_flags();
  for (Flag& flag : flags) {
    if (flag.names.ends_with("--sentences")) {
      flag = {"-n,--posts,--sentences", "N", "At most this many posts (default: 20)"};
    }
    if (flag.names.ends_with("--words")) flag.help = "At most this many words";
    if (flag.names.ends_with("--ratio")) flag.help = "At most this share of the posts: 0.05 or 5%";
  }
  return flags;
}

Flags flags() {
  return Flags{{"files", "FILE...", "Exports on one topic; - or none for standard input"},
               {"--column", "NAME", "The column or key that holds the text (default: by its name)"},
               {"--input-format", "FORMAT", "csv, tsv, json, jsonl or text (default: by the file)"},
               {"--encoding", "NAME", "Of text that is not UTF-8, such as windows-1256"}} +
         post_flags() + Translation::flags() + Presenter::flags() + Flags{output_flag};
}

std::vector<std::filesystem::path> paths_from(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.list("files");
  if (!names.empty()) return {names.begin(), names.end()};
  if (isatty(STDIN_FILENO) != 0)
    throw UsageError("name a file or pipe posts in (see zubda posts --help)");
  return {"-"};
}

int run(const Arguments& arguments) {
  Options options = options_from(arguments);
  const Presenter presenter(arguments, options);
  Translation translation(arguments);
  validate_for_posts(options);
  const std::vector<std::filesystem::path> paths = paths_from(arguments);
  Output output(arguments, paths);
  const TableOptions table{arguments.text("--input-format"), arguments.text("--encoding"),
                           arguments.text("--column")};
  std::vector<Post> posts;
  int status = exit_ok;
  for (const std::filesystem::path& path : paths) {
    try {
      std::ranges::move(read_posts(path, table), std::back_inserter(posts));
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      report(error.what());
      status = exit_bad_input;
    }
  }
  if (posts.empty()) return status;
  Summary summary = summarize_posts(posts, options);
  translation.apply(summary);
  for (const std::string& warning : summary.warnings) report(warning);

  std::vector<Document> documents;
  documents.reserve(posts.size());
  for (Post& post : posts) documents.push_back({.text = std::move(post.text)});
  output.write(presenter.render(summary, documents));
  output.commit();
  return translation.exit_status(status);
}

}  // namespace

extern constexpr Command posts_command{
    "posts", "Rank the posts of an export, and keep those worth reading", flags, run};

}  // namespace zubda::cli
