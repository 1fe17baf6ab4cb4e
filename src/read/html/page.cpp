#include "read/html/page.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "read/builder.hpp"
#include "read/html/references.hpp"
#include "read/math/formula.hpp"
#include "read/preformatted.hpp"
#include "read/symbol_fonts.hpp"
#include "read/tables.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// Spaced as the page's text is, so that the two compare.
std::string one_line(std::string_view text) {
  DocumentBuilder builder;
  builder.add_text(text);
  return std::move(builder).take().text;
}

Kind kind_inside(Display display, Kind outside) {
  if (display == Display::heading) return Kind::heading;
  if (display == Display::list_item || display == Display::cell) return Kind::list_item;
  return display == Display::paragraph && outside == Kind::heading ? Kind::paragraph : outside;
}

std::uint8_t heading_level(std::string_view name) {
  return name.size() == 2 && name[0] == 'h' && is_digit(name[1] & 0x7F) ? name[1] - '0' : 0;
}

std::uint32_t likeness(const Tag& tag) {
  std::string_view classes = tag["class"];
  if (classes.empty() && tag.name == "div") classes = tag["id"];
  return classes.empty() ? 0 : std::hash<std::string_view>()(classes);
}

bool is_permalink_sign(std::string_view text) {
  return text == "#" || text == "¶" || text == "§" || text == "🔗";
}

class PageReader final : public MarkupHandler {
 public:
  explicit PageReader(const PhraseStyles* linked_styles) : linked_styles_(linked_styles) {
    page_.elements.emplace_back();
  }

  void open(const Tag& tag) override {
    // A formula is read even where it is hidden: pages show a picture of it there.
    if (!states_.back().skipped && formula_.open(tag)) return;
    State state = states_.back();
    state.display = Display::plain;
    state.is_window_title = tag.name == "title" && !state.skipped && page_.window_title.empty();
    if (!state.skipped) enter(tag, state);
    states_.push_back(state);
  }

  void close(std::string_view name) override {
    if (formula_.close(builder_)) return note_passages();
    if (name == "q" && !preformatted_) text("”");
    const Display display = states_.back().display;
    if (display == Display::preformatted) end_preformatted();
    if (display == Display::table) merge_passages(tables_.close_table(builder_));
    states_.pop_back();
    if (display >= Display::division)
      builder_.start_block(states_.back().kind, states_.back().level);
  }

  void text(std::string_view text) override {
    if (formula_.text(text)) return;
    const State& state = states_.back();
    if (state.is_window_title) page_.window_title = one_line(text);
    if (state.skipped || state.muted) return;
    if (preformatted_) {
      *preformatted_ += text;
    } else if (!state.linked || !is_permalink_sign(text) || in_sentence()) {
      write(state.font == SymbolFont::none ? text : shown_in(state.font, text));
    }
  }

  void style_sheet(std::string_view css) override { own_styles_.add_sheet(css); }

  Page finish() && {
    page_.document = std::move(builder_).take();
    return std::move(page_);
  }

 private:
  /// What holds for the text inside an open element.
  struct State {
    /// The innermost element of the page's outline, and the innermost block among them.
    std::uint32_t parent = 0;
    std::uint32_t block = 0;
    Display display = Display::plain;
    Kind kind = Kind::paragraph;
    std::uint8_t level = 0;
    Script script = Script::normal;
    SymbolFont font = SymbolFont::none;
    bool is_window_title = false;
    bool in_content = false;
    bool in_cell = false;
    bool in_table_head = false;
    bool in_noscript = false;
    bool skipped = false;
    bool linked = false;
    bool emphasized = false;
    /// These two do not reach into blocks, whose fate the whole page decides.
    bool muted = false;
    bool in_clutter = false;
  };

  bool in_sentence() const {
    const std::string_view open = builder_.open_text();
    return states_.back().kind != Kind::heading && !open.empty() && !is_closed(open);
  }

  void write(std::string_view text) {
    const State& state = states_.back();
    const Document& document = builder_.so_far();
    const std::size_t before = document.text.size();
    builder_.add_text(text, state.emphasized, state.script);
    if (document.text.size() == before) return;
    has_raised_text_ = state.script == Script::raised;
    note_passages();
    Page::Passage& passage = page_.passages.back();
    if (state.linked || state.in_clutter) {
      passage.linked_bytes +=
          document.text.size() - std::max(before, document.blocks.back().span.start);
    }
    passage.opens_with_link |= state.linked && before <= document.blocks.back().span.start;
    passage.asks_for_scripts |=
        state.in_noscript && ascii_lower(text).find("javascript") != std::string::npos;
  }

  void note_passages() {
    page_.passages.resize(builder_.so_far().blocks.size(), {states_.back().block});
  }

  void enter(const Tag& tag, State& state) {
    if (tag.name == "meta" && tag["property"] == "og:title")
      page_.shared_title = one_line(resolve_references(tag["content"]));
    Display display = display_of(tag);
    // In the middle of a sentence, a button is one of its words.
    if (display == Display::control)
      display = state.kind == Kind::paragraph && in_sentence() ? Display::link : Display::none;
    if (display == Display::picture) {
      builder_.part_numbers();
      text(resolve_references(text_of_picture(tag)));
    }
    state.skipped = display <= Display::picture;
    if (state.skipped) return;
    // Outside the content, a header is the site's.
    const HtmlRole role =
        tag.name == "header" && !state.in_content ? HtmlRole::clutter : role_of(tag);
    if (preformatted_) {
      is_code_ |= tag.name == "code";
      state.muted |= role == HtmlRole::hidden;
      if (display >= Display::line_break) *preformatted_ += '\n';
      return;
    }

    state.display = display;
    state.in_content |= role == HtmlRole::content;
    if (display >= Display::division || role != HtmlRole::unknown) {
      page_.elements.push_back(
          {state.parent, likeness(tag), display, role, tag.name == "h1", tag.name == "article"});
      state.parent = page_.elements.size() - 1;
    }
    if (display >= Display::division) {
      enter_block(tag, state);
      enter_table_part(tag, role, state);
    } else {
      enter_phrase(tag, role, state);
    }
  }

  void enter_block(const Tag& tag, State& state) {
    const Display display = state.display;
    state.block = state.parent;
    state.kind = kind_inside(display, state.kind);
    if (display == Display::heading || state.kind != Kind::heading)
      state.level = heading_level(tag.name);
    // Prose in a table that is there for layout.
    if (display == Display::paragraph && state.in_cell) state.kind = Kind::paragraph;
    if (display == Display::cell || display == Display::list_item)
      state.in_cell = display == Display::cell;
    state.muted = state.in_clutter = false;
    builder_.start_block(state.kind, state.level);
    if (display == Display::preformatted) {
      preformatted_.emplace();
      is_code_ = false;
    }
  }

  void enter_table_part(const Tag& tag, HtmlRole role, State& state) {
    if (state.display == Display::table) {
      tables_.open_table();
      state.in_table_head = state.in_cell = false;
      if (tag["role"] == "presentation" || tag["role"] == "none") tables_.mark_layout();
    } else if (tag.name == "tr") {
      tables_.open_row();
    } else if (state.display == Display::cell) {
      tables_.open_cell(builder_, {tag.number("colspan", 1), tag.number("rowspan", 1),
                                   tag.name == "th" || state.in_table_head});
    } else if (state.in_cell && role >= HtmlRole::clutter) {
      // In a row, this could no longer be told from the rest.
      tables_.mark_layout();
    }
  }

  void enter_phrase(const Tag& tag, HtmlRole role, State& state) {
    if (state.display == Display::line_break) builder_.break_line();
    if (role == HtmlRole::hidden) builder_.part_numbers();
    if (tag.name == "q") text("“");
    Formatting formatting = own_styles_.of(tag);
    if (linked_styles_ != nullptr) formatting.inherit(linked_styles_->of(tag));
    // An exponent of an exponent. Editors also wrap the same one in two <sup>s.
    if (tag.name == "sup" && state.script == Script::raised && has_raised_text_) text("^");
    state.script = formatting.script.value_or(state.script);
    state.font = formatting.font.value_or(state.font);
    state.muted |= formatting.struck.value_or(false);
    state.in_table_head |= tag.name == "thead";
    state.in_noscript |= tag.name == "noscript";
    state.muted |= role == HtmlRole::hidden || (tag.name == "noscript" && in_sentence());
    state.in_clutter |= role >= HtmlRole::clutter;
    state.linked |= state.display == Display::link;
    state.emphasized |= state.display == Display::emphasis;
  }

  void end_preformatted() {
    const std::string text = std::exchange(preformatted_, std::nullopt).value_or("");
    is_code_ ? builder_.add_code(text) : add_preformatted(builder_, text);
    note_passages();
  }

  /// Follows the builder, which has put rows in the place of their cells.
  void merge_passages(const std::vector<TableTracker::BlockRange>& rows) {
    if (rows.empty()) return;
    std::size_t at = rows[0].first;
    for (const auto [first, end] : rows) {
      Page::Passage row{page_.passages[first].element};
      while (row.element != 0 && page_.elements[row.element].display != Display::cell)
        row.element = page_.elements[row.element].parent;
      row.element = page_.elements[row.element].parent;
      for (std::size_t cell = first; cell < end; ++cell) {
        const std::uint32_t linked = page_.passages[cell].linked_bytes;
        row.linked_bytes += linked + (linked > 0 && cell > first ? cell_border.size() : 0);
      }
      page_.passages[at++] = row;
    }
    page_.passages.resize(builder_.so_far().blocks.size());
  }

  const PhraseStyles* linked_styles_;
  PhraseStyles own_styles_;
  Page page_;
  DocumentBuilder builder_;
  FormulaReader formula_;
  TableTracker tables_;
  /// The text of the open <pre>.
  std::optional<std::string> preformatted_;
  bool is_code_ = false;
  /// Whether the latest text was raised.
  bool has_raised_text_ = false;
  std::vector<State> states_{1};
};

}  // namespace

Page parse_page(std::string_view html, const PhraseStyles* linked_styles) {
  PageReader reader(linked_styles);
  parse_html(html, reader);
  return std::move(reader).finish();
}

std::vector<std::size_t> main_passages(const Page& page) {
  std::vector<bool> is_aside(page.elements.size());
  for (std::size_t at = 1; at < is_aside.size(); ++at) {
    const Page::Element& element = page.elements[at];
    // A book may declare an introduction inside its front matter.
    is_aside[at] = element.role >= HtmlRole::apparatus ||
                   (is_aside[element.parent] && element.role != HtmlRole::content);
  }
  std::vector<std::size_t> passages;
  for (std::size_t at = 0; at < page.passages.size(); ++at) {
    if (!is_aside[page.passages[at].element]) passages.push_back(at);
  }
  return passages;
}

void copy_page(const Page& page, DocumentBuilder& builder) {
  for (const std::size_t at : main_passages(page))
    builder.copy_block(page.document, page.document.blocks[at]);
}

}  // namespace zubda
