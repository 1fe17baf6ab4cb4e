#pragma once

#include <absl/container/node_hash_map.h>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "read/posts/fields.hpp"

namespace zubda {

/// A member of a JSON object, or of one nested in it.
struct PostMember {
  Json holder;
  std::string_view key;
  Json value;
  /// The keys above it, each followed by a dot.
  std::string above{};
  /// Its name, such as "message", could mean something else.
  bool is_vague = false;
};

/// By field, the member that best stands for it.
using PostMembers = std::array<std::optional<PostMember>, PostFields::count>;

/// Finds the parts of a post among the keys of an object.
class JsonKeys {
 public:
  /// By their usual names, also inside such keys as "tweet" and "user", but not inside those that
  /// hold another post, such as "quoted_status".
  PostMembers find_usual(Json object);

  struct Step {
    PostMember member;
    /// What is left of the path, if it leads into a list.
    std::string_view rest;
  };
  /// Follows a path, as comparable() gives it, to its end or to a list.
  std::optional<Step> follow(Json object, std::string_view path, std::size_t depth = 0);

  /// A dotted path, with each part as name_key() gives it.
  static std::string comparable(std::string_view path);

 private:
  struct Key {
    std::optional<PostFields::Match> match;
    std::string comparable;
    /// An object under this key may hold the post, or only its counts.
    bool wraps_post;
    bool wraps_counts;
  };
  struct Search;

  const Key& look_up(std::string_view key);
  void search(Json object, const std::string& above, bool may_hold_text, Search& best);

  absl::node_hash_map<std::string, Key> keys_;
};

}  // namespace zubda
