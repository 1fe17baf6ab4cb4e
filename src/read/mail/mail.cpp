#include "read/mail/mail.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/builder.hpp"
#include "read/decode.hpp"
#include "read/mail/message.hpp"
#include "read/mail/phrases.hpp"
#include "read/plain/layout.hpp"

namespace zubda {
namespace {

constexpr std::size_t max_messages = 1'000'000;
/// Each block holds a copy.
constexpr std::size_t longest_sender = 120;

/// "From sender date", with a header below it. Not every program escapes a body's "From here on".
bool opens_message(std::string_view text) {
  constexpr std::size_t longest_line = 300;
  const std::size_t end = text.substr(0, longest_line).find('\n');
  if (!text.starts_with("From ") || end == text.npos) return false;
  const std::string_view line = text.substr(0, end);
  const std::string_view next = text.substr(end + 1, longest_line);
  const std::size_t name_end = next.find_first_of(": \n");
  const bool heads_header = name_end != next.npos && name_end > 0 && next[name_end] == ':';
  return heads_header && (line.find(':') != line.npos || std::ranges::count(line, ' ') < 3);
}

/// Each without its "From " line.
std::vector<std::string_view> split_mailbox(std::string_view bytes) {
  std::vector<std::string_view> messages;
  std::size_t start = bytes.find('\n') + 1;
  for (std::size_t at = start; (at = bytes.find("\nFrom ", at)) != bytes.npos; ++at) {
    if (!opens_message(bytes.substr(at + 1))) continue;
    if (messages.size() + 1 == max_messages)
      throw Error(fmt::format("has more than the limit of {} messages: split it", max_messages));
    messages.push_back(bytes.substr(start, at + 1 - start));
    at = bytes.find('\n', at + 1);
    start = at + 1;
  }
  messages.push_back(bytes.substr(start));
  return messages;
}

std::string_view as_speaker(std::string_view name) {
  return name.size() > longest_sender ? "" : name;
}

void write_passage(const MailPassage& passage, DocumentBuilder& builder) {
  Document body;
  for (const std::string_view line : passage.lines) (body.text += line) += '\n';
  for (Block& block : infer_blocks(body.text)) {
    // A short line of a mail is a greeting or a remark more often than a heading.
    if (block.kind == Block::Kind::title || block.kind == Block::Kind::heading)
      block = {.span = block.span};
    if (block.speaker.empty()) block.speaker = as_speaker(passage.writer);
    builder.copy_block(body, block);
  }
}

void write_message(const Message& message, Block::Kind subject_kind, DocumentBuilder& builder) {
  builder.start_block(subject_kind);
  builder.add_text(message.subject);
  builder.start_block(Block::Kind::heading);
  builder.add_text(message.sender());
  if (!message.date.empty())
    builder.add_text((message.sender().empty() ? "" : ", ") + message.date);
  for (const MailPassage& passage : passages_of(message)) write_passage(passage, builder);
  for (const Message& forwarded : message.forwarded)
    write_message(forwarded, Block::Kind::heading, builder);
}

/// Joins the messages that name one another, or, where a reply names none, have one subject.
class Threads {
 public:
  void add(const Message& message) {
    const Subject subject(message.subject);
    const std::string by_subject =
        subject.topic.empty() ? "" : "subject:" + ascii_lower(subject.topic);
    const std::size_t index = leaders_.size();
    leaders_.push_back(index);
    // A message in a file of its own can tell its thread too.
    names_.push_back(!message.references.empty()              ? message.references.front()
                     : message.id.empty() || subject.is_reply ? by_subject
                                                              : message.id);
    for (const std::string& id : message.references) join(index, id);
    join(index, message.id);
    if (subject.is_reply && message.references.empty()) join(index, by_subject);
    if (!by_subject.empty()) known_[by_subject] = index;
  }

  const std::string& name_of(std::size_t message) { return names_[leader_of(message)]; }

 private:
  std::size_t leader_of(std::size_t message) {
    while (leaders_[message] != message) message = leaders_[message] = leaders_[leaders_[message]];
    return message;
  }

  void join(std::size_t message, const std::string& key) {
    if (key.empty()) return;
    const std::size_t other = leader_of(known_.try_emplace(key, message).first->second);
    const std::size_t own = leader_of(message);
    leaders_[std::max(own, other)] = std::min(own, other);
  }

  absl::flat_hash_map<std::string, std::size_t> known_;
  std::vector<std::size_t> leaders_;
  std::vector<std::string> names_;
};

/// However large the mailbox, each kind of loss is told once, with the first message that has it.
class Unread {
 public:
  void add(const Message& message, std::size_t index) {
    for (const std::string& fault : message.faults) note(fault, "", index);
    if (!message.attachments.empty()) {
      std::string names = fmt::format(": {}", fmt::join(message.attachments, ", "));
      std::ranges::replace_if(names, absl::ascii_iscntrl, ' ');
      note("attachments are not read", names, index);
    }
    for (const Message& forwarded : message.forwarded) add(forwarded, index);
  }

  void warn(std::vector<Document>& documents) const {
    for (const auto& [what, loss] : losses_) {
      const std::string others = fmt::format(" (likewise in {} more)", loss.others);
      documents[loss.first].warnings.push_back(what + loss.detail +
                                               (loss.others > 0 ? others : ""));
    }
  }

 private:
  struct Loss {
    std::string detail;
    std::size_t first;
    std::size_t others = 0;
  };

  void note(const std::string& what, const std::string& detail, std::size_t index) {
    const auto [loss, is_new] = losses_.try_emplace(what, Loss{detail, index});
    if (!is_new) ++loss->second.others;
  }

  std::map<std::string, Loss> losses_;
};

Message message_in_mailbox(std::string_view bytes, const std::string& encoding) {
  try {
    Message message = parse_message(bytes, encoding);
    absl::StrReplaceAll({{"\n>From ", "\nFrom "}}, &message.body);
    if (message.body.starts_with(">From ")) message.body.erase(0, 1);
    return message;
  } catch (const Error& error) {
    Message lost;
    lost.faults.emplace_back(error.what());
    return lost;
  }
}

}  // namespace

std::vector<Document> read_mail(std::string bytes, const ReadOptions& options) {
  // This refuses an unknown encoding, and converts a mail that an editor has saved as UTF-16.
  const bool is_marked = !marked_encoding(bytes).empty();
  std::string converted = decode(is_marked ? bytes : "", options.encoding);
  if (is_marked) bytes = std::move(converted);
  if (bytes.find('\n') == std::string::npos) std::ranges::replace(bytes, '\r', '\n');
  std::string_view text = without_mark(bytes);
  text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
  const bool is_mailbox = opens_message(text);
  load_mime_parser();

  std::vector<Document> documents;
  Threads threads;
  Unread unread;
  for (const std::string_view part : is_mailbox ? split_mailbox(text) : std::vector{text}) {
    const Message message = is_mailbox ? message_in_mailbox(part, options.encoding)
                                       : parse_message(part, options.encoding);
    DocumentBuilder builder;
    write_message(message, Block::Kind::title, builder);
    documents.push_back(std::move(builder).take());
    documents.back().title = message.subject;
    threads.add(message);
    unread.add(message, documents.size() - 1);
  }
  for (std::size_t index = 0; index < documents.size(); ++index)
    documents[index].thread = threads.name_of(index);
  unread.warn(documents);
  return documents;
}

bool opens_like_mail(const Specimen& file) {
  if (opens_message(file.bytes)) return true;
  const std::string_view headers =
      std::string_view(file.opening)
          .substr(0, std::min(file.opening.find("\n\n"), file.opening.find("\n\r\n")));
  return file.opens_with({"return-path: ", "received: ", "delivered-to: ", "message-id: <",
                          "mime-version: 1"}) ||
         (file.opens_with({"from: ", "date: ", "to: ", "subject: ", "x-", "content-type: "}) &&
          has_phrase(headers, "\nmessage-id: <|\nmime-version: 1|\nreceived: "));
}

}  // namespace zubda
