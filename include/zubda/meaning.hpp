#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "zubda/error.hpp"

namespace zubda {

/// What Options::meaning runs when Options::meaning_model is empty.
inline constexpr std::string_view default_meaning_model =
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// Gets a model ready now, and not when a summary first needs it: by its name on the hub, or its
/// folder. It is downloaded and converted only once, and stays loaded for the life of the process.
/// Safe to call from many threads. Throws Error.
void load_meaning_model(std::string_view name_or_folder = {});

/// News of a model's first use.
struct MeaningProgress {
  /// The step that begins, as a line for the user. Empty while a download goes on.
  std::string_view step{};
  /// Of the download.
  std::size_t bytes_done = 0;
  std::size_t bytes = 0;
};

/// It may throw, to stop the work. A later use takes the download up where it stopped.
using MeaningObserver = std::function<void(const MeaningProgress&)>;

/// Sets the process's one observer. There is none at first.
void observe_meaning_model(MeaningObserver observer);

}  // namespace zubda
