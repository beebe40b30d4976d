#include "campaign/made_up.hpp"

#include <algorithm>
#include <set>

#include "base/format.hpp"
#include "campaign/view.hpp"

namespace muster {
namespace {

class Inventor final : public Oracle {
public:
    Inventor(Campaign& campaign, Diagnostics& diagnostics)
        : campaign_(campaign), rules_(campaign.rules()), reader_(campaign.field_reader(diagnostics)) {}

    void invent() {
        // Any setting that is a yes or a no may be turned round by a house rule.
        std::vector<NodeEntry> turned;
        for (const auto& [name, value] : campaign_.pack.rules.values()) {
            if (value.kind() == Value::Kind::flag && one_in(3))
                turned.push_back({name, {}, Node::scalar(value.truthy() ? "no" : "yes", {})});
        }
        Diagnostics none;
        (campaign_.eras.front().rules = campaign_.pack.rules).amend(Node::map(std::move(turned), {}), none);
        campaign_.units = {unit("Reds", true), unit("Blues", false)};
        campaign_.battles.clear();
        for (int round = 1; round <= 4; ++round)
            campaign_.battles.push_back({.identity = identity(fmt::format("Battle {}", round)),
                                         .round = round,
                                         .reports = {report(0), report(1)}});
    }

    std::optional<Value> answer(const Query& query) override {
        if (query.dice) return query.dice->roll(random_);
        return query.options ? pick(*query.options) : Value("A ruling");
    }

private:
    static Identity identity(const std::string& name) { return {Symbol(name), Symbol(name), slug(name)}; }
    bool one_in(int times) { return random_.die(times) == 1; }

    template <class Items>
    Value pick(const Items& items) {
        return items.empty() ? Value()
                             : Value(items[static_cast<std::size_t>(random_.die(static_cast<int>(items.size())) - 1)]);
    }

    /// Numbers stay small, because a pack may count on common sense where it sets no bound.
    Value any_value(const Field& field) {
        using Type = Field::Type;
        const auto item = [&] { return pick(reader_.allowed(field.choices ? field.choices : rules_.items)); };
        const auto least = std::clamp<std::int64_t>(0, field.least, field.most);
        switch (field.type) {
            case Type::number:
            case Type::decimal: return std::min(least + random_.die(3) - 1, field.most);
            case Type::flag: return one_in(2);
            case Type::word:
            case Type::item: return item();
            case Type::items:
                return reader_.allowed(field.choices ? field.choices : rules_.items).empty() ? List() : List{item()};
            case Type::fighter:
            case Type::former: return pick(names_);
            default: return field.required && field.type != Type::texts ? Value("1") : field.blank();
        }
    }

    /// What must be written, and with `extras` some of what may be.
    std::vector<Value> values_for(std::span<const Field> fields, bool extras) {
        return list_of(fields, [&](const Field& field) {
            const bool is_blank_unusable =
                !field.start && !field.fallback && (field.type == Field::Type::word || field.least > 0);
            const bool is_written = field.required || is_blank_unusable || (extras && one_in(2)) ||
                                    (field.type == Field::Type::word && !field.start);
            return is_written && !field.kept ? any_value(field) : field.blank();
        });
    }

    List lasting_values(const Profile& profile) {
        auto values = values_for(profile.lasting(), false);
        values.insert(values.end(), profile.blank_report.begin(), profile.blank_report.end());
        return values;
    }

    FighterFacts fighter(const std::string& name) {
        FighterFacts fighter{identity(name), lasting_values(rules_.fighter)};
        if (const auto item = pick(reader_.allowed(rules_.items)); item.truthy()) fighter.equipment = {item.name()};
        return fighter;
    }

    UnitFacts unit(const std::string& name, bool taken_over) {
        UnitFacts unit{.identity = identity(name),
                       .values = lasting_values(rules_.unit),
                       .funds = Money(taken_over && one_in(4) ? 0 : 5000),
                       .taken_over = taken_over};
        for (const auto own : names_) unit.fighters.push_back(fighter(own.text()));
        return unit;
    }

    Report report(std::size_t unit) {
        Report report{.unit = unit, .values = values_for(rules_.unit.reported(), true)};
        FighterReport line{{pick(names_).name()}};
        const auto values = values_for(rules_.fighter.reported(), true);
        for (std::size_t i = 0; i < values.size(); ++i)
            line.values.push_back({rules_.fighter.first_reported + i, values[i]});
        if (!one_in(3)) report.fighters.push_back(std::move(line));
        if (rules_.orders.empty() || !one_in(3)) return report;

        const auto& kind =
            rules_.orders[static_cast<std::size_t>(random_.die(static_cast<int>(rules_.orders.size())) - 1)];
        report.orders.push_back({.kind = &kind,
                                 .values = values_for(kind.takes, true),
                                 .places = std::vector<Location>(kind.takes.size())});
        if (kind.recruits) report.orders.back().recruit = fighter(fmt::format("Recruit {}", random_.die(1000)));
        return report;
    }

    Campaign& campaign_;
    const CampaignRules& rules_;
    FieldReader reader_;
    Random random_{"made up", ""};
    Symbols names_{Symbol("Ada"), Symbol("Bert"), Symbol("Cleo")};
};

}  // namespace

Map rehearse_pack(const Pack& pack, Diagnostics& diagnostics) {
    constexpr int campaigns = 150;
    Campaign campaign{.name = "A made-up campaign", .pack = pack, .eras = {{-limits::largest_number, pack.rules}}};
    Inventor inventor(campaign, diagnostics);
    std::set<std::string> reported;
    const auto report = [&](Diagnostic fault) {
        if (!fault.where.source()) fault.where = pack.where;
        fault.see_also.push_back({{}, "this was met in a made-up campaign, and could be in a real one"});
        if (reported.insert(fault.where.describe()).second) diagnostics.add(std::move(fault));
    };

    Map view;
    std::size_t furthest = 0;
    // A rule that takes too much work would take it every time, so fewer are played once a fault is found.
    for (int i = 0; i < (reported.empty() ? campaigns : campaigns / 10); ++i) {
        try {
            inventor.invent();
            auto outcome = replay(campaign, inventor, {.detail = Detail::history});
            std::size_t chapters = 0;
            for (const auto& history : outcome.units) {
                std::for_each(history.holdup.faults_in_pack.begin(), history.holdup.faults_in_pack.end(), report);
                chapters += history.chapters.size() + (history.holdup ? 0 : 1);
            }
            if (chapters <= furthest) continue;
            // So that the view has one of everything.
            auto& unit = outcome.units.back().unit;
            unit.loans.emplace_back(Money(100), Money(100));
            if (unit.roster.size() > 2)
                unit.remove(unit.everyone[unit.roster.back()], Symbol("left"), &campaign.battles.back());
            view = campaign_view(campaign, outcome, std::nullopt);
            furthest = chapters;
        } catch (const Fault& fault) {
            report(fault.diagnostic);
        }
    }
    return view;
}

}  // namespace muster
