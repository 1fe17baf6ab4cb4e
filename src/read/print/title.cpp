#include <absl/strings/match.h>

#include <algorithm>
#include <cmath>

#include "read/print/blocks.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

bool could_be_title(const PageBlock& block) {
  constexpr std::size_t most_lines = 6;
  constexpr std::size_t longest_title = 300;
  const std::size_t length = count_chars(block.text());
  return block.kind == Kind::paragraph && block.lines.size() <= most_lines &&
         !block.first().sideways && length > 2 && length <= longest_title;
}

/// How often the text has the block's words again, as a name, on a later page's short lines.
/// A document repeats what it is and whose it is, but not the letterhead of its cover.
std::ptrdiff_t count_echoes(const PageBlock& candidate, std::span<const std::string> later_lines) {
  const std::string words = spelling(candidate.text());
  return std::ranges::count_if(later_lines, [&](const std::string& line) {
    return absl::StrContains(line, words) && line.size() < 2 * words.size();
  });
}

}  // namespace

void find_title(std::span<PageBlock> blocks, const Type& body, std::string_view stated) {
  constexpr std::size_t most_candidates = 40;
  if (blocks.size() < 2) return;
  const std::uint32_t first_page = blocks[0].first().page;
  std::vector<PageBlock*> candidates;
  std::vector<std::string> later_lines;
  for (PageBlock& block : blocks) {
    if (block.first().page == first_page) {
      if (could_be_title(block) && candidates.size() < most_candidates)
        candidates.push_back(&block);
    } else if (block.lines.size() <= most_candidates / 10 && !is_closed(block.last().text)) {
      for (const PageLine& line : block.lines) later_lines.push_back(spelling(line.text));
    }
  }
  // The stated title is often a file's name, and counts only if it is printed.
  const std::string stated_words = spelling(stated);
  PageBlock* title = nullptr;
  double best = 0;
  for (PageBlock* block : candidates) {
    const Type& type = block->first().type;
    if (!stated_words.empty() && spelling(block->text()) == stated_words) {
      title = block;
      break;
    }
    const bool stands_out =
        is_larger(type.size, body.size) || (type.bold && !body.bold && block == blocks.data());
    if (!stands_out) continue;
    const auto echoes = static_cast<double>(count_echoes(*block, later_lines));
    const double score = type.size * (1 + std::min(std::log2(1 + echoes), 3.0) / 4);
    if (score > best) {
      best = score;
      title = block;
    }
  }
  if (title == nullptr) return;
  // What stands out only as much as later headings do, below some text, is the first of them.
  const auto is_alike = [&](const PageBlock& other) {
    return &other != title && other.first().type == title->first().type && could_be_title(other) &&
           other.first().page > first_page;
  };
  const bool is_below_text = std::any_of(blocks.data(), title, [](const PageBlock& block) {
    return block.lines.size() > 2 && is_closed(block.last().text);
  });
  const auto number = find_numbering(title->first().text);
  if ((is_below_text || (number && number->series[0] == '0')) &&
      std::ranges::any_of(blocks, is_alike))
    return;
  title->kind = Kind::title;
}

}  // namespace zubda
