#include "zubda/corpus.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "base/check.hpp"
#include "base/parse.hpp"
#include "eval/corpus_row.hpp"
#include "read/decode.hpp"
#include "read/lines.hpp"

namespace zubda {
namespace {

namespace fs = std::filesystem;

Corpus read_rows(const fs::path& path, const std::string& split) {
  Corpus corpus;
  LineReader reader(path);
  JsonParser parser;
  std::set<std::string> other_splits;
  const auto reject = [&](std::size_t number, std::string_view why) {
    corpus.problems.push_back(fmt::format("{}: line {}: {}", reader.name(), number, why));
  };
  const auto add = [&](std::string_view line, std::size_t number) {
    if (number == 1 && without_mark(line).starts_with('[')) {
      throw Error(fmt::format("{}: this is a JSON list, and a corpus has one JSON object a line",
                              reader.name()));
    }
    try {
      const Json record = parser.parse(line);
      if (const auto own = record.find("split");
          !split.empty() && (!own || ascii_lower(own->string()) != ascii_lower(split))) {
        other_splits.emplace(own ? fmt::format("\"{}\"", own->string()) : "none");
        return;
      }
      Example& example = corpus.examples.emplace_back(record_example(record));
      if (example.id.empty()) example.id = fmt::format("line {}", number);
    } catch (const Error& error) {
      reject(number, error.what());
    }
  };
  while (const std::optional<Lines> lines = reader.next()) {
    if (lines->after_overlong) reject(lines->first_number - 1, "the line is too long");
    lines->for_each(add);
  }
  if (corpus.examples.empty() && corpus.problems.empty()) {
    throw Error(other_splits.empty()
                    ? fmt::format("{}: there are no rows", reader.name())
                    : fmt::format("{}: no row has the split \"{}\"; the rows have {}",
                                  reader.name(), split, fmt::join(other_splits, ", ")));
  }
  return corpus;
}

/// A folder's files and folders, less hidden ones, in order.
std::set<fs::path> entries_of(const fs::path& folder) {
  if (!fs::is_directory(folder)) {
    throw Error(fmt::format("{}: a corpus folder needs a folder named {}",
                            folder.parent_path().string(), folder.filename().string()));
  }
  std::set<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with('.')) entries.insert(entry.path());
  }
  return entries;
}

/// The files and folders that make up one example.
struct Entries {
  std::vector<fs::path> documents;
  std::vector<fs::path> references;
};

std::vector<Document> read_entries(std::span<const fs::path> entries, const ReadOptions& options) {
  std::vector<Document> documents;
  for (const fs::path& entry : entries) {
    for (const fs::path& file : list_files(entry)) {
      const Document& document = documents.emplace_back(read_file(file, options));
      check_not_blank(document.text, document.source);
    }
  }
  return documents;
}

Example read_example(const std::string& id, const Entries& entries, const ReadOptions& options) {
  Example example{.id = id, .documents = read_entries(entries.documents, options)};
  for (const Document& reference : read_entries(entries.references, options)) {
    example.references.emplace_back(without_mark(reference.text));
  }
  const std::string name = entries.documents.front().string();
  if (example.documents.empty()) throw Error(fmt::format("{}: there is no text", name));
  if (example.references.empty()) throw Error(fmt::format("{}: there is no reference", name));
  return example;
}

Corpus read_folder(const fs::path& folder, const ReadOptions& options) {
  Corpus corpus;
  std::map<std::string, Entries> by_id;
  for (const fs::path& entry : entries_of(folder / "documents")) {
    by_id[fs::is_directory(entry) ? entry.filename() : entry.stem()].documents.push_back(entry);
  }
  if (by_id.empty()) throw Error(fmt::format("{}: there are no documents", folder.string()));
  for (const fs::path& entry : entries_of(folder / "references")) {
    // NAME.txt, NAME.2.txt and the folder NAME all belong to the document NAME.
    fs::path id = fs::is_directory(entry) ? entry.filename() : entry.stem();
    while (!by_id.contains(id) && id.has_extension()) id = id.stem();
    if (by_id.contains(id)) {
      by_id[id].references.push_back(entry);
    } else {
      corpus.problems.push_back(
          fmt::format("{}: there is no document named {}", entry.string(), id.string()));
    }
  }
  for (const auto& [id, entries] : by_id) {
    try {
      corpus.examples.push_back(read_example(id, entries, options));
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      corpus.problems.emplace_back(error.what());
    }
  }
  return corpus;
}

}  // namespace

Corpus read_corpus(const fs::path& path, const CorpusOptions& options) {
  const bool is_folder = fs::is_directory(path);
  if (is_folder && !options.split.empty()) {
    throw UsageError(fmt::format("{}: a corpus folder has no splits", path.string()));
  }
  Corpus corpus = is_folder ? read_folder(path, options.files) : read_rows(path, options.split);
  const fs::path name = is_folder ? fs::canonical(path).filename() : path.stem();
  for (Example& example : corpus.examples) example.corpus = name;
  return corpus;
}

}  // namespace zubda
