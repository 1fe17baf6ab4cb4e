#include "text/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/check.hpp"
#include "base/file.hpp"
#include "base/unicode.hpp"
#include "read/plain/layout.hpp"
#include "text/dateline.hpp"
#include "text/detect.hpp"
#include "text/lexicon.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

using BlockLists = std::vector<std::vector<Block>>;

/// Keeps token indices within 32 bits.
constexpr std::size_t most_bytes_in_all = 2 * max_document_bytes;

/// A caller's own blocks must be slices of the text, in order.
void check_blocks(const Document& document) {
  std::size_t reached = 0;
  for (const Block& block : document.blocks) {
    const auto [start, end] = block.span;
    if (start < reached || end < start || end > document.text.size() ||
        is_trail_byte(document.text[start]) || is_trail_byte(document.text[end])) {
      throw Error("a document's blocks must be slices of its text, in order");
    }
    reached = end;
  }
}

/// A document without pages is on all of them.
bool is_on_pages(const Document& document, std::size_t offset, std::span<const PageRange> pages) {
  const std::optional<std::size_t> page = pages.empty() ? std::nullopt : page_at(document, offset);
  return !page || std::ranges::any_of(pages, [&](PageRange range) {
    return range.first <= *page && *page <= range.last;
  });
}

[[noreturn]] void fail_for_pages(std::span<const Document> documents) {
  std::size_t last = 0;
  for (const Document& document : documents) last = std::max(last, document.page_starts.size());
  throw Error(last == 0
                  ? "the text has no pages to choose from"
                  : fmt::format("there is no prose on those pages; the last is page {}", last));
}

void check_documents(std::span<const Document> documents, const Options& options) {
  std::size_t bytes = 0;
  bool has_text = false;
  for (const Document& document : documents) {
    check_text(document.text, document.source);
    check_text(document.title, "the title");
    check_blocks(document);
    bytes += document.text.size() + document.title.size();
    has_text = has_text || !trim(document.text).empty();
  }
  check_size(bytes, "the documents together", most_bytes_in_all);
  const auto has_pages = [](const Document& each) { return !each.page_starts.empty(); };
  if (!options.pages.empty() && std::ranges::none_of(documents, has_pages))
    fail_for_pages(documents);
  if (!has_text) check_not_blank({}, documents.size() == 1 ? documents.front().source : "");
}

/// Gives each document its language. Those too short to tell take that of the short ones together.
std::vector<const Language*> languages_of(std::span<const Document> documents,
                                          const Options& options, Unit unit) {
  constexpr std::size_t shortest_to_tell = 280;
  constexpr std::size_t most_pooled = 64;
  std::vector<const Language*> languages(documents.size());
  if (!options.language.empty()) {
    std::ranges::fill(languages, &Language::named(options.language));
    return languages;
  }
  std::vector<std::string_view> short_texts;
  for (std::size_t i = 0; i < documents.size(); ++i) {
    const std::string& text = documents[i].text;
    if (unit == Unit::sentence && text.size() >= shortest_to_tell) {
      languages[i] = &detect_language(text);
    } else {
      short_texts.emplace_back(text);
    }
  }
  if (short_texts.empty()) return languages;
  // A sample by hash, so that the order of the texts changes nothing.
  std::vector<std::pair<std::size_t, std::string_view>> drawn;
  drawn.reserve(short_texts.size());
  for (const std::string_view text : short_texts) {
    drawn.emplace_back(std::hash<std::string_view>()(text), text);
  }
  const std::size_t count = std::min(drawn.size(), most_pooled);
  std::ranges::partial_sort(drawn, drawn.begin() + static_cast<std::ptrdiff_t>(count));
  std::string pool;
  for (const auto& [hash, text] : std::span(drawn).first(count)) (pool += text) += '\n';
  std::ranges::replace(languages, nullptr, &detect_language(pool));
  return languages;
}

const Language& main_language(std::span<const Document> documents,
                              std::span<const Language* const> languages) {
  std::map<const Language*, std::size_t> bytes;
  const Language* main = languages.front();
  for (std::size_t i = 0; i < documents.size(); ++i) {
    bytes[languages[i]] += documents[i].text.size();
    if (bytes[languages[i]] > bytes[main]) main = languages[i];
  }
  return *main;
}

/// Without a list, stop words are the short words that a good share of the sentences have.
void infer_stop_words(Analysis& analysis, std::span<const Language* const> languages) {
  constexpr std::size_t fewest_sentences = 4;
  constexpr std::size_t longest = 3;
  const auto is_listed = [](const Language* each) { return each->has(WordList::function_words); };
  if (std::ranges::all_of(languages, is_listed)) return;
  std::vector<std::uint32_t> spread(analysis.terms.size());
  std::vector<std::uint32_t> last(analysis.terms.size());
  std::size_t unlisted = 0;
  for (std::uint32_t s = 0; s < analysis.sentences.size(); ++s) {
    if (is_listed(languages[analysis.sentences[s].document])) continue;
    ++unlisted;
    for (const Token token : analysis.tokens_of(s)) {
      spread[token.term] += std::exchange(last[token.term], s + 1) != s + 1 ? 1 : 0;
    }
  }
  const std::size_t common = std::max(fewest_sentences, unlisted / 10);
  const auto mark = [&](std::span<Token> tokens) {
    for (Token& token : tokens) {
      if (spread[token.term] >= common && !token.is_number &&
          count_chars(analysis.terms[token.term]) <= longest) {
        token.is_stop = 1;
      }
    }
  };
  mark(analysis.tokens);
  for (Heading& heading : analysis.headings) mark(heading.tokens);
}

/// Adds one document after another to an Analysis.
class Analyzer {
 public:
  Analyzer(Analysis& analysis, const Options& options, Stemming stemming)
      : analysis_(analysis), options_(options), stemming_(stemming) {}

  void add(std::uint32_t index, const Language& language) {
    const Document& document = analysis_.documents[index];
    next_ = Sentence{.document = index, .paragraph = next_.paragraph};
    if (!document.title.empty()) {
      prepare(document.title, language);
      add_heading({0, document.title.size()}, true);
    }
    prepare(document.text, language);
    analysis_.blocks.emplace_back(document.blocks);
    if (analysis_.unit == Unit::sentence) {
      if (document.blocks.empty()) {
        analysis_.blocks.back() = inferred_->emplace_back(infer_blocks(marked_));
      }
      add_blocks(analysis_.blocks.back(), document);
    }
    // Whatever a document holds, be it only dots, it has a sentence.
    const Span whole = marked_.trimmed({0, document.text.size()});
    if (next_.position == 0 && whole.start < whole.end && options_.pages.empty()) {
      static const Block plain{};
      analysis_.blocks.back() = {&plain, 1};
      next_.block = next_.header_distance = 0;
      add_paragraph({&whole, 1}, document);
    }
  }

  void finish() {
    std::vector<std::span<Token>> texts = {analysis_.tokens};
    for (Heading& heading : analysis_.headings) texts.emplace_back(heading.tokens);
    analysis_.terms = lexicon_->renumber(texts);
    analysis_.term_storage = lexicon_;
    analysis_.block_storage = inferred_;
  }

 private:
  void prepare(std::string_view text, const Language& language) {
    reader_ = &lexicon_->reader(language, options_, stemming_);
    marked_.assign(text);
    join_words(marked_, language);
  }

  void add_blocks(std::span<const Block> blocks, const Document& document) {
    const auto is_heading = [](const Block& block) {
      return block.kind == Block::Kind::heading || block.kind == Block::Kind::title;
    };
    const auto is_prose = [](const Block& block) {
      return block.kind == Block::Kind::paragraph || block.kind == Block::Kind::list_item;
    };
    const bool only_headings = std::ranges::all_of(blocks, is_heading);
    // Rows and code answer questions. A general summary has them only for want of prose.
    const bool with_data = with_query_ || std::ranges::none_of(blocks, is_prose);
    for (const Block& block : blocks) {
      next_.block = &block - blocks.data();
      next_.in_list = block.kind == Block::Kind::list_item;
      const bool is_headed =
          next_.block > 0 && block.kind == Block::Kind::row &&
          (next_.header_distance > 0 || blocks[next_.block - 1].kind == Block::Kind::header);
      next_.header_distance = is_headed ? next_.header_distance + 1 : 0;
      if (!is_heading(block) && !is_prose(block)) {
        if (with_data && block.kind != Block::Kind::header && block.span.start < block.span.end) {
          add_paragraph({&block.span, 1}, document);
        }
        continue;
      }
      if (is_heading(block) && !only_headings) {
        const bool is_title = block.kind == Block::Kind::title;
        if (!is_title || document.title.empty()) add_heading(block.span, is_title, block.level);
        continue;
      }
      constexpr std::size_t last_dateline = 2;
      spans_.clear();
      split_sentences(
          marked_, reader_->language(),
          next_.position <= last_dateline ? skip_dateline(marked_, block.span) : block.span,
          spans_);
      if (!spans_.empty()) add_paragraph(spans_, document);
    }
  }

  void add_heading(Span span, bool is_title, std::uint8_t level = 0) {
    Heading& heading = analysis_.headings.emplace_back();
    heading.document = next_.document;
    heading.next_sentence = analysis_.sentences.size();
    heading.is_title = is_title;
    heading.level = level;
    heading.text = marked_.slice(span);
    reader_->read(marked_, span, heading.tokens);
    next_.after_heading = !is_title;
  }

  void add_paragraph(std::span<const Span> spans, const Document& document) {
    next_.position_in_paragraph = 0;
    for (const Span span : spans) {
      if (!is_on_pages(document, span.start, options_.pages)) continue;
      next_.start = span.start;
      next_.end = span.end;
      next_.first_token = analysis_.tokens.size();
      next_.words = reader_->read(marked_, span, analysis_.tokens);
      next_.end_token = analysis_.tokens.size();
      const auto emphasis = std::ranges::upper_bound(document.emphasis, span.start, {}, &Span::end);
      next_.emphasized = emphasis != document.emphasis.end() && emphasis->start < span.end;
      analysis_.sentences.push_back(next_);
      analysis_.words += next_.words;
      ++next_.position;
      ++next_.position_in_paragraph;
    }
    ++next_.paragraph;
    next_.after_heading = false;
  }

  Analysis& analysis_;
  const Options& options_;
  Stemming stemming_;
  bool with_query_ = has_query(options_);
  std::shared_ptr<Lexicon> lexicon_ = Lexicon::of_this_thread();
  std::shared_ptr<BlockLists> inferred_ = std::make_shared<BlockLists>();
  Lexicon::Reader* reader_ = nullptr;
  MarkedText marked_;
  std::vector<Span> spans_;
  /// What is known so far of the next sentence.
  Sentence next_;
};

}  // namespace

std::string_view Analysis::header_of(std::size_t sentence) const {
  const Sentence& row = sentences[sentence];
  if (row.header_distance == 0) return {};
  const Span span = blocks[row.document][row.block - row.header_distance].span;
  return std::string_view(documents[row.document].text).substr(span.start, span.end - span.start);
}

const Heading* Analysis::heading_above(std::size_t sentence) const {
  const std::uint32_t document = sentences[sentence].document;
  const auto after = std::ranges::upper_bound(headings, sentence, {}, &Heading::next_sentence);
  if (after == headings.begin()) return nullptr;
  const Heading& above = *std::prev(after);
  return above.document == document && !above.is_title ? &above : nullptr;
}

bool has_query(const Options& options) {
  check_text(options.query, "the query");
  return !trim(options.query).empty();
}

std::optional<std::size_t> page_at(const Document& document, std::size_t offset) {
  if (document.page_starts.empty()) return std::nullopt;
  return std::ranges::upper_bound(document.page_starts, offset) - document.page_starts.begin();
}

Analysis analyze(std::span<const Document> documents, const Options& options, Stemming stemming,
                 Unit unit) {
  check_documents(documents, options);
  const std::vector<const Language*> languages = languages_of(documents, options, unit);
  const Language& language = main_language(documents, languages);
  std::size_t bytes = 0;
  for (const Document& document : documents) bytes += document.text.size();

  Analysis analysis;
  analysis.documents = documents;
  analysis.unit = unit;
  analysis.stemming = stemming;
  analysis.language = language.code();
  analysis.languages = languages;
  analysis.tokens.reserve(bytes / 5 + 16);
  analysis.sentences.reserve(bytes / 80 + 4);
  Analyzer analyzer(analysis, options, stemming);
  for (std::uint32_t i = 0; i < documents.size(); ++i) {
    analysis.document_starts.push_back(analysis.sentences.size());
    analyzer.add(i, *languages[i]);
  }
  analysis.document_starts.push_back(analysis.sentences.size());
  if (analysis.sentences.empty()) fail_for_pages(documents);
  analyzer.finish();
  infer_stop_words(analysis, languages);
  return analysis;
}

}  // namespace zubda
