// The package and navigation documents of EPUB 3.3, and the guide and NCX of EPUB 2.

#include "read/epub/spine.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <utility>

#include "read/decode.hpp"
#include "read/html/references.hpp"
#include "read/names.hpp"
#include "read/package.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// The parts that an attribute of one element names.
struct LinkCollector final : MarkupHandler {
  std::string_view element;
  std::string_view attribute;
  std::vector<std::string> parts;

  void open(const Tag& tag) override {
    if (tag.name == element) parts.push_back(resolve_link("", tag[attribute]));
  }
};

std::vector<std::string> links_in(const ZipArchive& archive, const std::string& part,
                                  std::string_view element, std::string_view attribute) {
  LinkCollector collector;
  collector.element = element;
  collector.attribute = attribute;
  archive.parse_part(part, collector);
  return std::move(collector.parts);
}

/// What the package and the table of contents say of whole parts.
struct Landmarks {
  absl::flat_hash_map<std::string, std::string> labels;
  absl::flat_hash_set<std::string> matter;
  std::string start_of_body;

  void note(std::string_view type, std::string_view from, std::string_view link) {
    constexpr std::string_view matter_types =
        "cover title-page titlepage copyright-page dedication acknowledgements acknowledgments toc "
        "loi lot index bibliography notes endnotes colophon imprint";
    if (type == "text" || type == "bodymatter") start_of_body = resolve_link(from, link);
    // With a fragment, it may be a small piece of its part.
    if (is_among(type, matter_types) && link.find('#') == std::string_view::npos)
      matter.insert(resolve_link(from, link));
  }
};

class PackageReader final : public MarkupHandler {
 public:
  PackageReader(const std::string& part, Landmarks& landmarks)
      : part_(part), landmarks_(landmarks) {}

  void open(const Tag& tag) override {
    in_title_ = tag.name == "title" && title.empty();
    if (tag.name == "reference") landmarks_.note(tag["type"], part_, tag["href"]);
    if (tag.name == "itemref" && tag["linear"] != "no") order.emplace_back(tag["idref"]);
    if (tag.name != "item") return;
    const std::string part = resolve_link(part_, tag["href"]);
    if (is_among("nav", tag["properties"])) {
      contents = part;
      landmarks_.matter.insert(part);
    } else if (tag["media-type"] == "application/x-dtbncx+xml" && contents.empty()) {
      contents = part;
    }
    if (tag["media-type"] == "text/css") style_sheets.push_back(part);
    if (!tag["media-type"].starts_with("image/")) parts[std::string(tag["id"])] = part;
  }

  void close(std::string_view /*name*/) override { in_title_ = false; }

  void text(std::string_view text) override {
    if (in_title_) title = text;
  }

  std::string title;
  std::string contents;
  std::vector<std::string> style_sheets;
  /// The ids of the spine, and the part of each id.
  std::vector<std::string> order;
  absl::flat_hash_map<std::string, std::string> parts;

 private:
  const std::string& part_;
  Landmarks& landmarks_;
  bool in_title_ = false;
};

/// Reads both <a href>Label</a> and <navLabel>Label</navLabel><content src/>. As HTML, since a
/// fault in the table of contents should not cost the book.
class ContentsReader final : public MarkupHandler {
 public:
  ContentsReader(const std::string& part, Landmarks& landmarks)
      : part_(part), landmarks_(landmarks) {}

  void open(const Tag& tag) override {
    if (tag.name == "nav")
      in_contents_ = !is_among(tag["epub:type"], "landmarks page-list loi lot");
    if (tag.name == "pagelist" || tag.name == "navlist") in_contents_ = false;
    if (tag.name == "a" || tag.name == "navlabel") label_.clear();
    if (tag.name == "content") add_label(resolve_references(tag["src"]));
    if (tag.name != "a") return;
    link_ = resolve_references(tag["href"]);
    for_each_name(tag["epub:type"],
                  [&](std::string_view type) { landmarks_.note(type, part_, link_); });
  }

  void close(std::string_view name) override {
    if (name == "a") add_label(link_);
  }

  void text(std::string_view text) override { label_ += text; }

 private:
  void add_label(std::string_view link) {
    if (in_contents_)
      landmarks_.labels.try_emplace(resolve_link(part_, link), std::exchange(label_, ""));
  }

  const std::string& part_;
  Landmarks& landmarks_;
  std::string label_;
  std::string link_;
  bool in_contents_ = true;
};

void refuse_encrypted(const ZipArchive& archive, const absl::flat_hash_set<std::string>& chapters) {
  // Fonts alone are often encrypted.
  for (const auto& part : links_in(archive, "META-INF/encryption.xml", "CipherReference", "URI")) {
    if (chapters.contains(part)) throw Error("an EPUB whose text is encrypted (DRM)");
  }
}

}  // namespace

Spine read_spine(const ZipArchive& archive) {
  const auto packages = links_in(archive, "META-INF/container.xml", "rootfile", "full-path");
  if (packages.empty()) throw Error("a ZIP archive, but not an EPUB book");
  Landmarks landmarks;
  PackageReader package(packages[0], landmarks);
  if (!archive.parse_part(packages[0], package))
    throw Error("damaged: its list of chapters is missing");
  ContentsReader contents(package.contents, landmarks);
  parse_html(repair_utf8(archive.read_part(package.contents).value_or("")), contents);

  Spine spine{std::move(package.title), {}, std::move(package.style_sheets)};
  absl::flat_hash_set<std::string> seen;
  for (const std::string& id : package.order) {
    const auto found = package.parts.find(id);
    if (found == package.parts.end() || !seen.insert(found->second).second) continue;
    const std::string& part = found->second;
    if (part == landmarks.start_of_body) {
      for (Spine::Item& earlier : spine.items) earlier.is_matter = true;
    }
    spine.items.push_back({part, landmarks.labels[part], landmarks.matter.contains(part)});
  }
  refuse_encrypted(archive, seen);
  return spine;
}

}  // namespace zubda
