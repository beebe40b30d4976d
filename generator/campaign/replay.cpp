#include "campaign/replay.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "campaign/bookkeeping.hpp"
#include "campaign/journal_oracle.hpp"

namespace muster {
namespace {

/// One unit's part in one battle, open until the battle's trades are done.
struct Visit {
    Visit(Circumstances given, UnitHistory& history)
        : circumstances(std::move(given)),
          history(history),
          aftermath(circumstances, history.unit, history.chapters.emplace_back(Chapter{circumstances.battle}),
                    history.holdup) {}

    Circumstances circumstances;
    UnitHistory& history;
    Aftermath aftermath;
    bool going = true;
};

class Replayer {
public:
    Replayer(const Campaign& campaign, Oracle& oracle, const ReplayOptions& options)
        : campaign_(campaign), options_(options), oracle_(oracle), last_round_of_(campaign.units.size()) {}

    Outcome run() {
        for (const auto& facts : campaign_.units) raise(facts);
        for (const auto& battle : campaign_.battles) {
            if (options_.last_round && battle.round > *options_.last_round) break;
            if (!round_ || battle.round.floor() != *round_) ++rounds_;
            round_ = battle.round.floor();
            fight(battle);
        }
        return std::move(outcome_);
    }

private:
    Circumstances circumstances(std::optional<Number> round, const Battle* battle, const Report* report) {
        return {campaign_, campaign_.rules_in(round), oracle_, options_.detail, options_.keep_going, true, battle,
                report};
    }

    static bool is_held(const UnitHistory& history) { return !history.chapters.back().settled; }

    void raise(const UnitFacts& facts) {
        auto& history = outcome_.units.emplace_back(UnitHistory{Unit(facts, campaign_.rules())});
        Visit visit(circumstances(facts.joins, nullptr, nullptr), history);
        auto& aftermath = visit.aftermath;
        aftermath.guard(facts.identity.where, [&] {
            history.unit.start_fields(aftermath.scope(), symbol<"unit">());
            for (auto& fighter : history.unit.everyone) fighter.start_fields(aftermath.scope(), symbol<"fighter">());
            if (facts.conflict) throw Fault(*facts.conflict);
        });
        aftermath.book(0, facts.funds, facts.taken_over ? "Brought forward" : "Starting funds", facts.identity.where);
        visit.going = history.holdup.faults.empty() &&
                      (facts.taken_over || aftermath.run(campaign_.rules().raising, facts.permit));
        close(visit);
    }

    /// What the others in the battle may know of a unit: how it stood before it, and what its report says.
    Map known_of(const Report& report, Number round) {
        auto& unit = outcome_.units[report.unit].unit;
        Map known{{"name", unit.identity->name}};
        if (is_held(outcome_.units[report.unit])) return known;
        std::copy(report.values.begin(), report.values.end(), unit.values.end() - std::ssize(report.values));
        for (const auto& line : report.fighters) {
            auto* fighter = unit.find(line.fighter.name);
            if (!fighter || !fighter->fate.empty()) continue;
            for (const auto& [field, value] : line.values) fighter->values[field] = value;
        }
        UnitScope figures(campaign_, campaign_.rules_in(round), unit);
        for (const auto name : campaign_.rules().known_to_opponents) known.set(name, *unit.field(name, figures.scope));
        unit.clear_reports();
        return known;
    }

    std::vector<Opponents> opponents_in(const Battle& battle) {
        std::vector<Opponents> all(battle.reports.size());
        if (campaign_.rules().known_to_opponents.empty()) return all;
        for (const auto& report : battle.reports) {
            if (report.absent && !report.conflict) continue;
            const auto& history = outcome_.units[report.unit];
            const Value known = known_of(report, battle.round);
            for (std::size_t i = 0; i < all.size(); ++i) {
                if (&battle.reports[i] == &report) continue;
                const bool is_ally = !report.side.empty() && report.side == battle.reports[i].side;
                (is_ally ? all[i].allies : all[i].known).push_back(known);
                if (is_held(history) || report.conflict) all[i].unsettled = history.unit.identity;
            }
        }
        return all;
    }

    void fight(const Battle& battle) {
        auto opponents = opponents_in(battle);
        std::deque<Visit> visits;
        for (std::size_t i = 0; i < battle.reports.size(); ++i) {
            const auto& report = battle.reports[i];
            if (report.absent && report.orders.empty() && report.adjustments.empty() && !report.balance &&
                !report.conflict)
                continue;
            if (auto* visit = open(visits, battle, report.unit, &report)) {
                visit->circumstances.opponents = std::move(opponents[i]);
                visit->going = play(*visit, report);
            }
        }
        for (const auto& trade : battle.trades) exchange(trade, battle, visits);
        for (auto& visit : visits) {
            const auto* report = visit.circumstances.report;
            if (visit.going && report) visit.going = check_balance(*report, visit.history.unit, visit.aftermath);
            close(visit);
        }
    }

    /// The unit's visit to this battle, or null if an earlier one holds it up.
    Visit* open(std::deque<Visit>& visits, const Battle& battle, std::size_t unit, const Report* report) {
        auto& history = outcome_.units[unit];
        if (history.chapters.back().battle == &battle)
            return &*std::find_if(visits.begin(), visits.end(),
                                  [&](const Visit& visit) { return &visit.history == &history; });
        if (is_held(history)) {
            if (history.waiting.empty() || history.waiting.back() != &battle) history.waiting.push_back(&battle);
            return nullptr;
        }
        return &visits.emplace_back(circumstances(battle.round, &battle, report), history);
    }

    bool play(Visit& visit, const Report& report) {
        auto& unit = visit.history.unit;
        auto& chapter = visit.history.chapters.back();
        auto& aftermath = visit.aftermath;
        if (report.conflict) {
            visit.history.holdup.faults.push_back(*report.conflict);
            return false;
        }
        const auto& joins = unit.facts->joins;
        if (unit.disbanded || (joins && *joins > chapter.battle->round)) {
            return aftermath.guard(report.where, [&] {
                if (unit.disbanded)
                    fail({}, fmt::format("{} was disbanded before this battle", unit.name()),
                         "take it out of this battle, or undo the decision to disband");
                fail({}, fmt::format("{} does not join until round {}", unit.name(), joins->to_string()),
                     "change \"joins\" in its file, or this battle's round");
            });
        }
        if (!report.absent) {
            chapter.fought = true;
            unit.begin_battle();
            auto& last = last_round_of_[report.unit];
            visit.circumstances.missed_rounds = last > 0 ? std::max(rounds_ - last - 1, 0) : 0;
            last = rounds_;
            if (options_.detail >= Detail::history) {
                for (const auto index : unit.roster)
                    chapter.lines.push_back({index, unit.everyone[index], unit.everyone[index]});
            }
        }
        const auto& rules = campaign_.rules();
        return enter_report(report, unit, aftermath) && adjust_money(report, aftermath) &&
               (report.absent ? report.orders.empty() || aftermath.run(rules.when_absent)
                              : aftermath.run(rules.after_battle)) &&
               aftermath.check_orders_taken() && adjust_state(report, unit, aftermath);
    }

    void exchange(const Trade& trade, const Battle& battle, std::deque<Visit>& visits) {
        auto *seller = open(visits, battle, trade.seller, nullptr), *buyer = open(visits, battle, trade.buyer, nullptr);
        const auto ready = [](const Visit* visit) { return visit && visit->going; };
        const auto wait = [&](Visit* visit, std::size_t other) {
            if (!ready(visit)) return;
            visit->going = false;
            visit->history.holdup.waits_for = &campaign_.units[other].identity;
        };
        if (ready(seller) && ready(buyer)) {
            seller->going = seller->aftermath.guard(trade.where, [&] {
                make_trade(trade, battle.round, {seller->history.unit, seller->aftermath},
                           {buyer->history.unit, buyer->aftermath}, campaign_.rules());
            });
            if (seller->going) return;
        }
        wait(seller, trade.buyer);
        wait(buyer, trade.seller);
    }

    void close(Visit& visit) const {
        auto& unit = visit.history.unit;
        auto& chapter = visit.history.chapters.back();
        chapter.settled = visit.going;
        chapter.balance = unit.treasury;
        chapter.debt = unit.debt();
        chapter.values = unit.values;
        for (auto& line : chapter.lines) line.after = unit.everyone[line.index];
        unit.clear_reports();
        if (chapter.settled && options_.on_settled) options_.on_settled(visit.history);
    }

    const Campaign& campaign_;
    const ReplayOptions& options_;
    Oracle& oracle_;
    Outcome outcome_;
    /// Rounds are counted as they come, so that a gap in their numbers is not a missed round.
    std::optional<std::int64_t> round_;
    int rounds_ = 0;
    std::vector<int> last_round_of_;
};

}  // namespace

Outcome replay(const Campaign& campaign, Oracle& oracle, const ReplayOptions& options) {
    return Replayer(campaign, oracle, options).run();
}

Outcome replay(const Campaign& campaign, const Journal& journal, const ReplayOptions& options,
               Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    JournalOracle oracle(campaign, journal, options.roll_missing, diagnostics);
    auto outcome = replay(campaign, oracle, options);
    if (!options.last_round) outcome.unused = oracle.unused(outcome.units);
    outcome.rolled = std::move(oracle.rolled);
    outcome.upgrade = oracle.upgrade();
    if (!options.keep_going) diagnostics.stop_if_errors(errors);
    return outcome;
}

std::vector<const Pending*> Outcome::pending() const {
    std::vector<const Pending*> all;
    std::unordered_set<std::string_view> ids;
    for (const auto& history : units) {
        for (const auto& step : history.holdup.pending) {
            // A question about a name can hold up several units.
            if (ids.insert(step.id).second) all.push_back(&step);
        }
    }
    // Earlier battles first, so that the story is settled in order.
    std::stable_sort(all.begin(), all.end(),
                     [](const Pending* a, const Pending* b) { return std::less<>()(a->battle, b->battle); });
    return all;
}

bool Outcome::settled() const {
    return std::none_of(units.begin(), units.end(),
                        [](const UnitHistory& history) { return static_cast<bool>(history.holdup); });
}

}  // namespace muster
