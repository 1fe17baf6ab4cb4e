#pragma once

#include <memory>
#include <string_view>

#include "meaning/archive.hpp"
#include "meaning/mapped_file.hpp"
#include "zubda/meaning.hpp"

namespace zubda::meaning {

/// A converted model in the user's cache.
struct StoredModel {
  std::unique_ptr<MappedFile> file;
  /// At the tokenizer, which the weights follow.
  ArchiveReader contents;
};

/// Opens the model of that name or folder, and first makes it if it is missing, damaged or older
/// than the folder's files. Processes may call it at the same time: one works, and the rest wait.
StoredModel open_stored_model(std::string_view name_or_folder, const MeaningObserver& observer);

}  // namespace zubda::meaning
