#pragma once

#include <string>
#include <vector>

#include "render/formats.hpp"

// What text and Markdown both say of topics, before any markup.

namespace zubda {

/// The label, and a topic's size: "Ferry strike (5 documents)".
std::string heading_of(const Group& group, const Summary& summary);

/// Such as "Sources: a.txt, b.txt"; empty unless the group has several named documents.
std::string sources_of(const Group& group, const Report& report);

/// The topics that have no chosen sentence.
struct LeftOut {
  /// Such as "Left out: 3 of 9 stories, with 4 documents"; empty if there are none.
  std::string heading;
  /// The largest, and then how many more there are.
  std::vector<std::string> lines;
};

LeftOut left_out_of(const Summary& summary);

}  // namespace zubda
