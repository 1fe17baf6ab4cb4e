#include "read/ocr/picture.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <numeric>

#include "read/formats.hpp"
#include "read/limits.hpp"
#include "read/ocr/recognize.hpp"
#include "read/print/layout.hpp"

namespace zubda {
namespace {

using namespace std::string_view_literals;

constexpr auto png_signature = "\x89PNG\r\n\x1A\n"sv;
constexpr auto jpeg_signature = "\xFF\xD8\xFF"sv;

/// A picture's header, which is read only for its size: tesseract would unpack any.
struct PictureHeader {
  std::string_view bytes;
  bool is_big_endian = true;

  std::uint64_t number(std::uint64_t at, std::size_t size) const {
    if (at + size > bytes.size()) throw Error("a damaged picture");
    std::uint64_t value = 0;
    for (std::size_t byte = 0; byte < size; ++byte) {
      const char next = bytes[at + (is_big_endian ? byte : size - 1 - byte)];
      value = value << 8 | static_cast<unsigned char>(next);
    }
    return value;
  }
};

void check_pixels(std::uint64_t width, std::uint64_t height) {
  if (width * height > max_picture_pixels) {
    throw Error(fmt::format("a picture of {} by {} pixels is over the limit of {} million", width,
                            height, max_picture_pixels / 1'000'000));
  }
}

/// Walks the segments to the frame header (ITU-T T.81, B.2.2).
void check_jpeg(const PictureHeader& header) {
  for (std::uint64_t at = 2;;) {
    // Decoders pass over stray bytes and padding between segments.
    while (header.number(at, 1) != 0xFF || header.number(at + 1, 1) == 0xFF) ++at;
    const auto marker = header.number(at + 1, 1);
    const bool is_table = marker == 0xC4 || marker == 0xC8 || marker == 0xCC;
    if (marker >= 0xC0 && marker <= 0xCF && !is_table)
      return check_pixels(header.number(at + 7, 2), header.number(at + 5, 2));
    const bool has_length = marker > 0x01 && (marker < 0xD0 || marker > 0xD9);
    at += 2 + (has_length ? header.number(at + 2, 2) : 0);
  }
}

/// Walks the image file directories (TIFF 6.0, section 2).
std::size_t count_tiff_pages(const PictureHeader& header) {
  constexpr std::uint64_t entry_size = 12;
  constexpr std::uint64_t most_entries = 1000;
  constexpr std::uint64_t width_tag = 256;
  constexpr std::uint64_t height_tag = 257;
  constexpr std::uint64_t short_type = 3;
  std::size_t pages = 0;
  for (std::uint64_t at = header.number(4, 4); at != 0; at = header.number(at, 4)) {
    if (++pages > max_picture_pages)
      throw Error(fmt::format("over the limit of {} pages", max_picture_pages));
    const std::uint64_t entries = header.number(at, 2);
    if (entries > most_entries) throw Error("a damaged picture");
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    const std::uint64_t end = at + 2 + entries * entry_size;
    for (at += 2; at < end; at += entry_size) {
      const auto tag = header.number(at, 2);
      const auto value = header.number(at + 8, header.number(at + 2, 2) == short_type ? 2 : 4);
      if (tag == width_tag) width = std::max(width, value);
      if (tag == height_tag) height = std::max(height, value);
    }
    check_pixels(width, height);
  }
  return pages;
}

}  // namespace

bool has_picture_signature(std::string_view bytes) {
  return bytes.starts_with(png_signature) || bytes.starts_with(jpeg_signature) ||
         bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv);
}

std::size_t count_picture_pages(std::string_view bytes) {
  // tesseract takes what it does not know for a list of files to open, so this check is a guard.
  constexpr std::size_t shortest_picture = 24;
  if (!has_picture_signature(bytes)) throw Error("not a PNG, JPEG or TIFF picture");
  if (bytes.size() < shortest_picture) throw Error("a damaged picture");
  const PictureHeader header{bytes, !bytes.starts_with("II")};
  if (bytes.starts_with(png_signature)) {
    check_pixels(header.number(16, 4), header.number(20, 4));
  } else if (bytes.starts_with(jpeg_signature)) {
    check_jpeg(header);
  } else {
    return count_tiff_pages(header);
  }
  return 1;
}

Document read_picture(std::string_view bytes, const ReadOptions& options) {
  std::vector<PrintedPage> pages(count_picture_pages(bytes));
  Scans scans{.pages = std::vector<std::size_t>(pages.size()), .picture = bytes};
  std::iota(scans.pages.begin(), scans.pages.end(), 0);
  std::vector<std::string> warnings = recognize_pages(scans, options, pages);
  Document document = lay_out_pages(std::move(pages));
  if (document.text.empty()) refuse_textless("a picture", warnings);
  document.warnings = std::move(warnings);
  return document;
}

}  // namespace zubda
