#include "read/markup.hpp"

#include <libxml/parser.h>

#include <exception>
#include <memory>
#include <mutex>
#include <new>
#include <string>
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

/// One run of libxml2. Exceptions must not pass through C, so they wait here until it returns.
class XmlParse {
 public:
  XmlParse(const ByteSource& source, MarkupHandler& handler) : source_(source), handler_(handler) {
    static std::once_flag initialized;
    std::call_once(initialized, xmlInitParser);
    context_.reset(xmlNewParserCtxt());
    if (!context_) throw std::bad_alloc();
    context_->_private = this;
    *context_->sax = callbacks();
  }

  void run() {
    // "Huge" lifts libxml2's own limits on depth and length in favour of ours.
    constexpr int options = XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOERROR;
    xmlCtxtReadIO(context_.get(), on_read, nullptr, context_.get(), nullptr, nullptr, options);
    if (failure_) std::rethrow_exception(failure_);
    if (context_->wellFormed == 0) throw Error("damaged: its XML is malformed");
  }

 private:
  template <typename Step>
  static void guarded(void* context, const Step& step) noexcept {
    XmlParse& parse = *static_cast<XmlParse*>(static_cast<xmlParserCtxt*>(context)->_private);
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
    guarded(context, [&](XmlParse& parse) {
      parse.check_limits();
      count = parse.source_({buffer, static_cast<std::size_t>(size)});
    });
    return static_cast<int>(count);
  }

  static void on_open(void* context, const xmlChar* name, const xmlChar* /*prefix*/,
                      const xmlChar* /*uri*/, int /*namespace_count*/,
                      const xmlChar** /*namespaces*/, int count, int /*defaulted*/,
                      const xmlChar** fields) {
    guarded(context, [&](XmlParse& parse) {
      check_nesting(++parse.depth_);
      check_attributes(count);
      parse.attributes_.clear();
      // An attribute is its name, prefix, namespace, and its value's start and end.
      for (; count > 0; --count, fields += 5) {
        parse.attributes_.push_back(
            {view(fields[0]), view(fields[3], fields[4]), fields[1] != nullptr});
      }
      parse.flush_text();
      parse.handler_.open({view(name), parse.attributes_});
    });
  }

  static void on_close(void* context, const xmlChar* name, const xmlChar* /*prefix*/,
                       const xmlChar* /*uri*/) {
    guarded(context, [&](XmlParse& parse) {
      if (parse.depth_ == 0) return;
      --parse.depth_;
      parse.flush_text();
      parse.handler_.close(view(name));
    });
  }

  static void on_text(void* context, const xmlChar* text, int size) {
    guarded(context, [&](XmlParse& parse) { parse.text_ += view(text, text + size); });
  }

  /// A DOCTYPE that only names a DTD is harmless, since that is never loaded.
  static void on_doctype(void* context, const xmlChar* /*name*/, const xmlChar* /*public_id*/,
                         const xmlChar* /*system_id*/) {
    auto* parser = static_cast<xmlParserCtxt*>(context);
    if (*parser->input->cur == '>') return;
    guarded(context, [](XmlParse&) {
      throw Error("its XML has declarations in a DOCTYPE, which are not read");
    });
    xmlStopParser(parser);
  }

  static xmlSAXHandler callbacks() {
    xmlSAXHandler sax{};
    sax.initialized = XML_SAX2_MAGIC;
    sax.characters = sax.ignorableWhitespace = on_text;
    sax.serror = [](void*, auto) {};
    sax.startElementNs = on_open;
    sax.endElementNs = on_close;
    sax.internalSubset = on_doctype;
    return sax;
  }

  /// Called between reads, so that it stops the parser in the middle of an endless tag.
  void check_limits() const {
    // The parser keeps five pointers an attribute, in an array that grows by doubling, and two
    // for a namespace.
    check_attributes(context_->maxatts / 12);
    check_attributes(context_->nsNr / 2);
    check_markup_names(xmlDictSize(context_->dict));
  }

  void flush_text() {
    if (text_.empty()) return;
    if (find_invalid_utf8(text_)) throw Error("damaged: its markup holds bytes that are not text");
    handler_.text(text_);
    text_.clear();
  }

  const ByteSource& source_;
  MarkupHandler& handler_;
  std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context_{nullptr, xmlFreeParserCtxt};
  std::vector<Attribute> attributes_;
  std::string text_;
  std::size_t depth_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void parse_xml(const ByteSource& source, MarkupHandler& handler) {
  XmlParse(source, handler).run();
}

}  // namespace zubda
