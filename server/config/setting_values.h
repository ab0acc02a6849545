// Each reads one value of a setting, and returns what is wrong with it or else nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/config/settings.h"

namespace hullwire::server {

std::string AddAddress(const std::string& text, std::vector<Address>& addresses);
std::string SetTcpAddress(const std::string& text, std::optional<Address>& address);
std::string AddHostName(const std::string& text, std::vector<std::string>& hosts);
std::string AddOrigin(const std::string& text, std::vector<std::string>& origins);
std::string SetDirectory(const std::string& text, std::string& directory);
std::string SetStoreUrl(const std::string& text, SecretUrl& url);
std::string SetInstructionSet(const std::string& text, InstructionSet& set);
std::string SetLogLevel(const std::string& text, LogLevel& level);
std::string SetLogFormat(const std::string& text, LogFormat& format);

}  // namespace hullwire::server
