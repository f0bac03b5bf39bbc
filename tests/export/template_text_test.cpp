#include "export/template_text.hpp"
#include "support/checks.hpp"

namespace hangtime {
namespace {

TEST(Templates, RepeatListsAndTheLinesOfAText) {
  const Fillings fillings{{{"note", "a {{n}}\n\nb"}},
                          {{"rows", {{{{"n", "1"}}}, {{{"n", "2"}}}}}, {"none", {}}}};
  EXPECT_EQ(filled_in("# {{note}}\r\n# {{#rows}}\n{{n}} + {{n}};\n# {{/rows}}\n"
                      "{{#none}}\nnever\n{{/none}}\nend",
                      fillings, "t"),
            "# a {{n}}\n#\n# b\n1 + 1;\n2 + 2;\nend\n");
  EXPECT_EQ(error_from([&] { filled_in("{{nope}}", fillings, "t"); }), "t: unknown tag \"nope\"");
  EXPECT_THAT(error_from([&] { filled_in("{{#rows}}", fillings, "t"); }),
              HasSubstr("never closed"));
}

}  // namespace
}  // namespace hangtime
