#include "read/html/page.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/html/trim.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// Spaced as the page's text is, so that the two compare.
std::string one_line(std::string_view text) {
  DocumentBuilder builder;
  builder.add_text(text);
  return std::move(builder).take().text;
}

class PageReader final : public MarkupHandler {
 public:
  PageReader() { page_.elements.emplace_back(); }

  void open(const Tag& tag) override {
    State state = states_.back();
    state.is_block = false;
    state.is_window_title = tag.name == "title" && !state.skipped && page_.window_title.empty();
    if (!state.skipped) enter(tag, state);
    states_.push_back(state);
  }

  void close(std::string_view /*name*/) override {
    const bool was_block = states_.back().is_block;
    states_.pop_back();
    if (was_block) builder_.start_block(states_.back().kind);
  }

  void text(std::string_view text) override {
    const State& state = states_.back();
    if (state.is_window_title) page_.window_title = one_line(text);
    if (state.skipped || state.muted || (state.linked && is_permalink_sign(text))) return;
    const Document& document = builder_.so_far();
    const std::size_t before = document.text.size();
    builder_.add_text(state.raised ? std::string_view(raised(text)) : text, state.emphasized);
    page_.passages.resize(document.blocks.size(), {state.block});
    if ((state.linked || state.in_clutter) && document.text.size() > before) {
      page_.passages.back().linked_bytes +=
          document.text.size() - std::max(before, document.blocks.back().span.start);
    }
  }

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
    Kind kind = Kind::paragraph;
    bool is_block = false;
    bool is_window_title = false;
    bool in_content = false;
    bool in_cell = false;
    bool skipped = false;
    bool linked = false;
    bool emphasized = false;
    bool raised = false;
    /// These two do not reach into blocks, whose fate the whole page decides.
    bool muted = false;
    bool in_clutter = false;
  };

  void enter(const Tag& tag, State& state) {
    if (tag.name == "meta" && tag["property"] == "og:title" && !find_invalid_utf8(tag["content"]))
      page_.shared_title = one_line(tag["content"]);
    const Display display = display_of(tag);
    if (display == Display::line_break) builder_.break_line();
    state.skipped = display == Display::none;
    if (state.skipped) return;

    // Outside the content, a header is the site's.
    const HtmlRole role =
        tag.name == "header" && !state.in_content ? HtmlRole::clutter : role_of(tag);
    state.in_content |= role == HtmlRole::content;
    state.is_block = display >= Display::division;
    if (state.is_block || role != HtmlRole::unknown) {
      page_.elements.push_back({state.parent, likeness(tag), display, role, tag.name == "h1"});
      state.parent = page_.elements.size() - 1;
    }
    if (state.is_block) {
      state.block = state.parent;
      state.kind = kind_inside(display, state.kind);
      // A paragraph in a cell shows that the table is there for layout.
      if (display == Display::paragraph && state.in_cell) state.kind = Kind::paragraph;
      if (display == Display::cell || display == Display::list_item)
        state.in_cell = display == Display::cell;
      state.muted = state.in_clutter = false;
      builder_.start_block(state.kind);
    } else {
      state.muted |= role == HtmlRole::hidden;
      state.in_clutter |= role == HtmlRole::clutter;
      state.raised |= tag.name == "sup";
      state.linked |= display == Display::link;
      state.emphasized |= display == Display::emphasis;
    }
  }

  static Kind kind_inside(Display display, Kind outside) {
    if (display == Display::heading) return Kind::heading;
    if (display == Display::list_item || display == Display::cell) return Kind::list_item;
    return display == Display::paragraph && outside == Kind::heading ? Kind::paragraph : outside;
  }

  static std::uint32_t likeness(const Tag& tag) {
    std::string_view classes = tag.name == "pre" ? tag.name : tag["class"];
    if (classes.empty() && tag.name == "div") classes = tag["id"];
    return classes.empty() ? 0 : std::hash<std::string_view>()(classes);
  }

  static bool is_permalink_sign(std::string_view text) {
    return text == "#" || text == "¶" || text == "§" || text == "🔗";
  }

  Page page_;
  DocumentBuilder builder_;
  std::vector<State> states_{1};
};

}  // namespace

Page parse_page(std::string_view html) {
  PageReader reader;
  parse_html(trim_html(html), reader);
  return std::move(reader).finish();
}

}  // namespace zubda
