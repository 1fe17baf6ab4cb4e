#pragma once

namespace zubda::cli {

/// From now on, a signal that ends this program first ends the programs that it runs, and removes
/// the file named below.
void clean_up_on_signals();

/// Null for none. The name must last until the next call.
void remove_on_signal(const char* file);

}  // namespace zubda::cli
