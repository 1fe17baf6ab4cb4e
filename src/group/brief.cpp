#include "group/brief.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>

#include "group/boilerplate.hpp"
#include "group/sections.hpp"
#include "group/signs.hpp"

namespace zubda {
namespace {

constexpr float gist_weight = 4;
constexpr float findings_weight = 2;
constexpr float aside_weight = 0.3F;
/// A section makes its point early: after this many words, half of its bonus is left.
constexpr float half_life_words = 600;
/// The share of a document's words that its front matter may reach, and where back matter may
/// start.
constexpr double front_share = 0.1;
constexpr double back_share = 0.55;
constexpr double appendix_share = 0.7;
/// A notice is no longer. Past this, a heading has been missed, and the text is kept.
constexpr std::size_t longest_notice = 900;
/// The longer a document is, the less a method's counts of words tell of what matters in it. These
/// weights count half in a short one, and twice in a long one.
constexpr std::size_t short_document = 6000;
constexpr std::size_t long_document = 9000;
/// A key word anywhere in so short a heading says what the section is.
constexpr std::size_t short_heading = 3;

/// Whether a token says what a heading is about, and is not its numbering, such as "Item 6" or "B".
bool is_telling(const Analysis& analysis, std::span<const Token> tokens, std::size_t at) {
  const bool is_label = at == 0 && tokens.size() > 2 && tokens[1].is_number;
  return !tokens[at].is_stop && !tokens[at].is_number && !is_label &&
         analysis.terms[tokens[at].term].size() > 2;
}

/// What a heading says of its section. "Third quarter summary" is a gist, but "Summary of
/// significant accounting policies" is not.
std::optional<Sign> sign_of(const Analysis& analysis, const Heading& heading, SignFinder& signs) {
  const auto count_telling = [&](std::size_t start, std::size_t end) {
    std::size_t count = 0;
    for (std::size_t at = start; at < end; ++at)
      count += is_telling(analysis, heading.tokens, at) ? 1 : 0;
    return count;
  };
  const std::size_t size = heading.tokens.size();
  const std::size_t telling = count_telling(0, size);
  // "3.4.1 Synopsis" sums up one small part, and not the document.
  const bool is_minor =
      size > 0 && std::ranges::count(analysis.terms[heading.tokens[0].term], '.') > 1;
  std::optional<Sign> found;
  for (const auto [sign, start, end] : signs.find(heading.tokens)) {
    const std::size_t others = telling - count_telling(start, end);
    const bool is_last = count_telling(end, size) == 0;
    if ((sign == Sign::notices && (is_last || others <= 1)) ||
        (sign == Sign::back_matter && others == 0))
      return sign;
    const bool names_section = is_last || telling <= short_heading ||
                               (sign == Sign::asides && count_telling(0, start) == 0);
    if (sign <= Sign::asides && names_section && !is_minor)
      found = std::min(found.value_or(sign), sign);
  }
  return found;
}

/// Goes down one document, and weighs each sentence by the headings above it.
class SectionWeigher {
 public:
  SectionWeigher(const Analysis& analysis, SignFinder& signs, std::size_t words)
      : analysis_(analysis), signs_(signs), words_(words) {}

  void enter(const Heading& heading) {
    // One that stands right below another is a part of it, whatever their type.
    const auto is_closed = [&](const Open& section) {
      return section.depth > depth_of(heading) ||
             (section.depth == depth_of(heading) &&
              (section.start < read_ || section.sign > Sign::findings));
    };
    while (!open_.empty() && is_closed(open_.back())) open_.pop_back();
    std::optional<Sign> sign =
        heading.is_title ? std::nullopt : sign_of(analysis_, heading, signs_);
    const double place = static_cast<double>(read_) / static_cast<double>(words_);
    if (sign == Sign::back_matter && place < back_share)
      sign = place < front_share ? std::optional(Sign::notices) : std::nullopt;
    if (sign) open_.push_back({*sign, depth_of(heading), read_});
    is_past_the_body_ = is_past_the_body_ || (sign == Sign::back_matter && place > appendix_share);
  }

  float weigh(const Sentence& sentence) {
    float weight = 1;
    float bonus = 1;
    for (const Open& section : open_) {
      const std::size_t into = read_ - section.start;
      const auto fading = [&](float full) {
        return 1 + (full - 1) * half_life_words / (half_life_words + static_cast<float>(into));
      };
      if (section.sign == Sign::gist) bonus = std::max(bonus, fading(gist_weight));
      if (section.sign == Sign::findings) bonus = std::max(bonus, fading(findings_weight));
      if (section.sign == Sign::asides) weight = std::min(weight, aside_weight);
      if (section.sign == Sign::back_matter ||
          (section.sign == Sign::notices && into < longest_notice))
        weight = 0;
    }
    read_ += sentence.words;
    return std::min(weight, is_past_the_body_ ? aside_weight : 1) * bonus;
  }

 private:
  struct Open {
    Sign sign;
    int depth;
    /// In words.
    std::size_t start;
  };

  const Analysis& analysis_;
  SignFinder& signs_;
  std::size_t words_;
  std::size_t read_ = 0;
  /// The sections that have a sign and that the next sentence is in, outermost first.
  std::vector<Open> open_;
  /// What follows the references or the signatures is an appendix, whatever its heading.
  bool is_past_the_body_ = false;
};

void weigh_document(const Analysis& analysis, std::uint32_t document, SignFinder& signs,
                    std::span<float> weights) {
  const std::uint32_t first = analysis.document_starts[document];
  std::span<const Heading> headings =
      std::ranges::equal_range(analysis.headings, document, {}, &Heading::document);
  const std::size_t words = words_in(analysis, document);
  SectionWeigher sections(analysis, signs, words);
  for (std::uint32_t i = 0; i < weights.size(); ++i) {
    for (; !headings.empty() && headings.front().next_sentence <= first + i;
         headings = headings.subspan(1)) {
      sections.enter(headings.front());
    }
    weights[i] = sections.weigh(analysis.sentences[first + i]);
  }
  weigh_wording(analysis, first, signs, weights);
  for (float& weight : weights) {
    if (words > long_document) weight *= weight;
    if (words < short_document) weight = std::sqrt(weight);
  }
  // A document that is all forms and lists is summarized as it is.
  if (std::ranges::max(weights) == 0) std::ranges::fill(weights, 1);
}

}  // namespace

std::vector<float> brief_weights(const Analysis& analysis) {
  std::vector<float> weights;
  std::map<const Language*, SignFinder> finders;
  for (std::uint32_t d = 0; d < analysis.documents.size(); ++d) {
    if (!wants_brief(analysis, d)) continue;
    weights.resize(analysis.sentences.size(), 1);
    SignFinder& signs =
        finders.try_emplace(analysis.languages[d], analysis, *analysis.languages[d]).first->second;
    weigh_document(
        analysis, d, signs,
        std::span(weights).subspan(analysis.document_starts[d], analysis.sentences_in(d)));
  }
  return weights;
}

}  // namespace zubda
