#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace zubda::meaning {

/// The files of a model as it is published.
struct ModelFiles {
  static constexpr std::array<std::string_view, 3> names{"config.json", "tokenizer.json",
                                                         "model.safetensors"};

  static ModelFiles in_folder(const std::filesystem::path& folder) {
    return {{folder / names[0], folder / names[1], folder / names[2]}};
  }

  const std::filesystem::path& config() const { return paths[0]; }
  const std::filesystem::path& tokenizer() const { return paths[1]; }
  const std::filesystem::path& weights() const { return paths[2]; }

  std::array<std::filesystem::path, names.size()> paths;
};

}  // namespace zubda::meaning
