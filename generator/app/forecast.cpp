#include "app/forecast.hpp"

#include "app/documents.hpp"
#include "base/format.hpp"
#include "base/text_table.hpp"
#include "campaign/books.hpp"
#include "campaign/simulation.hpp"
#include "rules/settings_given.hpp"

namespace muster {
namespace {

int count_given(const std::string& typed, const char* option, int usual, int most) {
    return typed.empty() ? usual : static_cast<int>(Node::scalar(typed, Location::whole_file(option)).whole(1, most));
}

std::string percent(int count, int runs) { return fmt::format("{:.1f}%", 100.0 * count / runs); }

Strings row_for(const Unit& unit, const Forecast& forecast, std::optional<std::int64_t> even) {
    const auto worth_at = [&](std::size_t tenths) {
        return forecast.worth[(forecast.worth.size() - 1) * tenths / 10].coins();
    };
    std::size_t usual_end = 0;
    for (int so_far = 0; 2 * so_far < forecast.insolvent();) so_far += forecast.insolvent_after[usual_end++];
    return {unit.name(),
            std::to_string((unit.treasury - unit.debt()).coins()),
            percent(forecast.insolvent(), forecast.runs),
            usual_end > 0 ? fmt::format("battle {}", usual_end) : "-",
            percent(forecast.disbanded, forecast.runs),
            forecast.worth.empty() ? "-" : fmt::format("{} ({} to {})", worth_at(5), worth_at(1), worth_at(9)),
            even ? std::to_string(*even) : "-"};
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

std::string forecast(const Path& path, const ForecastOptions& options, Diagnostics& diagnostics) {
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
    const auto income = replace_all(rules.income.text(), "_", " ");
    std::vector<Strings> rows{{"Unit", "Worth now", "Cannot pay", "Usually by", "Disbands", "Worth if it lasts",
                               income.empty() ? "" : "Break-even " + income}};
    int passes = 0;
    std::int64_t battles = 0;
    plan.progress = [&](int runs) {
        if (options.progress)
            options.progress((passes + static_cast<double>(runs) / plan.runs) / static_cast<double>(units.size()));
    };
    for (const auto* history : units) {
        const auto forecast = simulate(campaign, history->unit, plan);
        battles += forecast.battles;
        rows.push_back(row_for(history->unit, forecast, break_even(campaign, history->unit, plan)));
        ++passes;
    }

    std::vector<Strings> assumed;
    for (const auto& field : rules.assumptions)
        assumed.push_back(
            {fmt::format("{}={}", field.name.text(), plan.assumptions.find(field.name)->text()), field.about});
    return fmt::format(
        "{}: the next {} battles, played {} times ({} battles in all)\n\nAssuming (change any with --assume "
        "NAME=VALUE):\n{}\n{}\n"
        "Worth is the treasury less debts: the middle run, and the range of eight runs in ten. A run ends when the "
        "unit cannot pay\n"
        "without selling or borrowing. At break-even its worth holds steady on average, so bad luck can still sink a "
        "thin purse.\n",
        campaign.name, plan.battles, plan.runs, battles, text_table(assumed, "ll", "  "), text_table(rows, "lrrrrrr"));
}

}  // namespace muster
