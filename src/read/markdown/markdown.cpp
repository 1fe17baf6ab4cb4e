#include <fmt/format.h>
#include <md4c.h>

#include <exception>
#include <optional>
#include <utility>

#include "base/parse.hpp"
#include "read/builder.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"
#include "read/html/page.hpp"
#include "read/html/references.hpp"
#include "read/markdown/source.hpp"
#include "read/names.hpp"
#include "read/preformatted.hpp"
#include "read/tables.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

/// The name in <name ...> or </name>, in lower case.
std::string name_of_tag(std::string_view tag) {
  tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
  return ascii_lower(tag.substr(0, tag.find_first_of(" \t\n/>")));
}

/// People write List<T> and <your name> without meaning a tag.
bool is_meant_as_tag(std::string_view tag) {
  constexpr std::string_view phrases =
      "a abbr b bdi bdo big br center cite code del details dfn div em font i img ins kbd li mark "
      "nobr ol p picture pre q rp rt ruby s samp small span strike strong sub summary sup table td "
      "th time tr tt u ul var wbr";
  // A piece that does not open with a bracket is the rest of a tag from the line above.
  if (!tag.starts_with('<') || tag.starts_with("<!") || tag.starts_with("</")) return true;
  if (!tag.ends_with('>') || tag.ends_with("/>") || tag.find('=') != std::string_view::npos)
    return true;
  return tag.find(' ') == std::string_view::npos && is_among(name_of_tag(tag), phrases);
}

class MarkdownReader {
 public:
  MarkdownReader(std::string_view title, std::string_view body) : source_(body) {
    builder_.start_block(Kind::title);
    builder_.add_text(title);
  }

  Document read() && {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS;
    parser.enter_block = callback<&MarkdownReader::enter_block>;
    parser.leave_block = callback<&MarkdownReader::leave_block>;
    parser.enter_span = callback<&MarkdownReader::enter_span>;
    parser.leave_span = callback<&MarkdownReader::leave_span>;
    parser.text = [](MD_TEXTTYPE type, const char* start, MD_SIZE size, void* self) {
      return callback<&MarkdownReader::add_text>(type, std::string_view(start, size), self);
    };
    const std::string& body = source_.disguised();
    const int status = md_parse(body.data(), body.size(), &parser, this);
    if (failure_) std::rethrow_exception(failure_);
    if (status != 0) throw Error("cannot be read as Markdown");
    return std::move(builder_).finish();
  }

 private:
  /// Exceptions must not pass through C, so they wait until md4c returns.
  template <auto step, typename Type, typename Detail>
  static int callback(Type type, Detail detail, void* self) noexcept {
    auto& reader = *static_cast<MarkdownReader*>(self);
    try {
      if (!reader.failure_) (reader.*step)(type, detail);
    } catch (...) {
      reader.failure_ = std::current_exception();
    }
    return reader.failure_ ? -1 : 0;
  }

  void enter_block(MD_BLOCKTYPE type, void* detail) {
    check_nesting(++depth_);
    if (type == MD_BLOCK_LI || type == MD_BLOCK_TABLE) ++items_;
    if (type == MD_BLOCK_TABLE) tables_.open_table();
    if (type == MD_BLOCK_TR) tables_.open_row();
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
      tables_.open_cell(builder_, {.is_header = type == MD_BLOCK_TH});
    if (type == MD_BLOCK_OL) first_number_ = static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start;
    if (type == MD_BLOCK_CODE || type == MD_BLOCK_HTML) gathered_.emplace();
    in_html_block_ = type == MD_BLOCK_HTML;
    if (type == MD_BLOCK_H) {
      builder_.start_block(Kind::heading, static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
    } else {
      builder_.start_block(body_kind());
    }
  }

  void leave_block(MD_BLOCKTYPE type, void* detail) {
    --depth_;
    in_footnote_ = is_struck_ = in_html_block_ = false;
    script_ = Script::normal;
    if (type == MD_BLOCK_LI || type == MD_BLOCK_TABLE) --items_;
    if (type == MD_BLOCK_TABLE) tables_.close_table(builder_);
    if (const auto text = std::exchange(gathered_, std::nullopt)) {
      if (type == MD_BLOCK_CODE) {
        add_code(*text, *static_cast<const MD_BLOCK_CODE_DETAIL*>(detail));
      } else {
        copy_page(parse_page(*text), builder_);
      }
    }
    builder_.start_block(body_kind());
  }

  void add_code(std::string_view code, const MD_BLOCK_CODE_DETAIL& block) {
    // People indent paragraphs too.
    if (block.fence_char == 0) return add_preformatted(builder_, code);
    builder_.add_code(code, MarkdownSource::restored({block.lang.text, block.lang.size}));
  }

  void enter_span(MD_SPANTYPE type, void* detail) {
    check_nesting(++depth_);
    if (type == MD_SPAN_A) {
      const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
      count_target(link.href.size + link.title.size);
    } else if (type == MD_SPAN_IMG) {
      const auto& image = *static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
      count_target(image.src.size + image.title.size);
      builder_.part_numbers();
    }
    count_span(type, 1);
  }

  void leave_span(MD_SPANTYPE type, void* /*detail*/) {
    --depth_;
    count_span(type, -1);
  }

  /// md4c reads a link's definition again at each use, so a small file can expand without bound.
  void count_target(std::size_t bytes) {
    target_bytes_ += bytes;
    if (target_bytes_ > max_unpacked_bytes)
      throw Error(
          fmt::format("its links expand to over the limit of {} MiB", max_unpacked_bytes >> 20));
  }

  void count_span(MD_SPANTYPE type, int change) {
    if (type == MD_SPAN_EM || type == MD_SPAN_STRONG) emphases_ += change;
    if (type == MD_SPAN_IMG || type == MD_SPAN_DEL) unread_ += change;
  }

  void add_text(MD_TEXTTYPE type, std::string_view piece) {
    std::string text = MarkdownSource::restored(piece);
    in_footnote_ |= MarkdownSource::opens_footnote(piece);
    if (gathered_) {
      *gathered_ += text;
      if (type == MD_TEXT_HTML && text == "</math>" && !in_html_block_) end_formula();
    } else if (unread_ > 0 || in_footnote_) {
      return;
    } else if (type == MD_TEXT_HTML) {
      add_tag(text);
    } else if (type == MD_TEXT_BR) {
      builder_.break_line();
    } else if (type == MD_TEXT_ENTITY) {
      write(resolve_references(text));
    } else {
      write(type == MD_TEXT_NORMAL ? source_.without_footnote_marks(std::move(text)) : text);
    }
  }

  void write(std::string_view text) {
    // No list begins this high: it is a sentence that opens with a year or a figure.
    constexpr unsigned lowest_figure = 100;
    if (const unsigned number = std::exchange(first_number_, 0); number >= lowest_figure)
      builder_.add_text(fmt::format("{}. ", number));
    if (!is_struck_) builder_.add_text(text, emphases_ > 0, script_);
  }

  void add_tag(const std::string& tag) {
    const std::string name = tag.starts_with('<') ? name_of_tag(tag) : "";
    const bool opens = !tag.starts_with("</");
    if (name == "math" && opens) {
      gathered_ = tag;
    } else if (!is_meant_as_tag(tag)) {
      write(tag);
    } else if (name == "br") {
      builder_.break_line();
    } else if (name == "sup" || name == "sub") {
      script_ = !opens ? Script::normal : (name == "sup" ? Script::raised : Script::lowered);
    } else if (is_among(name, "s del strike")) {
      is_struck_ = opens;
    } else if (is_among(name, "img div p li td th")) {
      builder_.part_numbers();
    }
  }

  void end_formula() {
    builder_.part_numbers();
    write(parse_page(std::exchange(gathered_, std::nullopt).value_or("")).document.text);
    builder_.part_numbers();
  }

  Kind body_kind() const { return items_ > 0 ? Kind::list_item : Kind::paragraph; }

  MarkdownSource source_;
  DocumentBuilder builder_;
  TableTracker tables_;
  std::size_t depth_ = 0;
  std::size_t target_bytes_ = 0;
  /// How many elements of each sort are open. Pictures and struck text are not read.
  int items_ = 0;
  int emphases_ = 0;
  int unread_ = 0;
  /// Of a numbered list that has no text yet.
  unsigned first_number_ = 0;
  bool in_footnote_ = false;
  bool is_struck_ = false;
  bool in_html_block_ = false;
  Script script_ = Script::normal;
  /// The open block of code or HTML, or the open formula.
  std::optional<std::string> gathered_;
  std::exception_ptr failure_;
};

}  // namespace

Document read_markdown(std::string bytes, const ReadOptions& options) {
  const std::string text = decode(std::move(bytes), options.encoding);
  std::string_view body = without_mark(text);
  const std::string_view title = take_front_matter(body);
  return MarkdownReader(title, body).read();
}

}  // namespace zubda
