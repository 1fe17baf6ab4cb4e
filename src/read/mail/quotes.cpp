#include <absl/strings/ascii.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "read/mail/message.hpp"
#include "read/mail/phrases.hpp"

namespace zubda {
namespace {

using Body = std::vector<std::string_view>;

constexpr std::string_view reply_marks = "re|aw|sv|antw|odp|res|r|ynt|bls|رد|השב|回复|答复|回覆";
constexpr std::string_view forward_marks =
    "fw|fwd|wg|tr|rv|enc|i|vb|pd|doorst|إعادة توجيه|הועבר|转发|轉寄";
constexpr std::string_view from_labels =
    "from|von|de|van|da|fra|från|od|kimden|dari|daripada|От|من|מאת|发件人|寄件者|差出人|보낸 사람";
constexpr std::string_view forward_notices =
    "forwarded message|forwarded by|weitergeleitete nachricht|message transféré|mensaje reenviado|"
    "mensagem encaminhada|الرسالة المعاد توجيهها|הודעה שהועברה";
/// The writer has answered inside the message below.
constexpr std::string_view inline_notices =
    "inline|in-line|in red|in blue|in green|in bold|answers below|comments below|responses below";
/// No attribution and no header's line is longer.
constexpr std::size_t longest_note = 300;

bool has_digits(std::string_view text, std::size_t count) {
  std::size_t run = 0;
  for (std::size_t at = 0; at < text.size() && run < count;)
    run = is_digit(next_char(text, at)) ? run + 1 : 0;
  return run == count;
}

/// "label" and "value" of a line "Label: value"; both empty for any other.
std::pair<std::string, std::string_view> header_field(std::string_view line) {
  constexpr std::size_t longest_label = 40;
  const std::string_view head = line.substr(0, longest_label);
  std::size_t colon = std::min(head.find(':'), head.find("："));
  if (colon == head.npos) return {};
  std::string label = ascii_lower(trim(line.substr(0, colon)));
  // Gmail's plain text has stars for bold.
  std::erase(label, '*');
  next_char(line, colon);
  if (std::ranges::count(label, ' ') > 1 || has_digits(label, 1)) return {};
  return {label, trim(line.substr(colon))};
}

bool is_rule(std::string_view line) {
  line = trim(line);
  return line.size() < longest_note && (line.starts_with("-----") || line.starts_with("_____") ||
                                        (line.starts_with("--- ") && line.ends_with(" ---")));
}

/// Such as "On 5 Jan 2024, Dana <dana@example.com> wrote:", in any language.
bool is_attribution(std::string_view line) {
  line = trim(line);
  if (line.size() > longest_note || !(line.ends_with(':') || line.ends_with("："))) return false;
  const std::string lower = ascii_lower(line);
  const bool has_address = line.find('@') != line.npos && line.find('>') != line.npos;
  return has_address || has_phrase(lower,
                                   "wrote:|writes:|schrieb|a écrit|escribió|escreveu|ha "
                                   "scritto|schreef|skrev|menulis:|كتب|写道|寫道|писал|пишет");
}

/// "Dana Levy" of "Dana Levy <dana@example.com>".
std::string_view name_in(std::string_view sender) {
  const std::string_view name = trim(sender.substr(0, sender.find_first_of("<[")));
  const std::size_t start = std::min(name.find_first_not_of("*\" "), name.size());
  return name.substr(start, name.find_last_not_of("*\" ") + 1 - start);
}

class Quotes {
 public:
  explicit Quotes(const Message& message)
      : subject_(message.subject),
        lines_(lines_of_mail(message.body)),
        writer_(message.sender()),
        is_reply_(subject_.is_reply || !message.references.empty()),
        is_forward_(subject_.is_forward) {}

  std::vector<MailPassage> passages() && {
    for (std::size_t at = 0; at < lines_.size();) {
      if (is_quoted(at)) {
        at = pass_quote(at);
      } else if (const auto end = end_of_headers(at)) {
        if (!start_earlier_message(name_in(header_field(lines_[at]).second))) break;
        at = *end;
      } else if (opens_unmarked_quote(at)) {
        break;
      } else {
        own_.push_back(lines_[at++]);
      }
    }
    end_passage({});
    return std::move(passages_);
  }

 private:
  void end_passage(std::string_view next_writer) {
    trim_closing(passages_.emplace_back(
        MailPassage{std::exchange(writer_, next_writer), std::exchange(own_, {})}));
  }

  bool is_quoted(std::size_t at) const { return at < lines_.size() && lines_[at].starts_with('>'); }

  void drop_blank_lines() {
    while (!own_.empty() && trim(own_.back()).empty()) own_.pop_back();
  }

  bool follows_forward_notice() const {
    std::size_t end = own_.size();
    while (end > 0 && trim(own_[end - 1]).empty()) --end;
    const std::string_view last = end == 0 ? "" : trim(own_[end - 1]);
    return last.size() < longest_note && (is_rule(last) || last.ends_with(':')) &&
           has_phrase(ascii_lower(last), forward_notices);
  }

  bool has_own_words() const {
    return std::ranges::any_of(own_,
                               [](auto line) { return !trim(line).empty() && !is_rule(line); });
  }

  /// Whether what comes now was read in an earlier message. If that is not sure, it is kept.
  bool repeats_earlier_mail() {
    if (!is_reply_ || is_forward_) return false;
    if (!answers_below_) {
      answers_below_ = std::ranges::any_of(
          own_, [](auto line) { return has_phrase(ascii_lower(line), inline_notices); });
    }
    return !*answers_below_;
  }

  bool drop_attribution() {
    drop_blank_lines();
    if (own_.empty()) return false;
    const std::string_view last = own_.back();
    const std::string_view before = own_.size() > 1 ? own_[own_.size() - 2] : "";
    // In a first message, "The inspector wrote:" brings news.
    const bool names_mail = last.find('@') != last.npos || before.find('@') != last.npos;
    if (!is_attribution(last) || !(is_reply_ || names_mail)) return false;
    // It is wrapped if its date is on the line above.
    const bool is_wrapped = !has_digits(last, 4) && has_digits(before, 4) && !is_closed(before) &&
                            before.find(':') != before.npos;
    own_.resize(own_.size() - (is_wrapped ? 2 : 1));
    return true;
  }

  std::size_t pass_quote(std::size_t first) {
    std::size_t end = first;
    while (is_quoted(end)) ++end;
    // ">5 mg" is a comparison, and so may be a line that a sentence wraps into.
    const char32_t opening = char_at(trim(lines_[first].substr(1)), 0);
    const bool is_comparison =
        end == first + 1 && (is_digit(opening) || is_one_of(opening, U"=$€£"));
    is_forward_ |= follows_forward_notice();
    if (is_forward_ && !is_comparison) {
      // Apple Mail quotes what it forwards.
      for (std::size_t at = first; at < end; ++at)
        lines_[at].remove_prefix(std::min(lines_[at].find_first_not_of("> "), lines_[at].size()));
      if (!end_of_headers(first)) start_earlier_message({});
      return first;
    }
    is_reply_ |= drop_attribution();
    if (is_comparison || !is_reply_) {
      own_.insert(own_.end(), lines_.begin() + first, lines_.begin() + end);
    } else {
      own_.emplace_back();
    }
    return end;
  }

  /// Where the lines "From: ...", "Sent: ...", "Subject: ..." of an earlier message end.
  std::optional<std::size_t> end_of_headers(std::size_t first) const {
    constexpr std::size_t fewest_fields = 3;
    constexpr std::size_t most_lines = 20;
    const auto [label, sender] = header_field(lines_[first]);
    if (!is_phrase(label, from_labels)) return std::nullopt;
    // A journey has a "From:" and a "To:" too.
    bool is_of_mail = sender.find('@') != sender.npos || (first > 0 && is_rule(lines_[first - 1]));
    std::size_t fields = 0;
    std::size_t end = first;
    for (std::size_t at = first;
         at < std::min(lines_.size(), first + most_lines) && !trim(lines_[at]).empty(); ++at) {
      const auto [name, value] = header_field(lines_[at]);
      const bool is_subject =
          name == "subject" || (!value.empty() && Subject(value).topic == subject_.topic);
      if (name.empty()) continue;
      is_of_mail |= is_subject;
      ++fields;
      end = at + 1;
      // Only Gmail has a field after it, and the body may follow without a blank line.
      if (is_subject &&
          (at + 1 == lines_.size() || lines_[at + 1].find('@') == std::string_view::npos))
        break;
    }
    return is_of_mail && fields >= fewest_fields ? std::optional(end) : std::nullopt;
  }

  /// Ends what one person wrote. False if the rest is to be dropped.
  bool start_earlier_message(std::string_view writer) {
    const bool has_notice = follows_forward_notice();
    is_forward_ |= has_notice;
    drop_blank_lines();
    if (!own_.empty() && (has_notice || is_rule(own_.back()))) own_.pop_back();
    if (repeats_earlier_mail()) return false;
    end_passage(writer);
    return true;
  }

  /// Some programs put no '>' before what follows "On ..., Dana wrote:".
  bool opens_unmarked_quote(std::size_t at) {
    const std::string_view line = trim(lines_[at]);
    if (!line.starts_with("On ") || !line.ends_with(" wrote:") || !has_digits(line, 4) ||
        line.find('@') == line.npos)
      return false;
    std::size_t next = at + 1;
    while (next < lines_.size() && trim(lines_[next]).empty()) ++next;
    return !is_quoted(next) && has_own_words() && repeats_earlier_mail();
  }

  Subject subject_;
  Body lines_;
  Body own_;
  std::string_view writer_;
  std::vector<MailPassage> passages_;
  bool is_reply_;
  bool is_forward_;
  std::optional<bool> answers_below_;
};

}  // namespace

Subject::Subject(std::string_view written) : topic(trim(written)) {
  for (bool is_outermost = true;; is_outermost = false) {
    // A list's name, or a warning such as "[EXTERNAL]", may stand before the mark.
    const std::size_t tag_end =
        topic.starts_with('[') ? topic.substr(0, longest_note).find(']') + 1 : 0;
    const auto [mark, rest] = header_field(trim(topic.substr(tag_end)));
    const bool says_reply = is_phrase(mark, reply_marks);
    if (!says_reply && !is_phrase(mark, forward_marks)) return;
    if (is_outermost) (says_reply ? is_reply : is_forward) = true;
    topic = rest;
  }
}

std::vector<MailPassage> passages_of(const Message& message) { return Quotes(message).passages(); }

}  // namespace zubda
