// Writing the archives that workbooks are.
#pragma once
#include <map>
#include <string>

namespace muster {

/// A zip archive of these entries, stored without compression.
std::string zipped(const std::map<std::string, std::string>& entries);

}  // namespace muster
