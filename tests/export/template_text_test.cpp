#include "export/template_text.hpp"
#include "support/checks.hpp"

namespace hangtime {
namespace {

TEST(Templates, RepeatListsAndTheLinesOfAText) {
  const TemplateValues values{{{"note", "a {{n}}\n\nb"}},
                              {{"rows", {{{{"n", "1"}}}, {{{"n", "2"}}}}}, {"none", {}}}};
  EXPECT_EQ(render_template("# {{note}}\r\n# {{#rows}}\n{{n}} + {{n}};\n# {{/rows}}\n"
                            "{{#none}}\nnever\n{{/none}}\nend",
                            values, "t"),
            "# a {{n}}\n#\n# b\n1 + 1;\n2 + 2;\nend\n");
  EXPECT_EQ(error_from([&] { render_template("{{nope}}", values, "t"); }),
            "t: unknown tag \"nope\"");
  EXPECT_THAT(error_from([&] { render_template("{{#rows}}", values, "t"); }),
              HasSubstr("never closed"));
}

}  // namespace
}  // namespace hangtime
