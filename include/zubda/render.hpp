#pragma once

#include <span>
#include <string>

#include "zubda/document.hpp"
#include "zubda/error.hpp"
#include "zubda/summary.hpp"

namespace zubda {

/// A standalone web page, without scripts, on which the summary stands beside the documents that it
/// was made from, with its sentences highlighted. After Options::all, the other sentences are
/// shaded by score. For posts, give a document for each post's text.
/// Throws Error if the sentences are not slices of these documents.
std::string render_html(const Summary& summary, std::span<const Document> documents);

/// The same view as one element to put in another page, such as a notebook. Its styles come with it
/// and reach nothing else.
std::string render_html_fragment(const Summary& summary, std::span<const Document> documents);

}  // namespace zubda
