#include <utility>

#include "read/formats.hpp"
#include "read/html/charset.hpp"
#include "read/html/page.hpp"

namespace zubda {

Document read_html(std::string bytes, const ReadOptions& options) {
  Document article = extract_article(parse_page(decode_page(std::move(bytes), options.encoding)));
  if (article.text.empty())
    throw Error("the page has no text; if scripts write it, save it from a browser");
  return article;
}

}  // namespace zubda
