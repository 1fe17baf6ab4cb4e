#include "read/posts/retweets.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "base/unicode.hpp"
#include "read/posts/post_list.hpp"

namespace zubda {
namespace {

/// The length of the "@name" that the text begins with, or 0.
std::size_t mention_length(std::string_view text) {
  if (!text.starts_with('@')) return 0;
  const auto is_in_name = [](char byte) { return absl::ascii_isalnum(byte) || byte == '_'; };
  const auto length = std::find_if_not(text.begin() + 1, text.end(), is_in_name) - text.begin();
  return length > 1 ? length : 0;
}

/// After its label and the names that a reply begins with, which a long post's own text lacks.
std::string_view own_words(std::string_view text) {
  text = trim(text);
  text.remove_prefix(retweet_label(text).size());
  for (std::size_t length = 0; (length = mention_length(text)) > 0 && char_at(text, length) == ' ';)
    text.remove_prefix(length + 1);
  return text;
}

std::string_view without_last_link(std::string_view text) {
  const std::size_t space = text.find_last_of(" \n");
  const bool ends_in_link =
      space != std::string_view::npos && text.substr(space + 1).starts_with("http");
  return ends_in_link ? trim(text.substr(0, space)) : text;
}

/// What is left of a post's own words, if they were cut off. A link may follow the cut.
std::optional<std::string_view> cut_words(std::string_view text) {
  // Fewer could begin another post by chance.
  constexpr std::size_t fewest_bytes = 20;
  for (const std::string_view words : {own_words(text), without_last_link(own_words(text))}) {
    for (const std::string_view mark : {"…", "..."}) {
      if (words.ends_with(mark) && words.size() >= fewest_bytes + mark.size())
        return trim(words.substr(0, words.size() - mark.size()));
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view retweet_label(std::string_view text) {
  constexpr std::string_view opening = "RT ";
  if (!text.starts_with(opening)) return {};
  const std::size_t end = opening.size() + mention_length(text.substr(opening.size()));
  return end > opening.size() && text.substr(end).starts_with(": ") ? text.substr(0, end + 2) : "";
}

void complete_long_posts(std::span<Post> posts, std::span<const Post> long_posts) {
  std::vector<std::string_view> wholes;
  for (const Post& post : long_posts) wholes.push_back(own_words(post.text));
  std::ranges::sort(wholes);
  std::size_t added_bytes = 0;
  for (Post& post : posts) {
    const auto start = cut_words(post.text);
    if (!start) continue;
    const auto alike = std::ranges::equal_range(
        wholes, *start, {}, [&](std::string_view whole) { return whole.substr(0, start->size()); });
    if (alike.empty() || alike.front() != alike.back()) continue;
    check_text_bytes(added_bytes += alike.front().size());
    post.text.resize(start->data() - post.text.data());
    post.text += alike.front();
  }
}

}  // namespace zubda
