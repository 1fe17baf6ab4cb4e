#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/file.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"
#include "read/lines.hpp"
#include "read/posts/csv.hpp"
#include "zubda/posts.hpp"

namespace zubda {
namespace {

enum class Format : std::uint8_t { unknown, separated, json, lines };

Format format_named(std::string_view name) {
  if (name == "csv" || name == "tsv") return Format::separated;
  if (name == "json" || name == "jsonl" || name == "ndjson") return Format::json;
  return name == "text" ? Format::lines : Format::unknown;
}

Format format_of(const std::string& file_name, const TableOptions& options) {
  if (options.format.empty()) {
    const std::size_t dot = file_name.rfind('.');
    return dot == std::string::npos ? Format::unknown
                                    : format_named(ascii_lower(file_name.substr(dot + 1)));
  }
  const Format format = format_named(ascii_lower(options.format));
  if (format == Format::unknown) {
    throw UsageError(fmt::format("unknown format \"{}\": choose from csv, tsv, json, jsonl, text",
                                 options.format));
  }
  return format;
}

/// A post may begin with a bracket too, as in "[Video] ...".
bool looks_like_json(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('{') && !text.starts_with('[')) return false;
  const std::string_view inside = trim(text.substr(1));
  return inside.starts_with('"') || inside.starts_with('{') || inside == "]";
}

std::vector<Post> read_line_posts(std::string_view text) {
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<Post> posts;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find(line_end));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    posts.push_back({.text = std::string(line)});
  }
  return posts;
}

/// Gathers the posts of JSON values: lists of posts, objects around such a list, or single posts.
class JsonPosts {
 public:
  explicit JsonPosts(const PostFields& fields) : fields_(fields) {}

  void add(Json json) {
    if (json.is_array()) return add_list(json, "item");
    if (std::optional<Post> post = fields_.post_of(json)) {
      has_text_ = true;
      return posts_.push_back(std::move(*post));
    }
    for (const char* key : {"posts", "tweets", "statuses", "data", "results", "items", "records"}) {
      if (const auto list = json.find(key); list && list->is_array()) return add_list(*list, key);
    }
    if (keys_.empty()) {
      for (const auto& [key, value] : json.members()) keys_.emplace_back(key);
    }
    posts_.emplace_back();
  }

  std::vector<Post> finish() && {
    if (!has_text_) fields_.fail_for_no_text(keys_);
    return std::move(posts_);
  }

 private:
  void add_list(Json list, std::string_view name) {
    has_text_ = true;
    std::ranges::move(posts_of(list.array(), fields_, name), std::back_inserter(posts_));
  }

  const PostFields& fields_;
  std::vector<Post> posts_;
  bool has_text_ = false;
  /// Of the first object without a text.
  std::vector<std::string> keys_;
};

/// Either extension is given to either kind, so the first line decides: is it a whole value?
bool is_json_lines(std::string_view text) {
  text = trim(text);
  const std::size_t line_end = text.find('\n');
  if (line_end == std::string_view::npos) return false;
  const std::string_view first = trim(text.substr(0, line_end));
  const std::string_view rest = trim(text.substr(line_end));
  if (first.starts_with('[')) return first.ends_with(']');
  return first.starts_with('"') || first.ends_with('}') || rest.starts_with('{');
}

std::vector<Post> read_json_posts(std::string_view text, const PostFields& fields) {
  JsonParser parser;
  JsonPosts posts(fields);
  if (!is_json_lines(text)) {
    posts.add(parser.parse(text));
    return std::move(posts).finish();
  }
  Lines{.text = std::string(text)}.for_each([&](std::string_view line, std::size_t number) {
    try {
      posts.add(parser.parse(line));
    } catch (const Error& error) {
      throw Error(fmt::format("line {}: {}", number, error.what()));
    }
  });
  return std::move(posts).finish();
}

PostTable read_table(std::string_view text, Format format, const PostFields& fields) {
  if (trim(text).empty()) throw Error("there are no posts: it is empty");
  if (format == Format::json || (format == Format::unknown && looks_like_json(text))) {
    return {read_json_posts(text, fields)};
  }
  // Each row costs memory, however short it is.
  constexpr std::ptrdiff_t most_lines = 5'000'000;
  if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > most_lines) {
    throw Error(fmt::format("has more than the limit of {} lines: split it", most_lines));
  }
  if (format != Format::lines) {
    auto posts = read_csv_posts(text, fields, format == Format::separated || fields.has_column());
    if (posts) return std::move(*posts);
  }
  return {read_line_posts(text)};
}

}  // namespace

bool names_table(const std::string& file_name) {
  const Format format = format_of(file_name, {});
  return format == Format::separated || format == Format::json;
}

PostTable read_post_table(const std::filesystem::path& file, const TableOptions& options) {
  return read_post_table_from_bytes(read_whole_file(file),
                                    file == "-" ? "standard input" : file.string(), options);
}

PostTable read_post_table_from_bytes(std::string bytes, const std::string& name,
                                     const TableOptions& options) {
  check_size(bytes.size(), name);
  const Format format = format_of(name, options);
  const PostFields fields(options.column);
  try {
    const std::string text = decode(std::move(bytes), options.encoding);
    PostTable table = read_table(without_mark(text), format, fields);
    if (std::ranges::all_of(table.posts,
                            [](const Post& post) { return trim(post.text).empty(); })) {
      throw Error("there are no posts: no row has any text");
    }
    return table;
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
}

std::vector<Post> read_posts(const std::filesystem::path& file, const TableOptions& options) {
  return read_post_table(file, options).posts;
}

std::vector<Post> read_posts_from_bytes(std::string bytes, const std::string& name,
                                        const TableOptions& options) {
  return read_post_table_from_bytes(std::move(bytes), name, options).posts;
}

}  // namespace zubda
