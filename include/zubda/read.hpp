#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "zubda/document.hpp"
#include "zubda/error.hpp"

namespace zubda {

struct ReadOptions {
  /// The name of one of input_formats(). When empty, it follows from the file's signature, its
  /// extension, or its leading bytes.
  std::string format{};
  /// Such as "windows-1252". When empty: UTF-8, or what a byte-order mark or the page declares.
  std::string encoding{};
  /// Of scans and pictures, such as "ar". When empty, the installed languages are used.
  std::string language{};
  /// Told how far the recognition of a scan has come, by one thread at a time.
  std::function<void(std::size_t pages_done, std::size_t pages)> progress{};
  /// For the programs that read one file. When absent, each has its own limit.
  std::optional<std::chrono::seconds> time_limit{};
};

/// Most files hold one document. Where there are several, as in a mailbox, their sources are
/// "NAME#1", "NAME#2" and so on. Both throw an Error that begins with the file's name.
std::vector<Document> read_documents(const std::filesystem::path& file,
                                     const ReadOptions& options = {});
std::vector<Document> read_documents_from_bytes(std::string bytes, const std::string& name,
                                                const ReadOptions& options = {});

/// The same, joined into one document.
Document read_file(const std::filesystem::path& file, const ReadOptions& options = {});
Document read_bytes(std::string bytes, const std::string& name, const ReadOptions& options = {});

struct InputFormat {
  /// As ReadOptions::format takes it: "docx".
  std::string name;
  /// As people call it: "Word".
  std::string label;
  /// In lower case, with their dots.
  std::vector<std::string> extensions;
  /// Whether a folder stands for such files too, or they are read only when named.
  bool in_folders = true;
};

const std::vector<InputFormat>& input_formats();
/// "text, html, ... or pdf", for help and messages.
std::string input_format_names();

/// The documents below a folder, in order of their paths; any other path stands for itself.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& path);
/// Also appends the files that were passed over for their type, in order, to `passed_over`.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& path,
                                              std::vector<std::filesystem::path>& passed_over);

}  // namespace zubda
