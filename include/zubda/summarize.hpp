#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"
#include "zubda/options.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// One summary of all the documents. Deterministic, and safe to call from many threads.
/// Throws Error for text that is blank, binary, too long or not UTF-8, and UsageError for bad
/// options.
Summary summarize(std::span<const Document> documents, const Options& options = {});
Summary summarize(const Document& document, const Options& options = {});
Summary summarize(std::string_view text, const Options& options = {});

/// Throws the UsageError that summarize() would, before any text is read.
void validate(const Options& options);

struct SettingInfo {
  std::string name;
  std::string default_value;
  /// The values allowed, in words.
  std::string values;
  std::string description;
};

struct MethodInfo {
  std::string name;
  std::string description;
  std::vector<SettingInfo> settings;
  bool trainable = false;
};

/// Every method, the default first.
std::vector<MethodInfo> methods();

/// The normalised, stemmed terms of a text's words, in order, stop words included.
/// Reads `language`, `stemming` and `roots` from the options.
std::vector<std::string> terms(std::string_view text, const Options& options = {});

std::string_view version();

}  // namespace zubda
