#include "zubda/read.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "base/file.hpp"
#include "read/decode.hpp"
#include "read/formats.hpp"

namespace zubda {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

enum class Format : std::uint8_t { text, html, markdown, docx, pdf };
using NamedFormat = std::pair<std::string_view, Format>;

constexpr auto format_names = std::to_array<NamedFormat>({
    {"text", Format::text},
    {"html", Format::html},
    {"markdown", Format::markdown},
    {"docx", Format::docx},
    {"pdf", Format::pdf},
});

constexpr auto extensions = std::to_array<NamedFormat>({
    {".txt", Format::text},
    {".text", Format::text},
    {".html", Format::html},
    {".htm", Format::html},
    {".xhtml", Format::html},
    {".md", Format::markdown},
    {".markdown", Format::markdown},
    {".docx", Format::docx},
    {".pdf", Format::pdf},
});

std::optional<Format> find_format(std::span<const NamedFormat> table, const std::string& name) {
  const auto found = std::ranges::find(table, absl::AsciiStrToLower(name), &NamedFormat::first);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Format> format_by_extension(const fs::path& file) {
  return find_format(extensions, file.extension().string());
}

/// HTML or Markdown, if the text opens as only they do.
Format format_by_opening(std::string_view bytes) {
  std::string opening = absl::AsciiStrToLower(std::string(bytes.substr(0, 1024)));
  // What is left of UTF-16 and byte-order marks is then the same ASCII.
  std::erase_if(opening, [](char byte) { return byte == 0 || !absl::ascii_isascii(byte); });
  absl::StripLeadingAsciiWhitespace(&opening);
  const auto opens_with = [&](std::string_view start) { return opening.starts_with(start); };
  constexpr std::array html{
      "<!doctype html"sv, "<html"sv, "<head"sv, "<body"sv, "<meta"sv, "<title"sv, "<!--"sv,
      "<script"sv,        "<div"sv,  "<p>"sv,   "<p "sv,   "<h1"sv,   "<main"sv,  "<article"sv};
  constexpr std::array markdown{"# "sv, "## "sv, "---\n"sv, "---\r"sv, "+++\n"sv, "+++\r"sv};
  if (std::ranges::any_of(html, opens_with)) return Format::html;
  if (opens_with("<?xml") && opening.find("<html") != std::string::npos) return Format::html;
  return std::ranges::any_of(markdown, opens_with) ? Format::markdown : Format::text;
}

/// Names the formats that people mistake for ours.
void refuse_lookalikes(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")) {
    // Office wraps an encrypted .docx in its old container, in a stream of this name.
    if (bytes.find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k"sv) != std::string_view::npos)
      throw Error("an encrypted Word document; save a copy without the password");
    throw Error("an old Office file (.doc); save it as .docx or PDF");
  }
  if (bytes.starts_with("{\\rtf")) throw Error("an RTF file; save it as .docx, PDF or text");
}

Format choose_format(std::string_view bytes, const std::string& name, const std::string& asked) {
  const std::optional<Format> format = find_format(format_names, asked);
  if (!format && !asked.empty()) {
    throw UsageError(
        fmt::format("unknown input format '{}'; use text, html, markdown, docx or pdf", asked));
  }
  if (format != Format::text) refuse_lookalikes(bytes);
  if (format) return *format;
  // A signature is surer than a name.
  if (bytes.starts_with("%PDF-")) return Format::pdf;
  if (bytes.starts_with("PK\3\4")) return Format::docx;
  if (names_table(name)) {
    throw Error("a table, not prose; use `zubda posts` or `zubda batch`, or --input-format text");
  }
  return format_by_extension(name).value_or(format_by_opening(bytes));
}

Document read_as(Format format, std::string bytes, const std::string& encoding) {
  if (format == Format::text) return {.text = decode(std::move(bytes), encoding)};
  if (bytes.empty()) throw Error("the file is empty");
  Document document = format == Format::html       ? read_html(std::move(bytes), encoding)
                      : format == Format::markdown ? read_markdown(std::move(bytes), encoding)
                      : format == Format::docx     ? read_docx(bytes)
                                                   : read_pdf(std::move(bytes));
  if (!document.text.empty()) return document;
  throw Error(format == Format::html
                  ? "the page has no text; if scripts write it, save it from a browser"
                  : "has no prose to read");
}

/// Hidden files, Word's lock files, and the frames and scripts that browsers save beside a page.
bool is_by_product(const fs::path& path) {
  constexpr std::string_view suffix = "_files";
  const std::string name = path.filename().string();
  if (name.starts_with('.') || name.starts_with("~$")) return true;
  if (!name.ends_with(suffix)) return false;
  const std::string page = path.string().substr(0, path.string().size() - suffix.size());
  return fs::exists(page + ".html") || fs::exists(page + ".htm");
}

void add_documents(const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_by_product(entry.path())) continue;
    if (fs::is_directory(entry.symlink_status())) {
      add_documents(entry.path(), files);
    } else if (format_by_extension(entry.path()) && entry.is_regular_file()) {
      files.push_back(entry.path());
    }
  }
}

}  // namespace

Document read_file(const fs::path& file, const ReadOptions& options) {
  return read_bytes(read_whole_file(file), file == "-" ? "standard input" : file.string(), options);
}

Document read_bytes(std::string bytes, const std::string& name, const ReadOptions& options) {
  check_size(bytes.size(), name);
  try {
    const Format format = choose_format(bytes, name, options.format);
    Document document = read_as(format, std::move(bytes), options.encoding);
    document.source = name;
    return document;
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
}

std::vector<fs::path> list_files(const fs::path& path) {
  std::error_code unreadable;
  if (path == "-" || !fs::is_directory(path, unreadable)) return {path};
  std::vector<fs::path> files;
  try {
    add_documents(path, files);
  } catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("{}: {}", error.path1().string(), error.code().message()));
  }
  if (files.empty()) {
    throw Error(
        fmt::format("{}: no .txt, .html, .md, .docx or .pdf file in this folder", path.string()));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace zubda
