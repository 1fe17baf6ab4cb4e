#include "read/posts/post_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/limits.hpp"
#include "read/posts/fields.hpp"

namespace zubda {

void check_text_bytes(std::size_t bytes) {
  if (bytes > max_unpacked_bytes) {
    throw Error(
        fmt::format("its text is over the limit of {} MiB: split it", max_unpacked_bytes >> 20));
  }
}

void check_rows(std::size_t rows) {
  if (rows > max_table_rows)
    throw Error(fmt::format("has more than the limit of {} rows: split it", max_table_rows));
}

void PostList::add(Post post) {
  check_rows(size() + 1);
  check_text_bytes(text_bytes_ += post.text.size());
  table_.posts.push_back(std::move(post));
}

void PostList::note(std::string_view what, std::string_view place) {
  if (const auto known = std::ranges::find(notes_, what, &Note::what); known != notes_.end()) {
    ++known->others;
  } else {
    notes_.push_back({std::string(what), std::string(place)});
  }
}

void PostList::note_unknown(std::string_view column, std::string_view place,
                            std::string_view cell) {
  note("a count that is no number is taken as unknown",
       fmt::format("{} ({} is {})", place, cited(column), cited(cell)));
}

PostTable PostList::finish(std::vector<std::string> columns, std::string column) && {
  for (const Note& note : notes_) {
    warn(fmt::format("{}: {}{}", note.what, note.first_place,
                     note.others == 0 ? "" : fmt::format(" and {} more", note.others)));
  }
  table_.columns = std::move(columns);
  table_.column = std::move(column);
  return std::move(table_);
}

}  // namespace zubda
