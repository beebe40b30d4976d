// Columns of plain text that line up on a terminal.
#pragma once
#include "base/strings.hpp"

namespace muster {

/// `alignment` has an "l" or an "r" for each column. Each line starts with `indent`.
std::string text_table(const std::vector<Strings>& rows, std::string_view alignment, std::string_view indent = "");

}  // namespace muster
