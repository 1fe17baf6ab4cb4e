#include <fmt/format.h>
#include <md4c.h>

#include <exception>
#include <utility>

#include "read/builder.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"
#include "read/html/page.hpp"
#include "read/markdown/source.hpp"

namespace zubda {
namespace {

using Kind = Block::Kind;

struct TextCollector final : MarkupHandler {
  std::string collected;

  void open(const Tag& /*tag*/) override {}
  void text(std::string_view text) override { collected += text; }
};

class MarkdownReader {
 public:
  Document read(std::string_view text) && {
    builder_.start_block(Kind::title);
    builder_.add_text(take_front_matter(text));
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS;
    parser.enter_block = callback<&MarkdownReader::enter_block>;
    parser.leave_block = callback<&MarkdownReader::leave_block>;
    parser.enter_span = callback<&MarkdownReader::enter_span>;
    parser.leave_span = callback<&MarkdownReader::leave_span>;
    parser.text = [](MD_TEXTTYPE type, const char* start, MD_SIZE size, void* self) {
      return callback<&MarkdownReader::add_text>(type, std::string_view(start, size), self);
    };
    const std::string body = disguise_markdown(text);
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

  void enter_block(MD_BLOCKTYPE type, void* /*detail*/) {
    check_nesting(++depth_);
    if (type == MD_BLOCK_LI || type == MD_BLOCK_TABLE) ++items_;
    if (type == MD_BLOCK_CODE) ++unread_;
    in_html_ = type == MD_BLOCK_HTML;
    builder_.start_block(type == MD_BLOCK_H ? Kind::heading : body_kind());
  }

  void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
    --depth_;
    in_footnote_ = is_raised_ = false;
    if (type == MD_BLOCK_LI || type == MD_BLOCK_TABLE) --items_;
    if (type == MD_BLOCK_CODE) --unread_;
    if (std::exchange(in_html_, false)) add_html(std::exchange(html_, ""));
    builder_.start_block(body_kind());
  }

  void enter_span(MD_SPANTYPE type, void* detail) {
    check_nesting(++depth_);
    if (type == MD_SPAN_A) {
      const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
      count_target(link.href.size + link.title.size);
    } else if (type == MD_SPAN_IMG) {
      const auto& image = *static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
      count_target(image.src.size + image.title.size);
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
    std::string text = without_disguise(piece);
    in_footnote_ |= opens_footnote(piece);
    if (in_html_) {
      html_ += text;
    } else if (unread_ > 0 || in_footnote_) {
      return;
    } else if (type == MD_TEXT_HTML && (text == "<sup>" || text == "</sup>")) {
      is_raised_ = text == "<sup>";
    } else if (type == MD_TEXT_NORMAL) {
      builder_.add_text(is_raised_ ? raised(text) : without_labels(std::move(text)), emphases_ > 0);
    } else if (type == MD_TEXT_BR || (type == MD_TEXT_HTML && text.starts_with("<br"))) {
      builder_.break_line();
    } else if (type == MD_TEXT_ENTITY) {
      TextCollector entity;
      parse_html(std::string("<p>").append(text), entity);
      builder_.add_text(entity.collected, emphases_ > 0);
    } else if (type != MD_TEXT_HTML) {
      builder_.add_text(text, emphases_ > 0);
    }
  }

  void add_html(std::string_view html) {
    const Page page = parse_page(html);
    for (std::size_t at = 0; at < page.passages.size(); ++at) {
      if (page.elements[page.passages[at].element].role < HtmlRole::clutter)
        builder_.copy_block(page.document, page.document.blocks[at]);
    }
  }

  Kind body_kind() const { return items_ > 0 ? Kind::list_item : Kind::paragraph; }

  DocumentBuilder builder_;
  std::size_t depth_ = 0;
  std::size_t target_bytes_ = 0;
  /// How many elements of each sort are open. Code, pictures and struck text are not read.
  int items_ = 0;
  int emphases_ = 0;
  int unread_ = 0;
  bool in_footnote_ = false;
  bool is_raised_ = false;
  bool in_html_ = false;
  std::string html_;
  std::exception_ptr failure_;
};

}  // namespace

Document read_markdown(std::string bytes, const ReadOptions& options) {
  return MarkdownReader().read(without_mark(decode(std::move(bytes), options.encoding)));
}

}  // namespace zubda
