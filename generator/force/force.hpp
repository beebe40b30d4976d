// A force: a list of troops, read and worked out under its pack's rules.
#pragma once
#include "rules/pack.hpp"

namespace muster {

/// Takes the pack's keys from the top of the document, finishes `keys`, runs the pack's checks and returns the view.
/// `given` is what the force has besides: its `name` and `enemy`. Throws AlreadyReported after any error.
Map read_force(const Node& root, Keys& keys, Map given, const Pack& pack, const Rulebook& in_force,
               Diagnostics& diagnostics);

}  // namespace muster
