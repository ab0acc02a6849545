#include "server/access/access.h"

#include <gtest/gtest.h>

#include <fstream>

#include "server/access/permit.h"
#include "tests/unit/server/scratch_directory.h"

namespace hullwire::server {
namespace {

TEST(Gate, RefusesAMethodWithNoRuleEvenWithoutTokens) {
  const Log log(LogLevel::kError);
  const std::unique_ptr<Access> access = Access::Open({}, log).value();
  const auto admit = [&](const char* method, int scene_field) {
    return Gate(*access, method, scene_field).Admit("").status();
  };
  EXPECT_TRUE(admit("hullwire.v1.SceneService/Step", 1).ok());
  EXPECT_TRUE(absl::IsPermissionDenied(admit("hullwire.v1.SceneService/Leap", 1)));
  // Its rule could not be kept.
  EXPECT_TRUE(absl::IsPermissionDenied(admit("hullwire.v1.SceneService/Step", 0)));
}

TEST(WatchedFiles, TakeUpOnlyWhatHasStoodStill) {
  const ScratchDirectory directory;
  const std::string path = directory.path() + "/file";
  std::ofstream(path) << "old";
  WatchedFiles files({path});
  for (const char* text : {"old", "", "n", "new"}) {
    std::ofstream(path) << text;
    EXPECT_FALSE(files.Look());
    EXPECT_EQ(files.texts()->front(), "old");
  }
  EXPECT_TRUE(files.Look());
  EXPECT_EQ(files.texts()->front(), "new");
  EXPECT_FALSE(files.Look());
}

}  // namespace
}  // namespace hullwire::server
