#include "methods/auto/profile.hpp"

#include <algorithm>
#include <utility>

#include "base/punctuation.hpp"
#include "text/words.hpp"

namespace zubda {
namespace {

Profile::Mix mix_of(std::span<const Token> tokens) {
  Profile::Mix mix{};
  unsigned stops = 0;
  unsigned capitalized = 0;
  unsigned numbers = 0;
  for (const Token token : tokens) {
    ++mix.roles[static_cast<std::size_t>(token.role)];
    stops += token.is_stop;
    capitalized += token.is_capitalized;
    numbers += token.is_number;
  }
  mix.stops = stops;
  mix.capitalized = capitalized;
  mix.numbers = numbers;
  const auto saturate = [](float amount) { return amount / (1 + amount); };
  mix.talk =
      saturate(20.0F * (mix.of(Role::personal) + mix.of(Role::filler)) / (tokens.size() + 5.0F));
  mix.cue = saturate(0.5F * (mix.of(Role::cue) + mix.of(Role::authorial)));
  return mix;
}

void read_marks(Profile::Mix& mix, const Analysis& analysis, std::size_t sentence) {
  const std::string_view text = analysis.text_of(sentence);
  mix.final_mark = final_mark(text);
  mix.asks = mix.final_mark != '.' && is_one_of(mix.final_mark, U"?!؟？！");
  mix.is_quoted = is_quote(char_at(text, 0)) || is_quote(char_before(text, text.size()));
  const Block& block = analysis.block_of(sentence);
  const std::string& speaker = block.speaker;
  mix.is_spoken = !speaker.empty() || block.time;
  if (!speaker.empty() && text.starts_with(speaker) &&
      text.substr(speaker.size()).starts_with(':')) {
    const std::size_t words = std::min(count_words(speaker), analysis.tokens_of(sentence).size());
    mix.speaker_words = std::min<std::size_t>(words, UINT8_MAX);
  }
}

Role role_of(const Heading& heading) {
  if (heading.is_title || heading.tokens.empty()) return Role::none;
  // "References" and "7 Acknowledgements", but not "Image search".
  const auto is_other = [](Token token) {
    return token.role != Role::furniture && !token.is_number;
  };
  if (heading.tokens.back().role == Role::furniture &&
      std::ranges::none_of(heading.tokens, is_other))
    return Role::furniture;
  return std::ranges::count(heading.tokens, Role::cue, [](Token token) { return token.role; }) > 0
             ? Role::cue
             : Role::none;
}

void place_in_sections(Profile& profile) {
  const Analysis& analysis = profile.analysis;
  auto heading = analysis.headings.begin();
  std::uint32_t start = 0;
  Role role = Role::none;
  std::span<const Token> words;
  std::uint32_t section = 0;
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    const Sentence& sentence = analysis.sentences[s];
    if (sentence.position == 0) {
      start = s;
      role = Role::none;
      words = {};
      section = 0;
    }
    for (; heading != analysis.headings.end() && heading->next_sentence <= s; ++heading) {
      if (heading->document != sentence.document) continue;
      start = s;
      role = role_of(*heading);
      if (heading->is_title) continue;
      constexpr std::size_t most_words = 6;
      words = std::span(heading->tokens).first(std::min(most_words, heading->tokens.size()));
      ++section;
      // Back matter is at the back: elsewhere such a line is a stray caption.
      if (role == Role::furniture &&
          2 * sentence.position < analysis.sentences_in(sentence.document))
        role = Role::none;
    }
    profile.mixes[s].position_in_section = s - start;
    profile.mixes[s].heading_role = role;
    profile.mixes[s].heading = words;
    profile.mixes[s].section = section;
  }
}

void count_terms(Profile& profile) {
  const Analysis& analysis = profile.analysis;
  profile.terms.resize(analysis.terms.size() + 1);
  TermId used = 0;
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    const Sentence& sentence = analysis.sentences[s];
    const Profile::Mix& mix = profile.mixes[s];
    const float length = fast_log(sentence.words + 1.0F);
    const std::uint32_t document_start = s - sentence.position;
    const std::uint32_t paragraph_start = s - sentence.position_in_paragraph;
    TermId is_inside = 0;
    for (const Token token : analysis.tokens_of(s)) {
      Profile::Term& term = profile.terms[token.term];
      const bool is_new = term.count++ == 0;
      term.documents +=
          static_cast<int>(is_new) | static_cast<int>(term.last_sentence < document_start);
      term.paragraphs +=
          static_cast<int>(is_new) | static_cast<int>(term.last_sentence < paragraph_start);
      term.last_sentence = s;
      term.top_position = std::min(term.top_position, sentence.position);
      term.capitalized += token.is_capitalized & is_inside;
      term.talk += mix.talk;
      term.cue += mix.cue;
      term.sentence_length += length;
      // Ids are in order of appearance, so the next free slot can be written without a branch.
      profile.terms[used].token = token;
      profile.terms[used].first_sentence = s;
      used += static_cast<TermId>(is_new);
      is_inside = 1;
    }
  }
  for (const Heading& heading : analysis.headings) {
    for (const Token token : heading.tokens) {
      Profile::Term& term = profile.terms[token.term];
      (heading.is_title ? term.in_title : term.in_heading) = true;
    }
  }
  profile.terms.resize(used);
}

/// Sets `pair_at` to the token at which each pair first occurs, and returns how many pairs there
/// are. It groups the tokens by term with a counting sort, so that no pair needs hashing.
std::size_t find_first_occurrences(Profile& profile) {
  struct Seen {
    /// The first term of the pair in which this term last came second, plus one.
    TermId after;
    std::uint32_t first;
  };
  const Analysis& analysis = profile.analysis;
  std::vector<std::uint32_t> starts(profile.terms.size() + 1);
  for (const Sentence& sentence : analysis.sentences) {
    if (sentence.first_token < sentence.end_token)
      --starts[analysis.tokens[sentence.end_token - 1].term + 1];
  }
  for (std::size_t term = 0; term < profile.terms.size(); ++term) {
    starts[term + 1] += starts[term] + profile.terms[term].count;
  }
  std::vector<std::uint32_t> places(starts.back());
  for (const Sentence& sentence : analysis.sentences) {
    for (std::uint32_t at = sentence.first_token; at + 1 < sentence.end_token; ++at) {
      places[starts[analysis.tokens[at].term]++] = at;
    }
  }
  profile.pair_at.resize(analysis.tokens.size());
  std::vector<Seen> seen(profile.terms.size());
  std::size_t count = 0;
  for (const std::uint32_t at : places) {
    const TermId after = analysis.tokens[at].term + 1;
    Seen& second = seen[analysis.tokens[at + 1].term];
    // Masks, since whether a pair is new is a coin toss to the processor.
    const std::uint32_t if_new = -static_cast<std::uint32_t>(second.after != after);
    second = {after, (at & if_new) | (second.first & ~if_new)};
    profile.pair_at[at] = second.first;
    count += if_new & 1;
  }
  return count;
}

void count_pairs(Profile& profile) {
  const Analysis& analysis = profile.analysis;
  profile.pairs.resize(find_first_occurrences(profile) + 1);
  std::uint32_t used = 0;
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    const Sentence& sentence = analysis.sentences[s];
    const std::uint32_t document_start = s - sentence.position;
    for (std::uint32_t at = sentence.first_token; at + 1 < sentence.end_token; ++at) {
      // As for terms, the next free slot is written whether or not the pair is new.
      const std::uint32_t first = std::exchange(profile.pair_at[at], used);
      profile.pairs[used].token = at;
      profile.pairs[used].sentence = s;
      const auto is_new = static_cast<std::uint32_t>(first == at);
      used += is_new;
      Profile::Pair& pair = profile.pairs[profile.pair_at[at] = profile.pair_at[first]];
      ++pair.count;
      pair.documents += is_new | static_cast<std::uint32_t>(pair.last_sentence < document_start);
      pair.last_sentence = s;
    }
  }
  profile.pairs.pop_back();
}

}  // namespace

std::string_view Profile::said_in(std::size_t sentence) const {
  const std::string_view text = analysis.text_of(sentence);
  if (mixes[sentence].speaker_words == 0) return text;
  const std::string_view said = trim(text.substr(analysis.block_of(sentence).speaker.size() + 1));
  return said.empty() ? text : said;
}

Profile::Profile(const Analysis& source) : analysis(source) {
  mixes.reserve(analysis.sentences.size());
  for (std::size_t s = 0; s < analysis.sentences.size(); ++s)
    read_marks(mixes.emplace_back(mix_of(analysis.tokens_of(s))), analysis, s);
  place_in_sections(*this);
  count_terms(*this);
  count_pairs(*this);
}

}  // namespace zubda
