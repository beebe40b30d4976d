// A campaign's folder into facts.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/facts/battle_order.hpp"
#include "campaign/facts/fact_files.hpp"
#include "campaign/facts/readers.hpp"
#include "data/yaml/yaml.hpp"
#include "rules/table_roll.hpp"

namespace muster {
namespace {

/// Holds up the units on which another version of the battle's file differs.
void note_conflicts(const Node& own, const Node& rival, const Campaign& campaign, Battle& battle) {
    std::optional<Diagnostic> of_all;
    for (const auto* key : {"name", "id", "round", "date", "trades"}) {
        if (!of_all) of_all = conflict_between(own[key], rival[key], own.where(), rival.where());
    }
    for (const auto* version : {&own, &rival}) {
        for (const auto& entry : (*version)["units"].entries()) {
            auto conflict =
                conflict_between(own["units"][entry.name], rival["units"][entry.name], own.where(), rival.where());
            if (!conflict && !of_all) continue;
            const auto unit = campaign.unit_called(entry.key);
            auto report = std::find_if(battle.reports.begin(), battle.reports.end(),
                                       [&](const Report& each) { return each.unit == unit; });
            if (report == battle.reports.end())
                report = battle.reports.insert(report, {.unit = unit, .where = entry.key.where(), .absent = true});
            report->conflict = conflict ? conflict : of_all;
            report->blank = false;
        }
    }
}

/// Turns a report's `dice` into answers by step id.
class AnswerReader {
public:
    AnswerReader(Campaign& campaign, Diagnostics& diagnostics)
        : campaign_(campaign), diagnostics_(diagnostics), fighters_(fighters_by_unit(campaign)) {
        campaign.rules().each_step([&](const Step& step) {
            if (step.question.kind != Question::Kind::none && step.question.kind != Question::Kind::table)
                steps_.emplace_back(step.name, step.question.dice);
        });
        for (const auto& table : campaign.eras.back().rules.tables()) {
            if (!table.roll) continue;
            steps_.emplace_back(table.name, table.roll);
            for (const auto purpose : {TableRoller::Purpose::amount, TableRoller::Purpose::times})
                steps_.emplace_back(step_name(table, purpose), std::nullopt);
        }
    }

    void read(const Battle& battle, const Report& report, const Node& dice) {
        const auto& unit = campaign_.units[report.unit].identity;
        Strings names;
        for (const auto& step : steps_) names.push_back(step.first.text());
        for (const auto& entry : dice.entries()) {
            // A key with an ending, as in the step's id, is for that one time that the step is asked.
            const auto& key = entry.key.text();
            const auto name = Node::scalar(key.substr(0, key.find_first_of(".+")), entry.key.where());
            const auto& step = steps_[name.one_of(names, "roll or decision")];
            const auto add = [&](const std::string& fighter, const Node& values) {
                for (const auto& value : values.items()) {
                    value.text();
                    if (step.second) read_roll(*step.second, value);
                }
                const StepId id{battle.identity.slug, unit.slug, slug(step.first.text()), fighter,
                                lower_case(key.substr(name.text().size()))};
                if (!id.ending.empty() && values) values.text();
                if (values) campaign_.written_answers[id.text()] = values;
            };
            if (!entry.value.is_map()) add("", entry.value);
            for (const auto& line : entry.value.is_map() ? entry.value.entries() : std::span<const NodeEntry>())
                diagnostics_.attempt([&] {
                    add(fighter_called({line.name, line.key.where()}, unit, fighters_[report.unit]).slug, line.value);
                });
        }
    }

private:
    Campaign& campaign_;
    Diagnostics& diagnostics_;
    std::vector<std::vector<const Identity*>> fighters_;
    std::vector<std::pair<Symbol, std::optional<Dice>>> steps_;
};

void read_settings(const Node& root, const Library& library, Campaign& campaign, Diagnostics& diagnostics) {
    Keys keys(root, "a campaign", diagnostics);
    keys.accept_header();
    keys.required("name", [&](const Node& name) { campaign.name = name.name().text(); });
    campaign.seed = keys.text("seed", campaign.name);
    keys.required("rules", [&](const Node& name) {
        campaign.pack = Pack::load(name, library, diagnostics);
        if (!campaign.pack.campaign) name.fail(fmt::format("the pack \"{}\" has no rules for a campaign", name.text()));
    });
    keys["paper"];
    keys.optional("scoring", [&](const Node& formula) { campaign.scoring = Expression(formula); });
    const auto house_rules = read_house_rules(keys["house-rules"], campaign.folder, diagnostics);
    keys.finish();
    if (!campaign.pack.campaign) throw AlreadyReported();
    campaign.eras = eras_of(campaign.pack.rules, house_rules, diagnostics);
}

}  // namespace

std::unique_ptr<Campaign> Campaign::load(const Node& root, const Library& library, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    auto campaign = std::make_unique<Campaign>();
    campaign->folder = library.document_folder();
    read_settings(root, library, *campaign, diagnostics);
    auto fields = campaign->field_reader(diagnostics);
    const FactsReader reader{*campaign, fields, diagnostics};

    FactFiles files{*campaign, diagnostics};
    const auto before_units = diagnostics.error_count();
    const auto unit_files = files.read("units");
    bool all_named = diagnostics.error_count() == before_units;
    for (const auto& file : unit_files) {
        all_named &= diagnostics.attempt([&] { campaign->units.push_back(reader.unit(file.root)); }) &&
                     !campaign->units.back().identity.name.empty();
        for (const auto& rival : all_named ? file.rivals : std::vector<Node>()) {
            if (auto conflict = conflict_between(file.root, rival, file.root.where(), rival.where()))
                campaign->units.back().conflict = conflict;
        }
    }
    // Every battle would only say that it does not know that unit.
    if (!all_named) diagnostics.stop_if_errors(errors);

    std::vector<std::vector<Node>> dice;
    for (const auto& file : files.read("battles")) {
        diagnostics.attempt([&] {
            std::vector<Node> written;
            auto battle = reader.battle(file.root, written);
            for (const auto& rival : file.rivals) note_conflicts(file.root, rival, *campaign, battle);
            campaign->battles.push_back(std::move(battle));
            dice.push_back(std::move(written));
        });
    }
    files.find_strays();
    AnswerReader answers(*campaign, diagnostics);
    for (std::size_t b = 0; b < dice.size(); ++b) {
        for (std::size_t r = 0; r < dice[b].size(); ++r) {
            if (dice[b][r])
                diagnostics.attempt(
                    [&] { answers.read(campaign->battles[b], campaign->battles[b].reports[r], dice[b][r]); });
        }
    }
    put_in_order(campaign->battles, campaign->units, diagnostics);
    check_identities(*campaign, fields.fighters_named, diagnostics);
    diagnostics.stop_if_errors(errors);
    auto& battles = campaign->battles;
    const auto unfought = std::stable_partition(battles.begin(), battles.end(), [](const Battle& battle) {
        return !battle.trades.empty() || std::any_of(battle.reports.begin(), battle.reports.end(),
                                                     [](const Report& report) { return !report.blank; });
    });
    campaign->coming.assign(std::make_move_iterator(unfought), std::make_move_iterator(battles.end()));
    battles.erase(unfought, battles.end());
    return campaign;
}

const Rulebook& Campaign::rules_in(std::optional<Number> round) const {
    const auto era = std::find_if(eras.rbegin(), eras.rend(),
                                  [&](const Era& known) { return known.from_round <= round.value_or(1); });
    return (era == eras.rend() ? eras.front() : *era).rules;
}

FieldReader Campaign::field_reader(Diagnostics& diagnostics) const {
    std::vector<Scope> scopes;
    scopes.reserve(eras.size());
    for (const auto& era : eras) scopes.push_back(pack.scope(era.rules));
    return {std::move(scopes), rules().items, diagnostics};
}

std::size_t Campaign::unit_called(const Node& written) const {
    const auto word = written.name();
    const auto found =
        std::find_if(units.begin(), units.end(), [&](const UnitFacts& unit) { return unit.identity.is_called(word); });
    if (found != units.end()) return static_cast<std::size_t>(found - units.begin());
    Strings names;
    for (const auto& unit : units) {
        if (unit.identity.slug == slug(word.text())) return static_cast<std::size_t>(&unit - units.data());
        names.push_back(unit.identity.name.text());
    }
    written.fail(fmt::format("there is no unit named \"{}\"", word.text()),
                 names.empty() ? "each unit needs a file in units/" : suggest(word.text(), names));
}

}  // namespace muster
