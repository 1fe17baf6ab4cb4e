#include "keywords/running_text.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <span>

#include "keywords/wording.hpp"
#include "text/char_class.hpp"
#include "text/fold.hpp"
#include "text/unicode.hpp"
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
  const Wording* wording = nullptr;
  Role role = Role::content;
  bool follows_verbs = false;
};

/// Adds one sentence after another to a RunningText.
class WordReader {
 public:
  explicit WordReader(RunningText& text)
      : text_(text), analysis_(text.analysis), listings_(analysis_.terms.size()) {}

  void open(std::size_t document) {
    const Language& language = Language::named(analysis_.language);
    wording_ = &Wording::of(language);
    marked_.assign(analysis_.documents[document].text);
    join_words(marked_, language);
  }

  void add(std::uint32_t sentence) {
    if (!find_spans(sentence)) return;
    const bool is_title_case = std::ranges::all_of(tokens_, [](Token token) {
      return token.is_capitalized || token.is_stop || token.is_number;
    });
    for (std::size_t first = 0, last = 0; first < tokens_.size(); first = ++last) {
      while (continues_compound(last)) ++last;
      Word word = first == last ? simple_word(first) : compound_word(first, last);
      word.sentence = sentence;
      word.start = spans_[first].start;
      word.end = spans_[last].end - possessive_bytes(marked_.slice(spans_[last]));
      word.continues = first > 0 && text_.words.back().end == spans_[first - 1].end &&
                       keeps_phrase(gap_after(first - 1));
      word.is_capitalized = tokens_[first].is_capitalized;
      word.case_tells_nothing = is_title_case || opens_sentence(first);
      word.takes_object = gap_after(last) == " " && listing(tokens_[last + 1]).follows_verbs;
      // A name is whatever its words are otherwise: Best, Long, United.
      if (word.is_capitalized && !word.case_tells_nothing && !tokens_[first].is_stop) {
        word.role = std::max(word.role, Role::general);
      }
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

  std::string_view gap_after(std::size_t token) const {
    if (token + 1 >= spans_.size()) return "\n.";
    return marked_.slice({spans_[token].end, spans_[token + 1].start});
  }

  bool opens_sentence(std::size_t token) const {
    if (token == 0) return true;
    const std::string_view gap = gap_after(token - 1);
    return gap.ends_with('"') || gap.ends_with("“") || gap.ends_with(": ");
  }

  bool continues_compound(std::size_t token) const {
    // Hebrew hyphenates its prefixes to numbers and to foreign words.
    const std::string_view spelling = marked_.slice(spans_[token]);
    return binds(gap_after(token)) &&
           !(is_hebrew_letter(char_at(spelling, 0)) && count_chars(spelling) == 1);
  }

  bool is_address(std::size_t first, std::size_t last) const {
    const std::string_view spelling = marked_.slice({spans_[first].start, spans_[last].end});
    if (spelling.starts_with("www.") || is_address_mark(gap_after(last))) return true;
    if (first == 0) return false;
    const std::string_view before = gap_after(first - 1);
    return is_address_mark(before) || (before == "/" && text_.words.back().role == Role::nothing);
  }

  const Listing& listing(Token token) {
    Listing& known = listings_[token.term];
    if (known.wording == wording_) return known;
    const std::string_view term = analysis_.terms[token.term];
    known = {wording_, Role::content, wording_->after_verbs.contains(term)};
    if (token.is_stop) {
      const bool links =
          wording_->verbs.empty() ? count_chars(term) <= 3 : wording_->links.contains(term);
      known.role = links ? Role::link : Role::nothing;
    } else if (token.is_number || wording_->verbs.contains(term)) {
      known.role = Role::nothing;
    } else if (count_chars(term) == 1) {
      known.role = is_ideographic(char_at(term, 0)) ? Role::general : Role::nothing;
    } else if (wording_->general.contains(term)) {
      known.role = Role::general;
    }
    return known;
  }

  /// An affix counts only if the stemmer took it off: "killed" has one, and "speed" does not.
  Word simple_word(std::size_t index) {
    Word word{.term = tokens_[index].term, .role = listing(tokens_[index]).role};
    const std::string_view spelling = marked_.slice(spans_[index]);
    const std::string_view term = analysis_.terms[word.term];
    if (word.role < Role::general || spelling.size() < term.size() + 2) return word;
    for (const std::string_view suffix : wording_->verb_suffixes) {
      if (spelling.ends_with(suffix)) word.role = Role::participle;
    }
    for (const std::string_view prefix : wording_->verb_prefixes) {
      if (spelling.starts_with(prefix) && !term.starts_with(prefix)) word.role = Role::nothing;
    }
    return word;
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
    Word word{.term = found->second, .role = has_content ? Role::content : Role::nothing};
    if (tokens_[first].is_number) word.role = std::min(word.role, Role::participle);
    if (gap_after(first) == "." && !tokens_[first].is_capitalized) word.role = Role::nothing;
    if (simple_word(last).role == Role::participle)
      word.role = std::min(word.role, Role::participle);
    return word;
  }

  RunningText& text_;
  const Analysis& analysis_;
  const Wording* wording_ = nullptr;
  MarkedText marked_;
  std::vector<Listing> listings_;
  absl::flat_hash_map<std::string, std::uint32_t> compounds_;
  /// Of the sentence being read.
  std::span<const Token> tokens_;
  std::vector<Span> spans_;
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
