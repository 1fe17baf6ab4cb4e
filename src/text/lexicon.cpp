#include "text/lexicon.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/char_class.hpp"
#include "base/fold.hpp"
#include "base/unicode.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

/// Just below a size at which the tables double.
constexpr std::size_t most_spellings = 220'000;
constexpr std::size_t most_readers = 256;
/// Longer runs of letters are told apart by their starts.
constexpr std::size_t longest_spelling = 200;
/// The term of a word that folds to nothing, such as a lone direction mark.
constexpr TermId no_term = (1U << Token::term_bits) - 1;

Role role_of(WordLists lists) {
  constexpr std::array roles = {std::pair{WordList::pronouns, Role::pronoun},
                                std::pair{WordList::connectives, Role::connective},
                                std::pair{WordList::commitments, Role::commitment},
                                std::pair{WordList::personal, Role::personal},
                                std::pair{WordList::authorial, Role::authorial},
                                std::pair{WordList::fillers, Role::filler},
                                std::pair{WordList::cues, Role::cue},
                                std::pair{WordList::reporting, Role::reporting},
                                std::pair{WordList::furniture, Role::furniture}};
  for (const auto& [list, role] : roles) {
    if (lists.has(list)) return role;
  }
  return Role::none;
}

/// Each record of a batch may bring its own copy of one list.
bool same_words(const std::shared_ptr<const WordSet>& one,
                const std::shared_ptr<const WordSet>& other) {
  return one == other || (one && other && *one == *other);
}

}  // namespace

Lexicon::Reader::Reader(Lexicon& lexicon, const Language& language, const Options& options,
                        Stemming stemming)
    : lexicon_(lexicon),
      language_(language),
      stemming_(stemming),
      roots_(options.roots),
      abbreviations_(options.abbreviations),
      stop_words_(options.stop_words),
      stemmer_(make_stemmer(language.code(), stemming, options.roots)) {
  if (abbreviations_ || stop_words_) extended_ = language.with_own_lists(options);
}

Token Lexicon::Reader::look_up_rare(std::string_view spelling) {
  if (spelling.size() > longest_spelling) {
    std::size_t size = longest_spelling;
    while (is_trail_byte(spelling[size])) --size;
    spelling = spelling.substr(0, size);
    if (const Token* known = tokens_.find(spelling)) return *known;
  }
  return tokens_[spelling] = learn(spelling);
}

Token Lexicon::Reader::learn(std::string_view spelling) {
  ++lexicon_.spellings_;
  Token token{};
  const std::string folded = fold(spelling);
  if (trim(folded).empty()) {
    token.term = no_term;
    return token;
  }
  // Stemming is the slow step, and a word with a capital has often been met without.
  if (absl::ascii_isupper(spelling.front()) && folded.size() == count_chars(folded)) {
    if (const Token* known = tokens_.find(folded)) {
      token = *known;
      token.is_capitalized = 1;
      return token;
    }
  }
  std::string normal = unify_spelling(folded);
  const WordLists lists = language().lists_of(normal);
  token.is_stop = lists.has(WordList::function_words) || lists.has(WordList::own_stop_words);
  token.is_capitalized = is_upper(char_at(trim(spelling), 0));
  token.is_number = is_digit(char_at(folded, 0));
  token.is_negation = lists.has(WordList::negations);
  token.role = role_of(lists);
  token.term = lexicon_.intern(token.is_stop ? std::move(normal) : stemmer_(folded), token.is_stop);
  return token;
}

std::size_t Lexicon::Reader::read(const MarkedText& marked, Span span, std::vector<Token>& tokens,
                                  Ideographs ideographs) {
  const auto add = [&, text = marked.text](Span word) {
    const Token* const known = tokens_.find(text, word);
    const Token token = known != nullptr ? *known : look_up_rare(marked.slice(word));
    if (token.term != no_term) tokens.push_back(token);
  };
  return for_each_word(marked, span, add, ideographs);
}

std::shared_ptr<Lexicon> Lexicon::of_this_thread() {
  thread_local std::shared_ptr<Lexicon> lexicon;
  if (!lexicon || lexicon->spellings_ > most_spellings || lexicon->readers_.size() > most_readers) {
    lexicon = std::make_shared<Lexicon>();
  }
  return lexicon;
}

Lexicon::Reader& Lexicon::reader(const Language& language, const Options& options,
                                 Stemming stemming) {
  for (Reader& reader : readers_) {
    if (&reader.language_ == &language && reader.stemming_ == stemming &&
        reader.roots_ == options.roots &&
        same_words(reader.abbreviations_, options.abbreviations) &&
        same_words(reader.stop_words_, options.stop_words)) {
      return reader;
    }
  }
  return readers_.emplace_back(*this, language, options, stemming);
}

TermId Lexicon::intern(std::string term, bool is_stop) {
  TermId& past_id = ids_[is_stop ? 1 : 0][term];
  if (past_id == 0) {
    if (terms_.size() == no_term) throw Error("over the limit of 16 million distinct words");
    terms_.emplace_back(storage_.emplace_back(std::move(term)));
    past_id = terms_.size();
  }
  return past_id - 1;
}

std::vector<std::string_view> Lexicon::renumber(std::span<const std::span<Token>> texts) {
  std::size_t tokens = 0;
  for (const std::span<Token> text : texts) tokens += text.size();
  new_ids_.resize(terms_.size());
  std::vector<TermId> old_ids(std::min(tokens, terms_.size()) + 1);
  std::vector<std::string_view> terms;
  terms.reserve(old_ids.size());
  TermId count = 0;
  for (const std::span<Token> text : texts) {
    // Free of branches: whether a term is new is a coin toss to the processor.
    for (Token& token : text) {
      TermId& id = new_ids_[token.term];
      old_ids[count] = token.term;
      const auto is_new = static_cast<TermId>(id == 0);
      count += is_new;
      id |= count & -is_new;
      token.term = id - 1;
    }
  }
  for (const TermId old_id : std::span(old_ids).first(count)) {
    terms.push_back(terms_[old_id]);
    new_ids_[old_id] = 0;
  }
  return terms;
}

}  // namespace zubda
