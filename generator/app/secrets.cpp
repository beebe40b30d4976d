#include "app/secrets.hpp"

#include <algorithm>

namespace muster {

namespace {

Value marked_secret(const Value& value) {
    auto marked = value.map();
    marked.set("secret", true);
    return marked;
}

/// The table, marked as far as it tells of the secret creature.
Value keeping_secret(const Value& table, const Value& creature, const List& creatures) {
    const auto &name = table["name"], &rows = table["rows"];
    const auto acts_by_it = [&](const Value& other) { return other["actions"]["name"] == name; };
    const bool is_known = std::any_of(creatures.begin(), creatures.end(),
                                      [&](const Value& other) { return !is_secret(other) && acts_by_it(other); });
    const auto& columns = table["columns"].list();
    const auto column =
        static_cast<std::size_t>(std::find(columns.begin(), columns.end(), Value("creature")) - columns.begin());
    const auto brings_it = [&](const Value& row) {
        return column < columns.size() && row["cells"].list()[column]["value"] == creature["name"];
    };
    if ((acts_by_it(creature) && !is_known) || std::any_of(rows.list().begin(), rows.list().end(), brings_it))
        return marked_secret(table);
    if (!(creature["stats_table"] == name)) return table;
    auto marked = table.map();
    marked.set("rows", list_of(rows.list(), [&](const Value& row) {
                   return row["key"] == creature["name"] ? marked_secret(row) : row;
               }));
    return marked;
}

}  // namespace

Value with_secrets_of(const List& creatures, const Value& rules) {
    Map tables;
    for (const auto& entry : rules["tables"].map()) {
        auto table = entry.second;
        for (const auto& creature : creatures) {
            if (is_secret(creature) && table["name"].truthy()) table = keeping_secret(table, creature, creatures);
        }
        tables.add(entry.first, table);
    }
    auto marked = rules.map();
    marked.set("tables", std::move(tables));
    return marked;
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
