#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace zubda::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Files : public testing::Test, protected Sandbox {
 protected:
  Files() { write("a.txt", "Rain fell all night. The river rose."); }
};

TEST_F(Files, NoCommandOverwritesAnInputInsideAFolder) {
  ASSERT_EQ(
      run("mkdir -p c/documents c/references && cp a.txt c/documents && cp a.txt c/references")
          .status,
      0);
  for (const char* command :
       {"zubda c", "zubda eval c", "zubda train c -m muse", "zubda score a.txt c/references"}) {
    const Outcome outcome = run(fmt::format("{} -o c/references/a.txt", command));
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("overwrite an input")) << command;
  }
  EXPECT_EQ(read("c/references/a.txt"), read("a.txt"));
  EXPECT_EQ(run("touch c/results.csv && zubda eval c -m lead -f csv -o c/results.csv").status, 0);
  EXPECT_EQ(run("echo rain > words && zubda a.txt --stop-words words -o words").status, 2);
}

TEST_F(Files, AnOpenDescriptorIsAppendedTo) {
  for (const char* redirection :
       {"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/7 7>>", "link >>"}) {
    write("log", "earlier\n");
    run(fmt::format("ln -sf /dev/stdout link; zubda a.txt -m lead -n 1 -o {} log", redirection));
    EXPECT_EQ(read("log"), "earlier\nRain fell all night.\n") << redirection;
  }
}

TEST_F(Files, OutputKeepsAFilesMode) {
  for (const std::string mode : {"666", "640"}) {
    EXPECT_EQ(
        run(fmt::format("umask 077; touch out; chmod {} out; zubda a.txt -o out; stat -c %a out",
                        mode))
            .out,
        mode + "\n");
  }
}

TEST_F(Files, ASignalEndsTheTranslatorAndWhatItStarted) {
  write("slow", "#!/bin/sh\nsleep 600 &\necho $! > started\nwait\n");
  // A pipe is closed only when every process that holds it has ended.
  const Outcome outcome = run(R"(chmod +x slow; mkfifo started held
      zubda a.txt --translate-to ar --translator ./slow 9> held & program=$!
      exec 8< held; read -r child < started; kill -TERM $program
      timeout 30 cat <&8 || { kill "$child"; exit 1; })");
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Files, AFoldersOtherFilesAreCountedInOneLine) {
  const Outcome outcome =
      run("mkdir d && cp a.txt d && touch d/x.bin d/y.BIN d/z.zip && zubda d -n 1");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "zubda: d: passed over 3 files for their type (2 .bin, 1 .zip)\n");
}

TEST_F(Files, ControlCharactersInAnIdStayEscaped) {
  for (const char* id : {R"("a\u001b[2J\u009b\u007f")", R"({"k\u009b": ["\u0085"]})"}) {
    for (const char* rest : {R"("text": "It rained.")", R"("text": 3)"}) {
      const Outcome outcome = run("zubda batch", fmt::format(R"({{"id": {}, {}}})", id, rest));
      EXPECT_THAT(outcome.out, HasSubstr(R"(\u009b)"));
      for (const char* control : {"\x1b", "\x7f", "\xC2\x9B", "\xC2\x85"}) {
        EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr(control)));
      }
    }
  }
}

TEST_F(Files, WhatExtractPrintsHasTheFilesOwnSummary) {
  for (const char* name : {"tests/read/files/english.pdf", "tests/read/files/arabic.docx",
                           "examples/hebrew.txt", "docs/cli.md"}) {
    const std::string file = source_path(name);
    const std::string own = run(fmt::format("zubda '{}' -n 4 -f json", file)).out;
    const std::string document =
        run(fmt::format("zubda extract '{}' -f json | tr -d '\\n'", file)).out;
    EXPECT_THAT(own, HasSubstr("\"sentences\""));
    EXPECT_EQ(run("zubda batch -n 4", document).out, own) << name;
    EXPECT_EQ(run("zubda batch -n 4", fmt::format(R"({{"documents": [{}]}})", document)).out, own)
        << name;
  }
}

TEST_F(Files, LabelsAreShownOnlyWhenGroupsWereAskedFor) {
  write("b.txt", "Crews cleared the road. Traffic is moving.");
  EXPECT_EQ(run("zubda a.txt b.txt -m lead -n 2 --by document").out,
            "## a.txt\nRain fell all night.\n\n## b.txt\nCrews cleared the road.\n");
  EXPECT_EQ(run("zubda a.txt b.txt -m lead -n 2").out,
            "Rain fell all night. [a.txt]\nCrews cleared the road. [b.txt]\n");
}

TEST_F(Files, BadPagesAreNamed) {
  for (const char* pages : {"0", "5-2", "a", "1-2-3", "'1, ,2'"}) {
    const Outcome outcome = run(fmt::format("zubda a.txt --pages {}", pages));
    EXPECT_EQ(outcome.status, 2) << pages;
    EXPECT_THAT(outcome.err, HasSubstr("such as 10-25")) << pages;
  }
}

}  // namespace
}  // namespace zubda::test
