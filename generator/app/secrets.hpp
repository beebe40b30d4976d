// Keeping what is secret out of the players' view.
#pragma once
#include "data/value.hpp"

namespace muster {

/// Whether it is a map with `secret` set.
bool is_secret(const Value& value);
bool has_secrets(const Value& view);
/// The rules' view, with what it tells of secret creatures marked: their rows of stats, the action tables that only
/// they use, and the tables that bring them into a set-up.
Value with_secrets_of(const List& creatures, const Value& rules);
/// The view without the items and entries that are secret, however deep they lie.
Value without_secrets(const Value& view);

}  // namespace muster
