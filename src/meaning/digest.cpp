#include "meaning/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <memory>
#include <span>
#include <string>

#include "base/plugin.hpp"
#include "meaning/mapped_file.hpp"

namespace zubda::meaning {
namespace {

constexpr std::size_t git_digits = 2 * SHA_DIGEST_LENGTH;
constexpr std::size_t sha256_digits = 2 * SHA256_DIGEST_LENGTH;

const Plugin& crypto() {
  static const Plugin plugin("crypto", "checking a model");
  return plugin;
}

}  // namespace

bool is_digest(std::string_view text) {
  return (text.size() == git_digits || text.size() == sha256_digits) &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool has_digest(const std::filesystem::path& path, std::string_view digest) {
  const MappedFile file(path);
  const bool is_git = digest.size() == git_digits;
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context(
      ZUBDA_CALL(crypto, EVP_MD_CTX_new)(), ZUBDA_CALL(crypto, EVP_MD_CTX_free));
  const EVP_MD* kind = is_git ? ZUBDA_CALL(crypto, EVP_sha1)() : ZUBDA_CALL(crypto, EVP_sha256)();
  ZUBDA_CALL(crypto, EVP_DigestInit)(context.get(), kind);
  const auto add = [&](std::string_view bytes) {
    ZUBDA_CALL(crypto, EVP_DigestUpdate)(context.get(), bytes.data(), bytes.size());
  };
  if (is_git) add(fmt::format("blob {}{}", file.bytes().size(), '\0'));
  file.for_each_chunk(add);
  std::array<unsigned char, EVP_MAX_MD_SIZE> hash{};
  unsigned size = 0;
  ZUBDA_CALL(crypto, EVP_DigestFinal)(context.get(), hash.data(), &size);
  return fmt::format("{:02x}", fmt::join(std::span(hash).first(size), "")) == digest;
}

}  // namespace zubda::meaning
