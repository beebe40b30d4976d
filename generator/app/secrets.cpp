#include "app/secrets.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace muster {

namespace {

Value with_entry(const Value& map, std::string_view key, Value value) {
    auto changed = map.map();
    changed.set(key, std::move(value));
    return changed;
}

/// What the creatures make secret, by name.
struct Hidden {
    explicit Hidden(const List& all) {
        for (const auto& creature : all) {
            const auto actions = creature["actions"]["name"].name();
            (is_secret(creature) ? actions_of_secret : actions_of_known).insert(actions);
            if (is_secret(creature)) stats_tables[creature["name"].name()] = creature["stats_table"].name();
        }
    }

    bool brings_one(const Value& table) const {
        const auto &columns = table["columns"].list(), &rows = table["rows"].list();
        const auto column =
            static_cast<std::size_t>(std::find(columns.begin(), columns.end(), Value("creature")) - columns.begin());
        return column < columns.size() && std::any_of(rows.begin(), rows.end(), [&](const Value& row) {
                   const auto& cells = row["cells"].list();
                   return column < cells.size() && stats_tables.contains(cells[column]["value"].name());
               });
    }

    Value marked(const Value& table) const {
        const auto name = table["name"].name();
        if (name.empty()) return table;
        if ((actions_of_secret.contains(name) && !actions_of_known.contains(name)) || brings_one(table))
            return with_entry(table, "secret", true);
        return with_entry(
            table, "rows", list_of(table["rows"].list(), [&](const Value& row) {
                const auto found = stats_tables.find(row["key"].name());
                return found != stats_tables.end() && found->second == name ? with_entry(row, "secret", true) : row;
            }));
    }

    std::unordered_set<Symbol> actions_of_secret, actions_of_known;
    /// For each secret creature, the table that has its stats, if any.
    std::unordered_map<Symbol, Symbol> stats_tables;
};

}  // namespace

Value with_secrets_of(const List& creatures, const Value& rules) {
    const Hidden hidden(creatures);
    if (hidden.stats_tables.empty()) return rules;
    Map tables;
    for (const auto& [name, table] : rules["tables"].map()) tables.add(name, hidden.marked(table));
    return with_entry(rules, "tables", std::move(tables));
}

bool is_secret(const Value& value) {
    const auto* flag = value.is_map() ? value.map().find(symbol<"secret">()) : nullptr;
    return flag && flag->truthy();
}

bool has_secrets(const Value& view) {
    if (view.is_list())
        return std::any_of(view.list().begin(), view.list().end(), [](const Value& item) { return has_secrets(item); });
    return view.is_map() &&
           (is_secret(view) || std::any_of(view.map().begin(), view.map().end(),
                                           [](const auto& entry) { return has_secrets(entry.second); }));
}

Value without_secrets(const Value& view) {
    if (!has_secrets(view)) return view;
    if (view.is_list()) {
        List kept;
        for (const auto& item : view.list()) {
            if (!is_secret(item)) kept.push_back(without_secrets(item));
        }
        return kept;
    }
    Map kept;
    for (const auto& [name, value] : view.map()) {
        if (!is_secret(value)) kept.add(name, without_secrets(value));
    }
    return kept;
}

}  // namespace muster
