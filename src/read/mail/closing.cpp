#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/parse.hpp"
#include "base/punctuation.hpp"
#include "read/mail/message.hpp"
#include "read/mail/phrases.hpp"

namespace zubda {
namespace {

using Closing = std::span<const std::string_view>;

constexpr std::size_t longest_signature = 15;
constexpr std::size_t longest_disclaimer = 25;

constexpr std::string_view farewells =
    "best|best regards|best wishes|kind regards|kindest regards|warm regards|with regards|regards|"
    "thanks and regards|thanks & regards|all the best|cheers|thanks|many thanks|thanks again|"
    "thank you|sincerely|yours|yours sincerely|yours faithfully|yours truly|respectfully|"
    "mit freundlichen grüßen|freundliche grüße|viele grüße|cordialement|bien cordialement|saludos|"
    "un saludo|atentamente|atenciosamente|cordiali saluti|met vriendelijke groet|terima kasih|"
    "sekian, terima kasih|salam|yang benar|С уважением|تحياتي|مع تحياتي|مع التحية|مع خالص التحية|"
    "مع الشكر|شكرا|شكراً|בברכה|תודה";
constexpr std::string_view device_notes =
    "sent from my |sent from outlook|sent from mail for|sent from yahoo|get outlook for|"
    "von meinem iphone|envoyé de mon |enviado desde mi ";
/// Only footers and disclaimers have these.
constexpr std::string_view stock_phrases =
    "you received this message because|you are receiving this|to unsubscribe from this|"
    "to unsubscribe, |to unsubscribe send|/mailman/listinfo|before printing this e|"
    "you are not the intended recipient|you are not the named addressee|"
    "has been scanned for viruses|has been checked for viruses|solely those of the author";
/// A disclaimer speaks of the message itself, of a wrong reader, and of what that reader must not
/// do.
constexpr std::string_view itself =
    "this e-mail|this email|this message|this communication|this transmission|this electronic|"
    "diese e-mail|diese nachricht|ce message|ce courriel|este mensaje|este correo|e-mel ini|"
    "هذه الرسالة|هذا البريد|הודעה זו";
constexpr std::string_view wrong_reader =
    "intended recipient|intended only|intended solely|intended for the|named addressee|"
    "in error|by mistake|irrtümlich|par erreur|por error|penerima|المرسل إليه|عن طريق الخطأ|בטעות";
constexpr std::string_view secrecy =
    "confidential|privileged|prohibited|notify the sender|vertraulich|confidentiel|confidencial|"
    "sulit|سرية|سري|חסוי|סודי";

bool is_blank_text(std::string_view line) { return trim(line).empty(); }

bool is_divider(std::string_view line) {
  line = trim(line);
  return line.size() > 1 && line.find_first_not_of("-_=*") == line.npos;
}

bool is_postscript(std::string_view line) {
  const std::string start = ascii_lower(trim(line).substr(0, 3));
  return is_phrase(start, "p.s|ps:|ps.|ps ");
}

/// What is more than a name, a title or an address.
bool says_something(std::string_view line) {
  // Scripts without capitals have no other words.
  constexpr std::size_t most_small_words = 2;
  constexpr std::size_t most_caseless_words = 5;
  line = trim(line);
  const std::vector<std::string_view> words = split(line, " ");
  if (is_postscript(line) || (words.size() > 1 && is_phrase(words[0], "-|*|•|1.|1)"))) return true;
  const std::size_t small_words = std::ranges::count_if(words, [](std::string_view word) {
    return is_letter(char_at(word, 0)) && !is_upper(char_at(word, 0)) &&
           word.find_first_of("@/") == word.npos;
  });
  if (is_closed(line)) return small_words > 0;
  return small_words >
         (std::ranges::any_of(to_utf32(line), is_lower) ? most_small_words : most_caseless_words);
}

/// Below a name without a farewell, which may as well head that person's tasks.
bool holds_only_details(Closing lines) {
  return std::ranges::none_of(lines.begin(), std::ranges::find_if(lines, is_postscript),
                              says_something) &&
         std::ranges::count_if(lines, is_blank_text) < 2;
}

bool is_farewell(std::string_view line) {
  constexpr std::size_t longest_farewell = 40;
  line = trim(line);
  if (line.size() > longest_farewell) return false;
  std::size_t end = line.size();
  if (!is_one_of(previous_char(line, end), U",.!،")) end = line.size();
  return is_phrase(ascii_lower(line.substr(0, end)), farewells);
}

/// The sender's own name or first name; for an unknown sender, a few words with capitals.
bool is_signed_name(std::string_view line, std::string_view sender, bool is_after_farewell) {
  constexpr std::size_t most_words = 4;
  if (std::cmp_greater(std::ranges::count(trim(line), ' '), most_words)) return false;
  const std::vector<std::string_view> words = split(trim(line), " ,-");
  if (words.empty() || words.size() > most_words || line.ends_with(':')) return false;
  const std::vector<std::string_view> names = split(sender, " ,-");
  const auto is_own = [&](std::string_view word) { return std::ranges::count(names, word) > 0; };
  if (std::ranges::all_of(words, is_own)) return true;
  return is_after_farewell && std::ranges::all_of(words, [](std::string_view word) {
           return is_upper(char_at(word, 0));
         });
}

/// How many lines at the end are a disclaimer or a footer.
std::size_t notice_lines(Closing lines) {
  constexpr std::size_t longest_device_note = 120;
  const std::string last = ascii_lower(trim(lines.back()));
  const bool is_device_note =
      last.size() < longest_device_note && !is_closed(last.substr(0, last.find('<'))) &&
      has_phrase(last.substr(0, 22), device_notes) &&
      has_phrase(last, "phone|ipad|android|outlook|mail|galaxy|samsung|mobile|blackberry");
  if (is_divider(last) || is_device_note) return 1;
  std::size_t count = 0;
  while (count < std::min(lines.size(), longest_disclaimer) &&
         !is_blank_text(lines[lines.size() - count - 1]) &&
         !is_divider(lines[lines.size() - count - 1]))
    ++count;
  // The notice may follow the writer's last words without a blank line, so it begins where it
  // first speaks of the message.
  std::string paragraph;
  std::size_t notice = 0;
  for (std::size_t taken = 1; taken <= count; ++taken) {
    const std::string line = ascii_lower(trim(lines[lines.size() - taken]));
    paragraph.insert(0, line + ' ');
    const std::string_view opening = std::string_view(paragraph).substr(0, line.size() + 12);
    const bool opens_sentence =
        taken == count || !is_lower(char_at(trim(lines[lines.size() - taken]), 0));
    if (!opens_sentence) continue;
    if (has_phrase(opening, stock_phrases) ||
        (taken == count && line.ends_with(" mailing list") &&
         has_phrase(paragraph, stock_phrases)) ||
        (has_phrase(opening, itself) && has_phrase(paragraph, wrong_reader) &&
         has_phrase(paragraph, secrecy))) {
      notice = taken;
    }
  }
  return notice;
}

/// The index of the line that opens a signature, which runs to the end or to a postscript.
std::optional<std::size_t> signature_start(Closing lines, std::string_view sender) {
  std::optional<std::size_t> start;
  std::size_t filled = 0;
  for (std::size_t at = lines.size(); at-- > 1 && filled <= longest_signature;) {
    if (is_blank_text(lines[at])) continue;
    ++filled;
    std::size_t above = at - 1;
    while (above > 0 && is_blank_text(lines[above])) --above;
    const bool is_after_farewell = is_farewell(lines[above]);
    if (lines[at] == "-- ") start = at;
    if (lines[at] == "--" && at + 1 < lines.size() && !says_something(lines[at + 1])) start = at;
    if (!is_signed_name(lines[at], sender, is_after_farewell)) continue;
    if (is_after_farewell) {
      start = above > 0 ? above : at;
    } else if (above + 1 < at &&
               holds_only_details(
                   lines.first(std::max(at, start.value_or(lines.size()))).subspan(at))) {
      start = at;
    }
  }
  return start;
}

}  // namespace

void trim_closing(MailPassage& passage) {
  std::vector<std::string_view>& lines = passage.lines;
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_blank_text));
  while (!lines.empty()) {
    const std::size_t count = is_blank_text(lines.back()) ? 1 : notice_lines(lines);
    // A message that is nothing but such a notice says just that.
    if (count == 0 || count == lines.size()) break;
    lines.resize(lines.size() - count);
  }
  const std::optional<std::size_t> start = signature_start(lines, passage.writer);
  if (!start) return;
  // Below "-- " all but a postscript is signature. Above it, any sentence is an afterthought.
  const auto signature = lines.begin() + *start;
  const auto marked = std::find(signature, lines.end(), "-- ");
  const auto afterthought = std::find_if(std::min(signature + 1, marked), marked, says_something);
  Closing after(afterthought, marked);
  std::vector<std::string_view> kept(after.begin(), after.end());
  kept.insert(kept.end(), std::find_if(marked, lines.end(), is_postscript), lines.end());
  lines.erase(signature, lines.end());
  lines.emplace_back();
  lines.insert(lines.end(), kept.begin(), kept.end());
}

}  // namespace zubda
