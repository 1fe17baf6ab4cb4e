#include "server/uploads.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "base/check.hpp"
#include "read/formats.hpp"
#include "server/limits.hpp"
#include "zubda/posts.hpp"
#include "zubda/read.hpp"

namespace zubda::server {
namespace {

/// What the parts of a ZIP archive say that they hold, to which the reader keeps them. 0 for other
/// files.
std::size_t unzipped_size(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
  if (!archive) {
    zip_source_free(source);
    return 0;
  }
  std::size_t size = 0;
  zip_stat_t part;
  for (zip_uint64_t i = 0; zip_stat_index(archive.get(), i, 0, &part) == 0; ++i) {
    size += std::min<zip_uint64_t>(part.size, max_unzipped_bytes + 1);
  }
  return size;
}

void check_total(std::size_t bytes, std::size_t most, std::string_view name, std::string_view of) {
  if (bytes <= most) return;
  throw Refusal(Status::content_too_large,
                fmt::format("{}: {} over the limit of {} MiB", name, of, most >> 20));
}

std::string string_at(Json record, std::string_view key) {
  const auto found = record.find(key);
  return found ? std::string(found->string()) : "";
}

}  // namespace

void check_name(std::string_view name) {
  if (name.size() > max_name_bytes) {
    throw Error(fmt::format("a file's name is over the limit of {} bytes", max_name_bytes));
  }
}

void read_uploads(std::span<const Part> files, Json record, Content& content) {
  const auto deadline = std::chrono::steady_clock::now() + max_reading_time;
  const TableOptions options{.encoding = string_at(record, "encoding"),
                             .column = string_at(record, "column")};
  std::size_t unzipped = 0;
  std::size_t extracted = 0;
  for (const Part& file : files) {
    const std::string name = file.filename.value_or("");
    check_name(name);
    if (std::chrono::steady_clock::now() > deadline) {
      throw Refusal(Status::content_too_large, "the files take too long to read; send fewer");
    }
    if (file.name == "posts" || names_table(name)) {
      std::ranges::move(read_posts_from_bytes(std::string(file.content), name, options),
                        std::back_inserter(content.posts));
      content.check_sentence_ends(max_sentence_ends);
      continue;
    }
    check_total(unzipped += unzipped_size(file.content), max_unzipped_bytes, name, "unzips to");
    Document document = read_bytes(std::string(file.content), name, {.encoding = options.encoding});
    check_not_blank(document.text, name);
    check_total(extracted += document.text.size(), max_body_bytes, name, "brings the text");
    content.documents.push_back(std::move(document));
  }
}

}  // namespace zubda::server
