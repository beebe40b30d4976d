// Values for a pack's fields, typed on the command line.
#pragma once
#include "rules/field.hpp"

namespace muster {

/// "name=value" as an entry that blames the word, or nothing if it has no equals sign.
std::optional<NodeEntry> named_value(const std::string& word);

/// Reads words of the form "name=value". A bare word sets the flag of that name, or the one field that allows it.
/// Required fields that have choices also take bare words in turn.
/// `what` names them in messages. Throws AlreadyReported if any is wrong.
Map read_given(const Strings& words, const Fields& fields, FieldReader& reader, std::string_view what,
               Diagnostics& diagnostics);

}  // namespace muster
