#include "inputs.hpp"

#include <unistd.h>

#include "base/check.hpp"
#include "console.hpp"

namespace zubda::cli {

Flags input_flags() {
  return {{"files", "FILE...", "Files or folders; - or none for standard input"},
          {"--input-format", "FORMAT", "text, html, markdown, docx or pdf (default: by the file)"},
          {"--encoding", "NAME", "Of text that is not UTF-8, such as windows-1256"}};
}

Inputs::Inputs(const Arguments& arguments)
    : options_{arguments.text("--input-format"), arguments.text("--encoding")} {
  if (!arguments.has("files")) {
    if (isatty(STDIN_FILENO) != 0)
      throw UsageError("name a file or pipe text in (see zubda --help)");
    paths_.emplace_back("-");
  }
  for (const std::string& name : arguments.list("files")) {
    try {
      for (std::filesystem::path& path : list_files(name)) paths_.push_back(std::move(path));
    } catch (const Error& error) {
      report_failure(error.what());
    }
  }
}

Document Inputs::read(const std::filesystem::path& path) const {
  Document document = read_file(path, options_);
  check_text(document.text, document.source);
  check_not_blank(document.text, document.source);
  return document;
}

std::vector<Document> Inputs::read_all() {
  std::vector<Document> documents;
  for (const std::filesystem::path& path : paths_) {
    try {
      documents.push_back(read(path));
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      report_failure(error.what());
    }
  }
  return documents;
}

void Inputs::report_failure(std::string_view message) {
  report(message);
  failed_ = true;
}

}  // namespace zubda::cli
