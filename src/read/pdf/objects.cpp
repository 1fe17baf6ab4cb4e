#include "read/pdf/objects.hpp"

#include <absl/container/flat_hash_set.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/plugin.hpp"
#include "read/decode.hpp"

#define QPDF(function) ZUBDA_CALL(libqpdf, qpdf_##function)

namespace zubda {
namespace {

const Plugin& libqpdf() {
  static const Plugin plugin("qpdf", "reading PDF");
  return plugin;
}

bool qpdf_failed(QPDF_ERROR_CODE code) { return (code & (QPDF_ERRORS)) != 0; }

/// libqpdf keeps an error until it is asked for, and prints it if it never is.
void forget_qpdf_error(qpdf_data file) { QPDF(get_error)(file); }

std::optional<std::string> stream_data(qpdf_data file, qpdf_oh stream,
                                       qpdf_stream_decode_level_e level) {
  unsigned char* bytes = nullptr;
  std::size_t size = 0;
  QPDF_BOOL decoded = QPDF_FALSE;
  const auto code = QPDF(oh_get_stream_data)(file, stream, level, &decoded, &bytes, &size);
  const std::unique_ptr<unsigned char, decltype(&std::free)> owner(bytes, std::free);
  forget_qpdf_error(file);
  if (qpdf_failed(code) || (level != qpdf_dl_none && decoded == QPDF_FALSE)) return std::nullopt;
  return std::string(bytes, bytes + size);
}

/// libqpdf unpacks without a limit, so the worst case is worked out first, or else tried.
bool unpacks_within_limit(std::string_view packed, const std::vector<PdfObject>& filters) {
  constexpr double best_compression = 1400;
  auto most = static_cast<double>(packed.size());
  for (const PdfObject& filter : filters)
    most *= filter.name().starts_with("/ASCII") ? 1 : best_compression;
  if (most <= max_stream_bytes) return true;
  if (filters.size() > 1 || filters[0].name() != "/FlateDecode") return false;
  // Memory that is not written to costs nothing.
  const std::unique_ptr<Bytef, decltype(&std::free)> room(
      static_cast<Bytef*>(std::malloc(max_stream_bytes)), std::free);
  uLongf size = max_stream_bytes;
  return room && uncompress(room.get(), &size, reinterpret_cast<const Bytef*>(packed.data()),
                            packed.size()) == Z_OK;
}

std::vector<PdfObject> list_pages(const PdfObject& root) {
  // libqpdf's own walk is recursive, and so a deep tree would overflow the stack.
  std::vector<PdfObject> pages;
  absl::flat_hash_set<int> seen;
  for (std::vector<PdfObject> pending{root}; !pending.empty();) {
    const PdfObject node = pending.back();
    pending.pop_back();
    if (!seen.insert(node.id()).second) return {};
    const PdfObject kids = node["/Kids"];
    if (kids.is_null()) pages.push_back(node);
    const auto items = kids.items();
    pending.insert(pending.end(), items.rbegin(), items.rend());
  }
  if (root["/Count"].number() != static_cast<float>(pages.size())) pages.clear();
  return pages;
}

}  // namespace

bool PdfObject::is_null() const { return QPDF(oh_is_null)(file_, handle_) != 0; }
bool PdfObject::is_array() const { return QPDF(oh_is_array)(file_, handle_) != 0; }
int PdfObject::id() const { return QPDF(oh_get_object_id)(file_, handle_); }

PdfObject PdfObject::operator[](const std::string& key) const {
  const bool is_stream = QPDF(oh_is_stream)(file_, handle_) != 0;
  const qpdf_oh dictionary = is_stream ? QPDF(oh_get_dict)(file_, handle_) : handle_;
  if (QPDF(oh_is_dictionary)(file_, dictionary) == 0) return {file_, QPDF(oh_new_null)(file_)};
  return {file_, QPDF(oh_get_key)(file_, dictionary, key.c_str())};
}

std::vector<PdfObject> PdfObject::items() const {
  if (is_null()) return {};
  if (!is_array()) return {*this};
  std::vector<PdfObject> all;
  const int count = QPDF(oh_get_array_n_items)(file_, handle_);
  all.reserve(count);
  for (int at = 0; at < count; ++at)
    all.emplace_back(file_, QPDF(oh_get_array_item)(file_, handle_, at));
  return all;
}

std::string PdfObject::name() const {
  return QPDF(oh_is_name)(file_, handle_) != 0 ? QPDF(oh_get_name)(file_, handle_) : "";
}

std::string PdfObject::bytes() const {
  const char* value = "";
  std::size_t size = 0;
  QPDF(oh_get_value_as_string)(file_, handle_, &value, &size);
  return {value, size};
}

std::string PdfObject::text() const {
  const char* value = "";
  std::size_t size = 0;
  QPDF(oh_get_value_as_utf8)(file_, handle_, &value, &size);
  return repair_utf8({value, size});
}

float PdfObject::number(float otherwise) const {
  constexpr double largest = 1e9;
  double value = otherwise;
  QPDF(oh_get_value_as_number)(file_, handle_, &value);
  return static_cast<float>(std::clamp(value, -largest, largest));
}

std::optional<std::string> PdfObject::data() const {
  if (QPDF(oh_is_stream)(file_, handle_) == 0) return std::nullopt;
  auto packed = stream_data(file_, handle_, qpdf_dl_none);
  const auto filters = (*this)["/Filter"].items();
  if (!packed || filters.empty()) return packed;
  if (!unpacks_within_limit(*packed, filters)) return std::nullopt;
  return stream_data(file_, handle_, qpdf_dl_generalized);
}

void PdfObject::set_data(std::string_view data) const {
  const qpdf_oh none = QPDF(oh_new_null)(file_);
  const auto* bytes = reinterpret_cast<const unsigned char*>(data.data());
  QPDF(oh_replace_stream_data)(file_, handle_, bytes, data.size(), none, none);
}

PdfFile::PdfFile(std::string_view bytes) : file_(QPDF(init)()) {
  QPDF(silence_errors)(file_);
  QPDF(set_suppress_warnings)(file_, QPDF_TRUE);
  opened_ = !qpdf_failed(QPDF(read_memory)(file_, "PDF", bytes.data(), bytes.size(), ""));
  forget_qpdf_error(file_);
  pages_ = list_pages(trailer()["/Root"]["/Pages"]);
}

PdfFile::~PdfFile() {
  forget_qpdf_error(file_);
  QPDF(cleanup)(&file_);
}

PdfObject PdfFile::trailer() const {
  return {file_, opened_ ? QPDF(get_trailer)(file_) : QPDF(oh_new_null)(file_)};
}

std::optional<std::string> PdfFile::save() {
  if (qpdf_failed(QPDF(init_write_memory)(file_))) return std::nullopt;
  QPDF(set_stream_data_mode)(file_, qpdf_s_preserve);
  QPDF(set_object_stream_mode)(file_, qpdf_o_disable);
  QPDF(set_preserve_encryption)(file_, QPDF_FALSE);
  if (qpdf_failed(QPDF(write)(file_))) return std::nullopt;
  const unsigned char* bytes = QPDF(get_buffer)(file_);
  return std::string(bytes, bytes + QPDF(get_buffer_length)(file_));
}

PdfObject inherited(PdfObject page, const std::string& key) {
  constexpr int most_ancestors = 32;
  PdfObject value = page[key];
  for (int up = 0; up < most_ancestors && value.is_null() && !page.is_null(); ++up) {
    page = page["/Parent"];
    value = page[key];
  }
  return value;
}

}  // namespace zubda
