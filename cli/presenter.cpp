#include "presenter.hpp"

#include <fmt/core.h>

#include "render/json.hpp"
#include "render/text.hpp"

namespace zubda::cli {

Flags Presenter::flags() { return {{"-f,--format", "FORMAT", "text (a sentence a line) or json"}}; }

Presenter::Presenter(const Arguments& arguments, Options& options)
    : format_(arguments.choice("--format", "text|json")), all_(options.all) {}

std::string Presenter::render(const Summary& summary, std::span<const Document> documents,
                              std::string_view name) const {
  if (format_ == "json") {
    std::string id;
    if (!name.empty()) JsonWriter(id).value(name);
    std::string out;
    JsonWriter writer(out);
    write_summary(writer, summary, all_, id);
    return out + '\n';
  }
  const bool with_sources = documents.size() > 1 && !documents.front().source.empty();
  const std::string text = render_text(summary, {all_, with_sources});
  return name.empty() ? text : fmt::format("==> {} <==\n{}\n", printable_line(name), text);
}

}  // namespace zubda::cli
