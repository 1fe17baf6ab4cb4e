#include "methods/auto/features.hpp"

#include <algorithm>
#include <cmath>

#include "base/fast_log.hpp"
#include "base/unicode.hpp"
#include "methods/auto/context.hpp"

namespace zubda {
namespace {

/// A value with its place in the row. A name that the stage lacks does not compile.
template <Stage stage>
struct Feature {
  struct Name {
    consteval Name(const char* name) {
      while (feature_names[stage][index] != name) ++index;
    }
    std::size_t index = 0;
  };

  Feature(Name name, auto number) : index(name.index), value(static_cast<float>(number)) {}

  std::size_t index;
  float value;
};

template <Stage stage>
class RowWriter {
 public:
  explicit RowWriter(const std::function<void(const FeatureRows&)>& receive) : receive_(receive) {}

  /// Inlined, so that the names cost nothing.
  template <std::size_t count>
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): only these take their length from a braced list
  [[gnu::always_inline]] void add(float offset, const Feature<stage> (&features)[count]) {
    static_assert(count == width, "a feature has no value");
    float* const row = &values_[rows_ * width];
#pragma GCC unroll 80
    for (const Feature<stage>& feature : features) row[feature.index] = feature.value;
    offsets_[rows_++] = offset;
    if (rows_ == batch) flush();
  }

  void flush() {
    receive_({std::span(values_).first(rows_ * width), std::span(offsets_).first(rows_)});
    rows_ = 0;
  }

 private:
  static constexpr std::size_t width = feature_names[stage].size();
  static constexpr std::size_t batch = 64;

  const std::function<void(const FeatureRows&)>& receive_;
  std::array<float, batch * width> values_;
  std::array<float, batch> offsets_;
  std::size_t rows_ = 0;
};

float depth_of(const Analysis& analysis, const Sentence& sentence) {
  return static_cast<float>(sentence.position) /
         static_cast<float>(analysis.sentences_in(sentence.document));
}

void describe_terms(const Forecast& forecast, RowWriter<term_stage> writer) {
  const Profile& profile = forecast.profile;
  const Analysis& analysis = profile.analysis;
  const float per_sentence = 1.0F / static_cast<float>(analysis.sentences.size());
  // Counting each term's own letters would cost a cache miss apiece.
  const std::string_view middle = analysis.text_of(analysis.sentences.size() / 2);
  const float letters_per_byte =
      1 / std::round(static_cast<float>(middle.size()) / static_cast<float>(count_chars(middle)));
  for (TermId id = 0; id < profile.terms.size(); ++id) {
    const Profile::Term& term = profile.terms[id];
    const float each = 1.0F / static_cast<float>(term.count);
    const Role role = term.token.role;
    writer.add(0, {{"stop", +term.token.is_stop},
                   {"count", magnitude(term.count, 9)},
                   {"paragraphs", magnitude(term.paragraphs, 8)},
                   {"in_documents", magnitude(term.documents, 5)},
                   {"position", magnitude(term.top_position + 1, 8)},
                   {"depth", depth_of(analysis, analysis.sentences[term.first_sentence])},
                   {"span", (term.last_sentence - term.first_sentence) * per_sentence},
                   {"in_title", term.in_title},
                   {"in_heading", term.in_heading},
                   {"capitalized", term.capitalized * each},
                   {"number", +term.token.is_number},
                   {"amid_talk", term.talk * each},
                   {"amid_cues", term.cue * each},
                   {"sentence_length", term.sentence_length * each},
                   {"talk", role == Role::personal || role == Role::filler},
                   {"cue", role == Role::cue || role == Role::authorial},
                   {"letters", std::min(analysis.terms[id].size() * letters_per_byte, 8.0F)},
                   {"commonness", forecast.words.commonness(id)}});
  }
  writer.flush();
}

void describe_pairs(const Forecast& forecast, RowWriter<pair_stage> writer) {
  const Profile& profile = forecast.profile;
  const Analysis& analysis = profile.analysis;
  auto pair = profile.pairs.begin();
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    const Sentence& sentence = analysis.sentences[s];
    const float position = magnitude(sentence.position + 1, 8);
    const float depth = depth_of(analysis, sentence);
    for (; pair != profile.pairs.end() && pair->sentence == s; ++pair) {
      const Token left = analysis.tokens[pair->token];
      const Token right = analysis.tokens[pair->token + 1];
      writer.add(
          0, {{"left_level", forecast.term_levels[left.term]},
              {"right_level", forecast.term_levels[right.term]},
              {"left_stop", +left.is_stop},
              {"right_stop", +right.is_stop},
              {"count", magnitude(pair->count, 7)},
              {"in_documents", magnitude(pair->documents, 5)},
              {"left_count", magnitude(profile.terms[left.term].count, 9)},
              {"right_count", magnitude(profile.terms[right.term].count, 9)},
              {"position", position},
              {"depth", depth},
              {"sentence_level", forecast.sentence_term_levels[s]},
              {"capitalized", +left.is_capitalized & +right.is_capitalized},
              {"in_title", profile.terms[left.term].in_title && profile.terms[right.term].in_title},
              {"amid_cues", profile.mixes[s].cue},
              {"known", forecast.words.pairs[pair - profile.pairs.begin()] != 0},
              {"place", magnitude(pair->token - sentence.first_token + 1, 6)}});
    }
  }
  writer.flush();
}

bool has(std::string_view text, char mark) { return text.find(mark) != std::string_view::npos; }

void describe_sentences(const Forecast& forecast, RowWriter<sentence_stage> writer) {
  const Profile& profile = forecast.profile;
  const Analysis& analysis = profile.analysis;
  const std::size_t last = analysis.sentences.size() - 1;
  const float usual_length = magnitude(analysis.words / (last + 1) + 1, 7);
  const std::vector<float>& levels = forecast.sentence_pair_levels;
  const std::vector<Surroundings> surroundings = surroundings_of(forecast);
  const float best_level = std::ranges::max(levels);
  int title_size = 0;
  for (const Heading& heading : analysis.headings)
    title_size += heading.is_title && heading.document == 0 ? heading.tokens.size() : 0;
  for (std::size_t s = 0; s <= last; ++s) {
    const Sentence& sentence = analysis.sentences[s];
    const Profile::Mix& mix = profile.mixes[s];
    const Novelty novelty(forecast, s);
    const std::span<const Token> tokens = analysis.tokens_of(s);
    const std::string_view text = profile.said_in(s);
    const float each = 1.0F / static_cast<float>(tokens.size() + 1);
    const float length = magnitude(sentence.words + 1, 7);
    const Role opener = tokens.empty() ? Role::none : tokens.front().role;
    const Surroundings& around = surroundings[s];
    const Profile::Mix& previous = profile.mixes[s - std::min(sentence.position, 1U)];
    writer.add(
        std::log(forecast.sentence_pair_shares[s]),
        {{"position", magnitude(sentence.position + 1, 8)},
         {"depth", depth_of(analysis, sentence)},
         {"first", sentence.position == 0},
         {"from_end", magnitude(analysis.sentences_in(sentence.document) - sentence.position, 6)},
         {"opens_paragraph", sentence.position_in_paragraph == 0},
         {"closes_paragraph", s == last || analysis.sentences[s + 1].position_in_paragraph == 0},
         {"position_in_section", magnitude(mix.position_in_section + 1, 5)},
         {"cue_in_heading", mix.heading_role == Role::cue},
         {"length", length},
         {"relative_length", length - usual_length},
         {"term_level", forecast.sentence_term_levels[s]},
         {"pair_level", levels[s]},
         {"previous_pair_level", levels[sentence.position > 0 ? s - 1 : s]},
         {"next_pair_level", levels[std::min(s + 1, last)]},
         {"introduced_words", novelty.introduced * each},
         {"unique_words", novelty.unique * each},
         {"title_words", novelty.in_title * each},
         {"talk", mix.talk},
         {"cues", std::min<int>(mix.of(Role::cue), 3)},
         {"authorial", mix.of(Role::authorial) > 0},
         {"reporting", mix.of(Role::reporting) > 0},
         {"pronouns", mix.of(Role::pronoun) * each},
         {"stop_words", mix.stops * each},
         {"capitalized", mix.capitalized * each},
         {"numbers", mix.numbers * each},
         {"opens_with_pronoun", opener == Role::pronoun},
         {"opens_with_connective", opener == Role::connective},
         {"quoted", mix.is_quoted},
         {"asks_or_exclaims", mix.asks},
         {"open_ended", !is_stop(mix.final_mark)},
         {"brackets", has(text, '(') || has(text, '[')},
         {"second", sentence.position == 1},
         {"paragraph",
          magnitude(sentence.paragraph - analysis.sentences[s - sentence.position].paragraph + 1,
                    5)},
         {"position_in_paragraph", magnitude(sentence.position_in_paragraph + 1, 5)},
         {"left_in_paragraph", magnitude(around.left_in_paragraph + 1, 5)},
         {"section", magnitude(mix.section + 1, 4)},
         {"left_in_section", magnitude(around.left_in_section + 1, 5)},
         {"document", magnitude(sentence.document + 1, 2)},
         {"level_before", around.level_before},
         {"level_after", around.level_after},
         {"over_best_before", levels[s] - around.best_before},
         {"under_best", best_level - levels[s]},
         {"introduced_share", fast_log(1 + 100 * novelty.introduced_share)},
         {"title_covered", std::min(1.0F, static_cast<float>(novelty.in_title) /
                                              static_cast<float>(title_size + 1))},
         {"heading_words", novelty.in_headings * each},
         {"lead_words", novelty.in_lead * each},
         {"pairs_said_before", novelty.said_before * each},
         {"pairs_said_later", novelty.said_later * each},
         {"fillers", mix.of(Role::filler) * each},
         {"amounts", mix.numbers > 0 && (has(text, '%') || has(text, '$'))},
         {"colon", has(text, ':')},
         {"commitments", std::min<int>(mix.of(Role::commitment), 2)},
         {"after_question", previous.asks},
         {"after_open_end", !is_stop(previous.final_mark)},
         {"leaned_on", s < last && forecast.flaws[s + 1] == Flaw::leans},
         {"leans", forecast.flaws[s] == Flaw::leans},
         {"fragment", forecast.flaws[s] == Flaw::fragment},
         {"furniture", forecast.flaws[s] == Flaw::furniture}});
  }
  writer.flush();
}

}  // namespace

std::array<float, text_features.size()> describe_text(const Forecast& forecast) {
  const Analysis& analysis = forecast.profile.analysis;
  const float size = fast_log(static_cast<float>(analysis.words + 1));
  const float compression = size - fast_log(static_cast<float>(forecast.summary_words + 1));
  const auto is_known = [](WordEntries::Term term) { return term.general != 0; };
  const auto known = static_cast<float>(std::ranges::count_if(forecast.words.terms, is_known));
  const bool is_titled = !analysis.headings.empty() && analysis.headings.front().is_title;
  return {std::clamp(size, 7.0F, 14.0F), std::clamp(compression, 0.5F, 7.5F),
          magnitude(analysis.documents.size(), 3),
          known / static_cast<float>(analysis.terms.size() + 1), is_titled ? 1.0F : 0.0F};
}

void describe(const Forecast& forecast, Stage stage,
              const std::function<void(const FeatureRows&)>& receive) {
  switch (stage) {
    case term_stage:
      return describe_terms(forecast, RowWriter<term_stage>(receive));
    case pair_stage:
      return describe_pairs(forecast, RowWriter<pair_stage>(receive));
    case sentence_stage:
      return describe_sentences(forecast, RowWriter<sentence_stage>(receive));
  }
}

}  // namespace zubda
