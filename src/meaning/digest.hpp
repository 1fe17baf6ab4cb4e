#pragma once

#include <filesystem>
#include <string_view>

// The hub names a large file by its SHA-256, and a small one by its hash in Git.

namespace zubda::meaning {

bool is_digest(std::string_view text);
bool has_digest(const std::filesystem::path& path, std::string_view digest);

}  // namespace zubda::meaning
