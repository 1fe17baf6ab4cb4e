#include "features/social.hpp"

#include <unicode/uchar.h>

#include <numeric>
#include <utility>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "features/social_markup.hpp"

namespace zubda {
namespace {

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

/// Such as ":)" or ";-D".
bool starts_emoticon(std::string_view text) {
  if (text.starts_with("<3") || text.starts_with("^^") || text.starts_with("-_-")) return true;
  if (!text.starts_with(':') && !text.starts_with(';')) return false;
  const std::size_t mouth =
      text.substr(1).starts_with('-') || text.substr(1).starts_with('\'') ? 2 : 1;
  return is_among(char_at(text, mouth), U"()DPpOo/Ss*") && !is_word_char(char_at(text, mouth + 1));
}

/// Reads the stretches of a post that lie between its pieces of markup.
class StyleReader {
 public:
  void read_text(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t start = at;
      const char32_t code = next_char(text, at);
      if (is_word_char(code) && !is_invisible(code) && code != U'\uFE0F') {
        at = read_word(text, start);
      } else if (!is_space(code)) {
        read_sign(code, text, start);
      }
    }
  }

  void read_markup(const Markup& markup) {
    const bool opens = markup.span.start == 0;
    style.links += markup.kind == Markup::Kind::link;
    style.mentions += markup.kind == Markup::Kind::mention;
    style.is_reply += opens && markup.kind == Markup::Kind::mention;
    style.is_retweet += opens && markup.kind == Markup::Kind::retweet;
  }

  PostStyle style;

 private:
  std::size_t read_word(std::string_view text, std::size_t start) {
    constexpr char32_t first_mark = 0x300;
    const char32_t first = char_at(text, start);
    const bool is_hashtag = is_among(char_before(text, start), U"#＃");
    std::size_t end = start;
    std::size_t letters = 0;
    std::size_t capitals = 0;
    std::size_t run = 0;
    char32_t last = 0;
    for (std::size_t next = start; next < text.size(); end = next) {
      const char32_t code = next_char(text, next);
      const bool joins =
          is_hashtag ? code == '_'
                     : is_digit(last) && is_among(code, U".,:") && is_digit(char_at(text, next));
      // In a script without spaces, a number stands apart all the same.
      const bool parts =
          last != 0 && (is_unspaced(last) ? is_digit(code) : is_digit(last) && is_unspaced(code));
      if ((!is_word_char(code) && !joins) || parts) break;
      letters += code < first_mark || u_getCombiningClass(code) == 0;
      capitals += is_upper(code);
      run = code == last ? run + 1 : 1;
      if (run == 3 && is_letter(code)) style.is_stretched = 1;
      last = code;
    }
    if (is_hashtag) {
      ++style.hashtags;
      style.hashtag_letters += letters;
      return end;
    }
    if (style.words++ == 0) style.starts_in_lower_case = is_lower(first);
    if (std::exchange(style.is_cut_off, 0) > 0) style.trails_off = 1;
    style.letters += letters;
    style.numbers += is_digit(first);
    style.capitalized_words += is_upper(first);
    style.upper_case_words += letters > 1 && capitals == letters;
    return end;
  }

  void read_sign(char32_t code, std::string_view text, std::size_t at) {
    constexpr char32_t first_pictograph = 0x2600;
    const std::string_view rest = text.substr(at);
    if (is_among(code, U"!¡！‼")) {
      style.exclaims = 1;
    } else if (is_among(code, U"?¿؟？")) {
      style.asks = 1;
    } else if (is_among(code, U"\"“«„「")) {
      style.has_quotes = 1;
    } else if (code == U'…' || rest.starts_with("..")) {
      style.is_cut_off = 1;
    } else if (starts_emoticon(rest) ||
               (code >= first_pictograph && u_hasBinaryProperty(code, UCHAR_EMOJI))) {
      style.has_emoji = 1;
    } else if (is_among(code, U":：") && style.words > 0 && at > 0) {
      style.has_colon = 1;
    }
  }
};

}  // namespace

PostStyle style_of(std::string_view post) {
  StyleReader reader;
  std::size_t reached = 0;
  for_each_markup(post, [&](const Markup& markup) {
    reader.read_text(post.substr(reached, markup.span.start - reached));
    reader.read_markup(markup);
    reached = markup.span.end;
  });
  reader.read_text(post.substr(reached));
  return reader.style;
}

std::vector<double> sums_by_term(const TermMatrix& matrix, std::span<const double> row_values) {
  std::vector<double> sums(matrix.columns());
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    for (const auto [term, weight] : matrix.row(row)) sums[term] += weight * row_values[row];
  }
  return sums;
}

std::vector<double> term_company(const TermMatrix& presence, std::span<const double> row_weights,
                                 std::span<const double> values, double prior) {
  // A post of few terms is drawn toward the mean too.
  constexpr double prior_terms = 2;
  struct Company {
    double rows = 0;
    double sum = 0;
  };
  // Among a handful of posts there is little company, and a post's own value has to serve.
  constexpr double handful = 30;
  const double distinct = std::accumulate(row_weights.begin(), row_weights.end(), 0.0);
  const double left_out = distinct / (distinct + handful);
  // From the first value, so that equal values give exactly 0.
  double mean = 0;
  for (std::size_t row = 0; row < values.size(); ++row)
    mean += row_weights[row] * (values[row] - values[0]);
  mean = values[0] + mean / distinct;

  std::vector<Company> by_term(presence.columns());
  for (std::size_t row = 0; row < presence.rows(); ++row) {
    for (const TermMatrix::Cell cell : presence.row(row)) {
      by_term[cell.index].rows += row_weights[row];
      by_term[cell.index].sum += row_weights[row] * (values[row] - mean);
    }
  }
  std::vector<double> company(presence.rows());
  for (std::size_t row = 0; row < presence.rows(); ++row) {
    for (const TermMatrix::Cell cell : presence.row(row)) {
      const auto [rows, sum] = by_term[cell.index];
      company[row] += (sum - left_out * (values[row] - mean)) / (rows - left_out + prior);
    }
    company[row] /= static_cast<double>(presence.row(row).size()) + prior_terms;
  }
  return company;
}

}  // namespace zubda
