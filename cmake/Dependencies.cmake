# Also installed with the package: a static library's users link what it links.
find_package(ICU REQUIRED COMPONENTS uc)
find_package(absl REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(LibXml2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
find_library(ZUBDA_STEMMER stemmer REQUIRED)
find_library(ZUBDA_CLD2 cld2 REQUIRED)
# Its tables, for twice the languages, override those of cld2; no symbol of ours pulls it in.
find_library(ZUBDA_CLD2_FULL cld2_full REQUIRED)
find_library(ZUBDA_CSV csv REQUIRED)

set(ZUBDA_LIBRARIES
  ICU::uc absl::flat_hash_map absl::flat_hash_set absl::strings fmt::fmt ZLIB::ZLIB simdjson::simdjson
  ${CMAKE_DL_LIBS} TBB::tbb Eigen3::Eigen LibXml2::LibXml2 PkgConfig::md4c
  ${ZUBDA_STEMMER} -Wl,--push-state,--no-as-needed,${ZUBDA_CLD2_FULL},--pop-state ${ZUBDA_CLD2} ${ZUBDA_CSV})
