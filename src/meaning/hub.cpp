#include "meaning/hub.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <system_error>
#include <thread>
#include <vector>

#include "base/file.hpp"
#include "base/parse.hpp"
#include "meaning/descriptor.hpp"
#include "meaning/digest.hpp"
#include "meaning/http.hpp"
#include "meaning/weights.hpp"

namespace zubda::meaning {
namespace {

namespace fs = std::filesystem;

constexpr int most_attempts = 4;
constexpr std::chrono::milliseconds first_pause{250};
constexpr double largest_file_bytes = 16e9;

/// A file as the hub describes it.
struct HubFile {
  std::string url;
  std::string digest;
  std::size_t size = 0;
};

std::size_t megabytes(std::size_t bytes) { return (bytes + 999'999) / 1'000'000; }

bool is_offline() {
  const std::string value = ascii_lower(environment("HF_HUB_OFFLINE"));
  return value == "1" || value == "on" || value == "yes" || value == "true";
}

std::string hub_endpoint() {
  std::string endpoint = environment("HF_ENDPOINT");
  endpoint.erase(endpoint.find_last_not_of('/') + 1);
  return endpoint.empty() ? "https://huggingface.co" : endpoint;
}

/// The endpoint without the password that it may hold.
std::string hub_host() {
  const std::string endpoint = hub_endpoint();
  const std::size_t at = endpoint.rfind('@');
  return at == std::string::npos ? endpoint : endpoint.substr(at + 1);
}

fs::path hub_cache_folder() {
  for (const char* variable : {"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"}) {
    if (const std::string folder = environment(variable); !folder.empty()) return folder;
  }
  const fs::path home = environment("HF_HOME");
  return (home.empty() ? user_cache_folder() / "huggingface" : home) / "hub";
}

bool is_refusal(long status) { return status >= 400 && status < 500 && status != 429; }

/// Makes attempts, each of which gives the cause of its failure, until one gives none.
void with_retries(std::string_view file, const std::function<HttpResponse()>& attempt) {
  for (int count = 1;; ++count) {
    const HttpResponse response = attempt();
    if (response.failure.empty()) return;
    if (is_refusal(response.status)) {
      throw Error(fmt::format(
          "{} does not give its {} (status {}); check the name, or set HF_TOKEN if it is private",
          hub_host(), file, response.status));
    }
    if (count == most_attempts) {
      throw Error(
          fmt::format("cannot download its {} from {} ({}); try again, or name a folder "
                      "that holds the model",
                      file, hub_host(), response.failure));
    }
    std::this_thread::sleep_for(first_pause * count);
  }
}

/// `revision` becomes the commit that it names, so that all files come from the same one.
HubFile describe(const std::string& name, std::string_view file, std::string& revision) {
  const auto url = [&] {
    return fmt::format("{}/{}/resolve/{}/{}", hub_endpoint(), name, revision, file);
  };
  HttpResponse response;
  with_retries(file, [&] { return response = fetch({url(), environment("HF_TOKEN")}); });
  // A large file redirects to a store, whose own headers do not describe it as the hub does.
  const auto header = [&](const char* linked, const char* plain) {
    return response.headers[response.headers.contains(linked) ? linked : plain];
  };
  const std::string digest =
      absl::StrReplaceAll(header("x-linked-etag", "etag"), {{"W/", ""}, {"\"", ""}});
  const double size = parse_number(header("x-linked-size", "content-length")).value_or(0);
  if (!is_digest(digest) || size < 1 || size > largest_file_bytes) {
    throw Error(fmt::format("{} gives no checksum or size for its {}", hub_host(), file));
  }
  if (is_digest(response.headers["x-repo-commit"])) revision = response.headers["x-repo-commit"];
  return {url(), digest, static_cast<std::size_t>(size)};
}

/// One attempt to complete the file. `report` is told how many bytes it has.
HttpResponse complete(const HubFile& file, const fs::path& path,
                      const std::function<void(std::size_t)>& report) {
  const Descriptor out(path, O_WRONLY | O_CREAT | O_APPEND);
  std::size_t size = out.size();
  HttpResponse response;
  if (size < file.size) {
    const auto receive = [&](std::string_view bytes) {
      if (bytes.size() > file.size - size) {
        out.clear();
        throw Error(fmt::format("{} sent more than the size that it gave", hub_host()));
      }
      out.write(bytes);
      report(size += bytes.size());
    };
    response = fetch({file.url, environment("HF_TOKEN"), receive, size});
    if (response.cannot_resume) out.clear();
  }
  if (response.failure.empty() && !has_digest(path, file.digest)) {
    out.clear();
    response.failure = "it does not match its checksum";
  }
  return response;
}

void check_room(const fs::path& folder, std::size_t bytes) {
  // The converted model, of about a quarter of the size, is written before the files are removed.
  std::size_t needed = bytes + bytes / 3;
  for (const fs::directory_entry& part : fs::directory_iterator(folder)) {
    needed -= std::min(needed, part.file_size());
  }
  if (fs::space(folder).available < needed) {
    throw Error(fmt::format("it needs {} MB free in {}; make room, or set XDG_CACHE_HOME",
                            megabytes(needed), folder.parent_path().string()));
  }
}

}  // namespace

fs::path user_cache_folder() {
  if (const std::string cache = environment("XDG_CACHE_HOME"); !cache.empty()) return cache;
  if (const fs::path home = environment("HOME"); !home.empty()) return home / ".cache";
  throw Error("there is no cache to keep it in; set XDG_CACHE_HOME or HOME");
}

std::optional<std::string> full_hub_name(std::string_view name) {
  const auto is_allowed = [](char letter) {
    return absl::ascii_isalnum(letter) ||
           std::string_view("-_./").find(letter) != std::string::npos;
  };
  const std::vector<std::string_view> parts = split(name, "/");
  const auto slashes = std::ranges::count(name, '/');
  if (slashes > 1 || std::ssize(parts) != slashes + 1 || !std::ranges::all_of(name, is_allowed) ||
      parts.front().starts_with('.') || parts.back().starts_with('.')) {
    return std::nullopt;
  }
  return fmt::format("{}{}", slashes == 0 ? "sentence-transformers/" : "", name);
}

std::optional<ModelFiles> find_in_hub_cache(const std::string& name) {
  const fs::path model =
      hub_cache_folder() / ("models--" + absl::StrReplaceAll(name, {{"/", "--"}}));
  std::error_code absent;
  if (!fs::is_regular_file(model / "refs/main", absent)) return std::nullopt;
  std::string commit = read_whole_file(model / "refs/main");
  absl::StripAsciiWhitespace(&commit);
  const ModelFiles files = ModelFiles::in_folder(model / "snapshots" / commit);
  const auto is_intact = [&](const fs::path& path) {
    // Each is a link to a file that is named by its digest, where the file system has links.
    const std::string digest = fs::read_symlink(path, absent).filename();
    return fs::is_regular_file(path, absent) && (!is_digest(digest) || has_digest(path, digest));
  };
  return std::ranges::all_of(files.paths, is_intact) ? std::optional(files) : std::nullopt;
}

ModelFiles download_from_hub(const std::string& name, const fs::path& folder,
                             const MeaningObserver& observer) {
  if (is_offline()) {
    throw Error("no intact copy is in the cache, and HF_HUB_OFFLINE forbids a download");
  }
  std::string revision = "main";
  std::vector<HubFile> described;
  std::size_t total = 0;
  for (const std::string_view file : ModelFiles::names) {
    total += described.emplace_back(describe(name, file, revision)).size;
  }
  fs::create_directories(folder);
  check_room(folder, total);
  observer({fmt::format("downloading {} ({} MB) from {}, once; your text is not sent", name,
                        megabytes(total), hub_host()),
            0, total});

  ModelFiles files;
  std::size_t done = 0;
  for (std::size_t index = 0; index < described.size(); ++index) {
    const HubFile& file = described[index];
    const fs::path& path = files.paths[index] = folder / file.digest;
    with_retries(ModelFiles::names[index], [&] {
      return complete(file, path, [&](std::size_t size) { observer({{}, done + size, total}); });
    });
    done += file.size;
    // A model that cannot be run is refused before its weights are fetched.
    if (path == files.config()) Shape::from_config(read_whole_file(path));
  }
  return files;
}

}  // namespace zubda::meaning
