#include "inputs.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>

#include "console.hpp"
#include "option_flags.hpp"

namespace zubda::cli {

Flags input_flags() {
  return Flags{{"files", "FILE...", "Files or folders; - or none for standard input"},
               {"--input-format", "FORMAT", input_format_names() + " (default: by the file)"}} +
         option_flags(Option::encoding);
}

Inputs::Inputs(const Arguments& arguments, const Request& request)
    : request_(request), threads_(threads_from(arguments)) {
  if (!arguments.has("files")) {
    if (isatty(STDIN_FILENO) != 0)
      throw UsageError("name a file or pipe text in (see zubda --help)");
    paths_.emplace_back("-");
  }
  std::vector<std::string> warnings;
  for (const std::string& name : arguments.list("files")) {
    try {
      std::ranges::move(files_at(name, warnings), std::back_inserter(paths_));
    } catch (const Error& error) {
      report_failure(error.what());
    }
  }
  for (const std::string& warning : warnings) report(warning);
}

Content Inputs::read_all() {
  Content all;
  all.documents.reserve(paths_.size());
  for_each("Reading", [&](Content content, const std::string&) -> Delivery {
    return [&all, documents = std::move(content.documents)]() mutable {
      std::ranges::move(documents, std::back_inserter(all.documents));
    };
  });
  return all;
}

void Inputs::for_each(std::string label,
                      const std::function<Delivery(Content, const std::string&)>& use) {
  Progress progress(std::move(label));
  Request request = request_;
  if (paths_.size() == 1) {
    request.reading.progress = [&](std::size_t done, std::size_t pages) {
      progress.show(done, pages);
    };
  }
  const auto prepare = [&](const std::filesystem::path& path) -> Delivery {
    try {
      Content content;
      content.add_file(path, request);
      return use(std::move(content), path == "-" ? "standard input" : path.string());
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      return [this, error] { report_failure(error.what()); };
    }
  };
  std::size_t next = 0;
  // One file starts no thread.
  run_in_order(paths_.size() == 1 ? 1 : threads_, [&]() -> Job {
    if (next == paths_.size()) return nullptr;
    return [&, index = next++]() -> Delivery {
      return [&, index, deliver = prepare(paths_[index])] {
        deliver();
        if (paths_.size() > 1) progress.show(index + 1, paths_.size());
      };
    };
  });
}

void Inputs::report_failure(std::string_view message) {
  report(message);
  failed_ = true;
}

}  // namespace zubda::cli
