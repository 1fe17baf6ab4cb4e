#include "methods/auto/flaws.hpp"

#include <algorithm>

#include "base/fold.hpp"
#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "text/language.hpp"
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
  explicit Habits(const Profile& profile) {
    const Analysis& analysis = profile.analysis;
    std::size_t closed_words = 0;
    std::size_t lower_words = 0;
    for (std::size_t s = 0; s < analysis.sentences.size(); ++s) {
      const std::string_view text = profile.said_in(s);
      closed_words += profile.mixes[s].is_closed() ? analysis.sentences[s].words : 0;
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
      : profile_(profile),
        analysis_(profile.analysis),
        index_(sentence),
        habits_(habits),
        sentence_(analysis_.sentences[sentence]),
        mix_(profile.mixes[sentence]),
        tokens_(analysis_.tokens_of(sentence)),
        text_(profile.said_in(sentence)) {}

  Flaw flaw() const {
    if (tokens_.empty()) return Flaw::fragment;
    if (is_label() || is_notice() || is_reference() || is_headline() || opens_with_caption())
      return Flaw::furniture;
    if (is_fragment() || is_formula() || is_small_talk()) return Flaw::fragment;
    return sentence_.position > 0 && (points_back() || ends_a_quotation()) ? Flaw::leans
                                                                           : Flaw::none;
  }

 private:
  static bool is_credit(Token token) { return token.role == Role::furniture && !token.is_stop; }

  /// "Photo: ...", "Figure 3. ...", "By A. Writer", "Subscribe to our letter".
  bool is_label() const {
    if (tokens_.front().role != Role::furniture) return false;
    if (tokens_.size() < 3 || !mix_.is_closed()) return true;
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

  /// In a short paragraph that ends without a stop or is only a question, as links to other stories
  /// do.
  bool is_headline() const {
    if (!habits_.closes || mix_.is_spoken || sentence_.in_list) return false;
    std::size_t last = index_;
    std::size_t words = sentence_.words;
    for (; words <= longest_label && continues_paragraph(last + 1); ++last)
      words += analysis_.sentences[last + 1].words;
    if (words > longest_label || sentence_.position_in_paragraph > 0) return false;
    const char32_t mark = profile_.mixes[last].final_mark;
    return last == index_ ? is_one_of(mark, U"?؟？")
                          : !is_stop(mark) && !is_comma(mark) && mark != ':';
  }

  bool continues_paragraph(std::size_t sentence) const {
    return sentence < analysis_.sentences.size() &&
           analysis_.sentences[sentence].position_in_paragraph > 0;
  }

  /// Arabic news often has a picture's caption, which has no stop, run into its first sentence. The
  /// seam shows where "and said" or the like opens a sentence, with no comma or speaker before it.
  bool opens_with_caption() const {
    if (sentence_.position > 0 || !is_arabic_script(char_at(text_, 0))) return false;
    const Language& language = *analysis_.languages[sentence_.document];
    std::size_t before = 0;
    for (const std::string_view word : split(text_.substr(0, text_.find("،")), " ")) {
      const WordLists lists = language.lists_of(unify_spelling(fold(word)));
      const bool opens =
          lists.has(WordList::reporting) || word == "وقد" || word == "وكان" || word == "وكانت";
      if (opens) return before >= fewest_content_words && word.starts_with("و");
      if (++before > longest_label) break;
    }
    return false;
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
    const char32_t mark = mix_.final_mark;
    // The clause of an Arabic run-on ends at its comma, and a list item needs no stop.
    const bool may_stay_open = (is_comma(mark) && is_arabic_script(first)) || sentence_.in_list;
    return mark == ':' || (habits_.closes && !is_stop(mark) && !may_stay_open &&
                           (tokens_.size() <= longest_heading || is_comma(mark)));
  }

  /// Speech that stumbles, or says next to nothing once the speaker's name is set aside.
  bool is_small_talk() const {
    constexpr std::size_t longest_name = 32;
    const auto colon = find_before_space(text_, ":", longest_name);
    const std::size_t name =
        mix_.speaker_words + (colon ? count_words(text_.substr(0, *colon)) : 0);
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
    std::span<const Token> words = tokens_.subspan(mix_.speaker_words);
    // Speakers open with "so" and "and" whether or not they carry on a thought.
    const auto is_patter = [](Token token) {
      return token.role == Role::connective || token.role == Role::filler;
    };
    while (mix_.is_spoken && !words.empty() && is_patter(words.front())) words = words.subspan(1);
    if (words.empty()) return false;
    if (words.front().role == Role::connective) return true;
    // "He", "In this way" and "After that".
    const std::size_t reach = mix_.is_spoken ? 1 : 3;
    for (std::size_t i = 0; i < std::min(reach, words.size()); ++i) {
      if (words[i].role == Role::pronoun) return !points_nowhere(words.subspan(i));
      if (!words[i].is_stop || is_party(words[i])) break;
    }
    // "...," she said.
    return words.size() > 2 && words.back().role == Role::reporting &&
           words[words.size() - 2].role == Role::pronoun;
  }

  static bool is_party(Token token) {
    return token.role == Role::personal || token.role == Role::authorial;
  }

  /// Of words that open with a pronoun: "this paper", "This Agreement", "It was held that".
  bool points_nowhere(std::span<const Token> words) const {
    constexpr std::size_t longest_cleft = 6;
    if (words.size() < 2) return false;
    if (words[1].role == Role::cue || is_party(words[1])) return true;
    const auto is = [&](std::string_view word) {
      return [this, word](Token token) { return analysis_.terms[token.term] == word; };
    };
    if (is("this")(words[0])) return words[1].is_capitalized;
    return is("it")(words[0]) && words[1].is_stop &&
           std::ranges::any_of(words.first(std::min(longest_cleft, words.size())), is("that"));
  }

  /// It closes a quotation that an earlier sentence opened.
  bool ends_a_quotation() const {
    const std::size_t straight = text_.find('"');
    if (straight == std::string_view::npos)
      return contains(text_, "”") && !contains(text_, "“") && !contains(text_, "„");
    return straight > 0 && is_one_of(char_before(text_, straight), U".,?!");
  }

  const Profile& profile_;
  const Analysis& analysis_;
  std::size_t index_;
  const Habits& habits_;
  const Sentence& sentence_;
  const Profile::Mix& mix_;
  std::span<const Token> tokens_;
  std::string_view text_;
};

}  // namespace

std::vector<Flaw> find_flaws(const Profile& profile) {
  const Habits habits(profile);
  std::vector<Flaw> flaws(profile.analysis.sentences.size());
  for (std::size_t s = 0; s < flaws.size(); ++s) flaws[s] = Inspection(profile, habits, s).flaw();
  return flaws;
}

}  // namespace zubda
