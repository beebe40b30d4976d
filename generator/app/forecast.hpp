// `muster simulate`: the campaign played forward many times.
#pragma once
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

std::string forecast(const Path& path, const ForecastOptions& options, Diagnostics& diagnostics);

}  // namespace muster
