#pragma once

#include <array>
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
/// The same for training and evaluation, which refuse a grade that is no number.
std::vector<Post> record_graded_posts(Json record);

/// The names that exports give to the parts of a post.
class PostFields {
 public:
  /// `original` is the whole text of what a post retweets.
  enum Field : std::uint8_t { text, retweets, followers, grade, original, count };
  static constexpr std::array<Field, 3> numbers = {retweets, followers, grade};

  /// What a column holds. Of two columns for one field, that of the lower rank is the surer.
  struct Match {
    Field field;
    std::size_t rank;
    /// A name such as "message", which stands for the text only if no other does.
    bool is_vague = false;
    /// A name such as "full_text", beside which a plain "text" is only its cut-off form.
    bool is_long_form = false;
  };

  /// `column`, unless empty, is the only name for the text.
  explicit PostFields(std::string_view column = {});

  /// Case, spaces and punctuation in a name do not matter.
  std::optional<Match> match(std::string_view name) const;
  const std::string& column() const { return column_; }
  bool has_column() const { return !column_.empty(); }
  /// Throws the Error for a table that has only these columns.
  [[noreturn]] void fail_for_no_text(std::span<const std::string> names) const;

 private:
  std::string column_;
  std::string column_key_;
};

/// From a list such as a record's `posts`.
std::vector<Post> posts_of(Json rows, const PostFields& fields);

/// A name as it is compared: in lower case, with only its letters and digits.
std::string name_key(std::string_view name);

/// For a message: shortened, on one line, and in quotes.
std::string cited(std::string_view text);
/// The first of these names, each cited.
std::string cited_list(std::span<const std::string> names);

}  // namespace zubda
