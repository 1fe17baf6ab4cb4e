#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "meaning/vectors.hpp"
#include "meaning/vocabulary.hpp"

namespace zubda::meaning {

/// What the encoder makes of a text. All vectors have length 1, so a dot product is a cosine.
struct Encoding {
  Eigen::RowVectorXf whole;
  /// For each of its pieces, in the light of the rest.
  Vectors pieces;
};

/// The encodings of the texts last used, in bounded memory. Safe to use from many threads.
class RecentEncodings {
 public:
  /// Null if it is not remembered.
  std::shared_ptr<const Encoding> find(const std::vector<Piece>& text) {
    const std::scoped_lock lock(mutex_);
    for (const Generation* generation : {&newer_, &older_}) {
      if (const auto found = generation->find(text); found != generation->end()) {
        return found->second;
      }
    }
    return nullptr;
  }

  void keep(const std::vector<Piece>& text, const std::shared_ptr<const Encoding>& encoding) {
    const std::scoped_lock lock(mutex_);
    if (!newer_.emplace(text, encoding).second) return;
    newer_bytes_ += sizeof(float) * (encoding->whole.size() + encoding->pieces.size());
    if (newer_bytes_ < bytes_a_generation) return;
    older_ = std::exchange(newer_, {});
    newer_bytes_ = 0;
  }

 private:
  using Generation = std::map<std::vector<Piece>, std::shared_ptr<const Encoding>>;
  static constexpr std::size_t bytes_a_generation = 16 << 20;

  std::mutex mutex_;
  Generation newer_;
  Generation older_;
  std::size_t newer_bytes_ = 0;
};

}  // namespace zubda::meaning
