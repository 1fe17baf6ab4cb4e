#include "server/uploads.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "request/toolkit.hpp"
#include "server/limits.hpp"
#include "zubda/posts.hpp"
#include "zubda/read.hpp"

namespace zubda::server {
namespace {

void check_total(std::size_t bytes, std::size_t most, std::string_view name, std::string_view of) {
  if (bytes <= most) return;
  throw Refusal(Status::content_too_large,
                fmt::format("{}: {} over the limit of {} MiB", name, of, most >> 20));
}

}  // namespace

void check_name(std::string_view name) {
  if (name.size() > max_name_bytes) {
    throw Error(fmt::format("a file's name is over the limit of {} bytes", max_name_bytes));
  }
}

void read_uploads(std::span<const Part> files, const zubda::Request& asked, Content& content) {
  if (files.empty()) return;
  const auto deadline = std::chrono::steady_clock::now() + max_reading_time;
  zubda::Request bounded = asked;
  bounded.reading.time_limit = max_file_time;
  std::size_t unzipped = 0;
  std::size_t extracted = 0;
  for (const Part& file : files) {
    const std::string name = file.filename.value_or("");
    check_name(name);
    if (std::chrono::steady_clock::now() > deadline) {
      throw Refusal(Status::content_too_large, "the files take too long to read; send fewer");
    }
    check_total(unzipped += unzipped_size(file.content), max_unzipped_bytes, name, "unzips to");
    if (file.name == "posts" || is_table_name(name)) {
      content.add_table(read_post_table_from_bytes(std::string(file.content), name, asked.table));
      check_sentence_ends({}, content.posts.size(), max_sentence_ends);
      continue;
    }
    const std::size_t before = content.documents.size();
    content.add_bytes(std::string(file.content), name, bounded);
    for (const Document& read : std::span(content.documents).subspan(before))
      extracted += read.text.size();
    check_total(extracted, max_body_bytes, name, "brings the text");
  }
}

}  // namespace zubda::server
