// A forecast as a table, under its assumptions.
#pragma once
#include "app/forecast.hpp"

namespace muster {

std::string forecast_text(const CampaignForecast& forecast);

}  // namespace muster
