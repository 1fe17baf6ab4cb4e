#pragma once

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.hpp"
#include "zubda/document.hpp"

// What is particular to the JSON of X, Mastodon, Bluesky, Telegram, Reddit and Facebook.

namespace zubda {

/// The value at a dotted path of exact keys. In a list, the first item that has the rest serves.
std::optional<Json> find_path(Json json, std::string_view path);

/// What a page of X's API v2 says beside its posts.
class Includes {
 public:
  Includes() = default;
  explicit Includes(Json page);

  /// Its posts are X's, even those that have only an id and a text.
  bool is_from_x() const { return is_from_x_; }
  /// The whole text of what the tweet retweets; empty if the page does not have it.
  std::string_view retweeted_text(Json tweet) const;
  /// Sets the counts that the page has for the tweet's author or, for a retweet, its original.
  void add_counts(Json tweet, Post& post) const;

 private:
  struct Tweet {
    std::string_view text;
    std::string_view author;
    std::optional<double> retweets;
  };

  const Tweet* original_in_page(Json tweet) const;

  bool is_from_x_ = false;
  /// Both by id.
  absl::flat_hash_map<std::string_view, Tweet> tweets_;
  absl::flat_hash_map<std::string_view, std::optional<double>> followers_;
};

/// The post that this one only passes on, if it holds that: a retweet's or a boost's original.
std::optional<Json> original_of(Json post);

/// The whole post as plain text, given the member of `post` that holds its text. The text of an
/// object that is from no known service stays as it is.
std::string whole_text(Json post, std::string_view key, Json value, const Includes& includes);

/// Whether the list is the text of a Telegram message, in pieces.
bool is_text_in_pieces(Json post, Json value);

/// For a post, comment or message of Facebook's download: its text, which may be empty, and path.
std::optional<std::pair<std::string, std::string_view>> facebook_text(Json item);

/// The replies that Reddit and Bluesky nest in a post.
std::optional<Json> replies_of(Json item);

/// Whether the item is one of a service's that has no text of its own, such as a photo.
bool is_wordless(Json item);

}  // namespace zubda
