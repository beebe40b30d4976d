// A scenario's forces, written out or taken from a campaign's rosters.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/books.hpp"
#include "campaign/view.hpp"
#include "data/yaml/yaml.hpp"
#include "scenario/parts.hpp"

namespace muster {
namespace {

/// A campaign may lie around the scenario's folder, beside it or inside it, but nowhere else on the disk.
Path campaign_path(const Node& named, const Path& folder) {
    const auto written = Path(replace_all(trim(named.text()), "\\", "/")).lexically_normal();
    const bool is_around =
        std::all_of(written.begin(), written.end(), [](const Path& part) { return part == ".." || part.empty(); });
    const auto text = written.string();
    auto path = is_around                 ? folder / written
                : text.starts_with("../") ? path_within(folder / "..", text.substr(3), named.where())
                                          : path_within(folder, text, named.where());
    if (is_folder(path)) path /= "campaign.yaml";
    if (!is_file(path))
        named.fail(fmt::format("there is no campaign at \"{}\"", named.text()),
                   "name the folder that holds campaign.yaml, as seen from the scenario's own");
    return path;
}

class ForceReader {
public:
    ForceReader(const Path& folder, Diagnostics& diagnostics) : folder_(folder), diagnostics_(diagnostics) {}

    Map read(Keys& keys, const Node& item) {
        auto view = read_named(keys);
        const auto columns = keys["columns"].items();
        for (const auto& column : columns) {
            if (column.name() == symbol<"name">() || column.name() == symbol<"secret">())
                column.fail(fmt::format("a column cannot be called \"{}\"", column.text()),
                            "every member has that already");
        }
        view.set_all({{"columns", list_of(columns, [](const Node& column) { return column.name(); })},
                      {"members", List()},
                      {"as_of", ""}});
        if (!keys["campaign"]) {
            keys.required("members", [&](const Node& members) { view.set("members", written_out(members, columns)); });
        } else if (item["name"]) {
            keys.optional("campaign", [&](const Node& campaign) { add_roster(campaign, item["name"], columns, view); });
        }
        return view;
    }

private:
    List written_out(const Node& members, std::span<const Node> columns) {
        return read_each(members, "a member", diagnostics_, [&](Keys& keys, const Node& /*item*/) {
            auto view = read_named(keys);
            view.set("picture", keys.text("picture"));
            view.set("stats", list_of(columns, [&](const Node& column) {
                         return Map{{"label", column.name()}, {"value", to_value(keys[column.name()])}};
                     }));
            return view;
        });
    }

    void add_roster(const Node& campaign, const Node& name, std::span<const Node> columns, Map& view) {
        const auto& units = campaign_at(campaign)["units"].list();
        const auto& unit = units[place_of(name, units, "unit")];
        if (unit["disbanded"].truthy()) name.fail(fmt::format("{} has disbanded", unit["name"].text()));
        if (unit["held_up"].truthy())
            diagnostics_.warn(name.where(),
                              fmt::format("{} has steps pending, so its roster is not final", unit["name"].text()),
                              "\"muster resolve\" asks for each");
        const auto member = [&](const Value& fighter) {
            const auto stat = [&](const Node& column) {
                column.one_of(spellings(fighter.map().keys()), "field of a fighter");
                return Map{{"label", column.name()}, {"value", *fighter.map().find(column.name())}};
            };
            return Map{{"name", fighter["name"]},
                       {"about", ""},
                       {"secret", false},
                       {"picture", ""},
                       {"stats", list_of(columns, stat)}};
        };
        view.set_all(
            {{"name", unit["name"]}, {"as_of", unit["as_of"]}, {"members", list_of(unit["fighters"].list(), member)}});
    }

    const Value& campaign_at(const Node& named) {
        const auto path = campaign_path(named, folder_);
        auto& view = campaigns_[path];
        if (!view.is_nothing()) return view;
        const auto errors = diagnostics_.error_count();
        Books books(read_yaml(path, diagnostics_), Library(path.parent_path()), diagnostics_);
        books.outcome = replay(*books.campaign, books.journal, {.detail = Detail::history}, diagnostics_);
        diagnostics_.stop_if_errors(errors);
        books.report_holdups(diagnostics_, Severity::warning);
        return view = campaign_view(*books.campaign, books.outcome, std::nullopt);
    }

    const Path& folder_;
    Diagnostics& diagnostics_;
    std::map<Path, Value> campaigns_;
};

}  // namespace

List read_forces(const Node& forces, const Path& folder, Diagnostics& diagnostics) {
    ForceReader reader(folder, diagnostics);
    return read_each(forces, "a force", diagnostics,
                     [&](Keys& keys, const Node& item) { return reader.read(keys, item); });
}

}  // namespace muster
