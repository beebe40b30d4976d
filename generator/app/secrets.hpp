// Keeping what is secret out of the players' view.
#pragma once
#include "data/value.hpp"

namespace muster {

/// Whether it is a map with `secret` set.
bool is_secret(const Value& value);
bool has_secrets(const Value& view);
/// The view without the items and entries that are secret, however deep they lie.
Value without_secrets(const Value& view);

}  // namespace muster
