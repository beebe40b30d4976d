#include "scenario/parts.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

Map stat(Symbol label, const Cell& cell) {
    return {{"label", label}, {"value", cell.value}, {"source", name_of(cell.source)}};
}

const Table& table_named(const Node& name, const Rulebook& rules) {
    Strings known;
    for (const auto& table : rules.tables()) known.push_back(table.name.text());
    return rules.tables()[name.one_of(known, "table")];
}

/// Stats are written out, or are the creature's row of a table.
List read_stats(const Node& stats, const Node& name, const Rulebook& rules) {
    List read;
    if (!stats.is_scalar()) {
        for (const auto& entry : stats.entries())
            read.emplace_back(stat(entry.name, Cell::read(entry.value, Provenance::published)));
        return read;
    }
    const auto& table = table_named(stats, rules);
    Strings known;
    for (const auto& row : table.rows) known.push_back(row.key.text());
    const auto& row = table.rows[name.one_of(known, fmt::format("row of \"{}\"", table.name.text()))];
    for (std::size_t i = 0; i < table.columns.size(); ++i) read.emplace_back(stat(table.columns[i], row.cells[i]));
    return read;
}

/// An action table has a column for each circumstance, so it is not one that `muster roll` could roll on unasked.
/// Its die is the one that its rows cover.
std::string die_for(Table actions, Diagnostics& diagnostics) {
    std::int64_t faces = 2;
    for (const auto& row : actions.rows) {
        const auto band = Band::parse(row.key.text());
        if (!band || band->high > limits::faces_of_a_die)
            fail(row.where, fmt::format("\"{}\" is not a result of a die", row.key.text()),
                 "name the rows of an action table like 1, 2-5 and 6");
        faces = std::max(faces, band->high);
    }
    if (actions.columns.empty()) fail(actions.where, "an action table needs a column for each circumstance");
    if (!actions.roll) actions.roll = Dice::parse(fmt::format("D{}", faces));
    actions.check_rolls(diagnostics);
    return actions.roll->notation();
}

/// `known` is the objectives' ids, and then their names.
std::size_t objective_needed(const Node& need, const Strings& known, std::span<const Node> objectives) {
    const auto found = need.one_of(known, "objective") % objectives.size();
    const auto number = Number::parse(need.text());
    if (number && !objectives[found]["id"] && *number != static_cast<std::int64_t>(found + 1))
        need.fail(fmt::format("objective {} is not at place {} in the list, so this could mean either of two",
                              need.text(), need.text()),
                  "secret objectives are numbered apart; write the name of the one that is needed");
    return found;
}

/// Takes away those whose needs are met, until none is left or the rest wait for each other.
void refuse_circles(std::vector<std::vector<std::size_t>> needs, std::span<const Node> written) {
    std::vector<bool> met(needs.size());
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t i = 0; i < needs.size(); ++i) {
            std::erase_if(needs[i], [&](std::size_t other) { return met[other]; });
            if (!met[i] && needs[i].empty()) met[i] = changed = true;
        }
    }
    if (const auto stuck = std::find(met.begin(), met.end(), false); stuck != met.end())
        written[static_cast<std::size_t>(stuck - met.begin())]["needs"].fail(
            "this objective can never be met, because objectives need each other in a circle");
}

}  // namespace

void read_setting(Keys& keys, const Request& request, std::string_view name,
                  const std::function<void(const Node&)>& use) {
    keys.optional(name, use);
    if (const auto given = request.option(name)) use(given.items().back());
}

Map read_named(Keys& keys) {
    Map view{{"name", ""}, {"about", keys.text("about")}, {"secret", false}};
    keys.required("name", [&](const Node& name) { view.set("name", name.name()); });
    // A blank one is refused too: it was surely meant to be yes.
    if (const auto& secret = keys["secret"]; secret.where().source()) view.set("secret", secret.flag());
    return view;
}

List read_each(const Node& list, std::string_view what, Diagnostics& diagnostics,
               const std::function<Map(Keys&, const Node&)>& read) {
    if (list.items().size() > most_in_a_list)
        list.fail(fmt::format("this list is longer than the limit of {}", most_in_a_list));
    List views;
    std::vector<std::pair<Symbol, Location>> names;
    for (const auto& item : list.items()) {
        diagnostics.attempt([&] {
            Keys keys(item, what, diagnostics);
            const Value view = read(keys, item);
            const bool is_sound = keys.finish();
            views.push_back(view);
            if (!is_sound) return;
            const auto name = view["name"].name();
            const auto twin =
                std::find_if(names.begin(), names.end(), [&](const auto& other) { return other.first == name; });
            if (twin != names.end())
                diagnostics.add({item.where(),
                                 fmt::format("there is {} named \"{}\" already", what, name.text()),
                                 "",
                                 {{twin->second, "it is here"}}});
            names.emplace_back(name, item.where());
        });
    }
    return views;
}

std::size_t place_of(const Node& name, const List& items, std::string_view what) {
    Strings known;
    for (const auto& item : items) known.push_back(item["name"].text());
    return name.one_of(known, what);
}

List read_creatures(const Node& creatures, const Rulebook& rules, const Map& tables, Diagnostics& diagnostics) {
    return read_each(creatures, "a creature", diagnostics, [&](Keys& keys, const Node& item) {
        auto view = read_named(keys);
        view.set_all({{"picture", keys.text("picture")}, {"stats", List()}, {"actions", {}}, {"stats_table", ""}});
        keys.optional("stats", [&](const Node& stats) {
            view.set("stats", read_stats(stats, item["name"], rules));
            if (stats.is_scalar()) view.set("stats_table", stats.name());
        });
        const auto* actions = rules.table(view.find(symbol<"name">())->name());
        keys.optional("actions", [&](const Node& name) { actions = &table_named(name, rules); });
        if (actions && tables.find(actions->name))
            view.set("actions", [&] {
                auto table = tables.find(actions->name)->map();
                table.set_all({{"roll", die_for(*actions, diagnostics)}, {"results", actions->value()}});
                return table;
            }());
        return view;
    });
}

List read_objectives(const Node& objectives, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    // Secret ones are numbered apart, so that the players see no gap.
    int open = 0, hidden = 0;
    Strings ids;
    auto views = read_each(objectives, "an objective", diagnostics, [&](Keys& keys, const Node& item) {
        auto view = read_named(keys);
        const auto id = keys.text(
            "id", view.find(symbol<"secret">())->truthy() ? fmt::format("S{}", ++hidden) : std::to_string(++open));
        if (std::any_of(ids.begin(), ids.end(), [&](const std::string& other) { return fold(other) == fold(id); }))
            diagnostics.error(item.where(), fmt::format("there is an objective {} already", id),
                              "give this one another id");
        view.set("id", ids.emplace_back(id));
        keys["needs"];
        return view;
    });
    if (diagnostics.error_count() > errors) return views;

    auto known = ids;
    for (const auto& view : views) known.push_back(view["name"].text());
    std::vector<std::vector<std::size_t>> needs(views.size());
    for (std::size_t i = 0; i < views.size(); ++i) {
        for (const auto& need : objectives.items()[i]["needs"].items())
            diagnostics.attempt([&] { needs[i].push_back(objective_needed(need, known, objectives.items())); });
        auto view = views[i].map();
        view.set("needs", list_of(needs[i], [&](std::size_t other) {
                     return Map{{"id", ids[other]}, {"name", views[other]["name"]}, {"secret", views[other]["secret"]}};
                 }));
        views[i] = std::move(view);
    }
    refuse_circles(std::move(needs), objectives.items());
    return views;
}

List read_events(const Node& events, std::int64_t turns, Diagnostics& diagnostics) {
    if (events && turns == 0) events.fail("events need a number of turns", "add a line such as \"turns: 12\"");
    return read_each(events, "an event", diagnostics, [&](Keys& keys, const Node& /*item*/) {
        auto view = read_named(keys);
        keys.required("turn", [&](const Node& when) {
            view.set("turns", list_of(when.items(), [&](const Node& turn) { return turn.whole(1, turns); }));
        });
        return view;
    });
}

List read_tokens(const Node& tokens, Diagnostics& diagnostics) {
    return read_each(tokens, "a token", diagnostics, [&](Keys& keys, const Node& /*item*/) {
        auto view = read_named(keys);
        view.set_all({{"count", 1},
                      {"numbered", false},
                      {"colour", keys.text("colour", keys.text("color"))},
                      {"icon", keys.text("icon")},
                      {"picture", keys.text("picture")}});
        keys.optional("count", [&](const Node& count) { view.set("count", count.whole(1, most_tokens)); });
        keys.optional("numbered", [&](const Node& flag) { view.set("numbered", flag.flag()); });
        return view;
    });
}

void check_data(const Node& data, const Library& library, Diagnostics& diagnostics) {
    const auto refuse = [&](const Node& stray) {
        diagnostics.error(
            stray.where(), "a secret cannot be marked here",
            "put \"secret: yes\" in line with the name of the thing to hide, or use a secret box in the prose");
    };
    if (data.is_scalar()) {
        const auto text = lower_case(replace_all(data.text(), " ", ""));
        for (const auto* mark : {":::", "[!secret", "[!gm", "secret:yes", "secret:true"}) {
            if (text.find(mark) != std::string::npos) refuse(data);
        }
        if (trim(text).ends_with("secretyes") || trim(text).ends_with("secrettrue")) refuse(data);
    } else if (data.is_list()) {
        for (const auto& item : data.items()) check_data(item, library, diagnostics);
    } else {
        for (const auto* inner : {"rows", "stats"}) {
            if (const auto& stray = data[inner]["secret"]) refuse(stray);
        }
        if (const auto& picture = data["picture"]; picture.is_scalar())
            diagnostics.attempt([&] {
                if (!is_file(library.asset(picture.text(), picture.where())))
                    picture.fail(fmt::format("there is no picture named \"{}\"", picture.text()),
                                 "put it beside the scenario, or name it from there");
            });
        for (const auto& entry : data.entries()) {
            if (entry.name != symbol<"prose">() && entry.name != symbol<"template">())
                check_data(entry.value, library, diagnostics);
        }
    }
}

}  // namespace muster
