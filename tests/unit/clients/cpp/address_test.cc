#include "hullwire/client/internal/address.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "hullwire/client/options.h"

namespace hullwire::client::internal {
namespace {

using testing::HasSubstr;

TEST(Address, ComesFromTheCallerThenTheEnvironmentThenTheDefault) {
  setenv(kAddressVariable, "from-environment:2", 1);
  EXPECT_EQ(ChooseAddress("given:1")->text, "given:1");
  EXPECT_EQ(ChooseAddress("")->text, "from-environment:2");
  setenv(kAddressVariable, "nonsense", 1);
  EXPECT_THAT(ChooseAddress("").status().ToString(), HasSubstr("HULLWIRE_ADDRESS \"nonsense\""));
  setenv(kAddressVariable, "", 1);
  EXPECT_EQ(ChooseAddress("")->text, "127.0.0.1:7447");
  unsetenv(kAddressVariable);
  EXPECT_EQ(ChooseAddress("")->text, "127.0.0.1:7447");
}

TEST(Address, IgnoresSurroundingSpaceAndLineEnds) {
  EXPECT_EQ(ChooseAddress(" localhost:80\r\n")->target, "dns:///localhost:80");
}

TEST(Address, KnowsWhichHostsAreThisMachine) {
  for (const char* text :
       {"127.0.0.1:1", "127.8.9.1:1", "LocalHost:1", "[::1]:1", "0.0.0.0:1", "unix:/run/x"}) {
    EXPECT_TRUE(ChooseAddress(text)->local) << text;
  }
  for (const char* text :
       {"192.0.2.1:1", "127.example:1", "localhost.example:1", "[2001:db8::1]:1"}) {
    EXPECT_FALSE(ChooseAddress(text)->local) << text;
  }
}

TEST(Address, SaysWhatIsWrongWithIt) {
  const std::pair<const char*, const char*> cases[] = {
      {"localhost", "has no port"},  {"[::1]", "has no port"},   {" ", "has no port"},
      {":7447", "has no host"},      {"::1:7447", "has a host"}, {"a b:1", "has a host"},
      {"a:0", "from 1 to 65535"},    {"a:", "from 1 to 65535"},  {"a:65536", "from 1 to 65535"},
      {"http://a:7447", "is a URL"}, {"unix:", "has no path"},
  };
  for (const auto& [text, cause] : cases) {
    const absl::Status status = ChooseAddress(text).status();
    EXPECT_TRUE(absl::IsInvalidArgument(status)) << text;
    EXPECT_THAT(status.ToString(), HasSubstr(cause)) << text;
  }
}

}  // namespace
}  // namespace hullwire::client::internal
