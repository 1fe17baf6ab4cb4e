#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "meaning/model_files.hpp"
#include "zubda/meaning.hpp"

// Models on the Hugging Face hub, by the conventions of its own client.

namespace zubda::meaning {

/// "owner/model", where the owner may be left out for one of Sentence Transformers. Nothing if it
/// cannot be a model's name.
std::optional<std::string> full_hub_name(std::string_view name);

/// The files that the hub's client has downloaded, if all are there and intact.
std::optional<ModelFiles> find_in_hub_cache(const std::string& name);

/// Downloads and checks the files, going on from what an earlier try left in the folder.
ModelFiles download_from_hub(const std::string& name, const std::filesystem::path& folder,
                             const MeaningObserver& observer);

/// $XDG_CACHE_HOME, or ~/.cache.
std::filesystem::path user_cache_folder();

}  // namespace zubda::meaning
