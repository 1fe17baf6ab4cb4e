#pragma once

#include <string_view>

namespace zubda {

/// A system library with a C interface that only one feature needs. Linking it would slow every
/// start, so it is loaded when first called, and then stays. cmake/Plugins.cmake lists them.
///
///     const Plugin& curl() {
///       static const Plugin plugin("curl", "a download");
///       return plugin;
///     }
///     CURL* handle = ZUBDA_CALL(curl, curl_easy_init)();
class Plugin {
 public:
  /// Throws an Error that says what to install, and that `purpose` needs it.
  Plugin(std::string_view library, std::string_view purpose);

  /// A symbol of the library, or of one that it links. Throws Error if there is none.
  void* find(const char* symbol) const;

 private:
  void* handle_;
};

}  // namespace zubda

/// The library's function of that name, with the type that its header declares.
#define ZUBDA_CALL(plugin, function)                                                             \
  ([] {                                                                                          \
    static const auto found = reinterpret_cast<decltype(&(function))>(plugin().find(#function)); \
    return found;                                                                                \
  }())
