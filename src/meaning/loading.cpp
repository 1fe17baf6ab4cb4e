// The models that this process has loaded.

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "meaning/embedder.hpp"
#include "meaning/products.hpp"
#include "zubda/meaning.hpp"

namespace zubda::meaning {
namespace {

using Clock = std::chrono::steady_clock;

/// A model that could not be had. It is not tried again at once, or each of a million rows would
/// wait for the same missing network.
struct Failure {
  static constexpr int pause_factor = 10;
  static constexpr Clock::duration longest_pause = std::chrono::seconds(30);

  std::string name;
  std::string message;
  Clock::time_point until;
};

struct LoadedModels {
  std::mutex mutex;
  Failure last_failure;
  std::map<std::string, Embedder, std::less<>> by_name;
  MeaningObserver observer;
};

LoadedModels& loaded_models() {
  // Never destroyed: other threads may still be reading a model when the process ends.
  static auto& models = *new LoadedModels;
  return models;
}

}  // namespace

const Embedder& Embedder::load(std::string_view name_or_folder) {
  const std::string name(name_or_folder.empty() ? default_meaning_model : name_or_folder);
  LoadedModels& models = loaded_models();
  const std::scoped_lock lock(models.mutex);
  if (const auto found = models.by_name.find(name); found != models.by_name.end()) {
    return found->second;
  }
  if (const Failure& failure = models.last_failure;
      failure.name == name && Clock::now() < failure.until) {
    throw Error(failure.message);
  }
  load_products();
  const auto observer = [&](const MeaningProgress& progress) {
    if (models.observer) models.observer(progress);
  };
  const Clock::time_point start = Clock::now();
  try {
    return models.by_name.emplace(name, open_stored_model(name, observer)).first->second;
  } catch (const Error& error) {
    const auto pause =
        std::min(Failure::pause_factor * (Clock::now() - start), Failure::longest_pause);
    models.last_failure = {name, error.what(), Clock::now() + pause};
    throw;
  }
}

}  // namespace zubda::meaning

namespace zubda {

void load_meaning_model(std::string_view name_or_folder) {
  meaning::Embedder::load(name_or_folder);
}

void observe_meaning_model(MeaningObserver observer) {
  meaning::LoadedModels& models = meaning::loaded_models();
  const std::scoped_lock lock(models.mutex);
  models.observer = std::move(observer);
}

}  // namespace zubda
