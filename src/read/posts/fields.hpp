#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "zubda/document.hpp"

namespace zubda {

/// From `posts`: strings, or objects with `text`, `retweets`, `followers` and `grade` under these
/// or their other usual names. Empty if the record has no `posts`.
std::vector<Post> record_posts(Json record);

/// The names that exports give to the parts of a post.
class PostFields {
 public:
  enum Field : std::uint8_t { text, retweets, followers, grade, count };

  /// What a column holds. Of two columns for one field, that of the lower rank is the surer.
  struct Match {
    Field field;
    std::size_t rank;
    /// A name such as "message", which stands for the text only if no other does.
    bool is_vague = false;
  };

  /// The rank of "full_text", beside which a plain "text" is only its cut-off form.
  static constexpr std::size_t full_text_rank = 1;

  /// `column`, unless empty, is the only name for the text.
  explicit PostFields(std::string_view column = {});

  /// Case, spaces and punctuation in a name do not matter.
  std::optional<Match> match(std::string_view name) const;
  bool has_column() const { return !column_.empty(); }
  /// Throws the Error for a table that has only these columns.
  [[noreturn]] void fail_for_no_text(std::span<const std::string> names) const;

  /// From a string, a null, or an object, in which counts may be one level down. Nothing if the
  /// object has no key for the text.
  std::optional<Post> post_of(Json json) const;

 private:
  std::string column_;
  std::string column_key_;
};

/// Sets a count or the grade from what a cell holds, such as "1,200" or "1.2K"; leaves it unset for
/// an empty cell. Throws an Error that names the column for anything else.
void set_number(Post& post, PostFields::Field field, std::string_view column,
                std::string_view cell);

/// A post for each item of a list. Errors name the item, as in posts[3].
std::vector<Post> posts_of(std::span<const Json> items, const PostFields& fields,
                           std::string_view list_name);

}  // namespace zubda
