#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "read/limits.hpp"
#include "zubda/document.hpp"

// One reader a format. Their errors leave it to the caller to name the file.

namespace zubda {

Document read_html(std::string bytes, const std::string& encoding);
Document read_markdown(std::string bytes, const std::string& encoding);
Document read_docx(std::string_view bytes);
Document read_pdf(std::string bytes, std::chrono::seconds time_limit = max_pdf_time);

/// Whether the extension is that of a table of posts or records.
bool names_table(const std::string& file_name);

}  // namespace zubda
