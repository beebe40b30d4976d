// Playing a unit forward through battles that the pack makes up.
#pragma once
#include "campaign/state.hpp"

namespace muster {

struct Forecast {
    int runs = 0;
    /// For each coming battle, the runs in which the unit first could not pay after it.
    std::vector<int> insolvent_after;
    int disbanded = 0;
    /// The treasury less debts at the end of each run that lasted, in rising order.
    std::vector<Money> worth;
    /// Over all runs.
    std::int64_t battles = 0;
    Money gained;

    int insolvent() const;
};

struct SimulationPlan {
    Map assumptions;
    int battles = 10, runs = 1000;
    /// The same seed gives the same forecast, however many cores there are.
    std::string seed;
    /// Told of runs as they finish, on the calling thread.
    std::function<void(int runs_done)> progress;
};

/// A run ends when the unit cannot pay: nobody is there to choose between selling and borrowing.
/// Any other decision takes its first option.
Forecast simulate(const Campaign& campaign, const Unit& start, const SimulationPlan& plan);

/// The least value of the pack's income assumption at which the unit's worth does not fall, on average, over the plan's
/// battles. Nothing if that assumption makes no difference.
std::optional<std::int64_t> break_even(const Campaign& campaign, const Unit& start, SimulationPlan plan);

}  // namespace muster
