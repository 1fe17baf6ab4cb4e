#include "methods/posts/retweets.hpp"

#include <algorithm>

#include "features/social_markup.hpp"
#include "select/copies.hpp"

namespace zubda {
namespace {

bool is_retweet(std::string_view post) {
  const std::optional<Markup> first = next_markup(post, 0);
  return first && first->kind == Markup::Kind::retweet && first->span.start == 0;
}

}  // namespace

std::vector<std::uint32_t> find_superseded(const Analysis& posts) {
  std::vector<std::uint32_t> superseded;
  for (const auto& [cut, whole] : find_whole_posts(posts)) superseded.push_back(cut);
  std::vector<std::uint32_t> retweets;
  std::vector<std::uint32_t> others;
  for (std::uint32_t post = 0; post < posts.sentences.size(); ++post) {
    (is_retweet(posts.text_of(post)) ? retweets : others).push_back(post);
  }
  if (retweets.empty()) return superseded;
  CopyIndex sources(posts);
  for (const std::uint32_t post : others) sources.add(post);
  std::ranges::copy_if(retweets, std::back_inserter(superseded),
                       [&](std::uint32_t post) { return sources.find(post).has_value(); });
  return superseded;
}

}  // namespace zubda
