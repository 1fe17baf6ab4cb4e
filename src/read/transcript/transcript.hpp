#pragma once

#include <string>

#include "read/specimen.hpp"
#include "zubda/read.hpp"

namespace zubda {

/// Subtitles, and the transcripts that Zoom and Teams save as text.
Document read_transcript(std::string bytes, const ReadOptions& options);

/// Such a file is often called .txt, so this looks at its first lines.
bool is_transcript(const Specimen& file);

/// The transcript, if a Word file holds one as Teams saves it; else the document as it is.
Document with_transcript_read(Document document);

}  // namespace zubda
