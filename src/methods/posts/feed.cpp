#include "methods/posts/feed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/check.hpp"
#include "base/unicode.hpp"
#include "features/social_markup.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

void check_post(const Post& post, std::size_t index) {
  try {
    check_text(post.text, {});
    for (const auto& [name, count] :
         {std::pair{"retweets", post.retweets}, {"followers", post.followers}}) {
      if (count && (!std::isfinite(*count) || *count < 0)) {
        throw Error(fmt::format("\"{}\" must be a count, 0 or more, not {}", name, *count));
      }
    }
  } catch (const Error& error) {
    throw Error(fmt::format("posts[{}]: {}", index, error.what()));
  }
}

/// By hash first: bounded comparisons between neighbours then favour no kind of post.
std::vector<std::size_t> canonical_order(std::span<const Post> posts) {
  std::vector<std::pair<std::size_t, std::size_t>> hashed;
  for (std::size_t i = 0; i < posts.size(); ++i) {
    check_post(posts[i], i);
    if (!trim(posts[i].text).empty())
      hashed.emplace_back(std::hash<std::string>()(posts[i].text), i);
  }
  if (hashed.empty()) throw Error(posts.empty() ? "there are no posts" : "every post is empty");
  std::ranges::sort(hashed, {}, [&](const auto& each) {
    const Post& post = posts[each.second];
    return std::tie(each.first, post.retweets, post.followers, post.text, each.second);
  });
  std::vector<std::size_t> order;
  order.reserve(hashed.size());
  for (const auto& [hash, index] : hashed) order.push_back(index);
  return order;
}

}  // namespace

Feed::Feed(std::span<const Post> posts, const Plan& plan) : order_(canonical_order(posts)) {
  // Its scores are all equal, and the order as given is the whole of what it means.
  if (plan.method().name == "lead") std::ranges::sort(order_);
  posts_.reserve(order_.size());
  documents_.reserve(order_.size());
  for (const std::size_t index : order_) {
    const Post& post = posts[index];
    posts_.push_back({.retweets = post.retweets, .followers = post.followers, .grade = post.grade});
    documents_.push_back({.text = with_markup_masked(post.text)});
  }
  analysis_ = plan.analyze(documents_);
  analysis_.words = 0;
  for (Sentence& sentence : analysis_.sentences) {
    std::string& text = documents_[sentence.document].text;
    if (const std::string& written = posts[order_[sentence.document]].text; text != written) {
      text = written;
      sentence.words = count_words(analysis_.text_of(sentence.document));
    }
    analysis_.words += sentence.words;
  }
}

}  // namespace zubda
