#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "read/markup_samples.hpp"

namespace zubda::test::markup {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Markdown, KeepsProseAndStructure) {
  const Document notes = markdown(R"(---
title: "Flood notes"
tags: [river, bridge]
---
## The *first* night

The **river** rose, as [the gauge](https://example.org/gauge "Gauge") showed,
and `pump-2` failed ~~twice~~ &mdash; <kbd>once</kbd>. ![A photo](a.png)

```sh
restart the pump
```

    indented code

- [x] Close the bridge
  1. Post a guard

> Stay indoors.

| Place | Depth |
|-------|------:|

<div align="center"><p>Help is coming.</p><!-- draft --></div>

[gauge]: https://example.org
)");
  EXPECT_EQ(notes.title, "Flood notes");
  EXPECT_THAT(outline(notes),
              ElementsAre("T Flood notes", "H The first night",
                          "The river rose, as the gauge showed, and pump-2 failed — once.",
                          "C ```sh\nrestart the pump\n```", "C ```\nindented code\n```",
                          "- Close the bridge", "- Post a guard", "Stay indoors.", "- Place",
                          "- Depth", "Help is coming."));
  EXPECT_THAT(emphasized(notes), ElementsAre("first", "river"));
}

TEST(Markdown, TellsFrontMatterFromARule) {
  EXPECT_EQ(markdown("\uFEFF+++\r\ndraft = true\r\n+++\r\n# Flood\r\n" + first).title, "Flood");
  EXPECT_THAT(outline(markdown("---\n\n" + first + "\n\n---\n\n" + second)),
              ElementsAre(first, second));
}

TEST(Markdown, BoundsEndlessParagraphsAndLinks) {
  EXPECT_EQ(markdown(repeat("It [rained](a).\n", 12'000)).blocks.size(), 3);
  EXPECT_THAT(refusal("[a]: " + repeat("x", 1 << 20) + "\n\n" + repeat("[a] ", 600), "a.md"),
              HasSubstr("512 MiB"));
}

TEST(Markdown, RefusesDeepNestingAndBareCode) {
  EXPECT_THAT(refusal(repeat(">", 5000) + first, "a.md"), HasSubstr("1000 levels"));
  EXPECT_THAT(refusal("```\ncode\n```", "a.md"), HasSubstr("no prose"));
}

TEST(Markdown, DropsFootnotesAndTheLabelsOfAlerts) {
  EXPECT_THAT(outline(markdown("It rose.[^1] Use `[^a]~`.\n\n[^1]: Gauge 4,\nat noon.\n\n"
                               "> [!NOTE]\n> It fell.\n")),
              ElementsAre("It rose. Use [^a]~.", "It fell."));
}

TEST(Markdown, KeepsWhatOnlyLooksLikeMarkup) {
  for (const char* text :
       {"The class [^x] matches all else.", "[^0-9]: matches no digit.", "Write [!x] in a glob.",
        ">5% of them failed.", "2024. That was the year.", "Take 5*x + 3*y or 2**3 + 4**5.",
        "It returns List<T> if a<b and c>d."}) {
    EXPECT_EQ(markdown(text).text, text);
  }
}

TEST(Markdown, ReadsTheBodyOfAnAdmonition) {
  EXPECT_THAT(
      outline(markdown(
          "!!! warning \"Take care\"\n\n    Back up.\n\n    ??? tip\n        Twice.\n\n"
          "    ```\n    !!! note\n      a\n    ```\nThen go.\n\n:::note\nIt is slow.\n:::\n")),
      ElementsAre("T Take care", "Back up.", "Twice.", "C ```\n!!! note\n  a\n```", "Then go.",
                  "It is slow."));
}

TEST(Markdown, KeepsLevelsRowsAndFormulas) {
  const Document notes = markdown(
      "Up by 1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> m &half;.\n\n### Costs\n\n"
      "| Item | 2023 | 2024 |\n|-|-|-|\n| Net *income* | | 47 |\n\n    " +
      first);
  EXPECT_THAT(outline(notes), ElementsAre("Up by 1 1/2 m ½.", "H Costs", "= Item | 2023 | 2024",
                                          "| Net income | | 47", first));
  EXPECT_THAT(heading_levels(notes), ElementsAre(3));
  EXPECT_THAT(emphasized(notes), ElementsAre("income"));
}

}  // namespace
}  // namespace zubda::test::markup
