#include "select/describe.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace zubda {

SummarySentence describe(const Selection& selection, std::size_t index, bool with_features) {
  const Analysis& analysis = selection.analysis();
  const Sentence& sentence = analysis.sentences[index];
  const Document& document = analysis.documents[sentence.document];
  const Block& block = analysis.block_of(index);
  SummarySentence result{.document = sentence.document,
                         .start = sentence.start,
                         .end = sentence.end,
                         .text = std::string(analysis.text_of(index)),
                         .score = selection.scores()[index],
                         .source = document.source,
                         .page = page_at(document, sentence.start),
                         .time = block.time,
                         .code = block.kind == Block::Kind::code,
                         .recognized = block.recognized};
  if (const Heading* heading = analysis.heading_above(index))
    result.section = unwrap(heading->text);
  if (!block.speaker.empty()) result.speaker = block.speaker;
  if (const std::string_view header = analysis.header_of(index); !header.empty()) {
    result.header = header;
  }
  const Explanation& explanation = selection.explanation;
  for (std::size_t i = 0; with_features && i < explanation.names.size(); ++i) {
    result.features.emplace_back(explanation.names[i], explanation.columns[i][index]);
  }
  return result;
}

}  // namespace zubda
