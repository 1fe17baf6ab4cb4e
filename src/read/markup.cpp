#include "read/markup.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

#include <exception>
#include <memory>
#include <mutex>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include "base/unicode.hpp"
#include "read/limits.hpp"

namespace zubda {
namespace {

std::string_view view(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::string_view view(const xmlChar* start, const xmlChar* end) {
  return {reinterpret_cast<const char*>(start), reinterpret_cast<const char*>(end)};
}

/// libxml2 knows the entities of HTML 4. Browsers also know names for punctuation, and read
/// &#128; to &#159; as Windows-1252.
void resolve_html5_references(std::string& text) {
  if (text.find('&') != std::string::npos) {
    absl::StrReplaceAll(
        {{"&period;", "."},  {"&comma;", ","},   {"&colon;", ":"},  {"&semi;", ";"},
         {"&excl;", "!"},    {"&quest;", "?"},   {"&lpar;", "("},   {"&rpar;", ")"},
         {"&lsqb;", "["},    {"&rsqb;", "]"},    {"&sol;", "/"},    {"&num;", "#"},
         {"&percnt;", "%"},  {"&dollar;", "$"},  {"&commat;", "@"}, {"&plus;", "+"},
         {"&equals;", "="},  {"&ast;", "*"},     {"&lowbar;", "_"}, {"&hyphen;", "-"},
         {"&dash;", "-"},    {"&NewLine;", " "}, {"&Tab;", " "},    {"&AMP;", "&"},
         {"&nbsp", "\u00A0"}},
        &text);
  }
  if (text.find('\xC2') != std::string::npos) {
    absl::StrReplaceAll({{"\u0080", "€"},
                         {"\u0084", "„"},
                         {"\u0085", "…"},
                         {"\u008A", "Š"},
                         {"\u008C", "Œ"},
                         {"\u008E", "Ž"},
                         {"\u0091", "‘"},
                         {"\u0092", "’"},
                         {"\u0093", "“"},
                         {"\u0094", "”"},
                         {"\u0095", "•"},
                         {"\u0096", "–"},
                         {"\u0097", "—"},
                         {"\u0099", "™"},
                         {"\u009A", "š"},
                         {"\u009C", "œ"},
                         {"\u009E", "ž"}},
                        &text);
  }
}

/// One run of the parser. Exceptions must not pass through C, so they wait here until it returns.
class Parse {
 public:
  Parse(const ByteSource& source, MarkupHandler& handler, bool is_html)
      : source_(source), handler_(handler), is_html_(is_html) {
    static std::once_flag initialized;
    std::call_once(initialized, xmlInitParser);
    context_.reset(is_html ? htmlNewParserCtxt() : xmlNewParserCtxt());
    if (!context_) throw std::bad_alloc();
    context_->_private = this;
    *context_->sax = callbacks();
  }

  void run() {
    // "Huge" lifts libxml2's own limits on depth and length in favour of ours.
    constexpr int options = XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOERROR;
    if (is_html_) {
      htmlCtxtReadIO(context_.get(), on_read, nullptr, context_.get(), nullptr, "UTF-8",
                     options | HTML_PARSE_RECOVER | HTML_PARSE_IGNORE_ENC);
    } else {
      xmlCtxtReadIO(context_.get(), on_read, nullptr, context_.get(), nullptr, nullptr, options);
    }
    if (failure_) std::rethrow_exception(failure_);
    if (!is_html_ && context_->wellFormed == 0) throw Error("damaged: its XML is malformed");
    flush_text();
  }

 private:
  template <typename Step>
  static void guarded(void* context, const Step& step) noexcept {
    Parse& parse = *static_cast<Parse*>(static_cast<xmlParserCtxt*>(context)->_private);
    if (parse.failure_) return;
    try {
      step(parse);
    } catch (...) {
      parse.failure_ = std::current_exception();
    }
  }

  /// After a failure the input ends, and so the parser does.
  static int on_read(void* context, char* buffer, int size) {
    std::size_t count = 0;
    guarded(context, [&](Parse& parse) {
      parse.check_limits();
      count = parse.source_({buffer, static_cast<std::size_t>(size)});
    });
    return static_cast<int>(count);
  }

  static void on_html_open(void* context, const xmlChar* name, const xmlChar** pairs) {
    guarded(context, [&](Parse& parse) {
      for (; pairs != nullptr && pairs[0] != nullptr; pairs += 2)
        parse.attributes_.push_back({view(pairs[0]), view(pairs[1])});
      parse.open(view(name));
    });
  }

  static void on_xml_open(void* context, const xmlChar* name, const xmlChar* /*prefix*/,
                          const xmlChar* /*uri*/, int /*namespace_count*/,
                          const xmlChar** /*namespaces*/, int count, int /*defaulted*/,
                          const xmlChar** fields) {
    guarded(context, [&](Parse& parse) {
      // An attribute is its name, prefix, namespace, and its value's start and end.
      for (; count > 0; --count, fields += 5)
        parse.attributes_.push_back({view(fields[0]), view(fields[3], fields[4])});
      parse.open(view(name));
    });
  }

  static void on_close(void* context, const xmlChar* name) {
    guarded(context, [&](Parse& parse) { parse.close(view(name)); });
  }

  static void on_text(void* context, const xmlChar* text, int size) {
    guarded(context, [&](Parse& parse) { parse.text_ += view(text, text + size); });
  }

  xmlSAXHandler callbacks() const {
    xmlSAXHandler sax{};
    sax.initialized = XML_SAX2_MAGIC;
    sax.characters = sax.ignorableWhitespace = on_text;
    sax.serror = [](void*, auto) {};
    if (is_html_) {
      sax.startElement = on_html_open;
      sax.endElement = on_close;
      sax.cdataBlock = [](void*, const xmlChar*, int) {};
    } else {
      sax.startElementNs = on_xml_open;
      sax.endElementNs = [](void* context, const xmlChar* name, auto, auto) {
        on_close(context, name);
      };
      sax.internalSubset = [](void* context, auto, auto, auto) {
        guarded(context, [](Parse&) { throw Error("its XML has a DOCTYPE, which is not read"); });
        xmlStopParser(static_cast<xmlParserCtxt*>(context));
      };
    }
    return sax;
  }

  /// Called between reads, so that it stops the parser in the middle of an endless tag.
  void check_limits() const {
    // The parser keeps up to five pointers an attribute, in an array that grows by doubling.
    if (context_->maxatts > 12 * max_attributes) refuse_attributes();
    if (context_->nsNr > 2 * max_attributes) refuse_attributes();
    if (xmlDictSize(context_->dict) > max_markup_names) {
      throw Error(
          fmt::format("over the limit of {} different tag and attribute names", max_markup_names));
    }
  }

  [[noreturn]] static void refuse_attributes() {
    throw Error(fmt::format("a tag is over the limit of {} attributes", max_attributes));
  }

  void open(std::string_view name) {
    check_nesting(++depth_);
    if (std::cmp_greater(attributes_.size(), max_attributes)) refuse_attributes();
    flush_text();
    handler_.open({name, attributes_});
    attributes_.clear();
  }

  void close(std::string_view name) {
    if (depth_ == 0) return;
    --depth_;
    flush_text();
    handler_.close(name);
  }

  void flush_text() {
    if (text_.empty()) return;
    if (is_html_) resolve_html5_references(text_);
    if (find_invalid_utf8(text_)) throw Error("damaged: its markup holds bytes that are not text");
    handler_.text(text_);
    text_.clear();
  }

  const ByteSource& source_;
  MarkupHandler& handler_;
  bool is_html_;
  std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context_{nullptr, xmlFreeParserCtxt};
  std::vector<Attribute> attributes_;
  std::string text_;
  std::size_t depth_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void parse_html(std::string_view html, MarkupHandler& handler) {
  const ByteSource source = [&html](std::span<char> buffer) {
    const std::size_t count = html.copy(buffer.data(), buffer.size());
    html.remove_prefix(count);
    return count;
  };
  Parse(source, handler, true).run();
}

void parse_xml(const ByteSource& source, MarkupHandler& handler) {
  Parse(source, handler, false).run();
}

}  // namespace zubda
