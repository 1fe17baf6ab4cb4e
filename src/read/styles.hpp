#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/scripts.hpp"
#include "read/symbol_fonts.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// What a style, a paragraph or a run sets. The rest it inherits.
struct Formatting {
  std::optional<Block::Kind> kind{};
  std::optional<std::uint8_t> level{};
  std::optional<bool> numbered{};
  std::optional<bool> bold{};
  std::optional<bool> italic{};
  std::optional<bool> hidden{};
  std::optional<bool> struck{};
  std::optional<Script> script{};
  std::optional<SymbolFont> font{};

  void inherit(const Formatting& base);
};

/// The named styles of a Word or OpenDocument file.
class StyleSheet {
 public:
  struct Style {
    std::string base;
    Formatting formatting;
  };

  /// The reference holds until the next is added.
  Style& add(std::string_view id) { return styles_[std::string(id)] = {}; }
  /// With all that it inherits. A style that is not there may still have a built-in name.
  Formatting find(std::string_view id) const;

 private:
  absl::flat_hash_map<std::string, Style> styles_;
};

/// What the name of a built-in style, which is always in English, says of its text.
void apply_style_name(std::string_view name, Formatting& formatting);

}  // namespace zubda
