#include <fmt/format.h>

#include "output.hpp"
#include "request/records.hpp"

namespace zubda::cli {
namespace {

Flags flags() { return {{"-f,--format", "FORMAT", "text or json"}}; }

int run(const Arguments& arguments) {
  std::string out;
  if (arguments.choice("--format", "text|json") == "json") {
    JsonWriter writer(out);
    write_methods(writer, methods());
    out += '\n';
  } else {
    for (const MethodInfo& method : methods()) {
      out += fmt::format("{:<10}{}{}\n", method.name, method.description,
                         out.empty() ? " (default)" : "");
      for (const SettingInfo& setting : method.settings) {
        out += fmt::format("    --set {}={}\n        {}: {}\n", setting.name, setting.default_value,
                           setting.description, setting.values);
      }
    }
  }
  Output().write(out);
  return exit_ok;
}

}  // namespace

extern constexpr Command methods_command{"methods", "List the methods and their settings", flags,
                                         run};

}  // namespace zubda::cli
