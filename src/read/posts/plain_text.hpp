#pragma once

#include <string>
#include <string_view>

// Undoes what services do to the text that people typed.

namespace zubda {

/// X and Reddit write &, < and > as entities. Text in which one stands bare was not escaped, and
/// stays as it is.
std::string unescaped(std::string_view text);

/// Mastodon's HTML, with its paragraphs and line breaks.
std::string text_of_html(std::string_view html);

/// A title and a body in Markdown, of which either may be empty.
std::string text_of_reddit_post(std::string_view title, std::string_view body);

/// Facebook's download writes each byte of UTF-8 as a character of its own.
std::string text_of_facebook_bytes(std::string_view text);

}  // namespace zubda
