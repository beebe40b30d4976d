// A campaign's folder into facts.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/readers.hpp"
#include "data/yaml.hpp"
#include "rules/table_roll.hpp"

namespace muster {
namespace {

/// Every YAML file in the folder and those under it, by name. Any other file might be a battle that was saved wrongly.
void find_files(const Path& folder, int depth, std::vector<Path>& files, Diagnostics& diagnostics) {
    for (const auto& path : list_folder(folder)) {
        const auto name = path.filename().string();
        if (is_folder(path) && depth < 4)
            find_files(path, depth + 1, files, diagnostics);
        else if (is_yaml(path))
            files.push_back(path);
        else if (!name.ends_with('~') &&
                 (path.extension().empty() || (extension_of(path) == "txt" && is_yaml(path.stem()))))
            diagnostics.warn(Location::whole_file(shown(path)),
                             "this file is not read, because its name does not end in .yaml");
    }
    std::stable_sort(files.begin(), files.end(), [](const Path& a, const Path& b) { return a.stem() < b.stem(); });
}

template <class Read>
std::size_t read_each(const Path& campaign, std::string_view folder, Diagnostics& diagnostics, Read read) {
    std::vector<Path> files;
    find_files(path_within(campaign, folder, {}), 0, files, diagnostics);
    for (const auto& file : files) {
        diagnostics.attempt([&] {
            require_within(campaign, file, Location::whole_file(shown(file)));
            const auto root = read_yaml(file, diagnostics);
            if (!root) fail(Location::whole_file(shown(file)), "this file is empty", "fill it in, or delete it");
            read(root);
        });
    }
    return files.size();
}

void point_out_strays(const Path& folder, Diagnostics& diagnostics) {
    for (const auto& file : list_folder(folder)) {
        if (!is_yaml(file) || file.stem() == "campaign" || file.stem() == "journal") continue;
        Node root;
        Diagnostics ignored;
        ignored.attempt_all([&] { root = read_yaml(file, ignored); });
        if (!root["kind"] && (root["round"] || root["fighters"]))
            diagnostics.warn(
                Location::whole_file(shown(file)),
                fmt::format("this file is not read, because it is not in {}/", root["round"] ? "battles" : "units"));
    }
}

std::vector<Era> eras_of(const Pack& pack, const std::vector<Node>& house_rules, Diagnostics& diagnostics) {
    std::vector<Era> eras{{-limits::largest_number, pack.rules}};
    for (const auto& rule : house_rules) {
        if (const auto& round = rule["from-round"]; round && round.number() != eras.back().from_round)
            eras.push_back({round.number(), eras.back().rules});
        if (eras.size() > limits::rounds_with_house_rules)
            rule.fail(
                fmt::format("house rules start in more than the limit of {} rounds", limits::rounds_with_house_rules));
        diagnostics.attempt([&] { eras.back().rules.amend(rule, diagnostics); });
    }
    for (const auto& era : eras) {
        if (!house_rules.empty()) era.rules.check(diagnostics);
    }
    return eras;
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
            const auto& step = steps_[entry.key.one_of(names, "roll or decision")];
            const auto add = [&](std::string_view fighter, const Node& values) {
                int occurrence = 0;
                for (const auto& value : values.items()) {
                    value.text();
                    if (step.second) read_roll(*step.second, value);
                    campaign_
                        .written_answers[step_id(battle.identity.slug, unit.slug, step.first, fighter, ++occurrence)] =
                        value;
                }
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
    campaign.eras = eras_of(campaign.pack, house_rules, diagnostics);
}

}  // namespace

std::unique_ptr<Campaign> Campaign::load(const Node& root, const Library& library, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    auto campaign = std::make_unique<Campaign>();
    campaign->folder = library.document_folder();
    read_settings(root, library, *campaign, diagnostics);
    auto fields = campaign->field_reader(diagnostics);
    const FactsReader reader{*campaign, fields, diagnostics};

    std::size_t named = 0;
    const auto unit_files = read_each(campaign->folder, "units", diagnostics, [&](const Node& unit) {
        named += campaign->units.emplace_back(reader.unit(unit)).identity.name.text().empty() ? 0 : 1;
    });
    // Every battle would only say that it does not know that unit.
    if (named < unit_files) diagnostics.stop_if_errors(errors);
    point_out_strays(campaign->folder, diagnostics);
    std::vector<std::vector<Node>> dice;
    read_each(campaign->folder, "battles", diagnostics, [&](const Node& battle) {
        std::vector<Node> written;
        campaign->battles.push_back(reader.battle(battle, written));
        dice.push_back(std::move(written));
    });
    AnswerReader answers(*campaign, diagnostics);
    for (std::size_t b = 0; b < dice.size(); ++b) {
        for (std::size_t r = 0; r < dice[b].size(); ++r) {
            if (dice[b][r])
                diagnostics.attempt(
                    [&] { answers.read(campaign->battles[b], campaign->battles[b].reports[r], dice[b][r]); });
        }
    }
    std::stable_sort(campaign->battles.begin(), campaign->battles.end(),
                     [](const Battle& a, const Battle& b) { return a.round < b.round; });
    check_identities(*campaign, diagnostics);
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

std::string step_id(std::string_view battle, std::string_view unit, Symbol step, std::string_view fighter,
                    int occurrence) {
    return fmt::format("{}/{}/{}{}{}{}", battle, unit, slug(step.text()), fighter.empty() ? "" : "/", fighter,
                       occurrence > 1 ? fmt::format(".{}", occurrence) : "");
}

}  // namespace muster
