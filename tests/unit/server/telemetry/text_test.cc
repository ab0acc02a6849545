#include "server/telemetry/text.h"

#include <gtest/gtest.h>

namespace hullwire::server {
namespace {

TEST(Text, KnowsWellFormedUtf8) {
  for (const char* text : {"", "only plain letters", "é箱𝄞", "\xf4\x8f\xbf\xbf"}) {
    EXPECT_TRUE(IsUtf8(text)) << text;
  }
  for (const char* text : {"\x80", "\xc3", "\xc0\x80", "\xe0\x9f\xbf", "\xed\xa0\x80",
                           "\xf4\x90\x80\x80", "\xf8\x88\x80\x80\x80", "1234567\xff-12345678"}) {
    EXPECT_FALSE(IsUtf8(text)) << Printable(text);
  }
}

TEST(Text, EscapesOnlyWhatCouldDisturbALine) {
  EXPECT_EQ(Printable("箱 é\r\n\x1b\xff\u2028"), R"(箱 é\x0d\x0a\x1b\xff\xe2\x80\xa8)");
  EXPECT_EQ(Quoted(R"(a"\x0a)"), R"("a\"\\x0a")");
}

TEST(Text, StaysUtf8WhenCutInsideACharacter) {
  const std::string start(99, 'a');
  EXPECT_EQ(Quoted(start + "箱箱"), "\"" + start + "\\xe7\"...");
}

}  // namespace
}  // namespace hullwire::server
