// A scenario's set-up, rolled: which creatures there are, where they stand and which way they face.
#pragma once
#include "printing/document.hpp"
#include "rules/rulebook.hpp"
#include "scenario/map.hpp"

namespace muster {

inline constexpr int most_players = 20;
inline constexpr std::size_t most_placed = 500, most_set_up_rolls = 2000;

/// What the set-up draws on.
struct SetUpSources {
    const Rulebook& rules;
    const List& creatures;
    const std::optional<ScenarioMap>& map;
    /// The seed, unless the set-up or --seed gives one.
    std::string name;
};

/// Each player's dice are his own, so another player adds creatures and changes none.
Map roll_set_up(const Node& set_up, const SetUpSources& sources, const Request& request, Diagnostics& diagnostics);

}  // namespace muster
