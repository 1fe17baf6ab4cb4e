#include "render/highlight.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>

#include "render/text.hpp"
#include "zubda/error.hpp"

namespace zubda {
namespace {

bool are_slices(const SentenceList& sentences, std::string_view text) {
  std::size_t reached = 0;
  for (const SummarySentence* sentence : sentences) {
    if (sentence->start < reached || sentence->end < sentence->start ||
        sentence->end > text.size() ||
        text.substr(sentence->start, sentence->end - sentence->start) != sentence->text) {
      return false;
    }
    reached = sentence->end;
  }
  return true;
}

std::string marked(const std::string& text, Marking marking) {
  if (marking == Marking::brackets) return fmt::format("⟦{}⟧", text);
  // Black on yellow, set anew on each line, since pagers reset colours at its end.
  return fmt::format("\x1B[30;103m{}\x1B[0m",
                     absl::StrReplaceAll(text, {{"\n", "\x1B[0m\n\x1B[30;103m"}}));
}

}  // namespace

std::vector<SentenceList> sentences_by_document(const Summary& summary,
                                                std::span<const Document> documents) {
  constexpr auto mismatch = "the summary was not made from these documents";
  std::vector<SentenceList> lists(documents.size());
  for (const SummarySentence& sentence : summary.sentences) {
    if (sentence.document >= lists.size()) throw Error(mismatch);
    lists[sentence.document].push_back(&sentence);
  }
  for (std::size_t i = 0; i < lists.size(); ++i) {
    std::ranges::sort(lists[i], {}, &SummarySentence::start);
    if (!are_slices(lists[i], documents[i].text)) throw Error(mismatch);
  }
  return lists;
}

std::string render_highlighted(const Summary& summary, std::span<const Document> documents,
                               Marking marking) {
  const std::vector<SentenceList> lists = sentences_by_document(summary, documents);
  std::string out;
  for (std::size_t i = 0; i < documents.size(); ++i) {
    if (documents.size() > 1 && !documents[i].source.empty()) {
      out += fmt::format("{}==> {} <==\n", i == 0 ? "" : "\n", printable_line(documents[i].source));
    }
    const std::string_view text = documents[i].text;
    std::size_t reached = 0;
    for (const SummarySentence* sentence : lists[i]) {
      if (!sentence->selected) continue;
      out += printable(text.substr(reached, sentence->start - reached));
      out += marked(printable(sentence->text), marking);
      if (sentence->translation)
        out += fmt::format(" [{}]", printable_line(*sentence->translation));
      reached = sentence->end;
    }
    out += printable(text.substr(reached));
    if (!out.ends_with('\n')) out += '\n';
  }
  return out;
}

}  // namespace zubda
