#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "render/outline.hpp"
#include "zubda/document.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// For each document, the summary's sentences that are from it, in the order of its text.
/// Throws Error if they are not slices of these documents.
std::vector<SentenceList> sentences_by_document(const Summary& summary,
                                                std::span<const Document> documents);

enum class Marking : std::uint8_t { colour, brackets };

/// The whole documents, fit for a terminal, with the chosen sentences marked.
std::string render_highlighted(const Summary& summary, std::span<const Document> documents,
                               Marking marking);

}  // namespace zubda
