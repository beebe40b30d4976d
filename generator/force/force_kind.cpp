#include "force/force_kind.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/yaml/yaml.hpp"
#include "force/force.hpp"
#include "papers/papers.hpp"
#include "rules/house_rules.hpp"
#include "rules/settings_given.hpp"

namespace muster {
namespace {

struct Force {
    std::shared_ptr<const Pack> pack;
    Rulebook rules;
    Map view;
};

/// The top of the document, with what --set gives in place of its own.
Node with_settings(const Node& root, const Node& settings) {
    std::vector<NodeEntry> entries(root.entries().begin(), root.entries().end());
    for (const auto& setting : settings.items()) {
        auto given = named_value(setting.text());
        if (!given) setting.fail(fmt::format("expected NAME=VALUE, not \"{}\"", setting.text()));
        std::erase_if(entries, [&](const NodeEntry& entry) { return entry.name == given->name; });
        entries.push_back(std::move(*given));
    }
    return Node::map(std::move(entries), root.where());
}

/// An enemy's own enemy is not followed, because two forces usually name each other.
class ForceLoader {
public:
    ForceLoader(const Request& request, Diagnostics& diagnostics) : request_(request), diagnostics_(diagnostics) {}

    Force load(const Path& file, const Node& root) {
        const bool is_enemy = pack_ != nullptr;
        const auto errors = diagnostics_.error_count();
        Keys keys(root, "a force", diagnostics_);
        keys.accept_header();
        keys["paper"];
        load_pack(keys["rules"], root, Library(file.parent_path()));
        const auto house_rules = read_house_rules(keys["house-rules"], file.parent_path(), diagnostics_);
        Force force{pack_, rules_in_force(pack_->rules, house_rules, "a force", diagnostics_)};
        diagnostics_.stop_if_errors(errors);
        Map given{{"name", keys.text("name", file.stem().string())}, {"enemy", {}}};
        if (pack_->force && pack_->force->has_enemy) {
            const auto& named = keys["enemy"];
            if (!is_enemy) diagnostics_.attempt([&] { given.set("enemy", enemy_view(named, file.parent_path())); });
        } else if (request_.option("enemy")) {
            fail({}, fmt::format("--enemy does not apply to a force under {}", pack_->name));
        }
        force.view = read_force(root, keys, std::move(given), *pack_, force.rules, diagnostics_);
        diagnostics_.stop_if_errors(errors);
        if (!is_enemy) force.view.set("rules", pack_->view(force.rules));
        return force;
    }

private:
    void load_pack(const Node& name, const Node& root, const Library& library) {
        if (!name) root.fail("a force needs \"rules\"", "name its game's pack; \"muster new force DIR\" shows how");
        if (pack_) {
            if (Pack::folder_of(name, library).filename() == pack_->folder.filename()) return;
            name.fail(fmt::format("an enemy must be under the same rules, which are {}", pack_->name));
        }
        pack_ = std::make_shared<Pack>(Pack::load(name, library, diagnostics_));
        if (!pack_->force) name.fail(fmt::format("the pack \"{}\" has no rules for a force", name.text()));
    }

    Value enemy_view(const Node& written, const Path& folder) {
        const auto option = request_.option("enemy");
        const auto& named = option ? option : written;
        if (!named) return {};
        const auto file = option ? Path(named.text()) : path_within(folder, named.text(), named.where());
        const auto root = read_yaml(file, diagnostics_, named.where());
        if (!root["kind"] || root["kind"].name() != symbol<"force">())
            named.fail(fmt::format("{} is not a force", shown(file)), "an enemy is another file with \"kind: force\"");
        return load(file, root).view;
    }

    const Request& request_;
    Diagnostics& diagnostics_;
    std::shared_ptr<const Pack> pack_;
};

Opened open_force(const Document& document, const Request& request, Diagnostics& diagnostics) {
    if (document.data_file) fail({}, "--data does not apply to a force", "its troops are in its own file");
    const auto root = with_settings(document.root, request.option("set"));
    const auto force = std::make_shared<Force>(ForceLoader(request, diagnostics).load(document.file, root));
    const auto& pack = *force->pack;
    const auto name = force->view.find(symbol<"name">())->text();
    Opened opened{.name = name,
                  .view = [force] { return force->view; },
                  .printouts = printouts_of(pack.papers, pack.formulas, force->view, name),
                  .library = document.library().with_pack(pack.folder),
                  .paper = root["paper"],
                  .pack = &pack,
                  .rules = &force->rules,
                  .keep = force};
    for (const auto* option : {"set", "enemy"}) opened.edition += to_value(request.option(option)).text();
    if (request.purpose == Request::Purpose::check) add_force_checks(pack, force->view, opened);
    return opened;
}

}  // namespace

void add_force_checks(const Pack& pack, const Map& view, Opened& opened) {
    auto specimen = specimen_of(view), declared = pack.force->specimen();
    declared.set("rules", specimen_of(pack.view(pack.rules)));
    // The pack knows the fields of what this force has none of.
    for (const auto& [name, field] : declared) {
        const auto* seen = specimen.find(name);
        if (!seen || !seen->truthy() || (seen->is_list() && !item_specimen(*seen).truthy())) specimen.set(name, field);
    }
    add_paper_checks(pack, specimen, opened);
}

DocumentKind force_kind() {
    return {"force",
            {},
            {{"enemy", "FILE", "Set it against this force, in place of its own enemy"},
             {"set", "NAME=VALUE", "Use this in place of a key at the top of its file (repeatable)"}},
            open_force};
}

}  // namespace muster
