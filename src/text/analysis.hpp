#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/token.hpp"
#include "zubda/document.hpp"
#include "zubda/options.hpp"

namespace zubda {

class Language;

/// What counts as a sentence.
enum class Unit : std::uint8_t { sentence, whole_document };

struct Sentence {
  std::uint32_t document = 0;
  /// Bytes of the document's text.
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  /// Its stretch of Analysis::tokens, which may be empty.
  std::uint32_t first_token = 0;
  std::uint32_t end_token = 0;
  /// As budgets count them.
  std::uint32_t words = 0;
  /// Numbered through all documents.
  std::uint32_t paragraph = 0;
  /// From 0, in its document and in its paragraph.
  std::uint32_t position = 0;
  std::uint32_t position_in_paragraph = 0;
  /// An index into Analysis::blocks of its document.
  std::uint32_t block = 0;
  /// For a row: how many blocks above it its table's header is; 0 if it has none.
  std::uint32_t header_distance = 0;
  /// Its paragraph is the first below a heading.
  bool after_heading = false;
  bool in_list = false;
  /// Some of it is bold or italic.
  bool emphasized = false;
};

struct Heading {
  std::uint32_t document = 0;
  /// The index of the first sentence after it.
  std::uint32_t next_sentence = 0;
  bool is_title = false;
  /// As Block::level.
  std::uint8_t level = 0;
  std::string_view text;
  std::vector<Token> tokens;
};

/// What every method reads: made once, with all words as small dense integers.
/// It refers to its documents, which must outlive it.
struct Analysis {
  std::span<const Token> tokens_of(std::size_t sentence) const {
    const Sentence& span = sentences[sentence];
    return {tokens.data() + span.first_token, tokens.data() + span.end_token};
  }

  std::string_view text_of(std::size_t sentence) const {
    const Sentence& span = sentences[sentence];
    return {documents[span.document].text.data() + span.start, span.end - span.start};
  }

  const Block& block_of(std::size_t sentence) const {
    const Sentence& span = sentences[sentence];
    return blocks[span.document][span.block];
  }

  /// For a table's row, the column names; otherwise empty.
  std::string_view header_of(std::size_t sentence) const;
  /// The nearest heading above a sentence in its document, the title aside; null if there is none.
  const Heading* heading_above(std::size_t sentence) const;

  std::size_t sentences_in(std::size_t document) const {
    return document_starts[document + 1] - document_starts[document];
  }

  std::span<const Document> documents;
  Unit unit = Unit::sentence;
  Stemming stemming = Stemming::light;
  /// The code of the language that most of the text is in.
  std::string language;
  /// By document.
  std::vector<const Language*> languages;
  /// By document: its own blocks, or those inferred from its lines.
  std::vector<std::span<const Block>> blocks;
  /// Never empty.
  std::vector<Sentence> sentences;
  /// The index of each document's first sentence, and then the number of sentences.
  std::vector<std::uint32_t> document_starts;
  /// The words of all sentences, in order.
  std::vector<Token> tokens;
  /// Titles too, in order.
  std::vector<Heading> headings;
  /// By TermId. Terms of the sentences come first; the rest occur only in headings.
  std::vector<std::string_view> terms;
  /// In all sentences, as budgets count them.
  std::size_t words = 0;
  /// Keeps `terms` alive.
  std::shared_ptr<const void> term_storage;
  /// Keeps inferred `blocks` alive.
  std::shared_ptr<const void> block_storage;
  /// Keeps `documents` alive, in a part that has copied them.
  std::shared_ptr<const void> document_storage;
};

/// A blank query is none.
bool has_query(const Options& options);

/// The page that holds a byte of the text, from 1, if the document has pages.
std::optional<std::size_t> page_at(const Document& document, std::size_t offset);

/// Reads `language`, `pages` and `roots` from the options, and whether there is a `query`. Blank
/// documents are passed over; throws Error if all are blank, or if one fails check_text().
Analysis analyze(std::span<const Document> documents, const Options& options, Stemming stemming,
                 Unit unit = Unit::sentence);

}  // namespace zubda
