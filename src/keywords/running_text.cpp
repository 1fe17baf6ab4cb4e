#include "keywords/running_text.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <span>

#include "base/char_class.hpp"
#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "keywords/wording.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

using Role = Word::Role;

constexpr std::size_t longest_word_bytes = 80;

bool is_hyphen(std::string_view gap) {
  return gap == "-" || gap == "‐" || gap == "‑" || gap == "־";
}

/// Whether the mark makes one word of two, as in sea-level, U.S and R&D.
bool binds(std::string_view gap) {
  return is_hyphen(gap) || gap == "." || gap == "&" || gap == "_";
}

/// The dots are those inside foreign names in Chinese and Japanese.
bool keeps_phrase(std::string_view gap) {
  return trim(gap).empty() || gap == "·" || gap == "・" || gap == "‧";
}

bool is_address_mark(std::string_view gap) {
  return gap == "://" || gap == "@" || gap == " @" || gap == "=";
}

std::size_t possessive_bytes(std::string_view spelling) {
  for (const std::string_view ending : {"'s", "’s"}) {
    if (spelling.ends_with(ending)) return ending.size();
  }
  return 0;
}

/// What the lists say of a term, worked out once.
struct Listing {
  const Language* language = nullptr;
  Role role = Role::content;
  /// It has no role unless it is a name, or is spelt as a noun.
  bool is_verb = false;
  bool follows_verbs = false;
};

/// Adds one sentence after another to a RunningText.
class WordReader {
 public:
  explicit WordReader(RunningText& text)
      : text_(text), analysis_(text.analysis), listings_(analysis_.terms.size()) {}

  void open(std::size_t document) {
    language_ = analysis_.languages[document];
    wording_ = &Wording::of(*language_);
    marked_.assign(analysis_.documents[document].text);
    join_words(marked_, *language_);
  }

  void add(std::uint32_t sentence) {
    if (!find_spans(sentence)) return;
    // "It was in Lake Victoria." has only names and function words, and yet is no headline.
    const bool may_be_headline = !analysis_.text_of(sentence).ends_with('.');
    is_title_case_ = std::ranges::all_of(tokens_, [&](Token token) {
      return token.is_capitalized || token.is_number || (token.is_stop && may_be_headline);
    });
    for (std::size_t first = 0, last = 0; first < tokens_.size(); first = ++last) {
      while (continues_compound(last)) ++last;
      Word word = first == last ? Word{.term = tokens_[first].term, .role = role_of(first)}
                                : compound_word(first, last);
      word.sentence = sentence;
      word.start = spans_[first].start;
      word.end = end_of(first, last);
      word.continues = first > 0 && continues_phrase(first);
      word.is_capitalized = tokens_[first].is_capitalized;
      word.case_tells_nothing = case_tells_nothing(first);
      word.takes_object = gap_after(last) == " " && listing(tokens_[last + 1]).follows_verbs;
      if (is_address(first, last) || word.end - word.start > longest_word_bytes) {
        word.role = Role::nothing;
      }
      text_.words.push_back(word);
    }
  }

 private:
  /// Finds where the analysis found the sentence's tokens.
  bool find_spans(std::size_t sentence) {
    tokens_ = analysis_.tokens_of(sentence);
    spans_.clear();
    for_each_word(marked_, {analysis_.sentences[sentence].start, analysis_.sentences[sentence].end},
                  [&](Span span) { spans_.push_back(span); });
    if (spans_.size() != tokens_.size()) {
      std::erase_if(spans_, [&](Span span) { return trim(fold(marked_.slice(span))).empty(); });
    }
    return spans_.size() == tokens_.size();
  }

  std::string_view spelling(std::size_t token) const { return marked_.slice(spans_[token]); }

  std::string_view gap_after(std::size_t token) const {
    if (token + 1 >= spans_.size()) return "¶";
    return marked_.slice({spans_[token].end, spans_[token + 1].start});
  }

  /// Without a possessive ending, and with the last dot of U.S.
  std::size_t end_of(std::size_t first, std::size_t last) const {
    const std::size_t end = spans_[last].end;
    const bool is_dotted = last > first && gap_after(last - 1) == "." && spelling(last).size() == 1;
    if (is_dotted && char_at(marked_.text, end) == '.') return end + 1;
    return end - possessive_bytes(spelling(last));
  }

  bool case_tells_nothing(std::size_t token) const {
    if (token == 0 || is_title_case_) return true;
    const std::string_view gap = gap_after(token - 1);
    return gap.ends_with('"') || gap.ends_with("“") || gap.ends_with(": ");
  }

  bool continues_phrase(std::size_t token) const {
    if (text_.words.back().end < spans_[token - 1].end) return false;
    // Inside a sentence such a dot is that of an initial or a title, as in St. Martin.
    const std::string_view gap = gap_after(token - 1);
    return keeps_phrase(gap) ||
           (gap == ". " && tokens_[token - 1].is_capitalized && tokens_[token].is_capitalized);
  }

  bool continues_compound(std::size_t token) const {
    const std::string_view gap = gap_after(token);
    if (gap == " ") return false;
    if (!is_hebrew_letter(char_at(spelling(token), 0))) return binds(gap);
    // Hebrew's geresh is often typed so, and its prefixes are hyphenated to foreign words.
    if (gap == "‘" || gap == "`") return true;
    return binds(gap) && count_chars(spelling(token)) > 1;
  }

  bool is_address(std::size_t first, std::size_t last) const {
    if (spelling(first) == "www" || is_address_mark(gap_after(last))) return true;
    if (first == 0) return false;
    const std::string_view before = gap_after(first - 1);
    return is_address_mark(before) || (before == "/" && text_.words.back().role == Role::nothing);
  }

  Role listed_role(Token token) const {
    const std::string_view term = analysis_.terms[token.term];
    const bool is_letter = count_chars(term) == 1;
    const bool is_ideograph = is_letter && is_ideographic(char_at(term, 0));
    if (token.is_stop) {
      // Without lists, any short one may be the language's "of".
      const bool links =
          wording_->verbs.empty() ? count_chars(term) <= 3 : wording_->links.contains(term);
      return links ? Role::link : Role::nothing;
    }
    if (token.is_number || wording_->never.contains(term)) return Role::nothing;
    if (language_->lists_of(term).has(WordList::titles)) return Role::participle;
    if (is_letter && !is_ideograph) return Role::link;
    return is_ideograph || wording_->general.contains(term) ? Role::general : Role::content;
  }

  const Listing& listing(Token token) {
    Listing& known = listings_[token.term];
    if (known.language != language_) {
      const std::string_view term = analysis_.terms[token.term];
      known = {language_, listed_role(token), wording_->verbs.contains(term),
               wording_->after_verbs.contains(term)};
    }
    return known;
  }

  Role role_of(std::size_t index) {
    const Token token = tokens_[index];
    const Listing& listed = listing(token);
    if (token.is_stop || listed.role == Role::nothing) return listed.role;
    // A name is whatever its words are otherwise: Formula One, United Nations, Malcolm X.
    if (token.is_capitalized && !case_tells_nothing(index)) {
      return listed.is_verb || listed.role == Role::link ? Role::general : listed.role;
    }
    const std::string_view word = spelling(index);
    const std::string_view term = analysis_.terms[token.term];
    if (wording_->of_verbs.has_prefix(word, term)) return Role::nothing;
    const Wording::Affixes& of_nouns = wording_->of_nouns;
    if (listed.is_verb && !of_nouns.has_prefix(word, term) && !of_nouns.has_suffix(word, term)) {
      return Role::nothing;
    }
    return wording_->of_verbs.has_suffix(word, term) ? std::min(listed.role, Role::participle)
                                                     : listed.role;
  }

  Word compound_word(std::size_t first, std::size_t last) {
    std::string term;
    bool has_content = false;
    for (const Token token : tokens_.subspan(first, last - first + 1)) {
      term += analysis_.terms[token.term];
      has_content = has_content || (!token.is_number && (!token.is_stop || token.is_capitalized));
    }
    const auto [found, is_new] = compounds_.try_emplace(term, text_.terms.size());
    if (is_new) text_.terms.push_back(std::move(term));
    // As in e.g. and a.m.
    if (!has_content || (gap_after(first) == "." && !tokens_[first].is_capitalized)) {
      return {.term = found->second};
    }
    // As in 30-year and state-owned.
    const bool describes = tokens_[first].is_number || role_of(last) == Role::participle;
    return {.term = found->second, .role = describes ? Role::participle : Role::content};
  }

  RunningText& text_;
  const Analysis& analysis_;
  const Language* language_ = nullptr;
  const Wording* wording_ = nullptr;
  MarkedText marked_;
  std::vector<Listing> listings_;
  absl::flat_hash_map<std::string, std::uint32_t> compounds_;
  /// Of the sentence being read.
  std::span<const Token> tokens_;
  std::vector<Span> spans_;
  bool is_title_case_ = false;
};

}  // namespace

RunningText::RunningText(const Analysis& source)
    : analysis(source), terms(source.terms.begin(), source.terms.end()) {
  words.reserve(analysis.tokens.size());
  WordReader reader(*this);
  // A page header or a syndicated paragraph makes its words no more important by recurring.
  absl::flat_hash_set<std::string_view> seen;
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    if (analysis.sentences[s].position == 0) reader.open(analysis.sentences[s].document);
    if (seen.insert(analysis.text_of(s)).second) reader.add(s);
  }
}

std::string_view RunningText::spelling(std::size_t first, std::size_t last) const {
  const Document& document = analysis.documents[analysis.sentences[words[first].sentence].document];
  return std::string_view(document.text)
      .substr(words[first].start, words[last].end - words[first].start);
}

}  // namespace zubda
