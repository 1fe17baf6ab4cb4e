#include "read/refusals.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "read/formats.hpp"

namespace zubda {
namespace {

using namespace std::string_view_literals;

bool has_at(const Specimen& file, std::size_t offset, std::string_view bytes) {
  return file.bytes.size() >= offset && file.bytes.substr(offset).starts_with(bytes);
}

/// The container of the Office formats before 2007.
bool is_compound_file(const Specimen& file) {
  return file.starts_with({"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"});
}

/// A compound file names its streams in UTF-16.
bool has_stream(const Specimen& file, std::string_view name) {
  if (!is_compound_file(file)) return false;
  std::string wide;
  for (const char letter : name) wide += {letter, '\0'};
  return file.bytes.find(wide) != std::string_view::npos;
}

bool is_encrypted_office(const Specimen& file) { return has_stream(file, "EncryptedPackage"); }
bool is_outlook_mail(const Specimen& file) { return has_stream(file, "__substg1.0_"); }
bool is_old_deck(const Specimen& file) { return has_stream(file, "PowerPoint Document"); }
bool is_old_word(const Specimen& file) { return has_stream(file, "WordDocument"); }
bool is_old_workbook(const Specimen& file) { return has_stream(file, "Workbook"); }
bool is_rtf(const Specimen& file) { return file.starts_with({"{\\rtf"}); }
bool is_kindle_book(const Specimen& file) { return has_at(file, 60, "BOOKMOBI"); }
bool is_any_zip(const Specimen& file) { return file.package != Package::none; }

bool is_workbook(const Specimen& file) {
  return file.package == Package::xlsx || file.package == Package::ods;
}

bool is_picture(const Specimen& file) {
  const bool is_bitmap = file.starts_with({"BM"}) && has_at(file, 6, "\0\0\0\0"sv);
  return is_bitmap || has_at(file, 8, "WEBPVP8") || has_at(file, 4, "ftypheic") ||
         has_at(file, 4, "ftypavif") || file.starts_with({"GIF87a", "GIF89a"});
}

bool is_recording(const Specimen& file) {
  const bool is_mpeg4 = file.starts_with({"\0\0"sv}) && has_at(file, 4, "ftyp");
  return is_mpeg4 || has_at(file, 8, "WAVEfmt") ||
         file.starts_with({"ID3\3", "ID3\4", "OggS\0"sv, "fLaC\0"sv, "\x1A\x45\xDF\xA3"});
}

bool is_compressed(const Specimen& file) {
  const bool is_bzip2 = file.starts_with({"BZh"}) && has_at(file, 4, "1AY&SY");
  return is_bzip2 || has_at(file, 257, "ustar\0"sv) || has_at(file, 257, "ustar  \0"sv) ||
         file.starts_with({"\x1F\x8B", "\3757zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "Rar!\x1A"});
}

bool is_executable(const Specimen& file) {
  return file.starts_with(
      {"\177ELF", "MZ\x90\0"sv, "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "\0asm"sv});
}

bool opens_like_source_code(const Specimen& file) {
  return file.opens_with({"#!/", "<?php", "#include <", "#include \"", "#pragma "});
}

bool opens_like_xml(const Specimen& file) { return file.opens_with({"<?xml"}); }

bool opens_like_svg(const Specimen& file) {
  return file.opens_with({"<svg", "<!doctype svg"}) ||
         (opens_like_xml(file) && file.opening.find("<svg") != std::string::npos);
}

/// Long lines of nothing but the base64 alphabet, perhaps as a data: address or in PEM's armour.
bool is_base64(const Specimen& file) {
  constexpr std::size_t shortest_line = 60;
  std::string_view data = file.bytes;
  if (data.starts_with("data:")) data.remove_prefix(data.find(',') + 1);
  if (data.starts_with("-----BEGIN ")) {
    data.remove_prefix(data.find('\n') + 1);
    data = data.substr(0, data.find("-----END "));
  }
  const auto is_allowed = [](char byte) {
    return absl::ascii_isalnum(byte) || "+/=\r\n"sv.find(byte) != std::string_view::npos;
  };
  if (!std::ranges::all_of(data, is_allowed)) return false;
  const std::string_view line = data.substr(0, data.find('\n'));
  return line.size() >= shortest_line && std::ranges::any_of(data, absl::ascii_isupper) &&
         std::ranges::any_of(data, absl::ascii_islower) &&
         std::ranges::any_of(data, absl::ascii_isdigit);
}

struct Unreadable {
  Marks marks;
  const char* message;
};

/// The first that matches counts: a deck may embed a Word file, and a Word file a workbook.
constexpr auto unreadables = std::to_array<Unreadable>({
    {{"", is_encrypted_office}, "an encrypted Office file; save a copy without the password"},
    {{"", is_outlook_mail}, "an Outlook message (.msg); save it as .eml or text"},
    {{"", is_old_deck}, "an old PowerPoint file (.ppt); save it as .pptx or PDF"},
    {{"", is_old_word}, "an old Word file (.doc); save it as .docx or PDF"},
    {{"", is_old_workbook},
     "an old Excel workbook (.xls); save it as .xlsx or CSV, and use `zubda posts`"},
    {{"", is_compound_file}, "an old Office file; save it in a current format"},
    {{"", is_rtf}, "an RTF file; save it as .docx, PDF or text"},
    {{"", is_kindle_book}, "a Kindle book; convert it to EPUB"},
    {{"", is_workbook}, "a workbook, not prose; use `zubda posts`"},
    {{"", is_package<Package::odp>}, "an OpenDocument presentation; save it as .pptx or PDF"},
    {{"", is_any_zip}, "a ZIP archive, not a document; unpack it and name its folder"},
    {{"", is_compressed}, "a compressed file or an archive; unpack it first"},
    {{"", is_picture}, "a picture, of a kind that is not read; save it as PNG, JPEG or TIFF"},
    {{"", is_recording}, "sound or video, not text; give its transcript"},
    {{"", is_executable}, "a program, not prose"},
    {{"", is_base64}, "base64, not prose; decode it first"},
    {{".svg", nullptr, opens_like_svg}, "an SVG picture, not prose"},
    {{".c .cc .cpp .h .hpp .java .js .mjs .jsx .tsx .css .py .rb .php .sh .sql", nullptr,
      opens_like_source_code},
     "a program's source code, not prose; to read it anyway, use --input-format text"},
    {{"", nullptr, opens_like_xml},
     "XML data, not prose; to read the text between its tags, use --input-format html"},
});

}  // namespace

void refuse_unreadable(const Specimen& file, Evidence evidence) {
  if (evidence == Evidence::extension && names_table(file.name))
    throw Error("a table, not prose; use `zubda posts` or `zubda batch`, or --input-format text");
  for (const Unreadable& kind : unreadables) {
    if (kind.marks.match(file, evidence)) throw Error(kind.message);
  }
}

}  // namespace zubda
