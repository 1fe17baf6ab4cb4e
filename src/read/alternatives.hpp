#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace zubda {

/// Office gives new features twice, as a Choice and as a Fallback for older programs (ECMA-376
/// part 3). The Fallback is read only if the Choice gave no text.
class Alternatives {
 public:
  /// `written` is any count that grows with the text that has been read.
  bool is_second_copy(std::string_view name, std::size_t written) {
    if (name == "AlternateContent") written_before_.push_back(written);
    return name == "Fallback" && !written_before_.empty() && written > written_before_.back();
  }

  void close(std::string_view name) {
    if (name == "AlternateContent" && !written_before_.empty()) written_before_.pop_back();
  }

 private:
  std::vector<std::size_t> written_before_;
};

}  // namespace zubda
