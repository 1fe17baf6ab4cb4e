#include "render/html.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <functional>

#include "base/check.hpp"
#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "render/escape.hpp"
#include "render/highlight.hpp"
#include "render/html_view.hpp"

namespace zubda {
namespace {

std::string render_panes(HtmlView view) {
  view.put(
      R"(<div class="zubda" data-chosen="{}" data-total="{}" data-unit="{}"><div class="zubda-view">)",
      view.chosen, view.summary.sentences.size(), view.unit());
  add_summary_pane(view);
  add_source_pane(view);
  view.put("</div></div>\n");
  return std::move(view.out);
}

}  // namespace

std::string_view direction_of(std::string_view text) {
  // Latin names and links are common in right-to-left text and not the other way round, so a third
  // of the letters is enough.
  std::ptrdiff_t lean = 0;
  for (std::size_t at = 0; at < text.size();) {
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(next_char(text, at)));
    if (direction == U_LEFT_TO_RIGHT) lean -= 1;
    if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) lean += 2;
  }
  return lean > 0 ? "rtl" : "ltr";
}

HtmlView::HtmlView(const Report& shown, bool only_excerpts)
    : report(shown),
      summary(shown.summary),
      is_abridged(only_excerpts),
      of_posts(is_of_posts(summary)),
      chosen(std::ranges::count(summary.sentences, true, &SummarySentence::selected)),
      sentences(sentences_by_document(summary, shown.documents)),
      prefix(fmt::format("z{:x}",
                         static_cast<std::uint32_t>(std::hash<std::string>()(summary.text)))) {
  for (const Document& document : shown.documents) check_text(document.text, document.source);
}

std::string HtmlView::anchor_of(const SummarySentence& sentence) const {
  return fmt::format("{}-{}-{}", prefix, sentence.document, sentence.start);
}

std::string HtmlView::anchor_of_document(std::size_t document) const {
  return fmt::format("{}-{}", prefix, document);
}

bool HtmlView::shows_document(std::size_t document) const {
  constexpr std::size_t most_shown = 300;
  if (trim(report.documents[document].text).empty()) return false;
  return !is_abridged || sentences.size() <= most_shown ||
         std::ranges::any_of(sentences[document], &SummarySentence::selected);
}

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

std::string render_view(const Report& report) { return render_panes({report, false}); }

std::string render_excerpts(const Report& report) { return render_panes({report, true}); }

std::string render_html(const Summary& summary, std::span<const Document> documents) {
  return html_preamble(summary.title.empty() ? "Summary" : summary.title) +
         render_view({summary, documents});
}

std::string render_html_fragment(const Summary& summary, std::span<const Document> documents) {
  return fmt::format("<div><style>\n{}</style>{}</div>\n", view_styles(),
                     render_view({summary, documents}));
}

}  // namespace zubda
