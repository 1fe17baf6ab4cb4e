#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/file.hpp"

namespace zubda {

/// Whole lines of a stream, as many as were there to read.
struct Lines {
  /// Calls visit(line, number) for each line that is not blank, without its line end.
  void for_each(auto visit) const {
    std::size_t number = first_number;
    for (std::string_view rest = text; !rest.empty(); ++number) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(rest.size(), line.size() + 1));
      if (line.ends_with('\r')) line.remove_suffix(1);
      if (line.find_first_not_of(" \t") != std::string_view::npos) visit(line, number);
    }
  }

  std::string text;
  std::size_t first_number = 1;
  /// The line before `text` was over the limit, and has been skipped.
  bool after_overlong = false;
};

/// Reads JSON Lines in constant memory, never waiting for more while it holds a whole line.
class LineReader {
 public:
  /// Room for the longest document, even with its characters escaped.
  static constexpr std::size_t longest_line = 4 * max_document_bytes;

  explicit LineReader(const std::filesystem::path& path) : file_(path) {}

  const std::string& name() const { return file_.name(); }
  std::optional<Lines> next();

 private:
  InputFile file_;
  std::string unfinished_;
  std::size_t number_ = 1;
};

}  // namespace zubda
