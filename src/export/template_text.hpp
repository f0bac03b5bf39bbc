// A small template engine for the files in assets/exports. There are two kinds of tag:
//
//   {{name}}                 A text. The tag's line is written once for each line of the text, so
//                            a text that begins in a comment stays in comments.
//   {{#list}} ... {{/list}}  The lines between these two, once for each item of the list.
//
// Substituted text is never searched for more tags.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

// NOLINTNEXTLINE(misc-no-recursion): copied as deep as lists nest, which is two
struct TemplateValues {
  std::map<std::string, std::string, std::less<>> texts{};
  std::map<std::string, std::vector<TemplateValues>, std::less<>> lists{};
};

// Throws UserError for a tag that `values` lacks. `source` names the template.
std::string render_template(std::string_view text, const TemplateValues& values,
                            std::string_view source);

// Wraps text for a comment, at `width` bytes where spaces allow. Any character that a language
// might treat as a line break or a line continuation is escaped.
std::string comment_lines(std::string_view text, std::size_t width);

}  // namespace hangtime
