// Showing an XLSX cell's number much as its format does. Private to this stage.
#pragma once
#include <string>
#include <string_view>

namespace muster {

/// The code of a format that files use by its number alone, or "".
std::string_view built_in_format(std::size_t id);

/// Keeps decimal places, leading zeros, a plus sign, percentages and quoted units. Thousands are not divided, so the
/// result still counts as a number, and dates are written 2024-01-31, since their look depends on the reader's country.
std::string formatted_number(double value, std::string_view code, bool dates_from_1904);

}  // namespace muster
