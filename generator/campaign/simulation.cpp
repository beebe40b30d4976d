#include "campaign/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

#include "base/parallel.hpp"
#include "campaign/aftermath.hpp"

namespace muster {
namespace {

class RandomOracle final : public Oracle {
public:
    explicit RandomOracle(Random random) : random_(random) {}
    std::optional<Value> answer(const Query& query) override {
        if (query.dice) return query.dice->roll(random_);
        return query.options ? query.options->front() : Value("");
    }

private:
    Random random_;
};

Money worth_of(const Unit& unit) { return unit.treasury - unit.debt(); }

class Simulator {
public:
    Simulator(const Campaign& campaign, const Unit& start, const SimulationPlan& plan)
        : campaign_(campaign), start_(start), plan_(plan), assumed_(plan.assumptions) {
        stand_in_.identity.name = stand_in_.identity.id = Symbol("a recruit");
        for (const auto& field : campaign.rules().fighter.fields) stand_in_.values.push_back(field.blank());
        const auto last = campaign.battles.empty() ? 0 : campaign.battles.back().round.floor();
        for (int i = 1; i <= plan.battles; ++i) battles_.push_back({{}, last + i});
        // An enemy who is the unit's equal is the fairest guess at one who is unknown.
        UnitScope figures(campaign, campaign.rules_in(last + 1), start);
        Map twin{{"name", "the enemy"}};
        for (const auto name : campaign.rules().known_to_opponents) twin.set(name, *start.field(name, figures.scope));
        opponents_.known.emplace_back(std::move(twin));
    }

    void play(int run, Forecast& forecast) const {
        RandomOracle oracle(Random(plan_.seed, std::to_string(run)));
        auto unit = start_;
        const auto& rules = campaign_.rules();
        for (std::size_t i = 0; i < battles_.size() && !unit.disbanded; ++i) {
            Circumstances given{campaign_,    campaign_.rules_in(battles_[i].round),
                                oracle,       Detail::totals,
                                false,        false,
                                &battles_[i], nullptr,
                                opponents_,   0,
                                &stand_in_};
            Chapter chapter;
            Holdup holdup;
            Aftermath aftermath(given, unit, chapter, holdup);
            aftermath.scope().bind(symbol<"assume">(), assumed_);
            aftermath.scope().bind(symbol<"recruit">(), {});
            unit.begin_battle();
            const auto before = worth_of(unit);
            const bool reported = aftermath.run(rules.simulation.report);
            if (!rules.known_to_opponents.empty()) given.opponents.known = {twin_reporting_as(unit)};
            const bool paid = reported && aftermath.run(rules.after_battle) &&
                              (unit.disbanded || aftermath.run(rules.simulation.afterwards));
            if (!holdup.faults.empty()) throw Fault(holdup.faults.front());
            ++forecast.battles;
            if (!paid) {
                ++forecast.insolvent_after[i];
                return;
            }
            forecast.gained += worth_of(unit) - before;
            unit.clear_reports();
        }
        if (unit.disbanded)
            ++forecast.disbanded;
        else
            forecast.worth.push_back(worth_of(unit));
    }

private:
    /// Its report is the only one that there is to go by.
    Map twin_reporting_as(const Unit& unit) const {
        auto twin = opponents_.known.front().map();
        for (auto i = unit.profile->first_reported; i < unit.values.size(); ++i) {
            if (const auto name = unit.profile->names[i]; twin.find(name)) twin.set(name, unit.values[i]);
        }
        return twin;
    }

    const Campaign& campaign_;
    const Unit& start_;
    const SimulationPlan& plan_;
    Value assumed_;
    FighterFacts stand_in_;
    std::vector<Battle> battles_;
    Opponents opponents_;
};

}  // namespace

int Forecast::insolvent() const { return std::accumulate(insolvent_after.begin(), insolvent_after.end(), 0); }

Forecast simulate(const Campaign& campaign, const Unit& start, const SimulationPlan& plan) {
    constexpr int runs_a_job = 50;
    const auto jobs = static_cast<std::size_t>((plan.runs + runs_a_job - 1) / runs_a_job);
    Forecast total{plan.runs, std::vector<int>(static_cast<std::size_t>(plan.battles))};
    // Workers share nothing that counts references, or they would spend their time passing cache lines back and forth.
    std::deque<Unit> starts(worker_count(jobs), start);
    std::deque<Simulator> simulators;
    for (const auto& own : starts) simulators.emplace_back(campaign, own, plan);
    std::vector<Forecast> parts(starts.size(), total);
    std::atomic<int> done = 0;
    in_parallel(jobs, [&](std::size_t job, std::size_t worker) {
        const int first = static_cast<int>(job) * runs_a_job, last = std::min(first + runs_a_job, plan.runs);
        auto part = std::move(parts[worker]);
        for (int run = first; run < last; ++run) simulators[worker].play(run, part);
        parts[worker] = std::move(part);
        done += last - first;
        if (worker == 0 && plan.progress) plan.progress(done);
    });
    for (const auto& part : parts) {
        std::transform(part.insolvent_after.begin(), part.insolvent_after.end(), total.insolvent_after.begin(),
                       total.insolvent_after.begin(), std::plus<>());
        total.disbanded += part.disbanded;
        total.worth.insert(total.worth.end(), part.worth.begin(), part.worth.end());
        total.battles += part.battles;
        total.gained += part.gained;
    }
    std::sort(total.worth.begin(), total.worth.end());
    return total;
}

std::optional<std::int64_t> break_even(const Campaign& campaign, const Unit& start, SimulationPlan plan) {
    const auto income = campaign.rules().simulation.income;
    if (income.empty()) return std::nullopt;
    // With a bottomless purse no run ends early, and with the same dice the gain is a straight line in the income.
    constexpr std::int64_t bottomless = 1'000'000'000, step = 100;
    plan.progress = nullptr;
    auto rich = start;
    rich.treasury += Money(bottomless);
    const auto gain_at = [&](std::int64_t value, int runs) {
        plan.assumptions.set(income, value);
        plan.runs = runs;
        const auto forecast = simulate(campaign, rich, plan);
        return static_cast<double>(forecast.gained.coins()) / runs;
    };
    const auto assumed = plan.assumptions.find(income)->whole();
    // This many runs place it within a coin or so.
    const int runs = std::min(plan.runs, 2000), few = std::min(runs, 100);
    const double gain = gain_at(assumed, runs);
    const double slope = (gain_at(assumed + step, few) - gain_at(assumed, few)) / step;
    if (slope <= 0) return std::nullopt;
    return assumed + static_cast<std::int64_t>(std::ceil(-gain / slope - 1e-9));
}

}  // namespace muster
