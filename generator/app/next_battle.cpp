#include "app/next_battle.hpp"

#include <algorithm>

#include "app/documents.hpp"
#include "base/format.hpp"
#include "base/text_table.hpp"
#include "campaign/books.hpp"
#include "campaign/view.hpp"
#include "data/yaml/yaml.hpp"
#include "printing/file_names.hpp"

namespace muster {
namespace {

std::string comment(std::string_view text) { return "# " + replace_all(printable(text), "\n", " "); }

std::vector<const Battle*> all_battles(const Campaign& campaign) {
    std::vector<const Battle*> all;
    for (const auto* list : {&campaign.battles, &campaign.coming}) {
        for (const auto& battle : *list) all.push_back(&battle);
    }
    return all;
}

Number next_round(const Campaign& campaign, const std::vector<std::size_t>& units) {
    std::int64_t latest = 1;
    bool is_taken = false;
    for (const auto* battle : all_battles(campaign)) latest = std::max(latest, battle->round.floor());
    for (const auto* battle : all_battles(campaign)) {
        for (const auto& report : battle->reports)
            is_taken |= battle->round.floor() == latest && (report.blank || !report.absent) &&
                        std::find(units.begin(), units.end(), report.unit) != units.end();
    }
    return latest + (is_taken ? 1 : 0);
}

std::string guide(const CampaignRules& rules) {
    std::string text =
        "# Fill in each unit's first line, and then only what is out of the ordinary. Blank lines mean nothing "
        "happened.\n";
    Strings marks;
    for (const auto& field : rules.fighter.reported()) {
        const bool counted = field.type == Field::Type::number && !field.also.empty();
        if (!field.kept)
            marks.push_back(counted ? fmt::format("{0}, 2{0}, 3{0}", field.also.front().text())
                            : field.type == Field::Type::flag ? field.name.text()
                                                              : fmt::format("{{{}: ...}}", field.name.text()));
    }
    text += fmt::format("#\n# After a fighter's name: {}. Put commas between several.\n#\n# Under \"orders\":\n",
                        join(marks, "; "));
    for (const auto& kind : rules.orders) {
        if (!kind.example.empty()) text += fmt::format("#   - {}\n", kind.example);
    }
    Strings dice;
    rules.each_step([&](const Step& step) {
        if (step.question.dice && dice.size() < 3)
            dice.push_back(
                fmt::format("#   {}: {}\n", step.name.text(), step.repetition.each ? "{NAME: ROLL}" : "ROLL"));
    });
    return text + "#\n# Under \"dice\", any that were rolled at the table (\"muster resolve\" asks for the rest):\n" +
           join(dice, "");
}

std::string unit_entry(const Campaign& campaign, const UnitHistory& history) {
    const auto& rules = campaign.rules();
    UnitScope figures(campaign, rules_ahead(campaign, history), history.unit);
    std::vector<Strings> lines;
    for (const auto& field : rules.unit.reported()) {
        if (field.kept) continue;
        Strings words;
        const auto choices = field.choices.evaluate(figures.scope);
        for (const auto& word : choices.list()) words.push_back(word.text());
        if (lines.empty()) words.emplace_back("absent");
        const auto help = field.about.empty() ? join_sentence(words, "or") : field.about;
        lines.push_back({replace_all(field.name.text(), "_", "-") + ":", help.empty() ? "" : comment(help)});
    }
    lines.push_back({"fighters:"});
    for (const auto* fighter : history.unit.fighters())
        lines.push_back(
            {fmt::format("  {}:", yaml_scalar(fighter->name())), comment(summary_of(*fighter, figures.scope))});
    lines.push_back(
        {"orders:", comment(fmt::format("before this battle the treasury holds {}", history.unit.treasury.coins()))});
    lines.push_back({"dice:"});
    // Room for what will be typed, so that it does not run into the comment.
    for (auto& line : lines) line.front().append(10, ' ');
    return fmt::format("  {}:\n{}", yaml_scalar(history.unit.name()), text_table(lines, "ll", "    "));
}

}  // namespace

Path write_next_battle(const Path& path, const BattlePlan& plan, Diagnostics& diagnostics) {
    auto books = find_books(path, diagnostics);
    const auto& campaign = *books.campaign;
    std::vector<std::size_t> units;
    for (const auto& name : plan.units) units.push_back(campaign.unit_called(Node::scalar(name, {})));
    for (std::size_t i = 0; plan.units.empty() && i < campaign.units.size(); ++i) units.push_back(i);
    const auto round = plan.round.empty() ? next_round(campaign, units)
                                          : Node::scalar(plan.round, Location::whole_file("--round")).number();
    // For a forgotten battle, the fighters are those who were there at the time.
    books.outcome = replay(campaign, books.journal, {.last_round = round}, diagnostics);

    const auto name =
        plan.name.empty() ? "Round " + round.to_string() : decode_source("the name", trim(plan.name))->text;
    for (const auto* battle : all_battles(campaign)) {
        if (battle->identity.slug == slug(name) || battle->identity.is_called(Symbol(name)))
            fail(battle->identity.where, fmt::format("there is a battle named \"{}\" already", name),
                 "give the new one a name of its own");
    }
    std::string entries;
    for (auto index = units.begin(); index != units.end(); ++index) {
        const auto& history = books.outcome.units[*index];
        const bool can_fight = !history.unit.disbanded && history.unit.facts->joins.value_or(round) <= round;
        if (!can_fight && !plan.units.empty())
            fail({}, fmt::format("{} cannot fight in round {}: it {}", history.unit.name(), round.to_string(),
                                 history.unit.disbanded ? "is disbanded" : "has not joined yet"));
        if (!can_fight || std::find(units.begin(), index, *index) != index) continue;
        if (history.holdup)
            diagnostics.warn(
                {}, fmt::format("{} is not settled, so its list of fighters may be out of date", history.unit.name()),
                "\"muster resolve\" settles it");
        if (const auto* last = history.chapters.back().battle; last && last->round == round)
            diagnostics.warn(
                {},
                fmt::format("{} has fought in round {} already, so give both battles a date", history.unit.name(),
                            round.to_string()),
                fmt::format("or, to put this one after it, make its round {}", (round + Number(1) / 10).to_string()));
        entries += "\n" + unit_entry(campaign, history);
    }
    if (entries.empty()) fail({}, "there is no unit that can fight", "each unit needs a file in units/");
    const auto prefix = fmt::format("{:02}", round.floor());
    auto file = path_within(campaign.folder, "battles", {}) / file_name(prefix, name, "yaml");
    create_file(file, fmt::format("{}\nname: {}\nround: {}\nunits:{}", guide(campaign.rules()), yaml_scalar(name),
                                  round.to_string(), entries));
    return file;
}

}  // namespace muster
