#include "cli/forecast_text.hpp"

#include "base/format.hpp"
#include "base/text_table.hpp"

namespace muster {
namespace {

std::string share_of_runs(int count, int runs) { return fmt::format("{:.1f}%", 100.0 * count / runs); }

Strings row_for(const CampaignForecast::OfUnit& unit) {
    const auto& forecast = unit.forecast;
    const auto worth_at = [&](std::size_t tenths) {
        return forecast.worth[(forecast.worth.size() - 1) * tenths / 10].coins();
    };
    std::size_t usual_end = 0;
    for (int so_far = 0; 2 * so_far < forecast.insolvent();) so_far += forecast.insolvent_after[usual_end++];
    return {unit.name,
            std::to_string(unit.worth.coins()),
            share_of_runs(forecast.insolvent(), forecast.runs),
            usual_end > 0 ? fmt::format("battle {}", usual_end) : "-",
            share_of_runs(forecast.disbanded, forecast.runs),
            forecast.worth.empty() ? "-" : fmt::format("{} ({} to {})", worth_at(5), worth_at(1), worth_at(9)),
            unit.break_even ? std::to_string(*unit.break_even) : "-"};
}

}  // namespace

std::string forecast_text(const CampaignForecast& forecast) {
    const auto break_even = forecast.income.empty() ? "" : "Break-even " + replace_all(forecast.income, "_", " ");
    std::vector<Strings> rows{
        {"Unit", "Worth now", "Cannot pay", "Usually by", "Disbands", "Worth if it lasts", break_even}},
        assumed;
    std::int64_t battles = 0;
    for (const auto& unit : forecast.units) {
        rows.push_back(row_for(unit));
        battles += unit.forecast.battles;
    }
    assumed.reserve(forecast.assumptions.size());
    for (const auto& [name, about, value] : forecast.assumptions)
        assumed.push_back({fmt::format("{}={}", name, value.text()), about});
    return fmt::format(
        "{}: the next {} battles, played {} times ({} battles in all)\n\n"
        "Assuming (change any with --assume NAME=VALUE):\n{}\n{}\n"
        "Worth is the treasury less debts: the middle run, and the range of eight runs in ten. A run ends when the "
        "unit cannot pay\n"
        "without selling or borrowing. At break-even its worth holds steady on average, so bad luck can still sink a "
        "thin purse.\n",
        forecast.campaign, forecast.battles, forecast.runs, battles, text_table(assumed, "ll", "  "),
        text_table(rows, "lrrrrrr"));
}

}  // namespace muster
