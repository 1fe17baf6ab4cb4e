#include "group/topic_labels.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "base/char_class.hpp"
#include "base/unicode.hpp"
#include "features/social_markup.hpp"
#include "group/clustering.hpp"
#include "group/excerpt.hpp"
#include "group/grouping.hpp"
#include "keywords/picking.hpp"
#include "text/language.hpp"

namespace zubda {
namespace {

constexpr std::size_t label_phrases = 3;
/// The topics after these, which no digest lists, are labelled by their first words.
constexpr std::size_t most_phrased_topics = 100;
constexpr std::size_t most_label_chars = 120;
constexpr std::size_t first_words_chars = 60;
/// Phrases are sought in this much of a topic.
constexpr std::size_t story_documents = 8;
constexpr std::size_t story_sentences = 6;
constexpr std::size_t theme_posts = 300;
constexpr std::size_t excerpt_chars = 2000;
constexpr std::size_t phrase_words = 4;
/// A phrase says more than a word, and may stand for fewer of a theme's posts.
constexpr double phrase_factor = 2.2;
/// A phrase's share is of this many more posts, so that a tiny theme cannot claim it by chance.
constexpr double chance_posts = 10;
/// A label's phrase has this share of the first one's score at least.
constexpr double least_phrase_score = 0.15;

/// On one line, and cut after a word if it is too long.
std::string shortened(std::string_view text, std::size_t most_chars) {
  const std::size_t end = first_chars(text, most_chars).size();
  if (end == text.size()) return unwrap(text);
  const std::size_t space = text.rfind(' ', end);
  return unwrap(trim(text.substr(0, space != text.npos && space > end / 2 ? space : end))) + "…";
}

std::string first_words(const Analysis& analysis, const Group& topic) {
  return shortened(analysis.text_of(analysis.document_starts[topic.members.front()]),
                   first_words_chars);
}

/// A document's first sentences, without links and mentions.
Document excerpt_of(const Analysis& analysis, std::size_t document) {
  Document excerpt;
  for (std::size_t s = 0; s < std::min(story_sentences, analysis.sentences_in(document)); ++s) {
    const std::size_t start = excerpt.text.size();
    const std::string_view sentence = analysis.text_of(analysis.document_starts[document] + s);
    excerpt.text += with_markup_masked(shortened(sentence, excerpt_chars));
    excerpt.blocks.push_back({.span = {start, excerpt.text.size()}});
    excerpt.text += '\n';
  }
  return excerpt;
}

std::string label_of_phrases(const Analysis& analysis, const Group& topic,
                             std::span<const Keyword> phrases) {
  if (phrases.empty()) return first_words(analysis, topic);
  const char32_t letter = char_at(phrases.front().text, 0);
  const std::string_view comma = is_arabic_script(letter) ? "، "
                                 : is_ideographic(letter) ? "、"
                                                          : ", ";
  std::string label;
  for (const Keyword& phrase : phrases) {
    if (phrase.score >= least_phrase_score) (label += label.empty() ? "" : comma) += phrase.text;
  }
  return label;
}

/// The title that has most of the words with which the story's documents open. What stands on top
/// of a text is not always about it: "Share by email".
const Heading* best_title(const Analysis& analysis, std::span<const std::size_t> documents) {
  absl::flat_hash_map<TermId, double> spreads;
  for (const std::size_t document : documents) {
    absl::flat_hash_set<TermId> terms;
    for (std::size_t s = 0; s < std::min(story_sentences, analysis.sentences_in(document)); ++s) {
      for (const Token token : analysis.tokens_of(analysis.document_starts[document] + s)) {
        if (!token.is_stop && terms.insert(token.term).second) ++spreads[token.term];
      }
    }
  }
  const Heading* best = nullptr;
  double best_score = static_cast<double>(documents.size()) / 2;
  for (const std::size_t document : documents) {
    const Heading* title = title_of(analysis, document);
    if (title == nullptr || count_chars(title->text) > most_label_chars) continue;
    double score = 0;
    for (const Token token : title->tokens) score += spreads[token.term];
    score /= std::sqrt(title->tokens.size() + 1);
    if (score <= best_score) continue;
    best = title;
    best_score = score;
  }
  return best;
}

const Heading* title_of_story(const Analysis& analysis, std::span<const std::size_t> documents) {
  // A thread has its subject, and nothing speaks against the title of a text that stands alone.
  const bool has_own = documents.size() == 1 || !analysis.documents[documents[0]].thread.empty();
  return has_own ? title_of(analysis, documents[0]) : best_title(analysis, documents);
}

/// Of the documents in the language of the first.
std::vector<Keyword> story_phrases(const Analysis& analysis,
                                   std::span<const std::size_t> documents) {
  const Language* language = analysis.languages[documents[0]];
  std::vector<Document> excerpts;
  for (const std::size_t document : documents) {
    if (analysis.languages[document] == language)
      excerpts.push_back(excerpt_of(analysis, document));
  }
  return keywords(excerpts, {.count = label_phrases, .language = language->code()});
}

/// By theme: the phrases of `text`, each scored by the share of the theme's posts that have it,
/// and by how much more it is this theme's than the others'.
std::vector<std::vector<Phrase>> phrases_by_theme(const RunningText& text,
                                                  const Clustering& themes) {
  std::vector<std::vector<Phrase>> by_theme(themes.sizes.size());
  const auto theme_at = [&](std::uint32_t word) {
    return themes.cluster_of[text.analysis.sentences[text.words[word].sentence].document];
  };
  for (const Phrase& phrase : find_phrases(text, phrase_words)) {
    std::map<std::uint32_t, Phrase> parts;
    double rates = 0;
    for (const std::uint32_t start : phrase.starts) {
      Phrase& part = parts[theme_at(start)];
      if (!part.starts.empty() &&
          text.words[part.starts.back()].sentence == text.words[start].sentence)
        continue;
      part.starts.push_back(start);
      const double rate = 1.0 / (themes.sizes[theme_at(start)] + chance_posts);
      part.score += rate;
      rates += rate;
    }
    for (auto& [theme, part] : parts) {
      if (part.starts.size() < 2) continue;
      part.length = phrase.length;
      part.score *= part.score / rates * (phrase.length > 1 ? phrase_factor : 1);
      by_theme[theme].push_back(std::move(part));
    }
  }
  return by_theme;
}

}  // namespace

void label_stories(const Analysis& analysis, std::span<Group> stories) {
  std::size_t phrased = 0;
  for (Group& story : stories) {
    const auto typical =
        std::span(story.members).first(std::min(story.members.size(), story_documents));
    const Heading* title = title_of_story(analysis, typical);
    if (title != nullptr && !trim(title->text).empty()) {
      story.label = shortened(trim(title->text), most_label_chars);
    } else if (++phrased <= most_phrased_topics) {
      story.label = label_of_phrases(analysis, story, story_phrases(analysis, typical));
    } else {
      story.label = first_words(analysis, story);
    }
  }
}

void label_themes(const Analysis& analysis, std::span<Group> themes) {
  std::vector<Document> excerpts;
  std::vector<std::uint32_t> theme_of;
  for (std::uint32_t t = 0; t < std::min(themes.size(), most_phrased_topics); ++t) {
    for (const std::size_t post : themes[t].members | std::views::take(theme_posts)) {
      excerpts.push_back(excerpt_of(analysis, post));
      theme_of.push_back(t);
    }
  }
  const Analysis sample = analyze(excerpts, {.language = analysis.language}, Stemming::light);
  const RunningText text(sample);
  std::vector<std::vector<Phrase>> phrases = phrases_by_theme(text, Clustering::of_keys(theme_of));
  phrases.resize(themes.size());
  for (std::size_t t = 0; t < themes.size(); ++t) {
    themes[t].label = label_of_phrases(analysis, themes[t],
                                       pick_keywords(text, std::move(phrases[t]), label_phrases));
  }
}

}  // namespace zubda
