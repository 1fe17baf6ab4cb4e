#pragma once

#include <chrono>
#include <cstddef>

// docs/server.md states these.

namespace zubda::server {

/// As sent, once decompressed, and for the text of all uploaded files.
inline constexpr std::size_t max_body_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_header_bytes = std::size_t{32} << 10;

/// The bodies and replies in memory at once. Small ones do not count, so that they always pass.
inline constexpr std::size_t max_held_bytes = std::size_t{256} << 20;
inline constexpr std::size_t small_body_bytes = std::size_t{64} << 10;

/// The texts that clients asked the server to hold, and how long one stays after its last use.
inline constexpr std::size_t max_shelf_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_shelf_entries = 64;
inline constexpr std::chrono::minutes max_shelf_time{10};

/// Fields and files in a form.
inline constexpr std::size_t max_parts = 1000;
inline constexpr std::size_t max_name_bytes = 255;
/// For all the zipped files of a request, whose markup is several times their text.
inline constexpr std::size_t max_unzipped_bytes = std::size_t{128} << 20;
/// No further file is opened after this.
inline constexpr std::chrono::seconds max_reading_time{30};
/// For the programs that read one PDF or picture.
inline constexpr std::chrono::seconds max_file_time{60};

inline constexpr std::size_t max_query_bytes = std::size_t{4} << 10;
/// Each of these may end a sentence, and a listed sentence takes far more memory than its text.
inline constexpr std::size_t max_sentence_ends = 500'000;
inline constexpr std::size_t max_explained_sentence_ends = 20'000;

}  // namespace zubda::server
