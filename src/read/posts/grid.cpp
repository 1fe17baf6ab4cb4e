#include "read/posts/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "read/posts/counts.hpp"
#include "read/posts/plain_text.hpp"
#include "read/posts/prose.hpp"
#include "read/posts/retweets.hpp"
#include "zubda/error.hpp"

namespace zubda {

GridPosts::GridPosts(std::span<const GridRow> top, GridHeader header, const PostFields& fields)
    : header_(std::move(header.row)), names_(header_.cells) {
  const std::span<const GridRow> rows = top.subspan(header.rows_taken);
  if (names_.empty()) {
    for (const GridRow& row : rows) names_.resize(std::max(names_.size(), row.cells.size()));
  }
  for (std::size_t index = 0; index < names_.size(); ++index) {
    if (trim(names_[index]).empty()) names_[index] = fmt::format("column {}", index + 1);
    if (const auto match = fields.match(names_[index]))
      columns_[match->field].push_back({index, *match});
  }
  for (std::vector<Column>& rivals : columns_)
    std::ranges::stable_sort(rivals, {}, [](const Column& column) { return column.match.rank; });
  for (const auto field : {PostFields::retweets, PostFields::followers}) {
    const std::vector<Column>& rivals = columns_[field];
    if (rivals.size() > 1 && rivals[0].match.rank == rivals[1].match.rank) fail_for_rivals(rivals);
  }
  find_origin();
  choose_text(rows, fields);
  if (header.rows_taken > 1) {
    list_.warn(fmt::format("row {} is taken for the header, and what is above it is passed over",
                           header_.number));
  }
}

void GridPosts::find_origin() {
  for (std::size_t index = 0; index < names_.size(); ++index) {
    const std::string key = name_key(names_[index]);
    if (key == "title") title_ = index;
    if (key == "subreddit" || key == "selftext") origin_ = Origin::reddit;
    if (key == "reblogscount") origin_ = Origin::mastodon;
    if (key == "fulltext" || key.find("tweet") != std::string::npos) origin_ = Origin::x;
  }
}

void GridPosts::choose_text(std::span<const GridRow> rows, const PostFields& fields) {
  std::vector<Column>& texts = columns_[PostFields::text];
  const auto is_vague = [](const Column& column) { return column.match.is_vague; };
  if (!std::ranges::all_of(texts, is_vague)) std::erase_if(texts, is_vague);
  if (fields.has_column()) {
    if (texts.empty()) fields.fail_for_no_text(names_);
    if (texts.size() > 1) fail_for_rivals(texts);
    // A title goes with Reddit's own columns only.
    if (!PostFields().match(fields.column())) title_.reset();
    return;
  }
  const bool has_rivals =
      texts.size() > 1 && origin_ != Origin::reddit &&
      (!texts[0].match.is_long_form || texts[0].match.rank == texts[1].match.rank);
  if (!texts.empty() && !has_rivals && (!is_vague(texts[0]) || origin_ == Origin::reddit)) return;

  std::vector<ColumnSample> samples(names_.begin(), names_.end());
  for (const GridRow& row : rows) {
    for (std::size_t index = 0; index < std::min(row.cells.size(), samples.size()); ++index)
      samples[index].add(row.cells[index]);
  }
  const auto is_prose = [&](const Column& column) {
    return samples[column.index].prose_words() > 0;
  };
  // Beside the text, a column "tweet" or "post" may hold its link or number.
  if (std::ranges::count_if(texts, is_prose) == 1) {
    std::erase_if(texts, std::not_fn(is_prose));
    return;
  }
  if (has_rivals) fail_for_rivals(texts);
  std::optional<std::size_t> index = evident_column(samples);
  const auto is_used = std::not_fn(&ColumnSample::is_empty);
  const bool is_list = std::ranges::count_if(samples, is_used) == 1;
  if (!index && !texts.empty()) return;
  if (!index && is_list) index = std::ranges::find_if(samples, is_used) - samples.begin();
  if (!index) fields.fail_for_no_text(names_);
  texts = {{*index, {PostFields::text, 0}}};
  title_.reset();
  if (!is_list || header_.number > 0) list_.warn(evident_column_warning(names_[*index]));
}

void GridPosts::fail_for_rivals(const std::vector<Column>& rivals) const {
  const bool is_text = rivals[0].match.field == PostFields::text;
  const std::string message = fmt::format(
      "columns {} ({}) and {} ({}) could each be the {}", rivals[0].index + 1,
      cited(names_[rivals[0].index]), rivals[1].index + 1, cited(names_[rivals[1].index]),
      is_text ? "text: name one with --column" : "same count: rename one");
  if (is_text) throw ColumnError(message, names_);
  throw Error(message);
}

bool GridPosts::is_post(const GridRow& row) const {
  return row.number > header_.number && (header_.cells.size() < 2 || row.cells != header_.cells);
}

std::string GridPosts::plain(std::string text, const GridRow& row) const {
  if (origin_ == Origin::x) return unescaped(text);
  if (origin_ == Origin::mastodon && text.starts_with("<p>")) return text_of_html(text);
  if (origin_ == Origin::reddit) return text_of_reddit_post(title_ ? row.cell(*title_) : "", text);
  return text;
}

void GridPosts::add(GridRow row) {
  const auto first_filled = [&](PostFields::Field field) {
    for (const Column& column : columns_[field]) {
      if (!row.cell(column.index).empty()) return std::move(row.cells[column.index]);
    }
    return std::string();
  };
  Post post{.text = plain(first_filled(PostFields::text), row)};
  const std::string original = first_filled(PostFields::original);
  if (const std::string_view label = retweet_label(post.text); !label.empty() && !original.empty())
    post.text = std::string(label) + unescaped(original);
  for (const auto field : PostFields::numbers) {
    if (columns_[field].empty()) continue;
    const std::size_t index = columns_[field].front().index;
    try {
      if (!set_number(post, field, names_[index], row.cell(index)) && field != PostFields::grade)
        list_.note_unknown(names_[index], fmt::format("row {}", row.number), row.cell(index));
    } catch (const Error& error) {
      throw Error(fmt::format("row {}: {}", row.number, error.what()));
    }
  }
  list_.add(std::move(post));
}

PostTable GridPosts::finish() && {
  std::string column = names_[columns_[PostFields::text].front().index];
  return std::move(list_).finish(std::move(names_), std::move(column));
}

}  // namespace zubda
