#pragma once

#include <stdexcept>

namespace zubda {

/// Bad input. The message is one line that names the cause, fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bad options: an unknown method or setting, a budget of 0.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace zubda
