#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <vector>

#include "zubda/posts.hpp"

namespace zubda::test {

/// Each post as "text|retweets|followers".
inline std::vector<std::string> rows_of(const std::string& bytes, const std::string& name = "t.csv",
                                        const TableOptions& options = {}) {
  const auto count = [](std::optional<double> value) {
    return "|" + (value ? std::to_string(static_cast<long>(*value)) : "");
  };
  std::vector<std::string> rows;
  for (const Post& post : read_posts_from_bytes(bytes, name, options)) {
    rows.push_back(post.text + count(post.retweets) + count(post.followers));
  }
  return rows;
}

inline std::vector<std::string> texts_of(const std::string& bytes,
                                         const std::string& name = "t.csv",
                                         const TableOptions& options = {}) {
  std::vector<std::string> texts;
  for (const Post& post : read_posts_from_bytes(bytes, name, options)) texts.push_back(post.text);
  return texts;
}

inline std::vector<std::string> warnings_of(const std::string& bytes,
                                            const std::string& name = "t.csv",
                                            const TableOptions& options = {}) {
  return read_post_table_from_bytes(bytes, name, options).warnings;
}

inline std::string error_of(const std::string& bytes, const std::string& name = "t.csv",
                            const TableOptions& options = {}) {
  try {
    read_posts_from_bytes(bytes, name, options);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace zubda::test
