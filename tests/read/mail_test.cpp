#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "read/samples.hpp"

namespace zubda::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string mail(std::string_view subject, std::string_view body, std::string_view headers = "") {
  return fmt::format("From: Dana Levy <dana@example.com>\nSubject: {}\n{}\n{}", subject, headers,
                     body);
}

/// The blocks below the subject and the sender.
Strings body_of(const std::string& bytes) {
  const Document document = read_bytes(bytes, "a.eml");
  Strings texts;
  for (const Block& block : document.blocks) {
    if (block.kind != Block::Kind::title && block.kind != Block::Kind::heading)
      texts.push_back(slice(document, block.span));
  }
  return texts;
}

std::string multipart(std::string_view kind, const Strings& parts) {
  std::string body;
  for (const std::string& part : parts) body += fmt::format("--{}\n{}\n", kind, part);
  return fmt::format("Content-Type: multipart/{0}; boundary={0}\n\n{1}--{0}--\n", kind, body);
}

TEST(Mail, KeepsSubjectSenderAndDate) {
  const std::string bytes =
      "Message-ID: <1@example.com>\nFrom: =?UTF-8?B?2K/Yp9mG2Kk=?= <dana@example.com>\n"
      "Subject: =?ISO-8859-1?Q?Caf=E9?=\n hours\nDate: Fri, 5 Jan 2024 09:30:00 +0200\n"
      "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n"
      "The caf=C3=A9 opens late becau= \nse of the storm.\n";
  for (const auto& [name, line_end] : {std::pair{"standard input", "\r\n"}, {"a.eml", "\r"}}) {
    const Document document = read_bytes(absl::StrReplaceAll(bytes, {{"\n", line_end}}), name);
    EXPECT_THAT(outline(document), ElementsAre("T Café hours", "H دانة, 2024-01-05 09:30 +0200",
                                               "The café opens late because of the storm."));
    EXPECT_EQ(document.title, "Café hours");
    EXPECT_EQ(document.blocks.back().speaker, "دانة");
  }
}

TEST(Mail, ReadsCharsets) {
  const auto body_in = [](std::string_view charset, std::string_view bytes) {
    return body_of(
        mail("A", bytes, fmt::format("Content-Type: text/plain; charset={}\n", charset)));
  };
  EXPECT_THAT(body_in("windows-1256", "\xE3\xD1\xCD\xC8\xC7"), ElementsAre("مرحبا"));
  EXPECT_THAT(body_in("iso-8859-8-i", "\xF9\xEC\xE5\xED"), ElementsAre("שלום"));
  EXPECT_THAT(body_in("iso-8859-1",
                      "10\x96"
                      "20 \x80"),
              ElementsAre("10–20 €"));
  EXPECT_THAT(body_in("iso-2022-jp", "\x1B$B9A\x1B(B"), ElementsAre("港"));
  EXPECT_THAT(body_in("us-ascii", "café"), ElementsAre("café"));
  const std::string unlabelled = mail("A",
                                      "10\xB1"
                                      "2");
  EXPECT_THAT(body_of(unlabelled), ElementsAre("10\uFFFD2"));
  EXPECT_THAT(read_bytes(unlabelled, "a.eml").warnings, ElementsAre(HasSubstr("--encoding")));
  EXPECT_THAT(read_bytes(unlabelled, "a.eml", {.encoding = "windows-1252"}).text,
              HasSubstr("10±2"));
}

TEST(Mail, ReadsEachBodyOnceAndNamesAttachments) {
  const std::string plain = "Content-Type: text/plain\n\nThe quay is shut.";
  const std::string html = "Content-Type: text/html\n\n<p>The quay is <b>shut</b>.</p>";
  const std::string file =
      "Content-Type: application/pdf\nContent-Disposition: attachment; filename=plan.pdf\n"
      "Content-Transfer-Encoding: base64\n\nJVBERi0xLjQ=";
  const std::string bytes =
      "Subject: A\n" + multipart("mixed", {multipart("alternative", {plain, html}), file});
  EXPECT_THAT(body_of(bytes), ElementsAre("The quay is shut."));
  EXPECT_THAT(read_bytes(bytes, "a.eml").warnings, ElementsAre(HasSubstr("not read: plan.pdf")));
  EXPECT_THAT(body_of("Subject: A\n" + multipart("alternative", {"\nSee HTML", html})),
              ElementsAre("The quay is shut."));
  EXPECT_THAT(body_of(mail("A", "The quay  \nis sh \nut.\n",
                           "Content-Type: text/plain; format=flowed; delsp=yes\n")),
              ElementsAre("The quay is shut."));
}

TEST(Mail, ReadsHtmlOnlyBodies) {
  EXPECT_THAT(body_of(mail("Re: A", R"(<html><head><style>p {color: red}</style></head><body>
      <div style="display: none">Preview</div><div>We need 10<sup>5</sup> bolts &amp; nuts.</div><div><br></div>
      <table><tr><td>Gate 4</td><td>12</td></tr></table><blockquote>A cited line stays.</blockquote>
      <div class="gmail_signature">Dana Levy<br>Port Office</div>
      <div>On Fri, 5 Jan 2024, Omar &lt;omar@example.com&gt; wrote:</div>
      <blockquote class="gmail_quote"><p>How many do we need?</p></blockquote></body></html>)",
                           "Content-Type: text/html\n")),
              ElementsAre("We need 10⁵ bolts & nuts.", "Gate 4 | 12", "A cited line stays."));
}

TEST(Mail, DropsQuotedReplies) {
  for (const std::string below :
       {"On Fri, 5 Jan 2024 at 09:30, Omar Said <omar@example.com>\nwrote:\n\n> Is it shut?\n>> "
        "Ask.\n",
        "Am 05.01.2024 um 09:30 schrieb Omar Said:\n> Is it shut?\n",
        "-----Original Message-----\nFrom: Omar Said\nSent: Friday\nTo: Dana\nSubject: Quay\n\nIs "
        "it shut?\n",
        "________________________________\nVon: Omar <omar@example.com>\nGesendet: Freitag\nAn: "
        "Dana\nBetreff: Quay\n\nIs it shut?\n",
        "From: Omar Said\nSent: Friday, January 5, 2024\nSubject: Quay\nIs it shut?\n",
        "On Jan 5, 2024, Omar <omar@example.com> wrote:\n\nIs it shut?\n"}) {
    EXPECT_THAT(body_of(mail("RE: Quay", "It is shut.\n\n" + below)), ElementsAre("It is shut."))
        << below;
  }
  EXPECT_THAT(body_of(mail("Re: Quay", "> Is it shut?\nYes, it is.\n> Until when?\nUntil June.\n")),
              ElementsAre("Yes, it is.", "Until June."));
}

TEST(Mail, DropsSignaturesAndDisclaimers) {
  for (const std::string below :
       {"-- \nDana Levy\nWe keep the ships moving, day and night.\n",
        "Best regards,\nDana Levy\nHead of Operations | Port Office\nTel: +1 555 0100\n",
        "Dana\n\nSent from my iPhone\n",
        "This message is confidential, and intended solely for its addressee.\n\nIf you are not "
        "the intended recipient, delete it.\n",
        "Thanks,\nDana\n\nThis email is confidential. If you are not the intended\nrecipient, "
        "delete it.\n",
        "_______________________________________________\nPort mailing "
        "list\nhttps://example.org/mailman/listinfo/port\n"}) {
    EXPECT_THAT(body_of(mail("Quay", "It is shut.\n\n" + below)), ElementsAre("It is shut."))
        << below;
  }
}

TEST(Mail, KeepsTheTextWhenInDoubt) {
  const auto text_of_mail = [](std::string_view subject, std::string_view body) {
    return read_bytes(mail(subject, body), "a.eml").text;
  };
  const std::string earlier =
      "From: Omar <omar@example.com>\nDate: Friday\nSubject: Quay\n\nThe wall cracked.\n";
  for (const auto& [subject, body] : std::vector<std::pair<std::string, std::string>>{
           {"Fwd: Quay", "See this.\n\n" + earlier},
           {"Re: Quay", "See this.\n\n---------- Forwarded message ---------\n" + earlier},
           {"Re: Quay", "My answers are inline.\n\n" + earlier},
           {"Fwd: Quay", "Begin forwarded message:\n\n> The wall cracked.\n"},
           {"Quay", "The inspector wrote:\n\n> The wall cracked.\n"},
           {"Re: Trip", "My trip:\n\nFrom: Aqaba\nTo: Irbid\nDate: 5 May\n\nThe wall cracked.\n"},
           {"Quay", "It is shut.\n\nThanks,\nDana\n\nP.S. The wall cracked.\n"},
           {"Quay", "Our findings:\n\nDana\n- The wall cracked.\n"},
           {"Quay", "It is shut.\n\n-- \nDana\n\nPS: The wall cracked.\n"},
           {"Quay", "It is shut.\n\nThanks!\nThe wall cracked.\n"},
           {"Quay", "It is shut.\n\n--\nThe wall cracked.\n"},
           {"Quay", "It is shut.\n\nThis email is confidential. The wall cracked.\n"}}) {
    EXPECT_THAT(text_of_mail(subject, body), HasSubstr("The wall cracked.")) << body;
    EXPECT_THAT(text_of_mail(subject, body), testing::Not(HasSubstr("Subject:"))) << body;
  }
  EXPECT_EQ(read_bytes(mail("Fwd: Quay", "See this.\n\n" + earlier), "a.eml").blocks.back().speaker,
            "Omar");
  EXPECT_THAT(text_of_mail("Re: Dose", "Stop if the dose is\n>5 mg a day.\n"), HasSubstr(">5 mg"));
  EXPECT_THAT(
      body_of("Subject: Fwd: A\n" +
              multipart("mixed", {"\nSee this.", "Content-Type: message/rfc822\n\n" + earlier})),
      ElementsAre("See this.", "The wall cracked."));
}

TEST(Mail, SplitsAMailboxIntoThreads) {
  std::string mailbox;
  for (const std::string& message :
       {mail("Quay", "It is shut.\n\nFrom here on we wait.\n>From June it opens.",
             "Message-ID: <1@a>\n"),
        mail("Budget", "It is late.", "Message-ID: <2@a>\n"),
        mail("Re: Quay", "Why?", "Message-ID: <3@a>\nIn-Reply-To: <1@a>\n"),
        mail("Wall", "A crack.", "Message-ID: <4@a>\nIn-Reply-To: <3@a>\n"),
        mail("RE: [port] Re: Budget", "Sorry.", "Message-ID: <5@a>\n"),
        mail("Quay", "Another matter.", "Message-ID: <6@a>\n")}) {
    mailbox += "From dana@example.com Fri Jan  5 09:30:00 2024\n" + message + "\n\n";
  }
  const std::vector<Document> documents = read_documents_from_bytes(mailbox, "Inbox");
  Strings threads;
  for (const Document& document : documents) threads.push_back(document.thread);
  EXPECT_THAT(threads, ElementsAre("1@a", "2@a", "1@a", "1@a", "2@a", "6@a"));
  EXPECT_THAT(documents[0].text, HasSubstr("From here on we wait."));
  EXPECT_THAT(documents[0].text, testing::Not(HasSubstr(">From")));
  EXPECT_EQ(read_bytes(mail("Re: Quay", "Why?", "References: <1@a> <3@a>\n"), "a.eml").thread,
            "1@a");
}

TEST(Mail, NamesWhatIsWrong) {
  EXPECT_THAT(refusal("Just some prose.\n", "a.eml"), HasSubstr("not a mail message"));
  EXPECT_THAT(refusal(repeat("Content-Type: message/rfc822\n\n", 200) + "Subject: A\n\nB", "a.eml"),
              HasSubstr("nested deeper"));
  EXPECT_THAT(read_bytes("Subject: A\n" + multipart("encrypted", {"\nx"}), "a.eml").warnings,
              ElementsAre(HasSubstr("encrypted")));
}

RC_GTEST_PROP(Mail, KeepsDigitsSignsAndSymbols, ()) {
  const Strings pieces{"2", "30", "−", "-", "±", "%", "<", ">", "&", "⁵", "µ", "٣", "=", ",", "/"};
  std::string text = "It is 1";
  for (const std::string& piece : *rc::gen::container<Strings>(rc::gen::elementOf(pieces)))
    text += piece;
  text += " now.";
  const std::string html = absl::StrReplaceAll(text, {{"&", "&amp;"}, {"<", "&lt;"}});
  RC_ASSERT(body_of(mail("Re: A", absl::Base64Escape(text),
                         "Content-Transfer-Encoding: base64\n")) == Strings{text});
  RC_ASSERT(body_of(mail("Re: A", html, "Content-Type: text/html\n")) == Strings{text});
}

}  // namespace
}  // namespace zubda::test
