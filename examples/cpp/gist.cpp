// Prints the three sentences that matter in a file, with their offsets.

#include <iostream>
#include <zubda/read.hpp>
#include <zubda/summarize.hpp>

int main(int argc, char** argv) {
  try {
    const zubda::Document document = zubda::read_file(argc > 1 ? argv[1] : "-");
    const zubda::Summary summary = zubda::summarize(document, {.budget = {.sentences = 3}});
    for (const zubda::SummarySentence& sentence : summary.sentences) {
      std::cout << sentence.start << '-' << sentence.end << ' ' << sentence.text << '\n';
    }
  } catch (const zubda::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
