#pragma once

#include <string>
#include <vector>

#include "read/specimen.hpp"
#include "zubda/read.hpp"

namespace zubda {

/// One message (.eml), or a mailbox (RFC 4155) with a document for each.
std::vector<Document> read_mail(std::string bytes, const ReadOptions& options);

bool opens_like_mail(const Specimen& file);

}  // namespace zubda
