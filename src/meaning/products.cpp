#include "meaning/products.hpp"

#include <dnnl.h>
#include <fmt/format.h>

#include "base/plugin.hpp"
#include "zubda/error.hpp"

// Declared here, since Clang has no <omp.h> of its own and only their types are needed.
extern "C" int omp_get_max_threads();
extern "C" void omp_set_num_threads(int);

namespace zubda::meaning {
namespace {

const Plugin& dnnl() {
  static const Plugin plugin("dnnl", "meaning");
  return plugin;
}

/// The work is shared among our threads already, so oneDNN must not start OpenMP's. The setting
/// is the calling thread's, and is put back for a host program that uses OpenMP itself.
void run_on_this_thread(const auto& product) {
  const auto set_threads = ZUBDA_CALL(dnnl, omp_set_num_threads);
  const int threads = ZUBDA_CALL(dnnl, omp_get_max_threads)();
  set_threads(1);
  const dnnl_status_t status = product();
  set_threads(threads);
  if (status != dnnl_success) {
    throw Error(fmt::format("oneDNN failed with status {}", static_cast<int>(status)));
  }
}

void multiply_floats(const Eigen::Ref<const Vectors>& left, const Eigen::Ref<const Vectors>& right,
                     char right_form, Eigen::Ref<Vectors>& out) {
  if (out.size() == 0) return;
  run_on_this_thread([&] {
    return ZUBDA_CALL(dnnl, dnnl_sgemm)('N', right_form, out.rows(), out.cols(), left.cols(), 1,
                                        left.data(), left.outerStride(), right.data(),
                                        right.outerStride(), 0, out.data(), out.outerStride());
  });
}

}  // namespace

void load_products() { dnnl(); }

void multiply_integers(const Rows<std::uint8_t>& left, const std::int8_t* right,
                       Rows<std::int32_t>& out) {
  const std::int32_t offset = 0;
  run_on_this_thread([&] {
    return ZUBDA_CALL(dnnl, dnnl_gemm_u8s8s32)('N', 'T', 'F', out.rows(), out.cols(), left.cols(),
                                               1, left.data(), left.cols(), 0, right, left.cols(),
                                               0, 0, out.data(), out.cols(), &offset);
  });
}

void multiply(const Eigen::Ref<const Vectors>& left, const Eigen::Ref<const Vectors>& right,
              Eigen::Ref<Vectors> out) {
  multiply_floats(left, right, 'N', out);
}

Vectors dot_products(const Eigen::Ref<const Vectors>& left,
                     const Eigen::Ref<const Vectors>& right) {
  Vectors products(left.rows(), right.rows());
  Eigen::Ref<Vectors> out(products);
  multiply_floats(left, right, 'T', out);
  return products;
}

}  // namespace zubda::meaning
