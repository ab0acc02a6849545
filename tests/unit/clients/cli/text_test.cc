#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <nlohmann/json.hpp>
#include <random>

#include "clients/cli/text/escape.h"
#include "clients/cli/text/json_text.h"
#include "clients/cli/text/numbers.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/table.h"

namespace hullwire::cli {
namespace {

using testing::ElementsAre;

std::vector<double> PoseValues(const std::string& text) {
  const v1::Pose pose = ParsePose("--pose", text).value();
  const v1::Vec3& p = pose.position();
  const v1::Quat& q = pose.rotation();
  return {p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w()};
}

TEST(ParsePose, ReadsNumbersAsPeopleTypeThem) {
  for (const char* text : {"-1,0.5,200", " -1 , +.5,\t2E2\r\n", "-1.,+0.50,+2e+2,0,0,0,+1"}) {
    EXPECT_THAT(PoseValues(text), ElementsAre(-1, 0.5, 200, 0, 0, 0, 1)) << text;
  }
}

TEST(ParsePose, KeepsAPositionInDoublesAndTheQuaternionInOrder) {
  EXPECT_THAT(PoseValues("10000000.001,0,0,1,2,3,4"), ElementsAre(10000000.001, 0, 0, 1, 2, 3, 4));
}

TEST(ParsePose, NamesTheOptionThePlaceAndTheCause) {
  const std::pair<const char*, std::string> cases[] = {
      {"", "needs 3 numbers (X,Y,Z) or 7 (X,Y,Z,QX,QY,QZ,QW), not 0"},
      {"1,2,3,", "needs 3 numbers (X,Y,Z) or 7 (X,Y,Z,QX,QY,QZ,QW), not 4"},
      {"1,,3", "value 2 is empty"},
      {"1,2,3m", "value 3, \"3m\", is not a number"},
      {"+-1,2,3", "value 1, \"+-1\", is not a number"},
      {"+,2,3", "value 1, \"+\", is not a number"},
      {"1 2,2,3", "value 1, \"1 2\", is not a number"},
      {"nan,2,3", "value 1, \"nan\", is not finite"},
      {"1,-inf,3", "value 2, \"-inf\", is not finite"},
      {"1e999,2,3", "value 1, \"1e999\", is outside the range of a double"},
      {"1,2,3,0,1e39,0,1", "value 5, \"1e39\", is outside the range of a float"},
      {"1,2,3,0,-0,0,0", "the quaternion is all zeros; no rotation is 0,0,0,1"},
  };
  for (const auto& [text, cause] : cases) {
    EXPECT_EQ(ParsePose("--pose-b", text).status(),
              absl::InvalidArgumentError("--pose-b: " + cause));
  }
}

TEST(ParseDetail, TakesTheFourLevelsInAnyCase) {
  EXPECT_EQ(ParseDetail("--detail", "Polygon").value(), v1::DETAIL_POLYGON);
  EXPECT_FALSE(ParseDetail("--detail", "unspecified").ok());
}

TEST(Printable, WritesOutWhatATerminalWouldObey) {
  EXPECT_EQ(Printable("a\nb\t\x1b[2J\x7f"), "a\\nb\\t\\x1b[2J\\x7f");
  EXPECT_EQ(Printable("\xc2\x9b"), "\\u009b");
  EXPECT_EQ(Printable(std::string{'\xe2', '\x80', '\xae'}), "\\u202e");
  EXPECT_EQ(Printable("größe 岩 🪨"), "größe 岩 🪨");
}

TEST(Printable, WritesOutBytesThatAreNotUtf8) {
  // Stray, cut short, overlong, a surrogate, past the last code.
  for (const char* text :
       {"\xff", "\x80", "\xe5\xb2", "\xc0\x9b", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    EXPECT_FALSE(IsUtf8(text));
    EXPECT_THAT(Printable(text), testing::MatchesRegex("(\\\\x[0-9a-f]{2})+"));
  }
}

TEST(ShellWord, QuotesOnlyWhatNeedsIt) {
  EXPECT_EQ(ShellWord("build/bin/hullwire"), "build/bin/hullwire");
  EXPECT_EQ(ShellWord("[::1]:7447"), "'[::1]:7447'");
  EXPECT_EQ(ShellWord("it's"), "'it'\\''s'");
}

TEST(Table, AlignsByColumnsOnScreen) {
  Table table("lrl");
  table.Add({"岩", "1", "x"});
  table.Add({"é\n", "100", ""});
  EXPECT_EQ(table.Text(),
            "岩     1  x\n"
            "é\\n  100\n");
}

TEST(Numbers, ReadWellInTables) {
  EXPECT_EQ(Rounded(-0.0), "0");
  EXPECT_EQ(Rounded(0.1F), "0.1");
  EXPECT_EQ(Rounded(1.25e-7), "1.25e-07");
  EXPECT_EQ(Rounded(-12345678.9014), "-12345678.901");
  EXPECT_EQ(Grouped(999), "999");
  EXPECT_EQ(Grouped(1'234'567), "1,234,567");
  EXPECT_EQ(Approximate(12'340), "12.3 thousand");
  EXPECT_EQ(Approximate(999'900), "1.00 million");
  EXPECT_EQ(Elapsed(85e-6), "85.0 µs");
  EXPECT_EQ(Elapsed(999.9e-6), "1.00 ms");
}

TEST(JsonText, GivesEveryFloatBackFromAtMostNineDigits) {
  EXPECT_EQ(JsonText(JsonFloat(0.1F)), "0.1\n");
  std::mt19937 random(1);
  for (int i = 0; i < 100'000; ++i) {
    const auto value = std::bit_cast<float>(static_cast<uint32_t>(random()));
    if (!std::isfinite(value)) continue;
    const std::string text = JsonText(JsonFloat(value));
    ASSERT_EQ(std::strtof(text.c_str(), nullptr), value) << text;
    std::string digits = text.substr(0, text.find('e'));
    std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
    ASSERT_LE(digits.find_last_not_of('0') - digits.find_first_not_of('0') + 1, 9U) << text;
  }
}

TEST(JsonText, ParsesBackToTheSameValue) {
  const auto json = nlohmann::ordered_json::parse(
      R"({"a\"": [1, -2.5e-30, null], "b": [[], {}, [true], {"c": "\u001b\n岩"}]})");
  EXPECT_EQ(nlohmann::ordered_json::parse(JsonText(json)), json);
  EXPECT_EQ(JsonText(NAN), "null\n");
}

}  // namespace
}  // namespace hullwire::cli
