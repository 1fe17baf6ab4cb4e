#include "read/formats.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "read/decode.hpp"
#include "read/mail/mail.hpp"
#include "read/ocr/picture.hpp"
#include "read/refusals.hpp"
#include "read/transcript/transcript.hpp"

namespace zubda {
namespace {

/// A row's reader, from one for files that hold a single document.
template <auto read>
// NOLINTNEXTLINE(performance-unnecessary-value-param): some readers keep the bytes.
std::vector<Document> single(std::string bytes, const ReadOptions& options) {
  std::vector<Document> documents;
  documents.push_back(read(std::move(bytes), options));
  return documents;
}

Document read_word_or_transcript(std::string_view bytes, const ReadOptions& options) {
  return with_transcript_read(read_docx(bytes, options));
}

bool opens_like_html(const Specimen& file) {
  if (file.opens_with({"<?xml"})) return file.opening.find("<html") != std::string::npos;
  return file.opens_with({"<!doctype html", "<html", "<head", "<body", "<meta", "<title", "<!--",
                          "<script", "<div", "<p>", "<p ", "<h1", "<main", "<article"});
}

bool opens_like_markdown(const Specimen& file) {
  return file.opens_with({"# ", "## ", "---\n", "---\r", "+++\n", "+++\r"});
}

bool is_readable_picture(const Specimen& file) { return has_picture_signature(file.bytes); }

bool is_pdf(const Specimen& file) { return file.starts_with({"%PDF-"}); }

/// The first is what a file is taken for when nothing speaks for another.
constexpr auto format_table = std::to_array<FileFormat>({
    {"text", "text", {".txt .text"}, single<read_text>},
    {"html", "HTML", {".html .htm .xhtml", nullptr, opens_like_html}, single<read_html>},
    {"markdown",
     "Markdown",
     {".md .markdown", nullptr, opens_like_markdown},
     single<read_markdown>},
    {"docx", "Word", {".docx", is_package<Package::docx>}, single<read_word_or_transcript>},
    {"odt", "OpenDocument", {".odt", is_package<Package::odt>}, single<read_odt>},
    {"pptx", "PowerPoint", {".pptx", is_package<Package::pptx>}, single<read_pptx>},
    {"epub", "EPUB", {".epub", is_package<Package::epub>}, single<read_epub>},
    {"pdf", "PDF", {".pdf", is_pdf}, single<read_pdf>},
    {"transcript", "transcript", {".vtt .srt .sbv", is_transcript}, single<read_transcript>},
    {"mail", "mail", {".eml .mbox", nullptr, opens_like_mail}, read_mail},
    {"picture",
     "picture",
     {".png .jpg .jpeg .tif .tiff", is_readable_picture},
     single<read_picture>,
     false},
});

/// "a, b or c"
std::string as_alternatives(const std::vector<std::string>& words) {
  std::string list;
  for (const std::string& word : words) {
    if (!list.empty()) list += &word == &words.back() ? " or " : ", ";
    list += word;
  }
  return list;
}

const FileFormat& format_named(const std::string& name) {
  const std::string lower = absl::AsciiStrToLower(name);
  for (const FileFormat& format : format_table) {
    // People ask for "srt" or "eml".
    if (format.name == lower || format.marks.has_extension('.' + lower)) return format;
  }
  throw UsageError(fmt::format("unknown input format '{}'; use {}", name, input_format_names()));
}

}  // namespace

Document read_text(std::string bytes, const ReadOptions& options) {
  return {.text = decode(std::move(bytes), options.encoding)};
}

const FileFormat& choose_format(const Specimen& file, const std::string& asked) {
  if (!asked.empty()) {
    const FileFormat& format = format_named(asked);
    const bool takes_anything = &format == &format_table.front();
    if (!takes_anything && !format.marks.match(file, Evidence::signature))
      refuse_unreadable(file, Evidence::signature);
    return format;
  }
  for (const Evidence evidence : {Evidence::signature, Evidence::extension, Evidence::opening}) {
    for (const FileFormat& format : format_table) {
      if (format.marks.match(file, evidence)) return format;
    }
    refuse_unreadable(file, evidence);
  }
  return format_table.front();
}

bool is_read_in_folders(std::string_view extension) {
  return std::ranges::any_of(format_table, [&](const FileFormat& format) {
    return format.in_folders && format.marks.has_extension(extension);
  });
}

std::string extensions_in_folders() {
  std::vector<std::string> extensions;
  for (const InputFormat& format : input_formats()) {
    if (format.in_folders)
      extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
  }
  return as_alternatives(extensions);
}

const std::vector<InputFormat>& input_formats() {
  static const std::vector<InputFormat> formats = [] {
    std::vector<InputFormat> rows;
    rows.reserve(format_table.size());
    for (const FileFormat& format : format_table) {
      rows.push_back({std::string(format.name), std::string(format.label),
                      absl::StrSplit(std::string(format.marks.extensions), ' '),
                      format.in_folders});
    }
    return rows;
  }();
  return formats;
}

std::string input_format_names() {
  std::vector<std::string> names;
  for (const InputFormat& format : input_formats()) names.push_back(format.name);
  return as_alternatives(names);
}

}  // namespace zubda
