// Plain values as JSON, and back.
#pragma once
#include <optional>

#include "data/value.hpp"

namespace muster {

/// Indented, in UTF-8, and ending in a line end.
std::string to_json(const Value& value);
/// Nothing if the text is not JSON, or is nested past the limit.
std::optional<Value> parse_json(std::string_view text);

}  // namespace muster
