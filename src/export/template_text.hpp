// Fills in the files of assets/exports. Their tags stand in comments, strings and values:
//
//   {{name}}                 A text. The tag's line is written once for each line of the text, so
//                            a text that begins in a comment stays in comments.
//   {{#list}} ... {{/list}}  The lines between these two, once for each item of the list.
//
// What is filled in is never searched for tags.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

// NOLINTNEXTLINE(misc-no-recursion): copied as deep as lists nest, which is two
struct Fillings {
  std::map<std::string, std::string, std::less<>> texts{};
  std::map<std::string, std::vector<Fillings>, std::less<>> lists{};
};

// Throws UserError for a tag that `fillings` lacks. `source` names the template.
std::string filled_in(std::string_view text, const Fillings& fillings, std::string_view source);

// In lines of at most `width` bytes, where spaces allow. Whatever a language might take for the
// end of a comment's line, or for its continuation, is spelled out as an escape.
std::string comment_lines(std::string_view text, std::size_t width);

}  // namespace hangtime
