// A specimen stands for all the values that a name might have, so that fields can be checked without any data.
// It is a map of specimens, a list of one specimen, `plain_specimen`, or nothing if it might be anything.
#pragma once
#include "data/value.hpp"

namespace muster {

/// For a number, a flag or a text.
inline Value plain_specimen() { return false; }
/// For a text that is one of these words.
Value specimen_among(const Symbols& words);
/// Has every field that any of the values has. What is blank or empty in all of them might be anything.
Value specimen_of(const List& values);
inline Map specimen_of(const Map& view) { return specimen_of(List{view}).map(); }
/// Has these fields, each of which might be anything.
Map specimen_with(const Symbols& fields);
/// Stands for what either does.
Value either_specimen(const Value& a, const Value& b);
/// Stands for a list's items, or a map's values.
Value item_specimen(const Value& whole);

}  // namespace muster
