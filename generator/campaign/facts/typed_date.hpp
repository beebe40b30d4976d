// Dates as people type them.
#pragma once
#include <string_view>

namespace muster {

/// Whether the first is certainly the earlier. Each is such as "2027-03-14", "14 March", "Sun, Mar 14th 2027" or
/// "14.3.27", perhaps with a time. Dates such as 3/4 and 4/3, whose order depends on the country, are not certain.
bool is_earlier(std::string_view first, std::string_view second);

}  // namespace muster
