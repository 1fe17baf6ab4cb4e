#include "text/part.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace zubda {
namespace {

/// Gives the part's tokens dense ids, in order of first use.
void renumber_terms(const Analysis& whole, Analysis& part) {
  // Kept between calls, and all 0 then, so that a small part does not pay for a large vocabulary.
  thread_local std::vector<TermId> id_plus_one;
  id_plus_one.resize(std::max(id_plus_one.size(), whole.terms.size()));
  std::vector<TermId> old_ids;
  const auto renumber = [&](std::span<Token> tokens) {
    for (Token& token : tokens) {
      TermId& slot = id_plus_one[token.term];
      if (slot == 0) {
        old_ids.push_back(token.term);
        slot = old_ids.size();
      }
      token.term = slot - 1;
    }
  };
  renumber(part.tokens);
  for (Heading& heading : part.headings) renumber(heading.tokens);
  for (const TermId old : old_ids) id_plus_one[old] = 0;
  part.terms.reserve(old_ids.size());
  for (const TermId old : old_ids) part.terms.push_back(whole.terms[old]);
}

void set_documents(const Analysis& whole, std::span<const std::uint32_t> indices, Analysis& part) {
  for (const std::uint32_t index : indices) {
    part.languages.push_back(whole.languages[index]);
    part.blocks.push_back(whole.blocks[index]);
  }
  if (indices.back() - indices.front() + 1 == indices.size()) {
    part.documents = whole.documents.subspan(indices.front(), indices.size());
    return;
  }
  const auto copies = std::make_shared<std::vector<Document>>();
  for (const std::uint32_t index : indices) copies->push_back(whole.documents[index]);
  part.documents = *copies;
  part.document_storage = copies;
}

/// The headings of a document that stand after sentence `from` - 1, and above sentence `to`.
std::span<const Heading> headings_between(const Analysis& whole, std::uint32_t document,
                                          std::uint32_t from, std::uint32_t to) {
  const auto place = [](const Heading& each) {
    return std::pair(each.document, each.next_sentence);
  };
  return {std::ranges::lower_bound(whole.headings, std::pair(document, from), {}, place),
          std::ranges::upper_bound(whole.headings, std::pair(document, to), {}, place)};
}

/// Adds the headings above a sentence. After a gap, that is the title and the nearest others.
void add_headings(const Analysis& whole, std::uint32_t from, std::uint32_t to, Analysis& part) {
  const std::uint32_t document = whole.sentences[to].document;
  const std::span<const Heading> passed = headings_between(whole, document, from, to);
  if (passed.empty()) return;
  const auto add = [&](const Heading& heading) {
    Heading& copy = part.headings.emplace_back(heading);
    copy.document = part.document_starts.size() - 1;
    copy.next_sentence = part.sentences.size();
  };
  const std::uint32_t nearest = passed.back().next_sentence;
  if (passed.front().is_title && passed.front().next_sentence != nearest) add(passed.front());
  std::ranges::for_each(headings_between(whole, document, nearest, nearest), add);
}

}  // namespace

Analysis part_of(const Analysis& whole, std::span<const std::uint32_t> sentences) {
  Analysis part;
  part.unit = whole.unit;
  part.language = whole.language;
  part.stemming = whole.stemming;
  part.sentences.reserve(sentences.size());
  std::vector<std::uint32_t> documents;
  std::uint32_t after_last = 0;
  for (const std::uint32_t s : sentences) {
    Sentence sentence = whole.sentences[s];
    const bool opens_document = documents.empty() || documents.back() != sentence.document;
    const bool opens_paragraph =
        opens_document || whole.sentences[after_last - 1].paragraph != sentence.paragraph;
    if (opens_document) {
      documents.push_back(sentence.document);
      part.document_starts.push_back(part.sentences.size());
    }
    add_headings(whole, std::exchange(after_last, s + 1), s, part);
    sentence.document = documents.size() - 1;
    sentence.position = part.sentences.size() - part.document_starts.back();
    sentence.position_in_paragraph =
        opens_paragraph ? 0 : part.sentences.back().position_in_paragraph + 1;
    sentence.paragraph =
        part.sentences.empty() ? 0 : part.sentences.back().paragraph + (opens_paragraph ? 1 : 0);
    const std::span<const Token> tokens = whole.tokens_of(s);
    sentence.first_token = part.tokens.size();
    part.tokens.insert(part.tokens.end(), tokens.begin(), tokens.end());
    sentence.end_token = part.tokens.size();
    part.words += sentence.words;
    part.sentences.push_back(sentence);
  }
  part.document_starts.push_back(part.sentences.size());
  set_documents(whole, documents, part);
  renumber_terms(whole, part);
  return part;
}

}  // namespace zubda
