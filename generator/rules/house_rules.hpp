// A document's house rules, and the rules that are in force once they are applied.
#pragma once
#include "base/files.hpp"
#include "rules/rulebook.hpp"

namespace muster {

/// The rules in force from a round on.
struct Era {
    Number from_round;
    Rulebook rules;
};

/// Each is a map, with those in files of their own read in. They come in order of `from-round`.
std::vector<Node> read_house_rules(const Node& listed, const Path& folder, Diagnostics& diagnostics);
/// The first era is in force from the start.
std::vector<Era> eras_of(const Rulebook& published, const std::vector<Node>& house_rules, Diagnostics& diagnostics);
/// For a document that has no rounds. `what` is such as "a force".
Rulebook rules_in_force(const Rulebook& published, const std::vector<Node>& house_rules, std::string_view what,
                        Diagnostics& diagnostics);

}  // namespace muster
