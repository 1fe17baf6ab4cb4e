// The documents' pane, with the chosen sentences marked and the others shaded.

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "read/plain/layout.hpp"
#include "render/escape.hpp"
#include "render/html_view.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;
using Sentences = std::span<const SummarySentence* const>;

/// As data/web/view.css has them.
constexpr std::size_t shade_count = 4;
/// How much of the text on each side of a chosen sentence an excerpt has.
constexpr std::size_t context_bytes = 600;

struct Element {
  std::string_view tag;
  std::string_view attributes;
};

/// By Block::Kind.
constexpr auto elements = std::to_array<Element>({
    {"p", ""},
    {"p", R"( class="zubda-item")"},
    {"h4", ""},
    {"h3", ""},
    {"p", R"( class="zubda-row zubda-header")"},
    {"p", R"( class="zubda-row")"},
    {"pre", R"( class="zubda-code")"},
});

/// Moves an offset to the start of a word, where one is near.
std::size_t word_start_near(std::string_view text, std::size_t at) {
  constexpr std::size_t reach = 40;
  if (at == 0 || at >= text.size()) return std::min(at, text.size());
  if (const std::size_t space = text.substr(at, reach).find_first_of(" \n");
      space != std::string_view::npos)
    return at + space + 1;
  while (is_trail_byte(text[at])) --at;
  return at;
}

class SourcePane {
 public:
  explicit SourcePane(HtmlView& view) : view_(view), documents_(view.report.documents) {
    for (const SummarySentence& sentence : view.summary.sentences)
      scores_.push_back(sentence.score);
    std::ranges::sort(scores_);
  }

  void add() {
    view_.put(
        R"(<section class="zubda-source"><header><h2>{}</h2><span class="zubda-legend">)"
        R"(<a class="zubda-back" href="#{}">↑ Summary</a><span><i class="zubda-chosen"></i> chosen</span>)",
        view_.of_posts ? "Posts" : (documents_.size() > 1 ? "Documents" : "Document"),
        view_.prefix);
    if (view_.lists_all() && !view_.is_abridged) {
      view_.put("<span>");
      for (std::size_t i = 0; i < shade_count; ++i)
        view_.put(R"(<i class="zubda-shade-{}"></i>)", i);
      view_.put(" score</span>");
    }
    view_.put(R"(</span></header><div class="zubda-pane{}" tabindex="0" lang="{}">)"
              "\n",
              view_.of_posts ? " zubda-posts" : "", escape_html(view_.summary.language));
    for (std::size_t d = 0; d < documents_.size(); ++d) {
      if (view_.shows_document(d)) add_document(d);
    }
    view_.put("</div></section>");
  }

 private:
  /// By rank, since each method has its own scale.
  std::size_t shade_of(double score) const {
    return shade_count * (std::ranges::lower_bound(scores_, score) - scores_.begin()) /
           scores_.size();
  }

  /// The stretches of a document's text to show.
  std::vector<Span> excerpts_of(std::size_t document) const {
    const std::string_view text = documents_[document].text;
    if (!view_.is_abridged || view_.of_posts) return {{0, text.size()}};
    std::vector<Span> excerpts;
    for (const SummarySentence* sentence : view_.sentences[document]) {
      if (!sentence->selected) continue;
      const Span around{
          word_start_near(text, sentence->start - std::min(sentence->start, context_bytes)),
          word_start_near(text, sentence->end + context_bytes)};
      if (excerpts.empty() || excerpts.back().end + context_bytes < around.start)
        excerpts.push_back(around);
      excerpts.back().end = around.end;
    }
    return excerpts;
  }

  void add_document(std::size_t index) {
    const Document& document = documents_[index];
    if (documents_.size() > 1)
      view_.put(R"(<div id="{}" tabindex="-1">)", view_.anchor_of_document(index));
    if (!document.source.empty()) {
      view_.put(R"(<p class="zubda-name"><bdi>{}</bdi></p>)", escape_html(document.source));
    }
    if (!document.title.empty() &&
        !std::ranges::count(document.blocks, Kind::title, &Block::kind)) {
      const std::string title = printable_line(document.title);
      view_.put(R"(<h3 dir="{}">{}</h3>)", direction_of(title), escape_html(title));
    }
    std::size_t reached = 0;
    Sentences sentences = view_.sentences[index];
    for (const Span excerpt : excerpts_of(index)) {
      add_gap(index, {reached, excerpt.start});
      for (const Block& block : blocks_in(document, excerpt))
        add_block(document.text, block, sentences);
      reached = excerpt.end;
    }
    add_gap(index, {reached, document.text.size()});
    if (documents_.size() > 1) view_.put("</div>");
  }

  /// Cut to the excerpt.
  std::vector<Block> blocks_in(const Document& document, Span excerpt) const {
    if (view_.of_posts) return {{excerpt}};
    if (document.blocks.empty()) {
      std::vector<Block> blocks = infer_blocks(
          std::string_view(document.text).substr(excerpt.start, excerpt.end - excerpt.start));
      for (Block& block : blocks) {
        block.span = {excerpt.start + block.span.start, excerpt.start + block.span.end};
        if (block.kind == Kind::title && excerpt.start > 0) block.kind = Kind::paragraph;
      }
      return blocks;
    }
    std::vector<Block> blocks(
        std::ranges::upper_bound(document.blocks, excerpt.start, {},
                                 [](const Block& block) { return block.span.end; }),
        std::ranges::lower_bound(document.blocks, excerpt.end, {},
                                 [](const Block& block) { return block.span.start; }));
    for (Block& block : blocks)
      block.span = {std::max(block.span.start, excerpt.start),
                    std::min(block.span.end, excerpt.end)};
    return blocks;
  }

  /// The page fills it in on a click.
  void add_gap(std::size_t document, Span gap) {
    if (trim(std::string_view(documents_[document].text).substr(gap.start, gap.end - gap.start))
            .empty())
      return;
    view_.put(
        R"(<button class="zubda-gap" type="button" data-document="{}" data-start="{}" data-end="{}">Read on</button>)",
        document, gap.start, gap.end);
  }

  /// Takes from `sentences` those that end in the block.
  void add_block(std::string_view text, const Block& block, Sentences& sentences) {
    const auto slice = [&](std::size_t start, std::size_t end) {
      return text.substr(start, end - start);
    };
    const auto [start, end] = block.span;
    const auto [tag, attributes] = elements[static_cast<std::size_t>(block.kind)];
    view_.put(R"(<{}{} dir="{}">)", tag, attributes, direction_of(slice(start, end)));
    add_turn(block, slice(start, end));
    std::size_t reached = start;
    for (; !sentences.empty() && sentences.front()->start < end; sentences = sentences.subspan(1)) {
      const SummarySentence& sentence = *sentences.front();
      if (view_.is_abridged && !sentence.selected) continue;
      const std::size_t from = std::max(sentence.start, reached);
      view_.out += escape_html(slice(reached, from));
      reached = std::clamp(sentence.end, from, end);
      add_sentence(sentence, escape_html(slice(from, reached)));
      if (sentence.end > end) break;
    }
    view_.put("{}</{}>\n", escape_html(slice(reached, end)), tag);
  }

  /// A speaker is named only on taking the turn.
  void add_turn(const Block& block, std::string_view text) {
    const bool takes_turn =
        std::exchange(speaker_, block.speaker) != block.speaker && !text.starts_with(block.speaker);
    if (!block.time && !takes_turn) return;
    view_.put(R"(<bdi class="zubda-turn">{} {}</bdi> )", block.time ? clock_time(*block.time) : "",
              takes_turn ? escape_html(block.speaker) : "");
  }

  void add_sentence(const SummarySentence& sentence, std::string_view html) {
    if (!sentence.selected) {
      view_.put(R"(<span class="zubda-shade-{}" title="Score {:.3g}">{}</span>)",
                shade_of(sentence.score), sentence.score, html);
    } else if (std::exchange(last_marked_, &sentence) != &sentence) {
      view_.put(R"(<mark id="{}" tabindex="-1" title="Score {:.3g}">{}</mark>)",
                view_.anchor_of(sentence), sentence.score, html);
    } else {
      view_.put("<mark>{}</mark>", html);
    }
  }

  HtmlView& view_;
  std::span<const Document> documents_;
  /// Of all listed sentences, rising.
  std::vector<double> scores_;
  std::string speaker_;
  const SummarySentence* last_marked_ = nullptr;
};

}  // namespace

void add_source_pane(HtmlView& view) { SourcePane(view).add(); }

}  // namespace zubda
