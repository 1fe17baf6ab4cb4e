#include "meaning/store.hpp"

#include <absl/cleanup/cleanup.h>
#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <thread>
#include <utility>

#include "base/file.hpp"
#include "meaning/descriptor.hpp"
#include "meaning/hub.hpp"
#include "meaning/tokenizer.hpp"
#include "meaning/weights.hpp"

namespace zubda::meaning {
namespace {

namespace fs = std::filesystem;

/// A new number makes every model be converted again.
constexpr int archive_format = 1;
/// The CRC-32 of any bytes that end in their own CRC-32.
constexpr std::uint32_t crc_residue = 0x2144DF1C;

std::uint32_t crc_after(std::uint32_t crc, std::string_view bytes) {
  return crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

struct ModelSource {
  /// The full name on the hub, or else the folder's whole path.
  std::string name;
  /// Those of a folder.
  std::optional<ModelFiles> files{};
  /// Changes when the model must be converted again.
  std::string stamp{};
};

ModelSource source_of(std::string_view given) {
  if (given == default_meaning_model || !fs::is_directory(given)) {
    if (const auto name = full_hub_name(given)) return {*name, std::nullopt, *name};
    throw Error("it is neither a folder nor a name on the hub");
  }
  const fs::path folder = fs::canonical(given);
  const ModelFiles files = ModelFiles::in_folder(folder);
  std::string stamp = folder;
  for (const fs::path& path : files.paths) {
    if (!fs::is_regular_file(path)) throw Error("the folder has no " + path.filename().string());
    stamp += fmt::format(" {} {}", fs::file_size(path),
                         fs::last_write_time(path).time_since_epoch().count());
  }
  return {folder, files, stamp};
}

std::optional<StoredModel> open_if_sound(const fs::path& path, std::string_view stamp) {
  if (!fs::exists(path)) return std::nullopt;
  auto file = std::make_unique<MappedFile>(path);
  std::uint32_t crc = 0;
  file->for_each_chunk([&](std::string_view bytes) { crc = crc_after(crc, bytes); });
  if (crc != crc_residue) return std::nullopt;
  ArchiveReader contents(file->bytes());
  if (!std::ranges::equal(contents.take<char>(), stamp)) return std::nullopt;
  return StoredModel{std::move(file), contents};
}

/// The file takes its name only when it is whole.
void convert_into(const fs::path& path, const ModelFiles& files, std::string_view stamp) {
  constexpr std::size_t buffer_bytes = 4 << 20;
  const Shape shape = Shape::from_config(read_whole_file(files.config()));
  const MappedFile weights(files.weights());
  const fs::path draft = path.string() + ".draft";
  const absl::Cleanup remove_draft = [&] {
    std::error_code ignored;
    fs::remove(draft, ignored);
  };
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  std::string buffer;
  std::uint32_t crc = 0;
  const auto flush = [&] {
    crc = crc_after(crc, buffer);
    file.write(buffer);
    buffer.clear();
    weights.release();
  };
  ArchiveWriter out([&](std::string_view bytes) {
    if (buffer.append(bytes).size() >= buffer_bytes) flush();
  });
  out.put(stamp);
  Tokenizer::convert(MappedFile(files.tokenizer()).bytes(), shape.pieces, out);
  Weights::convert(shape, weights.bytes(), out);
  flush();
  file.write({reinterpret_cast<const char*>(&crc), sizeof crc});
  file.sync();
  fs::rename(draft, path);
}

void wait_for(const Descriptor& lock, const MeaningObserver& observer) {
  if (lock.try_lock()) return;
  observer({"waiting for another process, which is getting the same model"});
  while (!lock.try_lock()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    observer({});
  }
}

StoredModel open_or_make(const ModelSource& source, const MeaningObserver& observer) {
  const fs::path path = user_cache_folder() / "zubda/meaning" /
                        fmt::format("{}-{:08x}.v{}", fs::path(source.name).filename().string(),
                                    crc_after(0, source.name), archive_format);
  if (auto model = open_if_sound(path, source.stamp)) return std::move(*model);

  fs::create_directories(path.parent_path());
  const Descriptor lock(path.string() + ".lock", O_RDWR | O_CREAT);
  wait_for(lock, observer);
  if (auto model = open_if_sound(path, source.stamp)) return std::move(*model);

  const fs::path downloads = path.string() + ".download";
  std::optional<ModelFiles> files = source.files ? source.files : find_in_hub_cache(source.name);
  if (!files) files = download_from_hub(source.name, downloads, observer);
  observer({fmt::format("converting the model, once, into {}", path.string())});
  convert_into(path, *files, source.stamp);
  fs::remove_all(downloads);
  if (auto model = open_if_sound(path, source.stamp)) return std::move(*model);
  throw Error(fmt::format("{} does not read back as it was written", path.string()));
}

}  // namespace

StoredModel open_stored_model(std::string_view name_or_folder, const MeaningObserver& observer) {
  const auto named = [&](std::string_view cause) {
    return Error(fmt::format("the model {}: {}", name_or_folder, cause));
  };
  try {
    return open_or_make(source_of(name_or_folder), observer);
  } catch (const fs::filesystem_error& error) {
    throw named(fmt::format("{}: {}", error.path1().string(), error.code().message()));
  } catch (const Error& error) {
    throw named(error.what());
  }
}

}  // namespace zubda::meaning
