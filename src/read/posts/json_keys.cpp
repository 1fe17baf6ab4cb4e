#include "read/posts/json_keys.hpp"

#include <algorithm>
#include <tuple>

#include "base/parse.hpp"
#include "read/posts/services.hpp"

namespace zubda {
namespace {

/// Besides the names for the text, such as "tweet" and "post".
constexpr auto post_wrappers = std::to_array<std::string_view>(
    {"record", "data", "object", "value", "commit", "legacy", "like", "noteTweet", "core",
     "extended_tweet", "node", "_source", "channel_post"});
constexpr auto count_wrappers =
    std::to_array<std::string_view>({"user", "author", "account", "public_metrics", "metrics"});
constexpr std::size_t deepest_wrapper = 3;

}  // namespace

struct JsonKeys::Search {
  /// Lower for the better: not null, not empty, not vague, near the top, of a surer name.
  using Rank = std::tuple<bool, bool, bool, std::size_t, std::size_t>;

  PostMembers members{};
  std::array<Rank, PostFields::count> ranks{};
  std::size_t depth = 0;
};

std::string JsonKeys::comparable(std::string_view path) {
  std::string joined;
  for (const std::string_view part : split(path, "."))
    (joined += joined.empty() ? "" : ".") += name_key(part);
  return joined;
}

const JsonKeys::Key& JsonKeys::look_up(std::string_view key) {
  if (const auto known = keys_.find(absl::string_view(key.data(), key.size()));
      known != keys_.end())
    return known->second;
  const auto match = PostFields().match(key);
  const bool names_text = match && match->field == PostFields::text;
  return keys_[std::string(key)] = {match, comparable(key),
                                    names_text || std::ranges::count(post_wrappers, key) > 0,
                                    std::ranges::count(count_wrappers, key) > 0};
}

void JsonKeys::search(Json object, const std::string& above, bool may_hold_text, Search& best) {
  for (const auto& [name, value] : object.members()) {
    const Key& key = look_up(name);
    if (value.is_object() && (key.wraps_post || key.wraps_counts)) {
      if (best.depth == deepest_wrapper) continue;
      ++best.depth;
      search(value, above + std::string(name) + '.', may_hold_text && key.wraps_post, best);
      --best.depth;
      continue;
    }
    if (!key.match) continue;
    const PostFields::Field field = key.match->field;
    const bool is_text = value.is_string() || value.is_number() || value.is_null() ||
                         is_text_in_pieces(object, value);
    if (field == PostFields::text && !(may_hold_text && is_text)) continue;
    // "full_text" is the long form even where it lies one level down.
    const Search::Rank rank{value.is_null(), value.is_string() && value.string().empty(),
                            key.match->is_vague, key.match->is_long_form ? 0 : best.depth,
                            key.match->rank};
    if (best.members[field] && best.ranks[field] <= rank) continue;
    best.members[field] = {object, name, value, above, key.match->is_vague};
    best.ranks[field] = rank;
  }
}

PostMembers JsonKeys::find_usual(Json object) {
  Search best;
  search(object, "", true, best);
  return std::move(best.members);
}

std::optional<JsonKeys::Step> JsonKeys::follow(Json object, std::string_view path,
                                               std::size_t depth) {
  const auto members = object.members();
  for (const auto& [name, value] : members) {
    const std::string& key = look_up(name).comparable;
    if (path == key && !value.is_object()) return Step{{object, name, value}, {}};
    if (path.size() <= key.size() || !path.starts_with(key) || path[key.size()] != '.') continue;
    const std::string_view rest = path.substr(key.size() + 1);
    if (value.is_array()) return Step{{object, name, value}, rest};
    if (auto step = value.is_object() ? follow(value, rest, deepest_wrapper) : std::nullopt)
      return step;
  }
  // The path may begin inside a wrapper.
  for (const auto& [name, value] : members) {
    if (depth == deepest_wrapper || !value.is_object() || !look_up(name).wraps_post) continue;
    if (auto step = follow(value, path, depth + 1)) return step;
  }
  return std::nullopt;
}

}  // namespace zubda
