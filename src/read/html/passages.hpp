#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "read/html/page.hpp"

namespace zubda {

/// What each passage of a page is, going by its own text and the page's titles.
class PagePassages {
 public:
  enum class Quality : std::uint8_t { links, fragment, prose };

  explicit PagePassages(const Page& page);

  std::size_t size() const { return qualities_.size(); }
  const Block& block(std::size_t at) const { return page_.document.blocks[at]; }
  std::string_view text(std::size_t at) const { return text_of(page_.document, block(at)); }
  /// The innermost block element around it.
  std::size_t holder(std::size_t at) const { return page_.passages[at].element; }
  Quality quality(std::size_t at) const { return qualities_[at]; }
  bool is_prose(std::size_t at) const { return qualities_[at] == Quality::prose; }
  bool is_heading(std::size_t at) const { return block(at).kind == Block::Kind::heading; }
  /// No paragraph, item, cell or heading claims it. If short, it is a label, a date or a counter.
  bool is_loose(std::size_t at) const;

  /// A fragment too long for a label: it may be a sentence without its stop.
  bool is_statement(std::size_t at) const;
  /// How much it speaks for the article being here.
  float density(std::size_t at) const;
  /// What it adds to an article; negative for noise.
  float worth(std::size_t at) const;

  /// A heading that the page's title confirms, or else the only <h1>. The article is near it.
  std::optional<std::size_t> find_sure_headline() const;
  /// The likeliest headline of the article that has these passages.
  std::optional<std::size_t> find_headline(const std::vector<std::size_t>& article) const;

 private:
  float unlinked_bytes(std::size_t at) const;
  Quality judge(std::size_t at) const;
  bool is_h1(std::size_t at) const { return page_.elements[holder(at)].is_h1; }
  bool repeats_title(std::size_t at) const;
  int headline_rank(std::size_t at) const;

  const Page& page_;
  std::vector<Quality> qualities_;
};

}  // namespace zubda
