// `muster simulate`: the campaign played forward many times.
#pragma once
#include "campaign/simulation.hpp"
#include "printing/document.hpp"

namespace muster {

struct ForecastOptions {
    /// Every unit that can fight, if empty.
    Strings units;
    /// Each is "name=value".
    Strings assumptions;
    std::string battles, runs, seed;
    /// Told how far it has come, from 0 to 1.
    std::function<void(double)> progress;
};

struct CampaignForecast {
    struct Assumption {
        std::string name, about;
        Value value;
    };
    struct OfUnit {
        std::string name;
        /// Its treasury less its debts.
        Money worth;
        Forecast forecast;
        std::optional<std::int64_t> break_even;
    };
    std::string campaign;
    int battles = 0, runs = 0;
    std::vector<Assumption> assumptions;
    /// The assumption that `break_even` is a value of.
    std::string income;
    std::vector<OfUnit> units;
};

CampaignForecast forecast(const Path& path, const ForecastOptions& options, Diagnostics& diagnostics);

}  // namespace muster
