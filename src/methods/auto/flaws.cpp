#include "methods/auto/flaws.hpp"

#include <algorithm>

#include "base/punctuation.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

// Lengths, in words.
constexpr std::size_t shortest_statement = 5;
constexpr std::size_t fewest_content_words = 3;
constexpr std::size_t longest_label = 14;
constexpr std::size_t longest_notice = 28;
/// A longer text without a stop is a sentence that has lost it, and not a heading.
constexpr std::size_t longest_heading = 27;

/// A fraction, for comparing counts without rounding.
struct Share {
  bool is_passed_by(std::size_t part, std::size_t all) const { return part * whole > all * parts; }
  bool is_reached_by(std::size_t part, std::size_t all) const {
    return part * whole >= all * parts;
  }

  std::size_t parts;
  std::size_t whole;
};

constexpr Share a_quarter{1, 4};
constexpr Share a_third{1, 3};
constexpr Share two_fifths{2, 5};
constexpr Share half{1, 2};
constexpr Share two_thirds{2, 3};

bool contains(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

/// A break with a habit is a flaw only in a text that has the habit.
struct Habits {
  explicit Habits(const Analysis& analysis) {
    std::size_t closed_words = 0;
    std::size_t lower_words = 0;
    for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
      const std::string_view text = analysis.text_of(s);
      closed_words += is_closed(text) ? analysis.sentences[s].words : 0;
      lower_words += is_lower(char_at(text, 0)) ? analysis.sentences[s].words : 0;
    }
    closes = two_thirds.is_passed_by(closed_words, analysis.words);
    capitalizes = !a_quarter.is_reached_by(lower_words, analysis.words);
    shortest =
        std::min(shortest_statement, 2 * analysis.tokens.size() / (3 * analysis.sentences.size()));
  }

  /// Its sentences end in stops, and begin with capitals.
  bool closes;
  bool capitalizes;
  /// The fewest words of a statement: less where the usual sentence is short, as in reviews.
  std::size_t shortest;
};

class Inspection {
 public:
  Inspection(const Profile& profile, const Habits& habits, std::size_t sentence)
      : analysis_(profile.analysis),
        habits_(habits),
        sentence_(analysis_.sentences[sentence]),
        mix_(profile.mixes[sentence]),
        tokens_(analysis_.tokens_of(sentence)),
        text_(analysis_.text_of(sentence)) {}

  Flaw flaw() const {
    if (tokens_.empty()) return Flaw::fragment;
    if (is_label() || is_notice() || is_reference()) return Flaw::furniture;
    if (is_fragment() || is_formula() || is_small_talk()) return Flaw::fragment;
    return sentence_.position > 0 && (points_back() || ends_a_quotation()) ? Flaw::leans
                                                                           : Flaw::none;
  }

 private:
  static bool is_credit(Token token) { return token.role == Role::furniture && !token.is_stop; }

  /// "Photo: ...", "Figure 3. ...", "By A. Writer", "Subscribe to our letter".
  bool is_label() const {
    if (tokens_.front().role != Role::furniture) return false;
    if (tokens_.size() < 3 || !is_closed(text_)) return true;
    const bool names_someone = tokens_[1].is_capitalized && tokens_[2].is_capitalized;
    const bool is_short = tokens_.size() <= longest_label;
    if (tokens_[0].is_stop) return is_short && names_someone;
    return tokens_[1].is_number || (is_short && (names_someone || tokens_[1].is_stop));
  }

  /// Asides wholly in brackets, captions run into the text, copyright lines, links and credits.
  bool is_notice() const {
    if (text_.front() == '(' || text_.front() == '[') {
      if (std::min(text_.find_first_of(")]"), text_.size()) + 2 >= text_.size()) return true;
    }
    if (mix_.of(Role::furniture) > 0 && contains(text_, ":") &&
        (is_credit(tokens_.front()) || std::ranges::any_of(tokens_, [](Token token) {
           return is_credit(token) && token.is_capitalized;
         }))) {
      return true;
    }
    if (tokens_.size() > longest_notice) return false;
    if (contains(text_, "©") || contains(text_, "://") || contains(text_, "|")) return true;
    return is_closing_credit();
  }

  /// One of an article's last lines, with two words such as "reporting" and "editing", or with one
  /// and some names.
  bool is_closing_credit() const {
    constexpr std::size_t shortest_article = 5;
    constexpr std::size_t last_lines = 2;
    constexpr std::size_t fewest_capitals = 3;
    const bool at_foot =
        sentence_.position >= shortest_article &&
        sentence_.position + last_lines >= analysis_.sentences_in(sentence_.document);
    return at_foot && std::ranges::any_of(tokens_, is_credit) &&
           (mix_.of(Role::furniture) > 1 || mix_.capitalized >= fewest_capitals);
  }

  /// Below "References" or "Acknowledgements", or a row of names and initials with a year.
  bool is_reference() const {
    if (mix_.heading_role == Role::furniture) return true;
    if (mix_.numbers == 0 || !half.is_reached_by(mix_.capitalized, tokens_.size())) return false;
    const auto is_initial = [&](Token token) {
      return token.is_capitalized && count_chars(analysis_.terms[token.term]) == 1;
    };
    return std::ranges::count_if(tokens_, is_initial) >= 2;
  }

  bool is_fragment() const {
    if (tokens_.size() < habits_.shortest || mix_.stops == tokens_.size()) return true;
    std::size_t second = 0;
    const char32_t first = next_char(text_, second);
    if (is_comma(first) || first == ')' ||
        (habits_.capitalizes && is_lower(first) && !is_upper(char_at(text_, second))))
      return true;
    const char32_t mark = final_mark(text_);
    // The clause of an Arabic run-on ends at its comma, and a list item needs no stop.
    const bool may_stay_open = (is_comma(mark) && is_arabic_script(first)) || sentence_.in_list;
    return mark == ':' || (habits_.closes && !is_stop(mark) && !may_stay_open &&
                           (tokens_.size() <= longest_heading || is_comma(mark)));
  }

  /// Speech that stumbles, or says next to nothing once the speaker's name is set aside.
  bool is_small_talk() const {
    constexpr std::size_t longest_name = 32;
    const auto colon = find_before_space(text_, ":", longest_name);
    const std::size_t name = colon ? count_words(text_.substr(0, *colon)) : 0;
    const std::size_t content = tokens_.size() - mix_.stops;
    if (habits_.shortest >= fewest_content_words + 1 && content < name + fewest_content_words)
      return true;
    std::size_t stumbles = mix_.of(Role::filler);
    for (std::size_t i = 1; i < tokens_.size(); ++i)
      stumbles += tokens_[i].is_stop & static_cast<int>(tokens_[i].term == tokens_[i - 1].term);
    return stumbles > 1 && two_thirds.is_reached_by(stumbles, content - std::min(name, content));
  }

  /// A table's row, or mathematics.
  bool is_formula() const {
    return two_fifths.is_passed_by(mix_.numbers, tokens_.size()) ||
           (contains(text_, "=") && !a_third.is_reached_by(mix_.stops, tokens_.size()));
  }

  bool points_back() const {
    if (tokens_.front().role == Role::connective) return true;
    // "He", "In this way" and "After that", but not "In this paper".
    for (std::size_t i = 0; i < std::min<std::size_t>(3, tokens_.size()); ++i) {
      if (tokens_[i].role == Role::pronoun) {
        return std::ranges::none_of(
            tokens_.subspan(i + 1).first(std::min<std::size_t>(1, tokens_.size() - i - 1)),
            [](Token token) { return token.role == Role::cue; });
      }
      if (!tokens_[i].is_stop || tokens_[i].role == Role::personal ||
          tokens_[i].role == Role::authorial)
        break;
    }
    // "...," she said.
    return tokens_.size() > 2 && tokens_.back().role == Role::reporting &&
           tokens_[tokens_.size() - 2].role == Role::pronoun;
  }

  /// It closes a quotation that an earlier sentence opened.
  bool ends_a_quotation() const {
    const std::size_t straight = text_.find('"');
    if (straight == std::string_view::npos)
      return contains(text_, "”") && !contains(text_, "“") && !contains(text_, "„");
    return straight > 0 && is_one_of(char_before(text_, straight), U".,?!");
  }

  const Analysis& analysis_;
  const Habits& habits_;
  const Sentence& sentence_;
  const Profile::Mix& mix_;
  std::span<const Token> tokens_;
  std::string_view text_;
};

}  // namespace

std::vector<Flaw> find_flaws(const Profile& profile) {
  const Habits habits(profile.analysis);
  std::vector<Flaw> flaws(profile.analysis.sentences.size());
  for (std::size_t s = 0; s < flaws.size(); ++s) flaws[s] = Inspection(profile, habits, s).flaw();
  return flaws;
}

}  // namespace zubda
