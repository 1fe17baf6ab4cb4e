#pragma once

#include <Python.h>
#include <unistd.h>

namespace zubda::python {

/// Lets other Python threads run while it lives.
class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;

  ~ReleasedGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // Before 3.14, Python unwinds a daemon thread that asks for the GIL during shutdown, which
      // from a destructor would abort the process. Later versions leave it waiting, as here.
      while (true) pause();
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace zubda::python
