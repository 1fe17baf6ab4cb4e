// The summary's pane: a list, a brief's outline, a digest, or answers.

#include <algorithm>

#include "base/unicode.hpp"
#include "render/escape.hpp"
#include "render/html_view.hpp"
#include "render/text.hpp"

namespace zubda {
namespace {

constexpr std::size_t most_listed = 50;
constexpr std::size_t longest_preview = 160;

/// The start of a text, on one line.
std::string preview_of(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t count = 0; end < text.size() && count < longest_preview; ++count)
    next_char(text, end);
  return printable_line(trim(text.substr(0, end))) + (end < text.size() ? "…" : "");
}

class SummaryPane {
 public:
  explicit SummaryPane(HtmlView& view) : view_(view), summary_(view.summary) {}

  void add() {
    add_header();
    view_.put(R"(<div class="zubda-pane">)");
    for (const std::string& warning : summary_.warnings) {
      view_.put(R"(<p class="zubda-warning">{}</p>)", escape_html(warning));
    }
    std::vector<bool> is_told(summary_.groups.size());
    for (const auto& [group, sentences] : answers_first(outline_of(summary_))) {
      if (group != nullptr) is_told[group - summary_.groups.data()] = true;
      add_entry(group, sentences);
    }
    if (has_topics()) add_untold(is_told);
    view_.put("</div></section>\n");
  }

 private:
  bool has_topics() const {
    return !summary_.groups.empty() && summary_.groups.front().members.size() > 1;
  }

  std::string_view kind() const {
    if (std::ranges::any_of(summary_.sentences, is_answer)) return "Answers";
    if (has_topics()) return view_.of_posts ? "Themes" : "Digest";
    return !summary_.groups.empty() && summary_.groups.front().members.empty() ? "Brief"
                                                                               : "Summary";
  }

  void add_header() {
    const std::string_view name = view_.report.name;
    view_.put(R"(<section class="zubda-summary" id="{}"><header><h2><bdi>{}</bdi></h2>)"
              R"(<span class="zubda-count">{}</span></header>)"
              "\n",
              view_.prefix, escape_html(name.empty() ? kind() : name),
              view_.lists_all() ? fmt::format("{} of {}", view_.chosen,
                                              counted(summary_.sentences.size(), view_.unit()))
                                : counted(view_.chosen, view_.unit()));
  }

  void add_entry(const Group* group, const SentenceList& sentences) {
    if (group != nullptr && has_topics()) {
      add_topic(*group);
    } else if (group != nullptr) {
      view_.put(R"(<h3 dir="{}">{}</h3>)", direction_of(group->label), escape_html(group->label));
    }
    view_.put("<ol>\n");
    const SummarySentence* previous = nullptr;
    for (const SummarySentence* sentence : sentences) {
      add_item(*sentence, opens_table(*sentence, previous));
      previous = sentence;
    }
    view_.put("</ol>");
  }

  /// Its label and size, which open to its sources.
  void add_topic(const Group& topic) {
    view_.put(R"(<details class="zubda-topic"><summary dir="{}"><b>{}</b><span dir="ltr">{}</span>)"
              R"(<meter value="{}" max="{}" aria-hidden="true"></meter></summary><ul>)",
              direction_of(topic.label), escape_html(topic.label), size_of(topic, summary_),
              topic.members.size(), summary_.groups.front().members.size());
    for (const std::size_t member :
         std::span(topic.members).first(std::min(topic.members.size(), most_listed))) {
      add_source(member);
    }
    if (topic.members.size() > most_listed)
      view_.put("<li>and {} more</li>", topic.members.size() - most_listed);
    view_.put("</ul></details>");
  }

  void add_source(std::size_t index) {
    if (index >= view_.report.documents.size()) return;
    const Document& document = view_.report.documents[index];
    const std::string about = preview_of(document.title.empty() ? document.text : document.title);
    const std::string name = escape_html(document.source.empty() ? about : document.source);
    view_.put(R"(<li dir="{}">)", direction_of(document.source.empty() ? about : document.source));
    if (view_.shows_document(index)) {
      view_.put(R"(<a href="#{}" title="{}">{}</a></li>)", view_.anchor_of_document(index),
                escape_html(about), name);
    } else {
      view_.put("{}</li>", name);
    }
  }

  void add_untold(const std::vector<bool>& is_told) {
    const auto untold = static_cast<std::size_t>(std::ranges::count(is_told, false));
    if (untold == 0) return;
    view_.put(R"(<p class="zubda-untold">No room for {} more</p>)", untold);
    for (std::size_t g = 0, listed = 0; g < is_told.size() && listed < most_listed; ++g) {
      if (is_told[g]) continue;
      add_topic(summary_.groups[g]);
      ++listed;
    }
  }

  void add_item(const SummarySentence& sentence, bool with_header) {
    view_.put(R"(<li dir="{}"{}>)", direction_of(sentence.text),
              is_answer(sentence) ? R"( class="zubda-answer")" : "");
    if (const std::string turn = turn_of(sentence); !turn.empty()) {
      view_.put(R"(<p class="zubda-turn"><bdi>{}</bdi></p>)", escape_html(turn));
    }
    if (with_header)
      view_.put(R"(<p class="zubda-header">{}</p>)", escape_html(sentence.header.value_or("")));
    view_.put(R"(<a href="#{}" lang="{}"{}>{}{}</a>)", view_.anchor_of(sentence),
              escape_html(summary_.language), sentence.code ? R"( class="zubda-code")" : "",
              escape_html(sentence.code ? sentence.text : unwrap(sentence.text)),
              sentence.truncated ? "…" : "");
    if (sentence.translation) {
      const std::string translation = printable_line(*sentence.translation);
      view_.put(R"(<p class="zubda-translation" dir="{}">{}</p>)", direction_of(translation),
                escape_html(translation));
    }
    if (is_answer(sentence)) view_.put(R"(<small class="zubda-badge">answer</small>)");
    if (const std::string cited = citation(sentence, summary_, view_.report.documents.size() > 1);
        !cited.empty()) {
      view_.put(R"(<small dir="auto">{}</small>)", escape_html(cited));
    }
    if (const std::size_t copies = sentence.copies.value_or(0); copies > 0) {
      view_.put(R"(<small dir="ltr">+{} similar</small>)", copies);
    }
    view_.put("</li>\n");
  }

  HtmlView& view_;
  const Summary& summary_;
};

}  // namespace

void add_summary_pane(HtmlView& view) { SummaryPane(view).add(); }

}  // namespace zubda
