// YAML into located values. This is the only place that knows yaml-cpp, and it closes that library's traps.
#pragma once
#include "base/files.hpp"
#include "data/node.hpp"
#include "data/value.hpp"

namespace muster {

/// Records repeated keys in `diagnostics`, and throws a Fault for a file that cannot be parsed at all.
Node parse_yaml(const SourcePtr& source, Diagnostics& diagnostics);
Node read_yaml(const Path& file, Diagnostics& diagnostics, const Location& named_at = {});
bool is_yaml(const Path& file);

/// The text as a YAML scalar on one line that reads back unchanged, quoted only if it must be.
std::string yaml_scalar(std::string_view text);
/// Any value as YAML on one line.
std::string yaml_flow(const Value& value);

}  // namespace muster
