#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "server/config/available_cores.h"
#include "server/config/command_line.h"
#include "server/memory/system_memory.h"
#include "tests/unit/server/scratch_directory.h"

namespace hullwire::server {
namespace {

TEST(Address, SurvivesPrintingAndParsing) {
  for (const char* text :
       {"127.0.0.1:7447", "localhost:0", "[::1]:65535", "unix:/run/a:1", "unix:a"}) {
    ASSERT_TRUE(ParseAddress(text)) << text;
    EXPECT_EQ(ToString(*ParseAddress(text)), text);
  }
}

TEST(Address, NeedsAHostAndAPort) {
  for (const char* text : {"", "7447", ":7447", "a:", "a:-1", "a:65536", "a:1x", "::1:80",
                           "[::1:80", "[a]:80", "unix:"}) {
    EXPECT_FALSE(ParseAddress(text)) << text;
  }
}

TEST(CommandLine, SetsEverySetting) {
  const auto command = ParseCommandLine({"--listen=[::1]:9", "--listen", "unix:///a", "--data-dir",
                                         "a b", "--workers", "010", "--simd", "Scalar",
                                         "--log-level", "ERROR", "--max-message-bytes", "5000",
                                         "--max-streams", "3", "--stalled-write-seconds", "4"});
  ASSERT_TRUE(command.ok()) << command.status();
  const Settings& settings = command->settings;
  ASSERT_EQ(settings.listen.size(), 2U);
  EXPECT_EQ(ToString(settings.listen[0]), "[::1]:9");
  EXPECT_EQ(ToString(settings.listen[1]), "unix:/a");
  EXPECT_EQ(settings.data_dir, "a b");
  EXPECT_EQ(settings.workers, 10U);
  EXPECT_EQ(settings.instruction_set, InstructionSet::kScalar);
  EXPECT_EQ(settings.log_level, LogLevel::kError);
  EXPECT_EQ(settings.limits.max_message_bytes, 5000U);
  EXPECT_EQ(settings.limits.max_streams, 3U);
  EXPECT_EQ(settings.limits.stalled_write_seconds, 4U);
}

TEST(Limits, EachHasOneSettingWhoseRangeHoldsItsDefault) {
  Limits limits;
  std::set<const uint64_t*> values;
  for (const LimitSetting& limit : LimitSettings(limits)) {
    EXPECT_TRUE(values.insert(&limit.value).second) << limit.name;
    EXPECT_TRUE(limit.least <= limit.value && limit.value <= limit.most) << limit.name;
  }
  EXPECT_EQ(values.size() * sizeof(uint64_t), sizeof(Limits));
}

TEST(CommandLine, DefaultsToLoopbackAndTheWholeMachine) {
  const Settings settings = ParseCommandLine({"--data-dir", "d"}).value().settings;
  ASSERT_EQ(settings.listen.size(), 1U);
  EXPECT_EQ(ToString(settings.listen[0]), "127.0.0.1:7447");
  EXPECT_EQ(settings.workers, AvailableCores());
  EXPECT_EQ(settings.instruction_set, WidestInstructionSet());
  EXPECT_EQ(settings.limits.stalled_write_seconds, 30U);
}

TEST(CommandLine, FindsTheDataDirectoryByTheXdgRules) {
  setenv("HOME", "/home/a", 1);
  setenv("XDG_DATA_HOME", "/data", 1);
  EXPECT_EQ(ParseCommandLine({}).value().settings.data_dir, "/data/hullwire");
  setenv("XDG_DATA_HOME", "relative", 1);
  EXPECT_EQ(ParseCommandLine({}).value().settings.data_dir, "/home/a/.local/share/hullwire");
  unsetenv("HOME");
  EXPECT_FALSE(ParseCommandLine({}).ok());
}

class Cgroup : public testing::Test {
 protected:
  void Write(const std::string& file, const std::string& text) {
    const std::filesystem::path path = root_.path() + "/" + file;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text;
  }
  std::optional<size_t> Quota() { return CgroupCoreQuota(root_.path()); }
  std::optional<size_t> Memory() { return CgroupMemoryLimit(root_.path()); }

 private:
  ScratchDirectory root_;
};

TEST_F(Cgroup, Version2TakesTheTightestLimitOnMemory) {
  Write("proc/self/cgroup", "0::/pods/one\n");
  Write("sys/fs/cgroup/pods/one/memory.max", "max\n");
  EXPECT_EQ(Memory(), std::nullopt);
  Write("sys/fs/cgroup/pods/memory.max", "8589934592\n");
  EXPECT_EQ(Memory(), size_t{8} << 30);
  Write("sys/fs/cgroup/pods/one/memory.high", "536870912\n");
  EXPECT_EQ(Memory(), size_t{512} << 20);
}

TEST_F(Cgroup, Version1FindsAContainersLimitOnMemoryAtTheMountPoint) {
  Write("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/one\n0::/\n");
  Write("sys/fs/cgroup/memory/other/memory.limit_in_bytes", "4096\n");
  Write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
  EXPECT_EQ(Memory(), std::nullopt);
  Write("sys/fs/cgroup/memory/memory.limit_in_bytes", "268435456\n");
  EXPECT_EQ(Memory(), size_t{256} << 20);
}

TEST_F(Cgroup, Version2TakesTheTightestAncestorRoundedUp) {
  Write("proc/self/cgroup", "0::/pods/one\n");
  Write("sys/fs/cgroup/pods/one/cpu.max", "max 100000\n");
  EXPECT_EQ(Quota(), std::nullopt);
  Write("sys/fs/cgroup/pods/cpu.max", "250000 100000\n");
  EXPECT_EQ(Quota(), 3U);
  Write("sys/fs/cgroup/pods/one/cpu.max", "5000 100000\n");
  EXPECT_EQ(Quota(), 1U);
}

TEST_F(Cgroup, Version1FindsAContainersQuotaAtTheMountPoint) {
  Write("proc/self/cgroup", "3:cpuset:/other\n2:cpu,cpuacct:/docker/abc\n0::/\n");
  Write("sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "100000\n");
  Write("sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "100000\n");
  Write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  Write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(Quota(), std::nullopt);
  Write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "400000\n");
  EXPECT_EQ(Quota(), 4U);
}

}  // namespace
}  // namespace hullwire::server
