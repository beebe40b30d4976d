#include "app/forecast.hpp"

#include "app/documents.hpp"
#include "base/format.hpp"
#include "campaign/books.hpp"
#include "campaign/simulation.hpp"
#include "rules/settings_given.hpp"

namespace muster {
namespace {

int count_given(const std::string& typed, const char* option, int usual, int most) {
    return typed.empty() ? usual : static_cast<int>(Node::scalar(typed, Location::whole_file(option)).whole(1, most));
}

std::vector<const UnitHistory*> units_to_play(const Books& books, const Strings& names, Diagnostics& diagnostics) {
    std::vector<const UnitHistory*> chosen;
    for (const auto& name : names)
        chosen.push_back(&books.outcome.units[books.campaign->unit_called(Node::scalar(name, {}))]);
    for (const auto& history : books.outcome.units) {
        if (names.empty() && !history.unit.disbanded) chosen.push_back(&history);
    }
    std::erase_if(chosen, [&](const UnitHistory* history) {
        if (history->holdup)
            diagnostics.warn({}, fmt::format("{} is not settled, so it is left out", history->unit.name()),
                             "\"muster resolve\" settles it");
        return history->holdup || history->unit.disbanded;
    });
    if (chosen.empty()) fail({}, "there is no settled unit to play forward");
    return chosen;
}

}  // namespace

CampaignForecast forecast(const Path& path, const ForecastOptions& options, Diagnostics& diagnostics) {
    auto books = find_books(path, diagnostics);
    const auto& campaign = *books.campaign;
    const auto& rules = campaign.rules().simulation;
    if (rules.report.empty())
        fail(campaign.pack.where, "this pack has no \"simulation\", so it cannot make battles up");
    books.outcome = replay(campaign, books.journal, {}, diagnostics);
    books.report_holdups(diagnostics, Severity::warning);
    auto reader = campaign.field_reader(diagnostics);
    SimulationPlan plan{read_given(options.assumptions, rules.assumptions, reader, "the assumptions", diagnostics),
                        count_given(options.battles, "--battles", 10, 1000),
                        count_given(options.runs, "--runs", 2000, 10'000'000),
                        options.seed.empty() ? campaign.seed : options.seed};

    const auto units = units_to_play(books, options.units, diagnostics);
    CampaignForecast result{
        .campaign = campaign.name, .battles = plan.battles, .runs = plan.runs, .income = rules.income.text()};
    for (const auto& field : rules.assumptions)
        result.assumptions.push_back({field.name.text(), field.about, *plan.assumptions.find(field.name)});
    plan.progress = [&](int runs) {
        const double units_done = static_cast<double>(result.units.size()) + static_cast<double>(runs) / plan.runs;
        if (options.progress) options.progress(units_done / static_cast<double>(units.size()));
    };
    for (const auto* history : units) {
        const auto& unit = history->unit;
        result.units.push_back({unit.name(), unit.treasury - unit.debt(), simulate(campaign, unit, plan),
                                break_even(campaign, unit, plan)});
    }
    return result;
}

}  // namespace muster
