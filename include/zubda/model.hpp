#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace zubda {

/// What a method has learned. Each trained method derives its own kind.
struct Parameters {
  virtual ~Parameters() = default;
};

/// A trained model: immutable, cheap to copy and safe to share between threads.
class Model {
 public:
  /// Both throw Error for a damaged model, or one in a newer format.
  static Model load(const std::filesystem::path& file);
  static Model parse(std::string json);

  /// The method that the model was trained for.
  const std::string& method() const;
  /// The content of the model's file.
  const std::string& json() const;
  const Parameters& parameters() const;

 private:
  struct Content;
  explicit Model(std::shared_ptr<const Content> content);
  std::shared_ptr<const Content> content_;
};

}  // namespace zubda
