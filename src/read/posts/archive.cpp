#include "read/posts/archive.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/posts/json.hpp"
#include "read/posts/plain_text.hpp"
#include "read/posts/retweets.hpp"
#include "read/zip.hpp"

namespace zubda {
namespace {

std::string_view json_of_part(std::string_view script) {
  return json_of_archive_script(script).value_or(script);
}

}  // namespace

std::optional<std::string_view> json_of_archive_script(std::string_view text) {
  if (!text.starts_with("window.YTD.") && !text.starts_with("Grailbird.data.")) return std::nullopt;
  text.remove_prefix(text.find('=') + 1);
  return text.substr(0, text.find_last_not_of("; \t\r\n") + 1);
}

bool is_archive_of_tweets(std::string_view text) {
  return text.starts_with("window.YTD.tweets.") || text.starts_with("window.YTD.tweet.");
}

void add_long_posts(PostTable& table, std::string_view script) {
  try {
    const std::string text = decode(std::string(script), {});
    std::vector<Post> long_posts = read_json_posts(json_of_part(text), PostFields()).posts;
    for (Post& post : long_posts) post.text = unescaped(post.text);
    complete_long_posts(table.posts, long_posts);
  } catch (const Error& error) {
    table.warnings.push_back(
        fmt::format("long posts stay cut off: {}: {}", long_posts_file, error.what()));
  }
}

PostTable read_archive_posts(std::string_view bytes, const PostFields& fields) {
  const ZipArchive archive(bytes);
  if (auto outbox = archive.read_part("outbox.json"))
    return read_json_posts(decode(std::move(*outbox), {}), fields);
  const std::string_view stem = archive.has_part("data/tweets.js") ? "data/tweets" : "data/tweet";
  std::string pages;
  for (std::size_t part = 0;; ++part) {
    auto script = archive.read_part(part == 0 ? fmt::format("{}.js", stem)
                                              : fmt::format("{}-part{}.js", stem, part));
    if (!script) break;
    (pages += part == 0 ? '[' : ',') += json_of_part(decode(std::move(*script), {}));
  }
  if (pages.empty())
    throw Error("a ZIP archive, but not X's or Mastodon's; unpack it and name its file of posts");
  PostTable table = read_json_posts(pages + ']', fields);
  if (const auto script = archive.read_part(fmt::format("data/{}", long_posts_file)))
    add_long_posts(table, *script);
  return table;
}

}  // namespace zubda
