#include "zubda/read.hpp"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/file.hpp"
#include "read/formats.hpp"
#include "read/plain/layout.hpp"

namespace zubda {
namespace {

namespace fs = std::filesystem;

std::string source_name(const fs::path& file) {
  return file == "-" ? "standard input" : file.string();
}

bool has_prose(const Document& document) {
  if (document.blocks.empty()) return !document.text.empty();
  return std::ranges::any_of(document.blocks,
                             [](const Block& block) { return block.kind != Block::Kind::code; });
}

std::vector<Document> read_unnamed(std::string bytes, const std::string& name,
                                   const ReadOptions& options) {
  const FileFormat& format = choose_format(Specimen(bytes, name), options.format);
  // Plain text is its own bytes, even if there are none.
  if (format.name == "text") return format.read(std::move(bytes), options);
  if (bytes.empty()) throw Error("the file is empty");
  std::vector<Document> documents = format.read(std::move(bytes), options);
  if (std::ranges::none_of(documents, has_prose)) throw Error("has no prose to read");
  return documents;
}

/// The part's title becomes a heading of the whole.
void append_document(Document& whole, Document part) {
  if (part.blocks.empty()) part.blocks = infer_blocks(part.text);
  if (!whole.text.empty() && !part.text.empty()) whole.text += "\n\n";
  const std::size_t offset = whole.text.size();
  const auto moved = [&](Span span) { return Span{span.start + offset, span.end + offset}; };
  whole.text += part.text;
  for (Block& block : part.blocks) {
    block.span = moved(block.span);
    if (block.kind == Block::Kind::title) block.kind = Block::Kind::heading;
    whole.blocks.push_back(std::move(block));
  }
  for (const Span span : part.emphasis) whole.emphasis.push_back(moved(span));
  for (const std::size_t start : part.page_starts) whole.page_starts.push_back(start + offset);
  whole.warnings.insert(whole.warnings.end(), part.warnings.begin(), part.warnings.end());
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

void sort_out_folder(const fs::path& folder, std::vector<fs::path>& documents,
                     std::vector<fs::path>& others) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_by_product(entry.path())) continue;
    if (!entry.is_symlink() && entry.is_directory()) {
      sort_out_folder(entry.path(), documents, others);
    } else if (std::error_code dangling; entry.is_regular_file(dangling)) {
      const std::string extension = absl::AsciiStrToLower(entry.path().extension().string());
      (is_read_in_folders(extension) ? documents : others).push_back(entry.path());
    }
  }
}

}  // namespace

std::vector<Document> read_documents(const fs::path& file, const ReadOptions& options) {
  return read_documents_from_bytes(read_whole_file(file), source_name(file), options);
}

std::vector<Document> read_documents_from_bytes(std::string bytes, const std::string& name,
                                                const ReadOptions& options) {
  check_size(bytes.size(), name);
  try {
    std::vector<Document> documents = read_unnamed(std::move(bytes), name, options);
    for (std::size_t number = 0; Document & document : documents)
      document.source = documents.size() == 1 ? name : fmt::format("{}#{}", name, ++number);
    return documents;
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
}

Document read_file(const fs::path& file, const ReadOptions& options) {
  return read_bytes(read_whole_file(file), source_name(file), options);
}

Document read_bytes(std::string bytes, const std::string& name, const ReadOptions& options) {
  std::vector<Document> parts = read_documents_from_bytes(std::move(bytes), name, options);
  if (parts.size() == 1) return std::move(parts.front());
  Document whole{.source = name};
  for (Document& part : parts) append_document(whole, std::move(part));
  return whole;
}

std::vector<fs::path> list_files(const fs::path& path) {
  std::vector<fs::path> passed_over;
  return list_files(path, passed_over);
}

std::vector<fs::path> list_files(const fs::path& path, std::vector<fs::path>& passed_over) {
  std::error_code unreadable;
  if (path == "-" || !fs::is_directory(path, unreadable)) return {path};
  std::vector<fs::path> documents;
  std::vector<fs::path> others;
  try {
    sort_out_folder(path, documents, others);
  } catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("{}: {}", error.path1().string(), error.code().message()));
  }
  if (documents.empty())
    throw Error(
        fmt::format("{}: no {} file in this folder", path.string(), extensions_in_folders()));
  std::ranges::sort(documents);
  std::ranges::sort(others);
  passed_over.insert(passed_over.end(), others.begin(), others.end());
  return documents;
}

}  // namespace zubda
