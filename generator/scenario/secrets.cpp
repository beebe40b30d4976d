#include "scenario/secrets.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "scenario/prose.hpp"

namespace muster {
namespace {

constexpr std::array<std::string_view, 5> scenario_lists{"forces", "creatures", "objectives", "events", "tokens"};

Value with_entry(const Value& map, std::string_view key, Value value) {
    auto changed = map.map();
    changed.set(key, std::move(value));
    return changed;
}

/// An empty value takes the key out.
Node with_entry(const Node& map, std::string_view key, const Node& value) {
    std::vector<NodeEntry> entries(map.entries().begin(), map.entries().end());
    std::erase_if(entries, [&](const NodeEntry& entry) { return entry.name == Symbol(key); });
    if (value) entries.push_back({Symbol(key), Node::scalar(std::string(key), value.where()), value});
    return Node::map(std::move(entries), map.where());
}

std::optional<bool> mark_of(const Node& item) {
    return item["secret"] ? std::optional(item["secret"].flag()) : std::nullopt;
}

Node without_marked(const Node& list) {
    std::vector<Node> kept;
    std::copy_if(list.items().begin(), list.items().end(), std::back_inserter(kept),
                 [](const Node& item) { return mark_of(item) != true; });
    return Node::list(std::move(kept), list.where());
}

/// Whether the name stands, as whole words, in any key or text of the node.
bool mentions(const Node& node, const std::string& name) {
    if (node.is_scalar()) {
        const auto words = "-" + slug(node.text()) + "-", wanted = "-" + slug(name);
        return words.find(wanted + "-") != npos || words.find(wanted + "s-") != npos;
    }
    if (!node.is_map())
        return std::any_of(node.items().begin(), node.items().end(),
                           [&](const Node& item) { return mentions(item, name); });
    return std::any_of(node.entries().begin(), node.entries().end(), [&](const NodeEntry& entry) {
        return mentions(entry.key, name) || mentions(entry.value, name);
    });
}

/// Its own row does not count, because that is taken out by itself.
bool names_in_a_cell(const Table& table, const Value& name) {
    return std::any_of(table.rows.begin(), table.rows.end(), [&](const Row& row) {
        return row.key != name.name() && std::any_of(row.cells.begin(), row.cells.end(), [&](const Cell& cell) {
                   return cell.value.is_text() && cell.value == name;
               });
    });
}

/// The names that the pack's summary and formulas read. With `printed`, only the formulas that give a table count.
Symbols names_that_pack_reads(const Pack& pack, const Map* printed) {
    Symbols names;
    const auto add = [&](const Expression& expression) {
        for (const auto& use : expression.names_used()) {
            if (!contains(names, use.path.front())) names.push_back(use.path.front());
        }
    };
    for (const auto& entry : pack.summary) add(entry.second);
    for (const auto& formula : pack.formulas) {
        if (!printed || printed->find(formula.name)) add(formula.body);
    }
    for (std::size_t followed = 0; followed < names.size();) {
        if (const auto* formula = find_formula(pack.formulas, names[followed++])) add(formula->body);
    }
    return names;
}

}  // namespace

/// The "::" lines of the prose.
struct Secrets::Placings {
    struct Line {
        Symbol sort, subject;
        bool is_secret;
        Location where;
    };

    void add(const Blocks& blocks, bool in_secret) {
        for (const auto& block : blocks) {
            if (block.kind == Block::Kind::insert)
                lines.push_back({Symbol(block.name), Symbol(block.plain_text()), in_secret, block.where});
            add(block.children, in_secret || block.is_secret());
        }
    }

    bool has(std::string_view list, Symbol name, bool in_secret) const {
        const auto sort_of = [](std::string_view plural) { return Symbol(plural.substr(0, plural.size() - 1)); };
        return std::any_of(lines.begin(), lines.end(), [&](const Line& line) {
            if (line.is_secret != in_secret) return false;
            if (line.subject.empty()) return line.sort == Symbol(list);
            // A template may have words of its own for placing things, and those could place any of them.
            const auto is_its_list = [&](std::string_view known) { return line.sort == sort_of(known); };
            return line.subject == name &&
                   (is_its_list(list) || (!is_its_list("tables") &&
                                          std::none_of(scenario_lists.begin(), scenario_lists.end(), is_its_list)));
        });
    }
    bool only_in_secret(std::string_view list, Symbol name) const {
        return has(list, name, true) && !has(list, name, false);
    }

    Location place_of(Symbol name) const {
        const auto found = std::find_if(lines.begin(), lines.end(),
                                        [&](const Line& line) { return line.subject == name && !line.is_secret; });
        return found == lines.end() ? Location() : found->where;
    }

    std::vector<Line> lines;
};

Secrets::Secrets(const ScenarioInputs& inputs, const Map& view, const Rulebook& rules, Diagnostics& diagnostics)
    : view_(view) {
    Placings placings;
    placings.add(inputs.prose, false);
    find_in_lists(inputs.root, placings);
    map_ = placings.only_in_secret("map", {}) && view_["map"].truthy();
    find_tables(inputs, rules, placings, diagnostics);
    any_ = map_ || !things_.empty() || has_secrets(inputs.prose) ||
           std::any_of(inputs.house_rules.begin(), inputs.house_rules.end(),
                       [](const Node& rule) { return mark_of(rule) == true; });
}

void Secrets::find_in_lists(const Node& root, const Placings& placings) {
    std::unordered_set<Symbol> open_figures;
    const auto note = [&](std::string_view list, Symbol name, bool is_secret) {
        if (is_secret) things_.emplace(list, fold(name.text()));
        if (list == "forces" || list == "creatures" || list == "members")
            (is_secret ? figures_ : open_figures).insert(name);
    };
    for (const auto& piece : view_["map"]["terrain"].list())
        note("terrain", piece["name"].name(), piece["secret"].truthy());
    const auto is_named_for_one = [&](const Node& token) {
        return std::any_of(things_.begin(), things_.end(), [&](const auto& thing) {
            return (thing.first == "terrain" || figures_.contains(Symbol(thing.second))) &&
                   mentions(token["name"], thing.second);
        });
    };
    for (const auto list : scenario_lists) {
        if (list == "tokens") std::erase_if(figures_, [&](Symbol name) { return open_figures.contains(name); });
        for (std::size_t i = 0; i < view_[list].list().size(); ++i) {
            const auto& item = view_[list].list()[i];
            const auto name = item["name"].name();
            const bool gives_one_away = list == "tokens" && is_named_for_one(root[list].items()[i]);
            const bool is_secret =
                mark_of(root[list].items()[i]).value_or(gives_one_away || placings.only_in_secret(list, name));
            note(list, name, is_secret);
            for (const auto& member : item["members"].list())
                note("members", member["name"].name(), is_secret || member["secret"].truthy());
        }
    }
}

void Secrets::find_tables(const ScenarioInputs& inputs, const Rulebook& rules, const Placings& placings,
                          Diagnostics& diagnostics) {
    // Creatures, and the tables that lead on to others, by the tables that they use.
    std::unordered_map<Symbol, std::vector<const Value*>> acting, having_stats;
    for (const auto& creature : view_["creatures"].list()) {
        acting[creature["actions"]["name"].name()].push_back(&creature);
        acting[creature["name"].name()].push_back(&creature);
        having_stats[creature["stats_table"].name()].push_back(&creature);
    }
    std::unordered_map<Symbol, Symbols> leading;
    for (const auto& table : rules.tables()) {
        for (const auto& row : table.rows) {
            if (const auto* then = table.cell(row, symbol<"then">()); then && then->value.name() != table.name)
                leading[then->value.name()].push_back(table.name);
        }
    }
    const auto is_hidden = [&](const Value* creature) { return has("creatures", (*creature)["name"]); };
    const auto told_to_all = names_that_pack_reads(inputs.pack, &view_["rules"]["tables"].map());

    const auto is_secret = [&](const Table& table) {
        const auto& own = inputs.root["tables"][table.name];
        if (const auto mark = mark_of(own)) return *mark;
        if (contains(told_to_all, table.name)) return false;
        // Placing it for all to see is a slip if it tells of what is marked as secret, and otherwise it is meant.
        const bool is_open = placings.has("tables", table.name, false);
        const auto gives_away = [&](const Value* creature) {
            return is_open ? (*creature)["secret"].truthy() : is_hidden(creature);
        };
        const auto& actors = acting[table.name];
        if (!actors.empty() && std::all_of(actors.begin(), actors.end(), gives_away)) return true;
        for (const auto& creature : view_["creatures"].list()) {
            if (!gives_away(&creature) || !names_in_a_cell(table, creature["name"])) continue;
            if (is_open)
                diagnostics.error(
                    placings.place_of(table.name),
                    fmt::format("the table \"{}\" names the secret creature {}", table.name.text(),
                                creature["name"].text()),
                    "a secret one can be placed only inside a secret box; or give the table \"secret: no\"");
            return true;
        }
        const auto& users = having_stats[table.name];
        const auto& leaders = leading[table.name];
        const bool serves_only_secrets =
            own && actors.empty() && users.size() + leaders.size() > 0 &&
            std::all_of(users.begin(), users.end(), is_hidden) &&
            std::all_of(leaders.begin(), leaders.end(), [&](Symbol other) { return tables_.contains(other); });
        return !is_open && (serves_only_secrets || placings.has("tables", table.name, true));
    };
    for (bool found = true; std::exchange(found, false);) {
        for (const auto& table : rules.tables()) {
            if (tables_.contains(table.name) || !is_secret(table)) continue;
            found = tables_.insert(table.name).second;
            things_.emplace("tables", fold(table.name.text()));
        }
    }
}

Node Secrets::open_item(std::string_view list, const Node& item, const Value& view) const {
    auto open = item["members"] ? with_entry(item, "members", without_marked(item["members"])) : item;
    if (list == "creatures" && tables_.contains(view["stats_table"].name())) open = with_entry(open, "stats", Node());
    if (list == "creatures" && tables_.contains(view["actions"]["name"].name()))
        open = with_entry(open, "actions", Node());
    if (list != "objectives") return open;
    std::vector<Node> needs;
    for (const auto& need : view["needs"].list()) {
        if (!has(list, need["name"])) needs.push_back(Node::scalar(need["id"].text(), item.where()));
    }
    return with_entry(with_entry(open, "id", Node::scalar(view["id"].text(), item.where())), "needs",
                      Node::list(std::move(needs), item.where()));
}

/// Its reason goes too if any part of it does, because that part may be what the reason is about.
Node Secrets::open_house_rule(const Node& rule) const {
    const auto names_a_figure = [&](const Node& node) {
        return std::any_of(figures_.begin(), figures_.end(), [&](Symbol name) { return mentions(node, name.text()); });
    };
    bool keeps_reason = std::none_of(things_.begin(), things_.end(),
                                     [&](const auto& thing) { return mentions(rule["reason"], thing.second); });
    auto open = rule;
    for (const auto& change : rule.entries()) {
        auto kept = tables_.contains(change.name) || (!change.value.is_map() && names_a_figure(change.value))
                        ? Node()
                        : change.value;
        for (const auto& row : kept.is_map() ? change.value.entries() : std::span<const NodeEntry>()) {
            if (figures_.contains(row.name) || names_a_figure(row.value))
                kept = with_entry(kept, row.name.text(), Node());
        }
        keeps_reason =
            keeps_reason && kept && (!kept.is_map() || kept.entries().size() == change.value.entries().size());
        open = with_entry(open, change.name.text(), kept);
    }
    return keeps_reason ? open : with_entry(open, "reason", Node());
}

ScenarioInputs Secrets::taken_from(const ScenarioInputs& inputs) const {
    ScenarioInputs open{with_entry(inputs.root, "set-up", Node()), without_secrets(inputs.prose), inputs.pack};
    for (const auto list : scenario_lists) {
        std::vector<Node> kept;
        for (std::size_t i = 0; i < view_[list].list().size(); ++i) {
            const auto& view = view_[list].list()[i];
            if (!has(list, view["name"])) kept.push_back(open_item(list, inputs.root[list].items()[i], view));
        }
        open.root =
            with_entry(open.root, list, kept.empty() ? Node() : Node::list(std::move(kept), inputs.root[list].where()));
    }
    const auto& map = inputs.root["map"];
    open.root = with_entry(open.root, "map",
                           map_ || !map ? Node() : with_entry(map, "terrain", without_marked(map["terrain"])));
    for (const auto& rule : inputs.house_rules) {
        if (mark_of(rule) != true) open.house_rules.push_back(open_house_rule(rule));
    }
    // The pack's formulas need their tables, which without the house rules hold only what is published.
    auto removed = tables_;
    for (const auto name : names_that_pack_reads(inputs.pack, nullptr)) {
        if (removed.erase(name) > 0) open.unlisted_tables.push_back(name);
    }
    open.is_withheld = [tables = removed, figures = figures_](Symbol table, Symbol row) {
        return row.empty() ? tables.contains(table) : figures.contains(row) && !Band::parse(row.text());
    };
    return open;
}

Map Secrets::marked_in(Map view) const {
    for (const auto list : scenario_lists)
        view.set(list, list_of(view_[list].list(),
                               [&](const Value& item) { return with_entry(item, "secret", has(list, item["name"])); }));
    Map tables;
    for (const auto& [name, table] : view_["rules"]["tables"].map()) {
        const auto rows = list_of(table["rows"].list(), [&](const Value& row) {
            return figures_.contains(row["key"].name()) ? with_entry(row, "secret", true) : row;
        });
        tables.add(name, tables_.contains(name) ? with_entry(table, "secret", true) : with_entry(table, "rows", rows));
    }
    view.set("rules", with_entry(view_["rules"], "tables", std::move(tables)));
    return view;
}

}  // namespace muster
