#include "server/assets.hpp"

#include <absl/strings/str_replace.h>

#include "request/records.hpp"
#include "request/schema.hpp"
#include "request/toolkit.hpp"

namespace zubda {

/// Made by server/CMakeLists.txt.
std::span<const EmbeddedFile> server_files();

namespace server {
namespace {

std::string_view type_of(std::string_view file) {
  if (file.ends_with(".html")) return html_type;
  if (file.ends_with(".css")) return "text/css; charset=utf-8";
  if (file.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (file.ends_with(".svg")) return "image/svg+xml";
  return file.ends_with(".json") ? json_type : text_type;
}

/// The OpenAPI file has "@NAME" where a schema is made from the library's tables.
std::string with_schemas(std::string_view openapi) {
  return absl::StrReplaceAll(std::string(openapi),
                             {{R"("@SummaryOptions")", options_schema(summary_options)},
                              {R"("@KeywordOptions")", options_schema(keyword_options)},
                              {R"("@FileOptions")", options_schema(file_options)},
                              {R"("@Result")", result_schema()},
                              {R"("@OutputFormat")", output_format_schema()},
                              {R"("@BlockKind")", block_kind_schema()},
                              {"@InputFormats", input_format_names()}});
}

std::string file_at(std::string_view path) {
  if (path == "/") return "page/index.html";
  if (path == "/openapi.json") return "openapi.json";
  return (path.starts_with("/examples/") ? ".." : "page") + std::string(path);
}

}  // namespace

std::optional<Response> find_asset(std::string_view path) {
  const std::string file = file_at(path);
  const auto content = path == "/view.css" ? view_styles() : find_embedded(file, server_files());
  if (!content) return std::nullopt;
  return Response{Status::ok, type_of(file),
                  path == "/openapi.json" ? with_schemas(*content) : std::string(*content)};
}

}  // namespace server
}  // namespace zubda
