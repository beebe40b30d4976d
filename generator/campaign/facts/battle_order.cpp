#include "campaign/facts/battle_order.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "campaign/facts/typed_date.hpp"

namespace muster {
namespace {

const Report* shared_report(const Battle& battle, const Battle& other, bool must_fight) {
    const auto counts = [&](const Report& report) { return must_fight ? !report.absent : !report.blank; };
    for (const auto& report : battle.reports) {
        const auto is_same_unit = [&](const Report& each) { return each.unit == report.unit && counts(each); };
        if (counts(report) && std::any_of(other.reports.begin(), other.reports.end(), is_same_unit)) return &report;
    }
    return nullptr;
}

void order_round(std::span<Battle> round, const std::vector<UnitFacts>& units, Diagnostics& diagnostics) {
    for (auto next = round.begin(); next != round.end(); ++next) {
        const auto may_go = [&](const Battle& battle) {
            return battle.date.empty() || std::none_of(next, round.end(), [&](const Battle& other) {
                       return shared_report(battle, other, false) && is_earlier(other.date, battle.date);
                   });
        };
        if (const auto first = std::find_if(next, round.end(), may_go); first != round.end())
            std::rotate(next, first, first + 1);
        for (auto earlier = round.begin(); earlier != next; ++earlier) {
            const auto* report = shared_report(*next, *earlier, true);
            if (!report || is_earlier(earlier->date, next->date)) continue;
            diagnostics.warn(
                report->where,
                fmt::format("{} fights twice in round {}, and nothing says which battle came first, so {} is taken to",
                            units[report->unit].identity.name.text(), next->round.to_string(),
                            earlier->identity.name.text()),
                fmt::format(
                    "give each a date, such as 2027-03-14 or 2027-03-14 20:00, or make the later one's round {}",
                    (next->round + Number(1) / 10).to_string()));
            break;
        }
    }
}

}  // namespace

void put_in_order(std::vector<Battle>& battles, const std::vector<UnitFacts>& units, Diagnostics& diagnostics) {
    std::stable_sort(battles.begin(), battles.end(),
                     [](const Battle& a, const Battle& b) { return a.round < b.round; });
    for (auto first = battles.begin(); first != battles.end();) {
        const auto last =
            std::find_if(first, battles.end(), [&](const Battle& battle) { return battle.round != first->round; });
        order_round({first, last}, units, diagnostics);
        first = last;
    }
}

}  // namespace muster
