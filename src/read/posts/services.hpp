#pragma once

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

// What is particular to the JSON of X, Mastodon, Bluesky, Telegram, Reddit and Facebook.

namespace zubda {

/// The value at a dotted path of exact keys. In a list, the first item that has the rest serves.
std::optional<Json> find_path(Json json, std::string_view path);

/// What a page of X's API v2 says beside its posts, by id.
struct Includes {
  Includes() = default;
  explicit Includes(Json page);

  std::optional<Json> author_of(Json tweet) const;

  absl::flat_hash_map<std::string_view, Json> tweets;
  absl::flat_hash_map<std::string_view, Json> users;
  /// Its posts are X's, even those that have only an id and a text.
  bool is_from_x = false;
};

/// The post that this one only passes on: a retweet's or a boost's original.
std::optional<Json> original_of(Json post, const Includes& includes);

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
