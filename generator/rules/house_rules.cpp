#include "rules/house_rules.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/library.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {

std::vector<Node> read_house_rules(const Node& listed, const Path& folder, Diagnostics& diagnostics) {
    std::vector<std::pair<Number, Node>> dated;
    FilesRead files;
    const auto add = [&](const Node& rule) {
        const auto& round = rule["from-round"];
        diagnostics.attempt([&] { dated.emplace_back(round ? round.number() : -limits::largest_number, rule); });
    };
    for (const auto& item : listed.items()) {
        if (!item.is_scalar()) {
            add(item);
            continue;
        }
        diagnostics.attempt([&] {
            const auto file = read_yaml(files.once(path_within(folder, item.text(), item.where()), item.where()),
                                        diagnostics, item.where());
            std::for_each(file.items().begin(), file.items().end(), add);
        });
    }
    std::stable_sort(dated.begin(), dated.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<Node> rules;
    rules.reserve(dated.size());
    for (auto& entry : dated) rules.push_back(std::move(entry.second));
    return rules;
}

std::vector<Era> eras_of(const Rulebook& published, const std::vector<Node>& house_rules, Diagnostics& diagnostics) {
    std::vector<Era> eras{{-limits::largest_number, published}};
    for (const auto& rule : house_rules) {
        if (const auto& round = rule["from-round"]; round && round.number() != eras.back().from_round)
            eras.push_back({round.number(), eras.back().rules});
        if (eras.size() > limits::rounds_with_house_rules + 1)
            rule.fail(
                fmt::format("house rules start in more than the limit of {} rounds", limits::rounds_with_house_rules));
        diagnostics.attempt([&] { eras.back().rules.amend(rule, diagnostics); });
    }
    for (const auto& era : eras) {
        if (!house_rules.empty()) era.rules.check(diagnostics);
    }
    return eras;
}

Rulebook rules_in_force(const Rulebook& published, const std::vector<Node>& house_rules, std::string_view what,
                        Diagnostics& diagnostics) {
    for (const auto& rule : house_rules) {
        if (const auto& round = rule["from-round"])
            diagnostics.error(round.where(), fmt::format("{} has no rounds", what), "leave out from-round");
    }
    return std::move(eras_of(published, house_rules, diagnostics).back().rules);
}

}  // namespace muster
