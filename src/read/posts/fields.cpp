#include "read/posts/fields.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/char_class.hpp"
#include "base/fold.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// By field, as key_of() gives them, the surest first.
constexpr std::array<std::string_view, PostFields::count> usual_names = {
    "fulltext text tweettext posttext rawcontent tweetcontent postcontent tweet content "
    "النص نص نصالتغريده التغريده المحتوي",
    "retweets retweetcount retweetscount nretweets numretweets publicmetricsretweetcount reposts "
    "repostcount repostscount reblogscount shares sharecount اعادهالتغريد",
    "followers followerscount followercount numfollowers userfollowers userfollowerscount "
    "authorfollowers authorfollowerscount authorpublicmetricsfollowerscount المتابعون المتابعين",
    "grade"};
constexpr std::string_view vague_text_names = "message body post caption comment المنشور";

bool is_ascii(std::string_view text) { return std::ranges::all_of(text, absl::ascii_isascii); }

std::string key_of(std::string_view name) {
  const std::string folded = is_ascii(name) ? ascii_lower(name) : normalize(name);
  std::string key;
  for (std::size_t at = 0; at < folded.size();) {
    if (const char32_t code = next_char(folded, at); is_word_char(code)) append_char(key, code);
  }
  return key.empty() ? folded : key;
}

std::string shortened(std::string_view text) {
  std::size_t end = std::min<std::size_t>(text.size(), 40);
  while (end < text.size() && is_trail_byte(text[end])) --end;
  return unwrap(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

/// Digits in groups, as in 1,200 or 1.200 or 1 200 or 1,20,000, without their separators.
std::optional<double> parse_grouped(std::string_view text) {
  const std::size_t first = text.find_first_of(",. '");
  if (first == 0 || first > 3 || text.starts_with('0')) return std::nullopt;
  if (text.size() - text.rfind(text[first]) != 4) return std::nullopt;
  std::string digits(text);
  std::erase(digits, text[first]);
  const auto groups = split(text.substr(first), text.substr(first, 1));
  const auto is_group = [](std::string_view group) {
    return group.size() == 2 || group.size() == 3;
  };
  if (!std::ranges::all_of(digits, absl::ascii_isdigit) || !std::ranges::all_of(groups, is_group)) {
    return std::nullopt;
  }
  return parse_number(digits);
}

std::optional<double> parse_decimal(std::string text) {
  std::ranges::replace(text, ',', '.');
  return parse_number(text);
}

std::optional<double> parse_count(std::string_view cell) {
  std::string text = ascii_lower(cell);
  if (!is_ascii(text)) {
    std::u32string letters = to_utf32(fold(cell));
    std::ranges::replace(letters, U'٬', U',');
    std::ranges::replace(letters, U'٫', U'.');
    text = to_utf8(letters);
  }
  for (const auto& [suffix, factor] : {std::pair{'k', 1e3}, {'m', 1e6}, {'b', 1e9}}) {
    if (!text.ends_with(suffix)) continue;
    text.pop_back();
    const auto number = parse_decimal(std::string(trim(text)));
    if (!number || !std::isfinite(*number * factor)) return std::nullopt;
    return std::round(*number * factor);
  }
  if (const auto grouped = parse_grouped(text)) return grouped;
  // Spreadsheets may add decimals to a grouped number.
  if (text.ends_with(".00") || text.ends_with(",00")) {
    if (const auto grouped = parse_grouped(text.substr(0, text.size() - 3))) return grouped;
  }
  return parse_decimal(text);
}

std::optional<double>& number_of(Post& post, PostFields::Field field) {
  if (field == PostFields::retweets) return post.retweets;
  return field == PostFields::followers ? post.followers : post.grade;
}

[[noreturn]] void fail_for_number(std::string_view column, std::string_view written) {
  throw Error(fmt::format(R"("{}" must be a number, 0 or more, not "{}")", shortened(column),
                          shortened(written)));
}

/// The member of a JSON object that best stands for each field.
struct Members {
  struct Member {
    std::size_t rank;
    std::string_view name;
    Json value;
  };

  void search(Json object, const PostFields& fields, std::size_t depth) {
    constexpr std::size_t deepest = 2;
    constexpr std::size_t ranks_a_level = 100;
    for (const auto& [name, value] : object.members()) {
      if (value.is_object() && depth < deepest && is_part_of_post(name)) {
        search(value, fields, depth + 1);
      } else if (const auto match = fields.match(name)) {
        has_text_key |= match->field == PostFields::text;
        // The long form of a cut-off text lies one level down.
        const std::size_t rank = match->rank + (name == "full_text" ? 0 : depth * ranks_a_level);
        std::optional<Member>& best = found[match->field];
        if (!value.is_null() && (!best || rank < best->rank)) best = {rank, name, value};
      }
    }
  }

  /// Not such keys as "quoted_status", which hold another post.
  static bool is_part_of_post(std::string_view key) {
    constexpr std::array<std::string_view, 9> parts = {
        "user",  "author", "account",        "public_metrics", "metrics",
        "tweet", "record", "extended_tweet", "legacy"};
    return std::ranges::count(parts, key) > 0;
  }

  std::array<std::optional<Member>, PostFields::count> found;
  bool has_text_key = false;
};

}  // namespace

PostFields::PostFields(std::string_view column) : column_(column) {
  if (find_invalid_utf8(column)) throw UsageError("the name of the column is not valid UTF-8");
  column_key_ = key_of(column);
}

std::optional<PostFields::Match> PostFields::match(std::string_view name) const {
  static const auto matches = [] {
    absl::flat_hash_map<std::string, Match> all;
    std::size_t rank = 0;
    for (const Field field : {text, retweets, followers, grade}) {
      for (const auto key : split(usual_names[field], " ")) all[std::string(key)] = {field, ++rank};
    }
    for (const auto key : split(vague_text_names, " "))
      all[std::string(key)] = {text, ++rank, true};
    return all;
  }();
  const std::string key = key_of(name);
  if (has_column() && key == column_key_) return Match{text, 0, name != column_};
  const auto found = matches.find(key);
  if (found == matches.end() || (found->second.field == text && has_column())) return {};
  return found->second;
}

void PostFields::fail_for_no_text(std::span<const std::string> names) const {
  constexpr std::size_t most_listed = 12;
  std::vector<std::string> listed;
  for (const std::string& name : names.first(std::min(names.size(), most_listed))) {
    listed.push_back(fmt::format("\"{}\"", shortened(name)));
  }
  if (names.size() > most_listed) listed.emplace_back("…");
  if (names.empty()) listed.emplace_back("none");
  if (has_column()) {
    throw Error(fmt::format("no column \"{}\": found {}", column_, fmt::join(listed, ", ")));
  }
  throw Error(fmt::format("no \"text\" column: found {} (in a file, name it with --column)",
                          fmt::join(listed, ", ")));
}

std::optional<Post> PostFields::post_of(Json json) const {
  if (json.is_null()) return Post{};
  if (json.is_string()) return Post{.text = std::string(json.string())};
  if (!json.is_object()) throw Error("a post must be a string or an object");
  Members members;
  members.search(json, *this, 0);
  if (!members.has_text_key) return std::nullopt;
  Post post;
  if (const auto& member = members.found[text]) {
    post.text = member->value.is_number() ? member->value.dump() : member->value.string();
  }
  for (const Field field : {retweets, followers, grade}) {
    const auto& member = members.found[field];
    if (!member) continue;
    if (member->value.is_string()) {
      set_number(post, field, member->name, member->value.string());
    } else if (member->value.is_number() && member->value.number() >= 0) {
      number_of(post, field) = member->value.number();
    } else {
      fail_for_number(member->name, member->value.dump());
    }
  }
  return post;
}

void set_number(Post& post, PostFields::Field field, std::string_view column,
                std::string_view cell) {
  cell = trim(cell);
  // How R and SQL write an empty cell.
  if (cell.empty() || cell == "NA" || cell == "NULL" || cell == "null") return;
  const auto number =
      field == PostFields::grade ? parse_decimal(std::string(cell)) : parse_count(cell);
  if (!number || *number < 0) fail_for_number(column, cell);
  number_of(post, field) = number;
}

std::vector<Post> posts_of(std::span<const Json> items, const PostFields& fields,
                           std::string_view list_name) {
  std::vector<Post> posts;
  posts.reserve(items.size());
  bool has_text = false;
  for (const Json item : items) {
    try {
      std::optional<Post> post = fields.post_of(item);
      has_text |= post && !item.is_null();
      posts.push_back(std::move(post).value_or(Post{}));
    } catch (const Error& error) {
      throw Error(fmt::format("{}[{}]: {}", list_name, posts.size(), error.what()));
    }
  }
  if (const auto object = std::ranges::find_if(items, &Json::is_object);
      !has_text && object != items.end()) {
    std::vector<std::string> names;
    for (const auto& [name, value] : object->members()) names.emplace_back(name);
    fields.fail_for_no_text(names);
  }
  return posts;
}

std::vector<Post> record_posts(Json record) {
  const auto listed = record.find("posts");
  if (!listed) return {};
  std::vector<Post> posts = posts_of(listed->array(), PostFields(), "posts");
  if (posts.empty()) throw Error(R"("posts" is empty)");
  return posts;
}

}  // namespace zubda
