#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "read/limits.hpp"
#include "read/specimen.hpp"
#include "zubda/read.hpp"

// To add a format, declare its reader here and give it a row in formats.cpp. A reader's errors
// leave it to the caller to name the file.

namespace zubda {

Document read_text(std::string bytes, const ReadOptions& options);
Document read_html(std::string bytes, const ReadOptions& options);
Document read_markdown(std::string bytes, const ReadOptions& options);
Document read_docx(std::string_view bytes, const ReadOptions& options);
Document read_pdf(std::string_view bytes, const ReadOptions& options);
Document read_odt(std::string_view bytes, const ReadOptions& options);
Document read_pptx(std::string_view bytes, const ReadOptions& options);
Document read_epub(std::string_view bytes, const ReadOptions& options);
Document read_picture(std::string_view bytes, const ReadOptions& options);

struct FileFormat {
  std::string_view name;
  std::string_view label;
  Marks marks;
  std::vector<Document> (*read)(std::string bytes, const ReadOptions& options);
  bool in_folders = true;
};

/// Throws UsageError if `asked` is neither empty nor a format's name, and an Error that says what
/// the file is if no reader takes it.
const FileFormat& choose_format(const Specimen& file, const std::string& asked);

/// Whether a folder stands for the files that have this extension, which is in lower case.
bool is_read_in_folders(std::string_view extension);
/// Those extensions, for a message.
std::string extensions_in_folders();

/// Whether the extension is that of a table of posts or records.
bool names_table(const std::string& file_name);

}  // namespace zubda
