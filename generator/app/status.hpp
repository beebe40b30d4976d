// `muster status`: each unit at a glance, and what is pending.
#pragma once
#include "campaign/books.hpp"

namespace muster {

std::string status(const Path& path, Diagnostics& diagnostics);

/// Every pending step with its id, and the other things that hold units up.
std::string describe_holdups(const Outcome& outcome);
/// One line for each option, numbered if asked.
std::string describe_options(const Pending& pending, bool numbered);

}  // namespace muster
