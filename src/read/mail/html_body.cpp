#include <absl/strings/ascii.h>

#include <algorithm>
#include <vector>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/mail/message.hpp"
#include "read/mail/phrases.hpp"
#include "read/markup.hpp"

namespace zubda {
namespace {

/// Mail is laid out in tables and bare divs, and has no article to find, so all its text is kept.
class HtmlBody : public MarkupHandler {
 public:
  void open(const Tag& tag) override {
    State state = states_.back();
    std::string style = ascii_lower(tag["style"]);
    std::erase(style, ' ');
    state.is_hidden |= is_phrase(tag.name, "title|style|script|del|s|strike") ||
                       style.find("display:none") != std::string::npos;
    // A bare <blockquote> may hold what the writer cites, or only indent.
    state.is_quoted |=
        tag.name == "blockquote" &&
        (tag["type"] == "cite" || has_phrase(tag["class"], "gmail_quote|protonmail_quote") ||
         has_phrase(style, "border-left"));
    state.is_raised |= tag.name == "sup";
    state.keeps_lines |= tag.name == "pre";
    states_.push_back(state);
    if (state.is_hidden) return;
    if (tag.name == "br") breaks_ = std::min<std::size_t>(breaks_ + 1, 2);
    separate(tag.name);
    if (tag.name == "hr") add_line("________________");
    if (tag.name == "li") add_words("- ");
    if (tag["class"] == "gmail_signature") add_line("--");
  }

  void close(std::string_view name) override {
    if (!states_.back().is_hidden) separate(name);
    if (states_.size() > 1) states_.pop_back();
  }

  void text(std::string_view text) override {
    const State& state = states_.back();
    if (state.is_hidden) return;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t end =
          std::find_if(text.begin() + at, text.end(), absl::ascii_isspace) - text.begin();
      const std::string_view word = text.substr(at, end - at);
      if (!word.empty()) add_words(state.is_raised ? raised(word) : word);
      if (end < text.size()) has_space_ = true;
      if (end < text.size() && text[end] == '\n' && state.keeps_lines)
        breaks_ = std::min<std::size_t>(breaks_ + 1, 2);
      at = end + 1;
    }
  }

  std::string take() && { return std::move(text_); }

 private:
  struct State {
    bool is_hidden = false;
    bool is_quoted = false;
    bool is_raised = false;
    bool keeps_lines = false;
  };

  void separate(std::string_view name) {
    if (is_phrase(name, "div|li|tr|dt|dd")) breaks_ = std::max<std::size_t>(breaks_, 1);
    if (is_phrase(name, "p|blockquote|table|ul|ol|pre|h1|h2|h3|h4|h5|h6")) breaks_ = 2;
    if (name == "td" || name == "th") has_border_ = true;
  }

  void add_line(std::string_view line) {
    breaks_ = 2;
    add_words(line);
    breaks_ = 1;
  }

  void add_words(std::string_view words) {
    const bool opens_line = breaks_ > 0 || text_.empty();
    // A no-break space fills an empty line.
    if (opens_line && trim(words).empty()) return;
    if (opens_line && !text_.ends_with("\n- ")) {
      text_.append(breaks_, '\n');
      if (states_.back().is_quoted) text_ += "> ";
    } else if (has_border_ && !text_.ends_with(':')) {
      text_ += cell_border;
    } else if (has_space_ || has_border_) {
      text_ += ' ';
    }
    text_ += words;
    breaks_ = 0;
    has_space_ = has_border_ = false;
  }

  std::vector<State> states_{State()};
  std::string text_;
  /// What is owed before the next word.
  std::size_t breaks_ = 0;
  bool has_space_ = false;
  bool has_border_ = false;
};

}  // namespace

std::string body_of_html(std::string_view html) {
  HtmlBody body;
  parse_html(html, body);
  return std::move(body).take();
}

}  // namespace zubda
