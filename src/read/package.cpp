#include "read/package.hpp"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <utility>

namespace zubda {
namespace {

namespace fs = std::filesystem;

std::string without_percent_escapes(std::string_view link) {
  std::string plain;
  for (std::size_t at = 0; at < link.size(); ++at) {
    const std::string_view digits = link.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool escaped =
        link[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
    plain += escaped ? static_cast<char>(byte) : link[at];
    if (escaped) at += 2;
  }
  return plain;
}

struct RelationshipReader final : MarkupHandler {
  std::string_view from;
  std::vector<Relationship> found;

  void open(const Tag& tag) override {
    if (tag.name != "Relationship" || tag["TargetMode"] == "External") return;
    const std::string_view type = tag["Type"];
    found.push_back({std::string(tag["Id"]), std::string(type.substr(type.rfind('/') + 1)),
                     resolve_link(from, tag["Target"])});
  }
};

}  // namespace

Package package_of(std::string_view bytes) {
  if (!bytes.starts_with("PK\3\4")) return Package::none;
  const ZipArchive archive(bytes);
  if (archive.has_part("META-INF/container.xml")) return Package::epub;
  const std::string media_type = archive.read_part("mimetype").value_or("");
  constexpr std::string_view open_document = "application/vnd.oasis.opendocument.";
  if (media_type.starts_with(open_document)) {
    const auto kind = std::string_view(media_type).substr(open_document.size());
    if (kind.starts_with("text")) return Package::odt;
    if (kind.starts_with("spreadsheet")) return Package::ods;
    if (kind.starts_with("presentation")) return Package::odp;
  }
  const std::string main = main_part(archive);
  if (main.starts_with("xl/")) return Package::xlsx;
  if (main.starts_with("ppt/")) return Package::pptx;
  return main.empty() ? Package::other_zip : Package::docx;
}

std::string resolve_link(std::string_view from, std::string_view link) {
  // In attributes, libxml2 leaves an ampersand escaped.
  const std::string address = absl::StrReplaceAll(std::string(link), {{"&#38;", "&"}});
  const fs::path target = without_percent_escapes(address.substr(0, address.find('#')));
  if (target.empty()) return std::string(from);
  return (fs::path(from).parent_path() / target).lexically_normal().relative_path().string();
}

std::vector<Relationship> relationships_of(const ZipArchive& archive, std::string_view part) {
  const fs::path path(part);
  RelationshipReader reader;
  reader.from = part;
  archive.parse_part((path.parent_path() / "_rels" / path.filename()).string() + ".rels", reader);
  return std::move(reader.found);
}

std::string part_of_type(const std::vector<Relationship>& relationships, std::string_view type) {
  const auto found = std::ranges::find(relationships, type, &Relationship::type);
  return found == relationships.end() ? "" : found->part;
}

std::string main_part(const ZipArchive& archive) {
  std::string named = part_of_type(relationships_of(archive, ""), "officeDocument");
  if (!named.empty()) return named;
  for (const char* usual : {"word/document.xml", "ppt/presentation.xml", "xl/workbook.xml"}) {
    if (archive.has_part(usual)) return usual;
  }
  return "";
}

}  // namespace zubda
