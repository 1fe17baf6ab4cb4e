#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/file.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"
#include "read/posts/archive.hpp"
#include "read/posts/csv.hpp"
#include "read/posts/json.hpp"
#include "read/posts/post_list.hpp"
#include "read/refusals.hpp"
#include "read/workbook/workbook.hpp"
#include "zubda/posts.hpp"

namespace zubda {
namespace {

/// What a reader is given. It may take the bytes.
struct TableInput {
  std::string& bytes;
  const TableOptions& options;
  const PostFields& fields;

  std::string_view text() const {
    bytes = decode(std::move(bytes), options.encoding);
    const std::string_view text = without_mark(bytes);
    if (trim(text).empty()) throw Error("there are no posts: it is empty");
    return text;
  }

  std::string_view lines() const {
    const std::string_view all = text();
    const std::size_t count =
        std::max(std::ranges::count(all, '\n'), std::ranges::count(all, '\r'));
    if (count > max_table_rows)
      throw Error(fmt::format("has more than the limit of {} lines: split it", max_table_rows));
    return all;
  }
};

PostTable posts_of_lines(std::string_view text) {
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  PostList posts;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find(line_end));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    posts.add({.text = std::string(line)});
  }
  return std::move(posts).finish({}, {});
}

PostTable read_list(const TableInput& input) { return posts_of_lines(input.lines()); }

PostTable read_separated(const TableInput& input) {
  return read_csv_posts(input.lines(), input.fields, true).value_or(PostTable());
}

PostTable read_list_or_table(const TableInput& input) {
  const std::string_view text = input.lines();
  auto table = read_csv_posts(text, input.fields, input.fields.has_column());
  return table ? std::move(*table) : posts_of_lines(text);
}

PostTable read_json(const TableInput& input) {
  const std::string_view text = input.text();
  return read_json_posts(json_of_archive_script(text).value_or(text), input.fields);
}

template <auto read_sheets>
PostTable read_workbook(const TableInput& input) {
  SheetPosts sheets(input.fields, input.options.sheet);
  read_sheets(ZipArchive(input.bytes), sheets);
  return std::move(sheets).finish();
}

PostTable read_archive(const TableInput& input) {
  return read_archive_posts(input.bytes, input.fields);
}

/// A post may begin with a bracket too, as in "[Video] ...".
bool opens_like_json(const Specimen& file) {
  if (file.opens_with({"window.ytd.", "grailbird.data."})) return true;
  if (!file.opens_with({"{", "["})) return false;
  const std::string_view inside = trim(std::string_view(file.opening).substr(1));
  return inside.starts_with('"') || inside.starts_with('{') || inside.starts_with("[{") ||
         inside == "]";
}

struct TableFormat {
  std::string_view name;
  Marks marks;
  PostTable (*read)(const TableInput&);
  bool has_sheets = false;
};

constexpr auto table_formats = std::to_array<TableFormat>({
    {"csv", {".csv"}, read_separated},
    {"tsv", {".tsv"}, read_separated},
    {"json", {".json", nullptr, opens_like_json}, read_json},
    {"jsonl", {".jsonl .ndjson"}, read_json},
    {"xlsx", {".xlsx .xlsm", is_package<Package::xlsx>}, read_workbook<read_xlsx>, true},
    {"ods", {".ods", is_package<Package::ods>}, read_workbook<read_ods>, true},
    {"zip", {"", is_package<Package::other_zip>}, read_archive},
    {"text", {}, read_list},
});
constexpr TableFormat list_or_table{"", {}, read_list_or_table};

const TableFormat& table_format_named(const std::string& asked) {
  const std::string name = ascii_lower(asked);
  for (const TableFormat& format : table_formats) {
    if (format.name == name || format.marks.has_extension('.' + name)) return format;
  }
  throw UsageError(fmt::format("unknown format {}: choose from {}", cited(asked),
                               fmt::join(table_format_names(), ", ")));
}

/// A line of a web page or of a PDF is no post.
void refuse_documents(const Specimen& file) {
  if (file.opens_with({"<!doctype html", "<html"}))
    throw Error("a web page, not a table; export the posts as JSON or CSV");
  if (file.package != Package::none || file.starts_with({"%PDF-"}))
    throw Error("a document, not a table of posts; summarize it with `zubda FILE`");
  refuse_unreadable(file, Evidence::signature);
}

const TableFormat& choose_table_format(const Specimen& file, const std::string& asked) {
  if (!asked.empty()) return table_format_named(asked);
  for (const Evidence evidence : {Evidence::signature, Evidence::extension, Evidence::opening}) {
    for (const TableFormat& format : table_formats) {
      if (format.marks.match(file, evidence)) return format;
    }
    if (evidence == Evidence::signature) refuse_documents(file);
  }
  return list_or_table;
}

PostTable read_table(std::string bytes, const std::string& name, const TableOptions& options,
                     std::string_view long_posts) {
  check_size(bytes.size(), name);
  const PostFields fields(options.column);
  try {
    const TableFormat& format = choose_table_format(Specimen(bytes, name), options.format);
    PostTable table = format.read({bytes, options, fields});
    if (std::ranges::all_of(table.posts, [](const Post& post) { return trim(post.text).empty(); }))
      throw Error("there are no posts: no row has any text");
    if (!long_posts.empty()) add_long_posts(table, long_posts);
    if (!options.sheet.empty() && !format.has_sheets)
      table.warnings.emplace_back("it is no workbook, so --sheet does not apply");
    for (std::string& warning : table.warnings) warning.insert(0, name + ": ");
    return table;
  } catch (const UsageError&) {
    throw;
  } catch (const ColumnError& error) {
    throw ColumnError(fmt::format("{}: {}", name, error.what()), error.columns);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
}

}  // namespace

std::vector<std::string_view> table_format_names() {
  std::vector<std::string_view> names(table_formats.size());
  std::ranges::transform(table_formats, names.begin(), &TableFormat::name);
  return names;
}

bool names_table(const std::string& file_name) {
  const std::string extension = ascii_lower(std::filesystem::path(file_name).extension().string());
  return std::ranges::any_of(table_formats, [&](const TableFormat& format) {
    return format.marks.has_extension(extension);
  });
}

PostTable read_post_table(const std::filesystem::path& file, const TableOptions& options) {
  std::string bytes = read_whole_file(file);
  const std::filesystem::path beside = file.parent_path() / long_posts_file;
  std::error_code unreadable;
  const bool has_long_posts = file != "-" && is_archive_of_tweets(bytes) &&
                              std::filesystem::is_regular_file(beside, unreadable);
  return read_table(std::move(bytes), file == "-" ? "standard input" : file.string(), options,
                    has_long_posts ? read_whole_file(beside) : "");
}

PostTable read_post_table_from_bytes(std::string bytes, const std::string& name,
                                     const TableOptions& options) {
  return read_table(std::move(bytes), name, options, {});
}

std::vector<Post> read_posts(const std::filesystem::path& file, const TableOptions& options) {
  return read_post_table(file, options).posts;
}

std::vector<Post> read_posts_from_bytes(std::string bytes, const std::string& name,
                                        const TableOptions& options) {
  return read_post_table_from_bytes(std::move(bytes), name, options).posts;
}

}  // namespace zubda
