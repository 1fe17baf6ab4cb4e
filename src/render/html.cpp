#include "render/html.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>

#include "base/check.hpp"
#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "read/plain/layout.hpp"
#include "render/escape.hpp"
#include "render/highlight.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

/// As data/web/view.css has them.
constexpr std::size_t shade_count = 4;

/// That of most letters. HTML's own dir="auto" goes by the first, which misleads when Arabic opens
/// with a Latin name or a mention. Those, and links, are common in right-to-left text and not the
/// other way round, so a third of the letters is enough.
std::string_view direction_of(std::string_view text) {
  std::ptrdiff_t lean = 0;
  for (std::size_t at = 0; at < text.size();) {
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(next_char(text, at)));
    if (direction == U_LEFT_TO_RIGHT) lean -= 1;
    if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) lean += 2;
  }
  return lean > 0 ? "rtl" : "ltr";
}

class View {
 public:
  View(const Summary& summary, std::span<const Document> documents)
      : summary_(summary),
        documents_(documents),
        sentences_(sentences_by_document(summary, documents)),
        anchor_prefix_(static_cast<std::uint32_t>(std::hash<std::string>()(summary.text))) {
    for (const Document& document : documents) check_text(document.text, document.source);
    for (const SummarySentence& sentence : summary.sentences) {
      scores_.push_back(sentence.score);
      chosen_ += sentence.selected ? 1 : 0;
      of_posts_ = of_posts_ || sentence.copies;
    }
    std::ranges::sort(scores_);
  }

  std::string render(std::string_view name) && {
    put(R"(<div class="zubda" data-chosen="{}" data-total="{}" data-unit="{}">)", chosen_,
        scores_.size(), unit());
    put(R"(<div class="zubda-view">)");
    add_summary(name);
    add_documents();
    put("</div></div>\n");
    return std::move(out_);
  }

 private:
  template <typename... Values>
  void put(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Values>(values)...);
  }

  std::string_view unit() const { return of_posts_ ? "post" : "sentence"; }
  bool is_shaded() const { return chosen_ < scores_.size(); }

  /// By rank, since each method has its own scale.
  std::size_t shade_of(double score) const {
    return shade_count * (std::ranges::lower_bound(scores_, score) - scores_.begin()) /
           scores_.size();
  }

  /// The prefix keeps apart the views that share a notebook.
  std::string anchor_of(const SummarySentence& sentence) const {
    return fmt::format("z{:x}-{}-{}", anchor_prefix_, sentence.document, sentence.start);
  }

  void add_summary(std::string_view name) {
    put(R"(<section class="zubda-summary"><header><h2><bdi>{}</bdi></h2>)"
        R"(<span class="zubda-count">{}</span></header>)"
        "\n",
        name.empty() ? "Summary" : escape_html(name),
        is_shaded() ? fmt::format("{} of {}", chosen_, counted(scores_.size(), unit()))
                    : counted(chosen_, unit()));
    put(R"(<div class="zubda-pane">)");
    for (const std::string& warning : summary_.warnings) {
      put(R"(<p class="zubda-warning">{}</p>)", escape_html(warning));
    }
    put("<ol>\n");
    for (const SummarySentence& sentence : summary_.sentences) {
      if (sentence.selected) add_summary_item(sentence);
    }
    put("</ol></div></section>\n");
  }

  void add_summary_item(const SummarySentence& sentence) {
    put(R"(<li dir="{}"><a href="#{}" lang="{}">{}{}</a>)", direction_of(sentence.text),
        anchor_of(sentence), escape_html(summary_.language), escape_html(unwrap(sentence.text)),
        sentence.truncated ? "…" : "");
    if (sentence.translation) {
      const std::string translation = printable_line(*sentence.translation);
      put(R"(<p class="zubda-translation" dir="{}">{}</p>)", direction_of(translation),
          escape_html(translation));
    }
    if (const std::string cited = citation(sentence, summary_, documents_.size() > 1);
        !cited.empty()) {
      put(R"(<small dir="ltr">{}</small>)", escape_html(cited));
    }
    if (const std::size_t copies = sentence.copies.value_or(0); copies > 0) {
      put(R"(<small dir="ltr">+{} similar</small>)", copies);
    }
    put("</li>\n");
  }

  void add_documents() {
    put(R"(<section class="zubda-source"><header><h2>{}</h2><span class="zubda-legend">)"
        R"(<span><i class="zubda-chosen"></i> chosen</span>)",
        of_posts_ ? "Posts" : (documents_.size() > 1 ? "Documents" : "Document"));
    if (is_shaded()) {
      put("<span>");
      for (std::size_t i = 0; i < shade_count; ++i) put(R"(<i class="zubda-shade-{}"></i>)", i);
      put(" score</span>");
    }
    put(R"(</span></header><div class="zubda-pane{}" tabindex="0" lang="{}">)"
        "\n",
        of_posts_ ? " zubda-posts" : "", escape_html(summary_.language));
    for (std::size_t i = 0; i < documents_.size(); ++i) add_document(documents_[i], sentences_[i]);
    put("</div></section>");
  }

  std::vector<Block> blocks_of(const Document& document) const {
    if (of_posts_) return {{{0, document.text.size()}}};
    return document.blocks.empty() ? infer_blocks(document.text) : document.blocks;
  }

  void add_document(const Document& document, std::span<const SummarySentence* const> sentences) {
    if (trim(document.text).empty()) return;
    const std::vector<Block> blocks = blocks_of(document);
    if (!document.source.empty()) {
      put(R"(<p class="zubda-name"><bdi>{}</bdi></p>)", escape_html(document.source));
    }
    if (!document.title.empty() && !std::ranges::count(blocks, Block::Kind::title, &Block::kind)) {
      const std::string title = printable_line(document.title);
      put(R"(<h3 dir="{}">{}</h3>)", direction_of(title), escape_html(title));
    }
    for (const Block& block : blocks) add_block(document.text, block, sentences);
    if (!of_posts_ && &document != &documents_.back()) put("<hr>");
  }

  /// Takes from `sentences` those that end in the block.
  void add_block(std::string_view text, const Block& block,
                 std::span<const SummarySentence* const>& sentences) {
    constexpr std::array tags = {"p", "p", "h4", "h3", "p", "p", "pre"};
    const auto slice = [&](std::size_t start, std::size_t end) {
      return text.substr(start, end - start);
    };
    const auto [start, end] = block.span;
    const char* tag = tags[static_cast<std::size_t>(block.kind)];
    put(R"(<{}{} dir="{}">)", tag,
        block.kind == Block::Kind::list_item ? R"( class="zubda-item")" : "",
        direction_of(slice(start, end)));
    std::size_t reached = start;
    for (; !sentences.empty() && sentences.front()->start < end; sentences = sentences.subspan(1)) {
      const SummarySentence& sentence = *sentences.front();
      const std::size_t from = std::max(sentence.start, reached);
      out_ += escape_html(slice(reached, from));
      reached = std::clamp(sentence.end, from, end);
      add_sentence(sentence, escape_html(slice(from, reached)), from == sentence.start);
      if (sentence.end > end) break;
    }
    put("{}</{}>\n", escape_html(slice(reached, end)), tag);
  }

  void add_sentence(const SummarySentence& sentence, std::string_view html, bool from_its_start) {
    if (!sentence.selected) {
      put(R"(<span class="zubda-shade-{}" title="Score {:.3g}">{}</span>)",
          shade_of(sentence.score), sentence.score, html);
    } else if (from_its_start) {
      put(R"(<mark id="{}" tabindex="-1" title="Score {:.3g}">{}</mark>)", anchor_of(sentence),
          sentence.score, html);
    } else {
      put("<mark>{}</mark>", html);
    }
  }

  const Summary& summary_;
  std::span<const Document> documents_;
  std::vector<SentenceList> sentences_;
  std::uint32_t anchor_prefix_;
  /// Of all listed sentences, rising.
  std::vector<double> scores_;
  std::size_t chosen_ = 0;
  bool of_posts_ = false;
  std::string out_;
};

}  // namespace

std::string_view view_styles() { return find_embedded("data/web/view.css").value_or(""); }

std::string html_preamble(std::string_view title) {
  return fmt::format(R"(<!doctype html>
<html lang="en" class="zubda-report">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
<body>
)",
                     escape_html(title), view_styles());
}

std::string render_view(const Report& report) {
  return View(report.summary, report.documents).render(report.name);
}

std::string render_html(const Summary& summary, std::span<const Document> documents) {
  return html_preamble(summary.title.empty() ? "Summary" : summary.title) +
         render_view({summary, documents});
}

std::string render_html_fragment(const Summary& summary, std::span<const Document> documents) {
  return fmt::format("<div><style>\n{}</style>{}</div>\n", view_styles(),
                     render_view({summary, documents}));
}

}  // namespace zubda
