#include "rules/rulebook.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

Setting read_setting(const NodeEntry& entry, Diagnostics& diagnostics) {
    Setting setting{entry.name};
    Keys keys(entry.value.is_map() ? entry.value : entry.value.under(symbol<"value">()), "a setting", diagnostics);
    if (entry.value) keys.required("value", [](const Node& /*read below*/) {});
    setting.cell = Cell::read(keys["value"], Provenance::published);
    setting.type = field_like(entry.name, {&setting.cell});
    declare_type(setting.type, keys);
    diagnostics.attempt([&] { setting.cell.conform_to(setting.type); });
    setting.is_ruling = static_cast<bool>(keys["ruling"]);
    setting.about = keys.text("about", keys.text("ruling"));
    keys.finish();
    return setting;
}

std::string in_words(Symbol name) { return capitalised(replace_all(name.text(), "_", " ")); }

}  // namespace

void Rulebook::read(Keys& keys, Diagnostics& diagnostics) {
    const auto claim = [&](const NodeEntry& entry) {
        if (values_.find(entry.name))
            entry.key.fail(fmt::format("there is a table or setting named \"{}\" already", entry.name.text()));
        values_.add(entry.name, {});
    };
    keys.each_entry("tables", [&](const NodeEntry& entry) {
        claim(entry);
        tables_.push_back(Table::read(entry, diagnostics));
    });
    keys.each_entry("settings", [&](const NodeEntry& entry) {
        claim(entry);
        settings_.push_back(read_setting(entry, diagnostics));
    });
    refresh();
}

void Rulebook::amend(const Node& house_rule, Diagnostics& diagnostics) {
    Keys keys(house_rule, "a house rule", diagnostics);
    HouseRule common{.reason = keys.text("reason")};
    keys.optional("from-round", [&](const Node& round) { common.from_round = round.number(); });
    auto source = Provenance::house_rule;
    keys.optional("source", [&](const Node& word) {
        if (word.one_of({"published", "house"}, "source") == 0) source = Provenance::published;
    });
    for (auto& table : tables_) {
        keys.optional(table.name.text(), [&](const Node& rows) {
            for (const auto& [row, column, before, after] : table.amend(rows, source, diagnostics)) {
                const auto subject =
                    fmt::format("{}, {}{}{}", table.title, row.text(), column.empty() ? "" : " ", column.text());
                if (source == Provenance::house_rule)
                    house_rules_.push_back({subject, before, after, common.from_round, common.reason});
            }
        });
    }
    for (auto& setting : settings_)
        keys.optional(setting.name.text(), [&](const Node& value) { amend_setting(setting, value, source, common); });
    for (const auto& entry : house_rule.entries()) {
        if (!entry.value && values_.find(entry.name))
            diagnostics.error(entry.key.where(), fmt::format("\"{}\" is given no value here", entry.name.text()));
    }
    const auto is_change = [&](const NodeEntry& entry) { return values_.find(entry.name) != nullptr; };
    const auto entries = house_rule.entries();
    if (keys.finish() && common.from_round && std::none_of(entries.begin(), entries.end(), is_change))
        diagnostics.error(house_rule.where(), "this house rule has a round, but changes nothing",
                          "its changes go in line with from-round, with no dash of their own");
    refresh();
}

void Rulebook::amend_setting(Setting& setting, const Node& value, Provenance source, HouseRule change) {
    auto cell = Cell::read(value, source);
    const auto& old = setting.cell.value;
    cell.conform_to(setting.type);
    if (source == Provenance::house_rule) {
        if (old == cell.value) return;
        house_rules_.push_back({in_words(setting.name), old, cell.value, change.from_round, std::move(change.reason)});
    }
    setting.cell = std::move(cell);
}

void Rulebook::remove_if(const std::function<bool(Symbol, Symbol)>& is_picked) {
    std::erase_if(tables_, [&](const Table& table) { return is_picked(table.name, {}); });
    for (auto& table : tables_)
        std::erase_if(table.rows, [&](const Row& row) { return is_picked(table.name, row.key); });
    for (auto& table : tables_) {
        for (auto& row : table.rows) {
            const auto* then = table.cell(row, symbol<"then">());
            if (then && is_picked(then->value.name(), {}))
                row.cells[static_cast<std::size_t>(then - row.cells.data())] = {};
        }
    }
    values_ = {};
    refresh();
}

void Rulebook::check_words(Diagnostics& diagnostics) const {
    Scope scope;
    scope.values = &values_;
    FieldReader reader({scope}, {}, diagnostics);
    const auto check = [&](const Field& type, const Cell& cell) {
        if (type.choices && cell.written) diagnostics.attempt([&] { reader.read(type, cell.written); });
    };
    for (const auto& setting : settings_) check(setting.type, setting.cell);
    for (const auto& table : tables_) {
        for (const auto& row : table.rows) {
            for (std::size_t i = 0; i < row.cells.size(); ++i) check(table.types[i], row.cells[i]);
        }
    }
}

std::vector<const Table*> Rulebook::tables_from(Symbol name) const {
    std::vector<const Table*> reached;
    const auto add = [&](const Table* next) {
        if (next && std::find(reached.begin(), reached.end(), next) == reached.end()) reached.push_back(next);
    };
    add(table(name));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const auto& row : reached[i]->rows) {
            const auto* then = reached[i]->cell(row, symbol<"then">());
            if (then && then->value.is_text()) add(table(then->value.name()));
        }
    }
    return reached;
}

void Rulebook::check(Diagnostics& diagnostics) const {
    check_words(diagnostics);
    for (const auto& table : tables_) {
        if (!table.roll) continue;
        diagnostics.attempt([&] { blame(table.where, [&] { table.check_rolls(diagnostics); }); });
        for (const auto& row : table.rows) {
            for (const auto column : {symbol<"amount">(), symbol<"times">(), symbol<"then">()}) {
                const auto* cell = table.cell(row, column);
                if (!cell) continue;
                diagnostics.attempt([&] {
                    blame(cell->where(), [&] {
                        if (column == symbol<"then">())
                            roll_table(cell->value.name(), cell->where());
                        else
                            Dice::parse(cell->value.text());
                    });
                });
            }
        }
    }
}

const Table* Rulebook::table(Symbol name) const {
    const auto found =
        std::find_if(tables_.begin(), tables_.end(), [&](const Table& table) { return table.name == name; });
    return found == tables_.end() ? nullptr : &*found;
}

const Table& Rulebook::roll_table(Symbol name, const Location& named_at) const {
    if (const auto* found = table(name); found && found->roll) return *found;
    Strings known;
    for (const auto& other : tables_) {
        if (other.roll) known.push_back(other.name.text());
    }
    fail(named_at, fmt::format("there is no table named \"{}\" to roll on", name.text()), suggest(name.text(), known));
}

void Rulebook::refresh() {
    for (const auto& table : tables_) values_.set(table.name, table.value());
    for (const auto& setting : settings_) values_.set(setting.name, setting.cell.value);
}

Map Rulebook::view() const {
    Map tables, settings;
    for (const auto& table : tables_) tables.add(table.name, table.view());
    for (const auto& [name, cell, about, is_ruling, type] : settings_)
        settings.add(name, Map{{"name", name},
                               {"title", in_words(name)},
                               {"value", cell.value},
                               {"source", name_of(cell.source)},
                               {"about", about},
                               {"ruling", is_ruling}});
    const auto change = [](const HouseRule& rule) {
        return Map{{"subject", rule.subject},
                   {"before", rule.before},
                   {"after", rule.after},
                   {"from_round", rule.from_round ? Value(*rule.from_round) : Value()},
                   {"reason", rule.reason}};
    };
    return {{"tables", tables}, {"settings", settings}, {"house_rules", list_of(house_rules_, change)}};
}

}  // namespace muster
