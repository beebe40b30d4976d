// The JSON Schemas list just the keys that the readers take.
#include <set>

#include "data/yaml/json.hpp"
#include "support/sandbox.hpp"

using namespace muster;

namespace {

/// A file with an unknown key in the map that a schema, or one of its definitions, describes.
struct Probe {
    std::string schema, definition, file, text;
};

const std::vector<Probe>& probes() {
    static const std::vector<Probe> all{
        {"campaign", "", "campaign.yaml", "{kind: campaign, name: C, rules: dresda, qqqq: 1}"},
        {"dresda-unit", "", "units/u.yaml", "{name: U, race: orc, type: bandit, funds: 99, fighters: [A], qqqq: 1}"},
        {"dresda-unit", "fighter", "units/u.yaml",
         "{name: U, race: orc, type: bandit, funds: 99, fighters: [{name: A, qqqq: 1}]}"},
        {"dresda-battle", "", "battles/b.yaml", "{name: B, round: 1, units: {U: won}, qqqq: 1}"},
        {"dresda-battle", "report", "battles/b.yaml", "{name: B, round: 1, units: {U: {result: won, qqqq: 1}}}"},
        {"dresda-battle", "order", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {qqqq: 1}}}}"},
        {"dresda-battle", "adjustment", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, adjust: {fighter: A, reason: r, qqqq: 1}}}}"},
        {"dresda-battle", "trade", "battles/b.yaml", "{name: B, round: 1, trades: {qqqq: 1}}"},
        {"dresda-battle", "sell", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {sell: {qqqq: 1}}}}}"},
        {"dresda-battle", "hire", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {hire: {qqqq: 1}}}}}"},
        {"dresda-battle", "buy", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {buy: {qqqq: 1}}}}}"},
        {"dresda-battle", "give", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {give: {qqqq: 1}}}}}"},
        {"dresda-battle", "stow", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {stow: {qqqq: 1}}}}}"},
        {"dresda-battle", "promote", "battles/b.yaml",
         "{name: B, round: 1, units: {U: {result: won, orders: {promote: {qqqq: 1}}}}}"},
        {"deck", "", "a.yaml", "{kind: deck, data: [{name: a}], qqqq: 1}"},
        {"sheet", "", "a.yaml", "{kind: sheet, template: {body: a}, qqqq: 1}"},
        {"scenario", "", "a.yaml", "{kind: scenario, name: S, prose: \"a\\nb\", qqqq: 1}"},
        {"army-morale-force", "", "a.yaml", "{kind: force, rules: army-morale, qqqq: 1}"},
        {"leadership-force", "", "a.yaml", "{kind: force, rules: leadership, qqqq: 1}"},
        {"battlelust-force", "", "a.yaml", "{kind: force, rules: battlelust, qqqq: 1}"},
        {"template", "", "a.yaml", "{kind: template, body: a, qqqq: 1}"},
        {"template", "page", "a.yaml", "{kind: template, body: a, page: {qqqq: 1}}"},
        {"template", "box", "a.yaml", "{kind: template, body: {table: [], columns: 1fr, qqqq: 1}}"},
        {"pack", "", "p/pack.yaml", "{kind: rules, name: P, qqqq: 1}"},
        {"pack", "table", "p/pack.yaml", "{kind: rules, name: P, tables: {t: {qqqq: 1}}}"},
        {"pack", "paper", "p/pack.yaml", "{kind: rules, name: P, papers: {qqqq: 1}}"},
        {"pack", "campaign", "p/pack.yaml",
         "{kind: rules, name: P, campaign: {ledger: {a: {}}, after-a-battle: {tell: a}, qqqq: 1}}"},
        {"pack", "step", "p/pack.yaml",
         "{kind: rules, name: P, campaign: {ledger: {a: {}}, after-a-battle: {tell: a}, raising: {qqqq: 1}}}"},
    };
    return all;
}

Value schema_named(const std::string& name) {
    return parse_json(read_bytes(source_folder() / "schemas" / (name + ".json"))).value();
}

}  // namespace

TEST_CASE("Each schema offers the keys that the error for an unknown one lists") {
    for (const auto& probe : probes()) {
        const Sandbox box;
        box.write("campaign.yaml", "{kind: campaign, name: C, rules: dresda}");
        box.write("units/u.yaml", "{name: U, race: orc, type: bandit, funds: 99, fighters: [A]}");
        box.write(probe.file, probe.text);
        const auto messages = box.fails("check");
        const auto start = messages.find("hint: expected ", messages.find("\"qqqq\"")) + 15;
        const auto listed = replace_all(messages.substr(start, messages.find('\n', start) - start), " or ", ", ");
        const auto taken = split(listed, ",");

        const auto schema = schema_named(probe.schema);
        const auto offered = spellings(
            (probe.definition.empty() ? schema : schema["definitions"][probe.definition])["properties"].map().keys());
        CAPTURE(probe.schema, probe.definition);
        CHECK(std::set<std::string>(offered.begin(), offered.end()) ==
              std::set<std::string>(taken.begin(), taken.end()));
    }
}

TEST_CASE("Every map that a schema describes has a probe") {
    std::size_t described = 0;
    for (const auto& file : list_folder(source_folder() / "schemas")) {
        const auto schema = schema_named(file.stem().string());
        ++described;
        for (const auto& definition : schema["definitions"].map())
            described += definition.second["properties"].truthy() ? 1 : 0;
    }
    CHECK(described == probes().size());
}
