#include "read/posts/fields.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/char_class.hpp"
#include "base/fold.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "zubda/error.hpp"
#include "zubda/posts.hpp"

namespace zubda {
namespace {

struct UsualNames {
  /// As name_key() gives them, the surest first.
  std::string_view keys;
  PostFields::Field field;
  bool is_vague = false;
  bool is_long_form = false;
};

constexpr auto usual_names = std::to_array<UsualNames>({
    {.keys = "notetweettext extendedtweetfulltext fulltext",
     .field = PostFields::text,
     .is_long_form = true},
    {"text tweettext posttext rawcontent tweetcontent postcontent tweet content "
     "النص نص نصالتغريده التغريده المحتوي",
     PostFields::text},
    {.keys = "selftext message body post caption comment المنشور",
     .field = PostFields::text,
     .is_vague = true},
    {"retweets retweetcount retweetscount nretweets numretweets publicmetricsretweetcount reposts "
     "repostcount repostscount reblogscount shares sharecount forwards اعادهالتغريد",
     PostFields::retweets},
    {"followers followerscount followercount numfollowers userfollowers userfollowerscount "
     "authorfollowers authorfollowerscount authorpublicmetricsfollowerscount "
     "accountfollowerscount المتابعون المتابعين",
     PostFields::followers},
    {"grade", PostFields::grade},
    {"retweetedstatusextendedtweetfulltext retweetedstatusfulltext retweetedstatustext retweettext",
     PostFields::original},
});

}  // namespace

std::string name_key(std::string_view name) {
  const bool is_ascii = std::ranges::all_of(name, absl::ascii_isascii);
  const std::string folded = is_ascii ? ascii_lower(name) : normalize(name);
  std::string key;
  for (std::size_t at = 0; at < folded.size();) {
    if (const char32_t code = next_char(folded, at); is_word_char(code)) append_char(key, code);
  }
  return key.empty() ? folded : key;
}

std::string cited(std::string_view text) {
  constexpr std::size_t most_bytes = 60;
  std::size_t end = std::min(text.size(), most_bytes);
  while (end < text.size() && is_trail_byte(text[end])) --end;
  std::string shown = unwrap(text.substr(0, end));
  std::ranges::replace_if(shown, absl::ascii_iscntrl, ' ');
  return fmt::format("\"{}{}\"", shown, end < text.size() ? "…" : "");
}

std::string cited_list(std::span<const std::string> names) {
  constexpr std::size_t most_listed = 12;
  std::vector<std::string> listed;
  std::ranges::transform(names.first(std::min(names.size(), most_listed)),
                         std::back_inserter(listed), cited);
  if (names.size() > most_listed) listed.emplace_back("…");
  return names.empty() ? "none" : fmt::to_string(fmt::join(listed, ", "));
}

PostFields::PostFields(std::string_view column) : column_(column) {
  if (find_invalid_utf8(column)) throw UsageError("the name of the column is not valid UTF-8");
  column_key_ = name_key(column);
}

std::optional<PostFields::Match> PostFields::match(std::string_view name) const {
  static const auto matches = [] {
    absl::flat_hash_map<std::string, Match> all;
    std::size_t rank = 0;
    for (const UsualNames& names : usual_names) {
      for (const std::string_view key : split(names.keys, " "))
        all[std::string(key)] = {names.field, ++rank, names.is_vague, names.is_long_form};
    }
    return all;
  }();
  const std::string key = name_key(name);
  if (has_column() && key == column_key_) return Match{text, 0, name != column_};
  const auto found = matches.find(key);
  if (found == matches.end() || (found->second.field == text && has_column())) return {};
  return found->second;
}

void PostFields::fail_for_no_text(std::span<const std::string> names) const {
  const std::string found = cited_list(names);
  throw ColumnError(
      has_column()
          ? fmt::format("no column {}: found {}", cited(column_), found)
          : fmt::format("no \"text\" column: found {} (in a file, name it with --column)", found),
      {names.begin(), names.end()});
}

}  // namespace zubda
