#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/embedded.hpp"
#include "zubda/model.hpp"

namespace zubda {

/// A method's built-in models, models/METHOD-NAME.json. Each is parsed when first asked for.
template <typename Learned>
class ModelShelf {
 public:
  explicit ModelShelf(std::string_view method) {
    const std::string prefix = "models/" + std::string(method) + '-';
    for (const EmbeddedFile& file : embedded_files()) {
      if (!file.path.starts_with(prefix)) continue;
      const std::string_view name = file.path.substr(prefix.size());
      slots_[name.substr(0, name.rfind('.'))].json = file.content;
    }
  }

  /// Null if there is none of that name. Safe to call from many threads.
  const Learned* find(std::string_view name) {
    const auto found = slots_.find(name);
    if (found == slots_.end()) return nullptr;
    Slot& slot = found->second;
    std::call_once(slot.parsed, [&] {
      slot.learned = &slot.model.emplace(Model::parse(std::string(slot.json))).parameters();
    });
    return static_cast<const Learned*>(slot.learned);
  }

 private:
  struct Slot {
    std::string_view json;
    std::once_flag parsed;
    std::optional<Model> model;
    const Parameters* learned = nullptr;
  };

  std::map<std::string_view, Slot> slots_;
};

}  // namespace zubda
