#include "read/pdf/bookmarks.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <optional>
#include <utility>

#include "read/pdf/objects.hpp"

namespace zubda {
namespace {

/// Finds the page that a bookmark opens.
class Destinations {
 public:
  explicit Destinations(const PdfFile& file) : catalog_(file.trailer()["/Root"]) {
    for (std::uint32_t number = 0; const PdfObject& page : file.pages())
      pages_[page.id()] = number++;
    absl::flat_hash_set<int> seen;
    for (auto pending = catalog_["/Names"]["/Dests"].items(); !pending.empty();) {
      const PdfObject node = pending.back();
      pending.pop_back();
      for (const PdfObject& kid : node["/Kids"].items())
        if (seen.insert(kid.id()).second) pending.push_back(kid);
      const auto names = node["/Names"].items();
      for (std::size_t at = 0; at + 1 < names.size(); at += 2)
        named_.emplace(names[at].bytes(), names[at + 1]);
    }
  }

  std::optional<std::uint32_t> page_of(const PdfObject& bookmark) const {
    PdfObject place = bookmark["/Dest"].is_null() ? bookmark["/A"]["/D"] : bookmark["/Dest"];
    if (!place.name().empty()) {
      place = catalog_["/Dests"][place.name()];
    } else if (const auto found = named_.find(place.bytes()); found != named_.end()) {
      place = found->second;
    }
    const auto parts = (place.is_array() ? place : place["/D"]).items();
    const auto page = parts.empty() ? pages_.end() : pages_.find(parts[0].id());
    return page == pages_.end() ? std::nullopt : std::optional(page->second);
  }

 private:
  PdfObject catalog_;
  absl::flat_hash_map<int, std::uint32_t> pages_;
  absl::flat_hash_map<std::string, PdfObject> named_;
};

}  // namespace

std::vector<Bookmark> read_bookmarks(const PdfFile& file) {
  const PdfObject first = file.trailer()["/Root"]["/Outlines"]["/First"];
  if (first.is_null()) return {};
  const Destinations destinations(file);
  std::vector<Bookmark> bookmarks;
  absl::flat_hash_set<int> seen;
  for (std::vector pending{std::pair(first, 1)}; !pending.empty();) {
    const auto [item, level] = pending.back();
    pending.pop_back();
    if (item.is_null() || !seen.insert(item.id()).second) continue;
    if (const auto page = destinations.page_of(item))
      bookmarks.push_back({item["/Title"].text(), *page, level});
    pending.emplace_back(item["/Next"], level);
    pending.emplace_back(item["/First"], level + 1);
  }
  return bookmarks;
}

}  // namespace zubda
