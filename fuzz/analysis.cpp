#include <cmath>

#include "target.hpp"
#include "zubda/summarize.hpp"

void zubda::fuzz::exercise(const std::string& bytes) {
  static const std::vector<MethodInfo> all_methods = methods();
  Options options;
  options.method = all_methods[bytes.size() % all_methods.size()].name;
  options.all = true;
  const Summary summary = summarize(bytes, options);
  require(!summary.text.empty(), "a summary is never empty");
  for (const SummarySentence& sentence : summary.sentences) {
    require(sentence.start < sentence.end && sentence.end <= bytes.size(),
            "sentences are in the text");
    require(sentence.text == bytes.substr(sentence.start, sentence.end - sentence.start),
            "sentences are verbatim");
    require(!find_invalid_utf8(sentence.text), "sentences hold whole characters");
    require(std::isfinite(sentence.score), "scores are numbers");
  }
}
