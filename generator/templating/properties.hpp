// Reading the values of properties. Each function throws a Fault that has no location.
#pragma once
#include "templating/look.hpp"

namespace muster {

/// "auto", "1fr", "50%" or a length.
Extent parse_extent(std::string_view value);
/// Up to four lengths, clockwise from the top. A side that is left out is like the one opposite, or else the top.
Sides parse_sides(std::string_view value);
/// A paper's name, or a width and a height.
Size parse_paper(std::string_view value);

}  // namespace muster
