#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace zubda {

/// What is read of a mail. All text is UTF-8.
struct Message {
  std::string_view sender() const { return sender_name.empty() ? sender_address : sender_name; }

  std::string subject;
  std::string sender_name;
  std::string sender_address;
  /// As "2024-01-05 09:30 +0200"; empty if it has none.
  std::string date;
  std::string id;
  /// The ids of the messages before it in its thread, the first first.
  std::vector<std::string> references;
  /// Plain text with '\n' as its line end, and '>' before each quoted line.
  std::string body;
  /// The messages that it carries as attachments.
  std::vector<Message> forwarded;
  /// The names of its attachments.
  std::vector<std::string> attachments;
  /// What else could not be read.
  std::vector<std::string> faults;
};

/// Throws an Error that says what to install, if GMime is missing.
void load_mime_parser();

/// RFC 5322 and MIME, by GMime. `encoding` is for text whose charset is missing or wrong.
/// Throws Error if the bytes are no message.
Message parse_message(std::string_view bytes, const std::string& encoding);

/// An HTML body as Message::body has it.
std::string body_of_html(std::string_view html);

/// A subject without the "Re:" and "Fwd:" before it, and what they say of the message.
struct Subject {
  explicit Subject(std::string_view written);

  std::string_view topic;
  bool is_reply = false;
  bool is_forward = false;
};

/// What one person wrote in a message: its sender, or the sender of what it forwards.
struct MailPassage {
  /// Empty if it is not known.
  std::string_view writer;
  std::vector<std::string_view> lines{};
};

/// The body, less quoted replies, signatures and disclaimers.
std::vector<MailPassage> passages_of(const Message& message);

/// Takes a signature, a disclaimer or a list's footer off the end of what one person wrote.
void trim_closing(MailPassage& passage);

}  // namespace zubda
