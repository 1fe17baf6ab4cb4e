#include "read/posts/services.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "read/posts/plain_text.hpp"
#include "read/posts/retweets.hpp"

namespace zubda {
namespace {

using Paths = std::initializer_list<std::string_view>;

bool has_any(Json object, Paths keys) {
  return std::ranges::any_of(keys,
                             [&](std::string_view key) { return object.find(key).has_value(); });
}

/// At the first of the paths that has a string; empty if none has.
std::string_view string_in(Json json, Paths paths) {
  for (const std::string_view path : paths) {
    const auto value = find_path(json, path);
    if (value && value->is_string() && !value->string().empty()) return value->string();
  }
  return {};
}

std::vector<Json> objects_in(Json json, std::string_view path) {
  const auto list = find_path(json, path);
  std::vector<Json> objects = list && list->is_array() ? list->array() : std::vector<Json>();
  std::erase_if(objects, [](Json item) { return !item.is_object(); });
  return objects;
}

std::optional<double> count_in(Json json, std::string_view path) {
  const auto value = find_path(json, path);
  const bool is_count = value && value->is_number() && value->number() >= 0;
  return is_count ? std::optional(value->number()) : std::nullopt;
}

std::optional<Json> retweet_reference(Json tweet) {
  for (const Json reference : objects_in(tweet, "referenced_tweets")) {
    if (string_in(reference, {"type"}) == "retweeted") return reference;
  }
  return std::nullopt;
}

bool is_tweet(Json post) {
  return has_any(
      post, {"full_text", "id_str", "public_metrics", "edit_history_tweet_ids", "author_id",
             "note_tweet", "extended_tweet", "retweeted_status", "referenced_tweets", "tweetId"});
}

std::string_view longest_form(Json tweet) {
  return string_in(
      tweet, {"note_tweet.text", "extended_tweet.full_text", "full_text", "fullText", "text"});
}

/// A retweet keeps its label, for the words are another's.
std::string text_of_tweet(Json tweet, const Includes& includes) {
  const std::string_view own = longest_form(tweet);
  const auto original = original_of(tweet);
  const std::string_view whole =
      original ? longest_form(*original) : includes.retweeted_text(tweet);
  return whole.empty() ? unescaped(own) : std::string(retweet_label(own)) + unescaped(whole);
}

bool is_toot(Json post) { return has_any(post, {"reblogs_count", "reblog", "attributedTo"}); }

/// A content warning, such as "satire", is part of what a post says.
std::string text_of_toot(Json toot) {
  const Json own = original_of(toot).value_or(toot);
  const std::string warning = has_any(own, {"attributedTo"})
                                  ? text_of_html(string_in(own, {"summary"}))
                                  : std::string(string_in(own, {"spoiler_text"}));
  const std::string content = text_of_html(string_in(own, {"content"}));
  return warning.empty() ? content : warning + "\n\n" + content;
}

std::string text_of_pieces(Json pieces) {
  std::string text;
  for (const Json piece : pieces.array()) {
    const std::string_view mark = string_in(piece, {"type"}) == "strikethrough" ? "~~" : "";
    text.append(mark).append(piece.is_string() ? piece.string() : string_in(piece, {"text"}));
    text.append(mark);
  }
  return text;
}

}  // namespace

std::optional<Json> find_path(Json json, std::string_view path) {
  if (json.is_array()) {
    for (const Json item : json.array()) {
      if (const auto found = item.is_object() ? find_path(item, path) : std::nullopt) return found;
    }
  }
  if (!json.is_object()) return std::nullopt;
  const std::size_t dot = path.find('.');
  const auto value = json.find(path.substr(0, dot));
  return value && dot != std::string_view::npos ? find_path(*value, path.substr(dot + 1)) : value;
}

Includes::Includes(Json page)
    : is_from_x_(has_any(page, {"includes", "matching_rules"}) ||
                 find_path(page, "meta.result_count")) {
  for (const Json tweet : objects_in(page, "includes.tweets")) {
    tweets_[string_in(tweet, {"id"})] = {longest_form(tweet), string_in(tweet, {"author_id"}),
                                         count_in(tweet, "public_metrics.retweet_count")};
  }
  for (const Json user : objects_in(page, "includes.users"))
    followers_[string_in(user, {"id"})] = count_in(user, "public_metrics.followers_count");
  tweets_.erase("");
  followers_.erase("");
}

const Includes::Tweet* Includes::original_in_page(Json tweet) const {
  const auto reference = tweets_.empty() ? std::nullopt : retweet_reference(tweet);
  const auto found = reference ? tweets_.find(string_in(*reference, {"id"})) : tweets_.end();
  return found == tweets_.end() ? nullptr : &found->second;
}

std::string_view Includes::retweeted_text(Json tweet) const {
  const Tweet* original = original_in_page(tweet);
  return original == nullptr ? "" : original->text;
}

void Includes::add_counts(Json tweet, Post& post) const {
  if (!is_from_x_) return;
  const Tweet* original = original_in_page(tweet);
  if (original != nullptr && original->retweets) post.retweets = original->retweets;
  const auto author =
      followers_.find(original == nullptr ? string_in(tweet, {"author_id"}) : original->author);
  if (author != followers_.end() && author->second) post.followers = author->second;
}

std::optional<Json> original_of(Json post) {
  for (const std::string_view key : {"retweeted_status", "reblog"}) {
    if (const auto original = post.find(key); original && original->is_object()) return original;
  }
  // twarc puts the original in place of the reference.
  const auto reference = retweet_reference(post);
  return reference && reference->find("text") ? reference : std::nullopt;
}

bool is_text_in_pieces(Json post, Json value) {
  return value.is_array() &&
         (has_any(post, {"text_entities"}) || string_in(post, {"type"}) == "message");
}

std::string whole_text(Json post, std::string_view key, Json value, const Includes& includes) {
  if (value.is_number()) return value.dump();
  if (is_text_in_pieces(post, value)) return text_of_pieces(value);
  const std::string_view text = value.string();
  if (key == "text" || key == "full_text" || key == "fullText") {
    if (includes.is_from_x() || is_tweet(post)) return text_of_tweet(post, includes);
  } else if (key == "content") {
    if (is_toot(post)) return text_of_toot(post);
  } else if (key == "selftext" || (key == "body" && has_any(post, {"subreddit", "link_id"}))) {
    return text_of_reddit_post(string_in(post, {"title"}), text);
  }
  return std::string(text);
}

std::optional<std::pair<std::string, std::string_view>> facebook_text(Json item) {
  if (has_any(item, {"timestamp_ms"}) && has_any(item, {"sender_name"}))
    return {{text_of_facebook_bytes(string_in(item, {"content"})), "content"}};
  if (!has_any(item, {"timestamp"}) || has_any(item, {"text", "content", "message"})) return {};
  for (const std::string_view path :
       {"data.post", "data.comment.comment", "attachments.data.media.description"}) {
    if (const std::string_view text = string_in(item, {path}); !text.empty())
      return {{text_of_facebook_bytes(text), path}};
  }
  const auto data = item.find("data");
  const bool has_other_data =
      data && (!data->is_array() || !(data->array().empty() || find_path(*data, "comment") ||
                                      find_path(*data, "update_timestamp")));
  if (has_other_data || (!data && !find_path(item, "attachments.data"))) return {};
  return {{"", "data.post"}};
}

std::optional<Json> replies_of(Json item) {
  if (has_any(item, {"kind"})) {
    const auto listing = find_path(item, "data.replies");
    return listing && listing->is_object() ? listing : std::nullopt;
  }
  const auto replies = item.find("replies");
  return replies && replies->is_array() && find_path(item, "post.record") ? replies : std::nullopt;
}

bool is_wordless(Json item) {
  // An outbox holds a boost as a link only.
  return string_in(item, {"type"}) == "Announce" || has_any(item, {"story"});
}

}  // namespace zubda
