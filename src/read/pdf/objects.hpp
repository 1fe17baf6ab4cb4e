#pragma once

#include <qpdf/qpdf-c.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace zubda {

/// A larger stream is left to poppler alone.
inline constexpr std::size_t max_stream_bytes = 64 << 20;

/// An object of a PdfFile. Asked for what it does not have, it gives null, nothing or a default.
class PdfObject {
 public:
  PdfObject(qpdf_data file, qpdf_oh handle) : file_(file), handle_(handle) {}

  bool is_null() const;
  bool is_array() const;
  /// The object's number in the file; 0 if it is part of another.
  int id() const;
  /// A dictionary's or a stream's entry. Keys and names begin with their slash.
  PdfObject operator[](const std::string& key) const;
  /// An array's items; any other object but null stands for itself.
  std::vector<PdfObject> items() const;
  std::string name() const;
  /// A string's bytes, and the UTF-8 text that they stand for.
  std::string bytes() const;
  std::string text() const;
  float number(float otherwise = 0) const;

  /// A stream's data. Nothing if it is damaged, or could unpack to over max_stream_bytes.
  std::optional<std::string> data() const;
  void set_data(std::string_view data) const;

 private:
  qpdf_data file_;
  qpdf_oh handle_;
};

/// The objects of a PDF, as libqpdf reads them. For one thread at a time.
class PdfFile {
 public:
  /// The bytes must outlive it. A file that libqpdf cannot open has a null trailer.
  explicit PdfFile(std::string_view bytes);
  ~PdfFile();
  PdfFile(const PdfFile&) = delete;
  PdfFile& operator=(const PdfFile&) = delete;

  PdfObject trailer() const;
  /// None if the page tree is damaged.
  const std::vector<PdfObject>& pages() const { return pages_; }
  /// The file with the changes made to it. Can be called once.
  std::optional<std::string> save();

 private:
  qpdf_data file_;
  bool opened_ = false;
  std::vector<PdfObject> pages_;
};

/// A page's entry, which it may have from its ancestors.
PdfObject inherited(PdfObject page, const std::string& key);

}  // namespace zubda
