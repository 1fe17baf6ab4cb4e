#pragma once

#include <optional>
#include <span>
#include <string>

#include "command.hpp"
#include "render/highlight.hpp"
#include "zubda/document.hpp"
#include "zubda/options.hpp"
#include "zubda/summary.hpp"

namespace zubda::cli {

/// Shows summaries in the format that the user chose.
class Presenter {
 public:
  static Flags flags();

  /// Sets in `options` what the format needs of a summary.
  Presenter(const Arguments& arguments, Options& options);

  /// What goes once before summaries that have names.
  std::string preamble() const;

  /// `name`, unless empty, tells this summary from others in the same output.
  std::string render(const Summary& summary, std::span<const Document> documents,
                     std::string_view name = {}) const;

 private:
  std::string format_;
  bool all_;
  /// Set by --highlight.
  std::optional<Marking> marking_;
};

}  // namespace zubda::cli
