// Files in which a merge has left both versions of some lines, between <<<<<<< and >>>>>>>.
#pragma once
#include <optional>

#include "base/source.hpp"

namespace muster {

enum class MergeSide { ours, theirs, both };

/// The first line that marks a conflict, if there is one.
std::optional<Location> find_merge_conflict(const SourcePtr& source);
/// The file with only that side's lines. The others are left blank, so that every line keeps its number.
SourcePtr merge_side(const SourcePtr& source, MergeSide side);
/// Throws a Fault that shows both sides, if there is a conflict.
void refuse_merge_conflict(const SourcePtr& source);

}  // namespace muster
