#include "methods/posts/adverts.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/embedded.hpp"
#include "base/parse.hpp"
#include "features/social_markup.hpp"

namespace zubda {
namespace {

constexpr float advert_factor = 0.1F;
constexpr float stuffed_factor = 0.4F;
/// An advert has this many points, with a way to reach the seller, or else twice as many.
constexpr int advert_points = 2;
constexpr std::ptrdiff_t stuffed_hashtags = 6;
constexpr int stuffed_links = 3;
constexpr int stuffed_mentions = 6;
constexpr std::ptrdiff_t phone_digits = 9;

struct CueList {
  CueList() {
    int section_points = 0;
    const std::string_view file = find_embedded("data/posts/adverts.txt").value_or("");
    for (const std::string_view line : split(file, "\n")) {
      if (line.starts_with('[')) section_points = line == "[sure]" ? 2 : 1;
      if (line.starts_with('[') || line.starts_with('#')) continue;
      for (const std::string_view cue : split(line, ",")) {
        cues.push_back({.text = std::string(cue)});
        points.push_back(section_points);
      }
    }
  }

  std::vector<Document> cues;
  std::vector<int> points;
};

/// The listed cues, in the terms of a feed.
class Cues {
 public:
  Cues(const Analysis& posts, Stemming stemming) : opens_cue_(posts.terms.size()) {
    static const CueList list;
    const Analysis cues =
        analyze(list.cues, {.language = posts.language}, stemming, Unit::whole_document);
    absl::flat_hash_map<std::string_view, TermId> ids;
    for (const std::string_view term : cues.terms) ids[term] = absent;
    for (TermId id = 0; id < posts.terms.size(); ++id) {
      if (const auto listed = ids.find(posts.terms[id]); listed != ids.end()) listed->second = id;
    }
    for (std::size_t c = 0; c < cues.sentences.size(); ++c) {
      const std::span<const Token> words = cues.tokens_of(c);
      if (words.empty()) continue;
      const TermId first = ids[cues.terms[words.front().term]];
      const TermId last = ids[cues.terms[words.back().term]];
      if (first == absent || last == absent) continue;
      opens_cue_[first] = true;
      points_[{first, words.size() == 1 ? absent : last}] = list.points[c];
    }
  }

  /// Each cue counts once.
  int points_of(std::span<const Token> words) const {
    std::vector<const int*> found;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (!opens_cue_[words[at].term]) continue;
      for (const TermId next :
           {absent, at + 1 < words.size() ? TermId{words[at + 1].term} : absent}) {
        const auto cue = points_.find(std::pair(TermId{words[at].term}, next));
        if (cue != points_.end() && std::ranges::count(found, &cue->second) == 0) {
          found.push_back(&cue->second);
        }
      }
    }
    int sum = 0;
    for (const int* points : found) sum += *points;
    return sum;
  }

 private:
  static constexpr TermId absent = UINT32_MAX;

  std::vector<bool> opens_cue_;
  /// By first and second term; a single word has no second.
  absl::flat_hash_map<std::pair<TermId, TermId>, int> points_;
};

bool has_phone_number(const Analysis& posts, std::size_t post) {
  return std::ranges::any_of(posts.tokens_of(post), [&](Token token) {
    return token.is_number &&
           std::ranges::count_if(posts.terms[token.term], absl::ascii_isdigit) >= phone_digits;
  });
}

}  // namespace

std::vector<float> advert_factors(const Analysis& posts, Stemming stemming) {
  const Cues cues(posts, stemming);
  std::vector<float> factors(posts.sentences.size(), 1);
  for (std::size_t post = 0; post < factors.size(); ++post) {
    const std::string_view text = posts.text_of(post);
    int links = 0;
    int mentions = 0;
    for_each_markup(text, [&](const Markup& markup) {
      links += markup.kind == Markup::Kind::link ? 1 : 0;
      mentions += markup.kind == Markup::Kind::mention ? 1 : 0;
    });
    const int points = cues.points_of(posts.tokens_of(post)) +
                       (text.find("% off") != text.npos ? advert_points : 0);
    if (points >= advert_points &&
        (points >= 2 * advert_points || links > 0 || has_phone_number(posts, post))) {
      factors[post] = advert_factor;
    } else if (links >= stuffed_links || mentions >= stuffed_mentions ||
               std::ranges::count(text, '#') >= stuffed_hashtags) {
      factors[post] = stuffed_factor;
    }
  }
  return factors;
}

}  // namespace zubda
