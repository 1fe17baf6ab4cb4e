#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <gmime/gmime.h>

#include <algorithm>
#include <memory>

#include "base/parse.hpp"
#include "base/plugin.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/limits.hpp"
#include "read/mail/message.hpp"
#include "read/mail/phrases.hpp"

#define GMIME(function) ZUBDA_CALL(gmime, function)

namespace zubda {
namespace {

/// Mail that people send has under ten.
constexpr std::size_t max_mime_nesting = 100;

constexpr std::string_view used_headers =
    "from|subject|date|message-id|references|in-reply-to|content-type|content-transfer-encoding|"
    "content-disposition";

const Plugin& gmime() {
  static const Plugin plugin = [] {
    Plugin loaded("gmime-3.0", "reading mail");
    reinterpret_cast<decltype(&g_mime_init)>(loaded.find("g_mime_init"))();
    return loaded;
  }();
  return plugin;
}

struct Unreference {
  void operator()(void* object) const { GMIME(g_object_unref)(object); }
};
template <typename Object>
using Owned = std::unique_ptr<Object, Unreference>;

/// GObject's checked cast: null if the object is of another type.
template <typename Object>
Object* cast(void* object, GType type) {
  const bool is_a = object != nullptr && GMIME(g_type_check_instance_is_a)(
                                             static_cast<GTypeInstance*>(object), type) != 0;
  return is_a ? static_cast<Object*>(object) : nullptr;
}

std::string header_text(const char* text) {
  return text == nullptr ? "" : unwrap(trim(repair_utf8(text)));
}

bool has_type(GMimeObject* part, const char* type, const char* subtype) {
  return GMIME(g_mime_content_type_is_type)(GMIME(g_mime_object_get_content_type)(part), type,
                                            subtype) != 0;
}

std::string parameter(GMimeObject* part, const char* name) {
  return ascii_lower(header_text(GMIME(g_mime_object_get_content_type_parameter)(part, name)));
}

/// RFC 2045 lets spaces pad the "=" that breaks a line, perhaps inside a number. GMime does not.
std::string without_padding(std::string_view printable) {
  std::string bytes;
  bytes.reserve(printable.size() + 1);
  for (const std::string_view line : lines_of_mail(printable)) {
    const std::string_view bare = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    (bytes += bare.ends_with('=') ? bare : line) += '\n';
  }
  return bytes;
}

/// GMime makes an object of each header, and servers add dozens. The first line stays, for it
/// tells whether this is a message at all.
std::string without_unused_headers(std::string_view bytes) {
  std::string kept;
  kept.reserve(bytes.size());
  bool is_used = true;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    if (!line.starts_with(' ') && !line.starts_with('\t')) {
      const std::string_view name = line.substr(0, line.find_first_of(": \r\n"));
      if (!line.substr(name.size()).starts_with(':')) break;
      is_used = kept.empty() || is_phrase(ascii_lower(name), used_headers);
    }
    if (is_used) kept += line;
    bytes.remove_prefix(line.size());
  }
  return kept += bytes;
}

/// Without its base64 or quoted-printable.
std::string content_of(GMimePart* part) {
  GMimeDataWrapper* content = GMIME(g_mime_part_get_content)(part);
  if (content == nullptr) return {};
  GMimeStream* stream = GMIME(g_mime_data_wrapper_get_stream)(content);
  GMIME(g_mime_stream_reset)(stream);
  std::string written(std::max<gint64>(GMIME(g_mime_stream_length)(stream), 0), '\0');
  written.resize(
      std::max<ssize_t>(GMIME(g_mime_stream_read)(stream, written.data(), written.size()), 0));
  const GMimeContentEncoding encoding = GMIME(g_mime_data_wrapper_get_encoding)(content);
  if (encoding == GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE) {
    written = without_padding(written);
  } else if (encoding != GMIME_CONTENT_ENCODING_BASE64) {
    return written;
  }
  GMimeEncoding decoder;
  GMIME(g_mime_encoding_init_decode)(&decoder, encoding);
  std::string bytes(GMIME(g_mime_encoding_outlen)(&decoder, written.size()), '\0');
  bytes.resize(
      GMIME(g_mime_encoding_flush)(&decoder, written.data(), written.size(), bytes.data()));
  return bytes;
}

/// RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply.
std::string unflowed(std::string_view text, bool deletes_space) {
  std::string joined;
  std::size_t open_depth = std::string::npos;
  for (std::string_view line : lines_of_mail(text)) {
    const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(depth + (line.substr(depth).starts_with(' ') ? 1 : 0));
    if (depth != open_depth || line == "-- ")
      ((joined += '\n') += std::string(depth, '>')) += depth > 0 ? " " : "";
    const bool flows = line.ends_with(' ') && line != "-- ";
    joined += line.substr(0, line.size() - (flows && deletes_space ? 1 : 0));
    open_depth = flows ? depth : std::string::npos;
  }
  return joined;
}

class MimeReader {
 public:
  MimeReader(const std::string& encoding, std::size_t depth) : encoding_(encoding), depth_(depth) {}

  Message read(GMimeMessage* mime) && {
    message_.subject = header_text(GMIME(g_mime_message_get_subject)(mime));
    message_.id = header_text(GMIME(g_mime_message_get_message_id)(mime));
    read_sender(GMIME(g_mime_message_get_from)(mime));
    if (GDateTime* date = GMIME(g_mime_message_get_date)(mime)) {
      char* written = GMIME(g_date_time_format)(date, "%Y-%m-%d %H:%M %z");
      message_.date = header_text(written);
      GMIME(g_free)(written);
    }
    for (const char* name : {"References", "In-Reply-To"})
      read_references(GMIME(g_mime_object_get_header)(reinterpret_cast<GMimeObject*>(mime), name));
    message_.body = text_of(GMIME(g_mime_message_get_mime_part)(mime), depth_);
    return std::move(message_);
  }

 private:
  void read_sender(InternetAddressList* senders) {
    if (senders == nullptr || GMIME(internet_address_list_length)(senders) == 0) return;
    InternetAddress* sender = GMIME(internet_address_list_get_address)(senders, 0);
    message_.sender_name = header_text(GMIME(internet_address_get_name)(sender));
    if (auto* mailbox =
            cast<InternetAddressMailbox>(sender, GMIME(internet_address_mailbox_get_type)()))
      message_.sender_address = header_text(GMIME(internet_address_mailbox_get_addr)(mailbox));
  }

  void read_references(const char* header) {
    GMimeReferences* ids =
        header == nullptr ? nullptr : GMIME(g_mime_references_parse)(nullptr, header);
    if (ids == nullptr) return;
    for (int index = 0; index < GMIME(g_mime_references_length)(ids); ++index)
      message_.references.push_back(
          header_text(GMIME(g_mime_references_get_message_id)(ids, index)));
    GMIME(g_mime_references_free)(ids);
  }

  std::string text_of(GMimeObject* object, std::size_t depth) {
    if (depth > max_mime_nesting)
      throw Error(
          fmt::format("its parts are nested deeper than the limit of {}", max_mime_nesting));
    if (auto* parts = cast<GMimeMultipart>(object, GMIME(g_mime_multipart_get_type)()))
      return text_of_parts(parts, depth + 1);
    if (auto* part = cast<GMimePart>(object, GMIME(g_mime_part_get_type)()))
      return text_of_leaf(part);
    auto* carrier = cast<GMimeMessagePart>(object, GMIME(g_mime_message_part_get_type)());
    if (GMimeMessage* carried =
            carrier == nullptr ? nullptr : GMIME(g_mime_message_part_get_message)(carrier))
      message_.forwarded.push_back(MimeReader(encoding_, depth + 1).read(carried));
    return {};
  }

  std::string text_of_parts(GMimeMultipart* parts, std::size_t depth) {
    // A plain part that is shorter may only say that the mail is in HTML.
    constexpr std::size_t longest_stub = 300;
    auto* whole = reinterpret_cast<GMimeObject*>(parts);
    if (has_type(whole, "multipart", "encrypted")) {
      message_.faults.emplace_back("it is encrypted");
      return {};
    }
    const bool are_alternatives = has_type(whole, "multipart", "alternative");
    const int count = GMIME(g_mime_multipart_get_count)(parts);
    if (count == 0) {
      message_.faults.emplace_back("the boundary between its parts is missing");
      return header_text(GMIME(g_mime_multipart_get_prologue)(parts));
    }
    std::string text;
    for (int index = 0; index < count; ++index) {
      if (are_alternatives && trim(text).size() > longest_stub) break;
      std::string part = text_of(GMIME(g_mime_multipart_get_part)(parts, index), depth);
      if (!are_alternatives) {
        (text += part) += "\n\n";
      } else if (trim(part).size() > 2 * trim(text).size()) {
        text = std::move(part);
      }
    }
    return text;
  }

  std::string text_of_leaf(GMimePart* part) {
    auto* object = reinterpret_cast<GMimeObject*>(part);
    const bool is_html = has_type(object, "text", "html");
    const bool is_attached = GMIME(g_mime_part_is_attachment)(part) != 0;
    const std::string name = header_text(GMIME(g_mime_part_get_filename)(part));
    if (is_attached || !(is_html || has_type(object, "text", "plain"))) {
      const bool is_decoration = has_type(object, "image", "*") && !is_attached;
      const bool is_seal = name.ends_with(".p7s") || name == "signature.asc";
      if (!name.empty() && !is_decoration && !is_seal) message_.attachments.push_back(name);
      return {};
    }
    const std::string text = absl::StrReplaceAll(
        std::string(without_mark(decoded(content_of(part), parameter(object, "charset")))),
        {{"\r\n", "\n"}, {"\r", "\n"}});
    if (is_html) return body_of_html(text);
    return parameter(object, "format") == "flowed"
               ? unflowed(text, parameter(object, "delsp") == "yes")
               : text;
  }

  /// GMime knows the names that mail programs give to charsets, but its converter drops what it
  /// cannot read, which could fuse two numbers. Ours leaves a mark.
  std::string decoded(std::string bytes, const std::string& charset) {
    const bool says_little =
        charset.empty() || is_phrase(charset, "us-ascii|utf-8|utf8|iso-8859-1|latin1");
    if (says_little && !find_invalid_utf8(bytes)) return repair_utf8(std::move(bytes));
    // What is called Latin-1 is written on Windows, with its quotes and dashes.
    std::string name = is_phrase(charset, "us-ascii|iso-8859-1|latin1") ? "windows-1252" : charset;
    if (!says_little && !is_known_encoding(name))
      name = GMIME(g_mime_charset_iconv_name)(charset.c_str());
    if (is_phrase(name, "gb2312|gbk")) name = "gb18030";
    if (!encoding_.empty() && (says_little || !is_known_encoding(name))) name = encoding_;
    try {
      return decode(bytes, is_known_encoding(name) ? name : "");
    } catch (const Error&) {
      message_.faults.emplace_back(
          "some of its bytes are not in its charset; name that with --encoding");
      return repair_utf8(std::move(bytes));
    }
  }

  const std::string& encoding_;
  std::size_t depth_;
  Message message_;
};

}  // namespace

void load_mime_parser() { gmime(); }

Message parse_message(std::string_view bytes, const std::string& encoding) {
  const std::string kept = without_unused_headers(bytes);
  const Owned<GMimeStream> stream(
      GMIME(g_mime_stream_mem_new_with_buffer)(kept.data(), kept.size()));
  const Owned<GMimeParser> parser(GMIME(g_mime_parser_new_with_stream)(stream.get()));
  const Owned<GMimeMessage> message(GMIME(g_mime_parser_construct_message)(parser.get(), nullptr));
  if (!message) throw Error("not a mail message: it does not begin with headers");
  return MimeReader(encoding, 0).read(message.get());
}

}  // namespace zubda
