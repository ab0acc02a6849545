#include "hullwire/core/kernels/instruction_set.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hullwire {
namespace {

std::string Refusal(std::string_view name) {
  const Result<InstructionSet> set = ChooseInstructionSet(name);
  if (set.ok()) return "accepted";
  EXPECT_EQ(set.error().code, ErrorCode::kInvalidArgument);
  return set.error().message;
}

std::string Choices() {
  std::string choices = "; choose auto";
  for (const InstructionSet set : AvailableInstructionSets())
    choices.append(", ").append(Name(set));
  return choices;
}

TEST(InstructionSets, RunFromScalarToTheWidestWhichAutoChooses) {
  const std::vector<InstructionSet> sets = AvailableInstructionSets();
  ASSERT_FALSE(sets.empty());
  EXPECT_EQ(sets.front(), InstructionSet::kScalar);
  EXPECT_TRUE(std::is_sorted(sets.begin(), sets.end()));
  EXPECT_EQ(*ChooseInstructionSet("auto"), sets.back());
  EXPECT_EQ(*ChooseInstructionSet("Auto"), sets.back());
}

TEST(InstructionSets, AreChosenInAnyLetterCaseUnlessTheProcessorLacksThem) {
  using enum InstructionSet;
  const std::vector<InstructionSet> sets = AvailableInstructionSets();
  int lacking = 0;
  for (const auto& [set, name] : {std::pair{kScalar, "Scalar"},
                                  {kSse42, "SSE4.2"},
                                  {kAvx2, "AVX2"},
                                  {kAvx512, "avx512"},
                                  {kNeon, "NEON"}}) {
    if (std::find(sets.begin(), sets.end(), set) != sets.end()) {
      EXPECT_EQ(*ChooseInstructionSet(name), set);
      EXPECT_EQ(*ChooseInstructionSet(Name(set)), set);
    } else {
      EXPECT_EQ(Refusal(name), "this processor lacks " + std::string(Name(set)) + Choices());
      ++lacking;
    }
  }
  EXPECT_GT(lacking, 0) << "no processor has both NEON and AVX2";
}

TEST(InstructionSets, AnUnknownNameListsTheChoices) {
  for (const char* name : {"", "avx", "scalars", " auto", "\xC3\xA4vx2"}) {
    EXPECT_EQ(Refusal(name), "no instruction set has that name" + Choices()) << name;
  }
}

}  // namespace
}  // namespace hullwire
