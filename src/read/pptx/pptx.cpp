#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "read/formats.hpp"
#include "read/package.hpp"
#include "read/pptx/slide.hpp"

namespace zubda {
namespace {

/// The ids of the links to the slides, in the order in which they are shown.
struct SlideList final : MarkupHandler {
  std::vector<std::string> links;
  bool is_presentation = false;

  void open(const Tag& tag) override {
    is_presentation |= tag.name == "presentation";
    if (tag.name != "sldId") return;
    for (const Attribute& attribute : tag.attributes) {
      if (attribute.name == "id" && attribute.has_prefix) links.emplace_back(attribute.value);
    }
  }
};

/// Its title, its shapes, its diagrams, then its notes. False if the slide is missing.
bool add_slide(const ZipArchive& archive, const std::string& part, Story& deck) {
  SlideReader slide;
  if (!archive.parse_part(part, slide)) return false;
  if (slide.is_hidden) return true;
  deck.append(std::move(slide.title));
  deck.append(std::move(slide.body));
  const std::vector<Relationship> links = relationships_of(archive, part);
  for (const std::string_view type : {"diagramData", "notesSlide"}) {
    for (const Relationship& link : links) {
      if (link.type != type) continue;
      SlideReader more;
      archive.parse_part(link.part, more);
      deck.append(std::move(more.body));
    }
  }
  return true;
}

}  // namespace

Document read_pptx(std::string_view bytes, const ReadOptions& /*options*/) {
  const ZipArchive archive(bytes);
  const std::string main = main_part(archive);
  SlideList slides;
  archive.parse_part(main, slides);
  if (!slides.is_presentation) throw Error("a ZIP archive, but not a PowerPoint deck");
  absl::flat_hash_map<std::string, std::string> parts;
  for (Relationship& link : relationships_of(archive, main)) parts[link.id] = std::move(link.part);

  Story deck;
  for (std::size_t number = 1; const std::string& link : slides.links) {
    deck.between_paragraphs().start_page();
    // Taken, so that a slide is read once however often it is listed.
    const std::string part = std::exchange(parts[link], "");
    if (part.empty() || !add_slide(archive, part, deck))
      deck.between_paragraphs().warn(fmt::format("slide {} is missing", number));
    ++number;
  }
  if (deck.size() == 0)
    throw Error("a deck without text; if its slides are pictures, save it as PDF");
  return std::move(deck).finish().finish();
}

}  // namespace zubda
