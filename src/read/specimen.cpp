#include "read/specimen.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <filesystem>

namespace zubda {
namespace {

constexpr std::size_t opening_bytes = 1024;

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace

Specimen::Specimen(std::string_view file_bytes, const std::string& file_name)
    : bytes(file_bytes),
      name(file_name),
      extension(absl::AsciiStrToLower(std::filesystem::path(name).extension().string())),
      opening(bytes.substr(0, opening_bytes)),
      package(package_of(bytes)) {
  std::erase_if(opening, [](char byte) { return byte == 0 || !absl::ascii_isascii(byte); });
  absl::AsciiStrToLower(&opening);
  absl::StripLeadingAsciiWhitespace(&opening);
}

bool Specimen::starts_with(std::initializer_list<std::string_view> signatures) const {
  return starts_with_any(bytes, signatures);
}

bool Specimen::opens_with(std::initializer_list<std::string_view> starts) const {
  return starts_with_any(opening, starts);
}

bool Marks::has_extension(std::string_view extension) const {
  for (std::string_view rest = extensions; !rest.empty();) {
    const std::string_view first = rest.substr(0, rest.find(' '));
    if (first == extension) return true;
    rest.remove_prefix(std::min(first.size() + 1, rest.size()));
  }
  return false;
}

bool Marks::match(const Specimen& file, Evidence evidence) const {
  if (evidence == Evidence::extension) return has_extension(file.extension);
  const auto test = evidence == Evidence::signature ? signature : opening;
  return test != nullptr && test(file);
}

}  // namespace zubda
