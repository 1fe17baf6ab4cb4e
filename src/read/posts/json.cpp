#include "read/posts/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "read/posts/counts.hpp"
#include "read/posts/json_keys.hpp"
#include "read/posts/json_values.hpp"
#include "read/posts/plain_text.hpp"
#include "read/posts/post_list.hpp"
#include "read/posts/prose.hpp"
#include "read/posts/services.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// Where a page keeps its posts, or a list of pages.
constexpr auto page_lists = std::to_array<std::string_view>(
    {"posts", "tweets", "statuses", "data", "results", "items", "records", "messages", "feed",
     "orderedItems", "comments_v2", "data.children", "posts.data", "chats.list"});

bool holds_objects(Json value) {
  return value.is_array() && std::ranges::any_of(value.array(), &Json::is_object);
}

bool has_own_prose(Json object) {
  constexpr std::size_t fewest_words = 5;
  return std::ranges::any_of(object.members(), [](const auto& member) {
    return member.second.is_string() && count_prose_words(member.second.string()) >= fewest_words;
  });
}

/// Where a value stands in its file. It is put into words only for a message.
struct Place {
  std::string words() const {
    const std::string in_list = list.empty() ? "" : fmt::format("{}[{}]", list, index);
    if (line == 0) return in_list.empty() ? "the top" : in_list;
    return fmt::format("line {}{}{}", line, in_list.empty() ? "" : ", ", in_list);
  }

  std::size_t line = 0;
  std::string_view list{};
  std::size_t index = 0;
};

class JsonPosts {
 public:
  /// Offsets into a record's posts must hold for whoever wrote it, so less is taken for markup.
  enum class Source : std::uint8_t { file, record, graded_record };

  JsonPosts(const PostFields& fields, Source source)
      : fields_(fields), path_(JsonKeys::comparable(fields.column())), source_(source) {}

  /// A whole file, or one of its lines.
  void add_top(Json json, std::size_t line) {
    is_whole_file_ = line == 0;
    add(json, {.line = line}, path_, {});
  }

  void add_list(Json list, Place place, std::string_view path, const Includes& includes) {
    for (const Json item : list.array()) {
      if (item.is_array() && !holds_objects(item) && !item.array().empty()) fail_for_type(place);
      add(item, place, path, includes);
      ++place.index;
    }
  }

  /// The column of prose to read instead, if no key with a usual name holds any.
  std::optional<std::string> better_column() const {
    if (fields_.has_column() || has_sure_text_) return std::nullopt;
    const auto in_use = std::ranges::find(samples_, column_, &ColumnSample::name);
    if (in_use != samples_.end() && in_use->prose_words() > 0) return std::nullopt;
    const auto index = evident_column(samples_);
    return index ? std::optional(samples_[*index].name()) : std::nullopt;
  }

  PostList& checked_list() {
    if (!has_text_ && !first_keys_.empty())
      fields_.fail_for_no_text(samples_.empty() ? first_keys_ : columns());
    return list_;
  }

  PostTable finish() && { return std::move(checked_list()).finish(columns(), column_); }

 private:
  [[noreturn]] static void fail_for_type(const Place& place) {
    throw Error(fmt::format("{}: a post must be a string or an object", place.words()));
  }

  std::vector<std::string> columns() const {
    std::vector<std::string> names;
    names.reserve(samples_.size());
    for (const ColumnSample& sample : samples_) names.push_back(sample.name());
    return names;
  }

  void add(Json json, const Place& place, std::string_view path, const Includes& includes) {
    if (json.is_object()) return add_object(json, place, path, includes);
    if (json.is_null()) return list_.add({});
    if (json.is_array() && source_ == Source::file)
      return add_list(json, {place.line, "item"}, path, includes);
    if (!json.is_string()) fail_for_type(place);
    has_text_ = has_sure_text_ = true;
    list_.add({.text = std::string(json.string())});
  }

  void add_object(Json object, const Place& place, std::string_view path, const Includes& outer) {
    const Includes own = object.find("data") ? Includes(object) : Includes();
    const Includes& includes = own.is_from_x() ? own : outer;
    if (auto post = facebook_text(object);
        post && (path.empty() || path == JsonKeys::comparable(post->second))) {
      take_column(post->second, true);
      sample(object);
      return list_.add({.text = std::move(post->first)});
    }
    PostMembers members = keys_.find_usual(object);
    std::optional<PostMember>& text = members[PostFields::text];
    if (!path.empty()) {
      const auto step = keys_.follow(object, path);
      if (step && step->member.value.is_array() &&
          !is_text_in_pieces(step->member.holder, step->member.value)) {
        return add_list(step->member.value, {place.line, step->member.key}, step->rest, includes);
      }
      text = step ? std::optional(step->member) : std::nullopt;
    }
    // A page may have a "message" of its own, such as "OK".
    const bool is_sure = text && !text->is_vague;
    if (!is_sure && source_ == Source::file && add_page(object, place, path, includes, !text))
      return;
    sample(object);
    if (text) {
      add_post(*text, members, place, includes);
    } else {
      pass_over(object, place);
    }
    if (const auto replies = replies_of(object); replies && source_ == Source::file)
      add(*replies, place, path, includes);
  }

  bool add_page(Json object, const Place& place, std::string_view path, const Includes& includes,
                bool has_no_text) {
    const auto add_under = [&](std::string_view key, Json list) {
      add_list(list, {place.line, key}, path, includes);
      return true;
    };
    const bool is_top = place.list.empty();
    for (const std::string_view key : page_lists) {
      const auto list = find_path(object, key);
      if (!list || !list->is_array()) continue;
      // A row may have a list of its own under such a name, as of the "items" that were bought.
      if (has_no_text && (is_top || list->array().empty()) && key != "data.children" &&
          !has_own_prose(object))
        return add_under(key, *list);
      if (holds_posts(*list, path)) return add_under(key, *list);
    }
    if (const auto thread = object.find("thread"); has_no_text && thread && thread->is_object()) {
      add(*thread, place, path, includes);
      return true;
    }
    if (!is_top || !is_whole_file_) return false;
    auto lists = object.members();
    std::erase_if(lists, [](const auto& member) { return !holds_objects(member.second); });
    if (!has_no_text && !object.find("message")) return false;
    return lists.size() == 1 && add_under(lists[0].first, lists[0].second);
  }

  bool holds_posts(Json list, std::string_view path) {
    return std::ranges::any_of(list.array(), [&](Json item) {
      if (!item.is_object()) return false;
      if (item.find("kind") || item.find("messages") || facebook_text(item)) return true;
      return path.empty() ? keys_.find_usual(item)[PostFields::text].has_value()
                          : keys_.follow(item, path).has_value();
    });
  }

  void add_post(const PostMember& text, PostMembers& members, const Place& place,
                const Includes& includes) {
    take_column(text.above + std::string(text.key), !text.is_vague || text.key == "selftext");
    Post post;
    try {
      if (!text.value.is_null()) {
        post.text = whole_text(text.holder, text.key, text.value, includes);
        // Scrapers keep X's entities, under names of their own.
        const std::optional<PostMember>& retweets = members[PostFields::retweets];
        const bool is_as_written = text.value.is_string() && post.text == text.value.string();
        if (source_ == Source::file && is_as_written && retweets &&
            retweets->key.starts_with("retweet"))
          post.text = unescaped(post.text);
      }
      set_numbers(post, members, place);
      // The post stands for its original, whose reach is what counts.
      if (const auto original = original_of(text.holder))
        set_numbers(post, keys_.find_usual(*original), place);
      includes.add_counts(text.holder, post);
    } catch (const Error& error) {
      throw Error(fmt::format("{}: {}", place.words(), error.what()));
    }
    list_.add(std::move(post));
  }

  void set_numbers(Post& post, const PostMembers& members, const Place& place) {
    for (const auto field : PostFields::numbers) {
      const std::optional<PostMember>& member = members[field];
      if (!member || member->value.is_null()) continue;
      // Facebook's "shares" are {"count": 3}, and Mastodon's {"totalItems": 3}.
      const Json value =
          find_path(member->value, "count")
              .value_or(find_path(member->value, "totalItems").value_or(member->value));
      const std::string cell = value.is_string() ? std::string(value.string()) : value.dump();
      bool is_read = true;
      if (value.is_number() && value.number() >= 0) {
        number_of(post, field) = value.number();
      } else {
        is_read = set_number(post, field, member->key, cell);
      }
      if (field != PostFields::grade) {
        if (!is_read) list_.note_unknown(member->key, place.words(), cell);
      } else if (source_ == Source::graded_record && (!is_read || post.grade.value_or(0) < 0)) {
        fail_for_number(member->key, cell);
      }
    }
  }

  void pass_over(Json object, const Place& place) {
    // A record has no warnings to say this in.
    if (source_ != Source::file && object.find("text"))
      throw Error(fmt::format(R"({}: "text": expected a string)", place.words()));
    list_.add({});
    if (first_keys_.empty()) {
      for (const auto& [key, value] : object.members()) first_keys_.emplace_back(key);
    }
    if (!is_wordless(object)) list_.note("passed over, for no key holds a text", place.words());
  }

  void take_column(std::string_view name, bool is_sure) {
    if (column_.empty()) column_ = fields_.has_column() ? fields_.column() : name;
    has_text_ = true;
    has_sure_text_ |= is_sure;
  }

  void sample(Json object, const std::string& above = "") {
    constexpr std::size_t most_columns = 200;
    if (source_ != Source::file || list_.size() >= sampled_rows) return;
    for (const auto& [key, value] : object.members()) {
      const std::string name = above + std::string(key);
      if (value.is_object() && std::ranges::count(above, '.') < 3) sample(value, name + '.');
      if (!value.is_string() && !is_text_in_pieces(object, value)) continue;
      auto column = std::ranges::find(samples_, name, &ColumnSample::name);
      if (column == samples_.end()) {
        if (samples_.size() == most_columns) continue;
        column = samples_.emplace(column, name);
      }
      if (value.is_string()) column->add(value.string());
    }
  }

  const PostFields& fields_;
  std::string path_;
  Source source_;
  bool is_whole_file_ = false;
  JsonKeys keys_;
  PostList list_;
  std::string column_;
  bool has_text_ = false;
  bool has_sure_text_ = false;
  std::vector<ColumnSample> samples_;
  /// Of the first object without a text.
  std::vector<std::string> first_keys_;
};

std::vector<Post> posts_of_list(Json rows, const PostFields& fields, JsonPosts::Source source) {
  JsonPosts posts(fields, source);
  posts.add_list(rows, {.list = "posts"}, JsonKeys::comparable(fields.column()), {});
  return std::move(posts.checked_list()).take();
}

std::vector<Post> posts_of_record(Json record, JsonPosts::Source source) {
  const auto listed = record.find("posts");
  if (!listed) return {};
  std::vector<Post> posts = posts_of_list(*listed, PostFields(), source);
  if (posts.empty()) throw Error(R"("posts" is empty)");
  return posts;
}

}  // namespace

PostTable read_json_posts(std::string_view text, const PostFields& fields) {
  JsonPosts posts(fields, JsonPosts::Source::file);
  std::optional<PostTable> by_columns;
  for_each_json_value(text, [&](Json json, std::size_t line) {
    const auto has_list = [&](std::string_view key) { return find_path(json, key).has_value(); };
    if (line == 0 && std::ranges::none_of(page_lists, has_list))
      by_columns = posts_of_columns(json, fields);
    if (!by_columns) posts.add_top(json, line);
  });
  if (by_columns) return std::move(*by_columns);
  const std::optional<std::string> column = posts.better_column();
  if (!column || column->empty()) return std::move(posts).finish();
  PostTable table = read_json_posts(text, PostFields(*column));
  table.warnings.insert(table.warnings.begin(), evident_column_warning(*column));
  return table;
}

std::vector<Post> posts_of(Json rows, const PostFields& fields) {
  return posts_of_list(rows, fields, JsonPosts::Source::record);
}

std::vector<Post> record_posts(Json record) {
  return posts_of_record(record, JsonPosts::Source::record);
}

std::vector<Post> record_graded_posts(Json record) {
  return posts_of_record(record, JsonPosts::Source::graded_record);
}

}  // namespace zubda
