#include "server/shelf.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "server/http.hpp"
#include "server/limits.hpp"

namespace zubda::server {
namespace {

using Clock = std::chrono::steady_clock;

std::string random_token() {
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0)
    throw std::system_error(errno, std::generic_category());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::size_t size_of(const HeldContent& content) {
  std::size_t bytes = 0;
  for (const Document& document : content.documents()) {
    bytes += sizeof(Document) + document.text.size() + document.title.size() +
             document.blocks.size() * sizeof(Block);
  }
  return bytes;
}

}  // namespace

std::string Shelf::hold(Content content) {
  const auto held = std::make_shared<const HeldContent>(std::move(content));
  Entry entry{random_token(), held, size_of(*held), Clock::now()};
  const std::scoped_lock lock(mutex_);
  std::size_t bytes = entry.bytes;
  for (const Entry& other : entries_) bytes += other.bytes;
  for (; !entries_.empty() && (bytes > max_shelf_bytes || entries_.size() >= max_shelf_entries);
       entries_.pop_back()) {
    bytes -= entries_.back().bytes;
  }
  return entries_.emplace_front(std::move(entry)).token;
}

std::shared_ptr<const HeldContent> Shelf::find(std::string_view token) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(entries_, token, &Entry::token);
  if (found == entries_.end())
    throw Refusal(Status::gone, "the server no longer holds that text; send it again");
  found->used = Clock::now();
  entries_.splice(entries_.begin(), entries_, found);
  return found->content;
}

void Shelf::release(std::string_view token) {
  const std::scoped_lock lock(mutex_);
  entries_.remove_if([&](const Entry& entry) { return entry.token == token; });
}

void Shelf::release_unused() {
  const std::scoped_lock lock(mutex_);
  while (!entries_.empty() && Clock::now() - entries_.back().used > max_shelf_time)
    entries_.pop_back();
}

}  // namespace zubda::server
