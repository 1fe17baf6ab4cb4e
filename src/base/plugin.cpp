#include "base/plugin.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <string>

#include "base/parse.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// The file whose interface the headers of this build declare, such as "libcurl.so.4".
std::string soname_of(std::string_view library) {
  std::string stem = fmt::format("lib{}.so", library);
  for (const std::string_view soname : split(ZUBDA_PLUGINS, " ")) {
    if (soname.starts_with(stem)) return std::string(soname);
  }
  return stem;
}

/// A wheel leads to its own copy by another name, which no other library in the process asks for.
void* open_library(const std::string& soname) {
  void* bundled = dlopen(("zubda-" + soname).c_str(), RTLD_LAZY | RTLD_LOCAL);
  return bundled != nullptr ? bundled : dlopen(soname.c_str(), RTLD_LAZY | RTLD_LOCAL);
}

}  // namespace

Plugin::Plugin(std::string_view library, std::string_view purpose)
    : handle_(open_library(soname_of(library))) {
  if (handle_ == nullptr) {
    throw Error(fmt::format("{} needs lib{}; install it ({})", purpose, library, dlerror()));
  }
}

void* Plugin::find(const char* symbol) const {
  void* address = dlsym(handle_, symbol);
  if (address == nullptr) throw Error(dlerror());
  return address;
}

}  // namespace zubda
