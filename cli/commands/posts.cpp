#include "zubda/posts.hpp"

#include <unistd.h>

#include "console.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "presenter.hpp"
#include "translation.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  Flags shared = with_help(option_flags(summary_options), "--sentences",
                           "At most this many posts (default: 20)");
  shared.front().names = "-n,--posts,--sentences";
  return Flags{{"files", "FILE...", "Exports on one topic; - or none for standard input"},
               {"--input-format", "FORMAT", "Such as csv, json or text (default: by the file)"}} +
         option_flags(file_options) + shared + option_flags(Option::translation) +
         Presenter::flags() + Flags{output_flag};
}

std::vector<std::filesystem::path> paths_from(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.list("files");
  if (!names.empty()) return {names.begin(), names.end()};
  if (isatty(STDIN_FILENO) != 0)
    throw UsageError("name a file or pipe posts in (see zubda posts --help)");
  return {"-"};
}

int run(const Arguments& arguments) {
  Request request = request_from(arguments);
  const Presenter presenter(arguments, request);
  Translation translation(request);
  validate_for_posts(request.summary);
  const std::vector<std::filesystem::path> paths = paths_from(arguments);
  Output output(arguments, paths);
  Content content;
  int status = exit_ok;
  for (const std::filesystem::path& path : paths) {
    try {
      content.add_table(read_post_table(path, request.table));
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      report(error.what());
      status = exit_bad_input;
    }
  }
  if (content.posts.empty()) return status;
  Answer answered = answer(std::move(content), request);
  translation.apply(answered.summary);
  for (const std::string& warning : answered.summary.warnings) report(warning);
  output.write(presenter.render(answered));
  output.commit();
  return translation.exit_status(status);
}

}  // namespace

extern constexpr Command posts_command{
    "posts", "Rank the posts of an export, and keep those worth reading", flags, run};

}  // namespace zubda::cli
