// `kind: scenario`, and bare Markdown files.
#include <algorithm>

#include "app/booklet.hpp"
#include "app/kinds.hpp"
#include "app/papers.hpp"
#include "app/scenario_parts.hpp"
#include "app/scenario_prose.hpp"
#include "app/scenario_rules.hpp"
#include "app/scenario_set_up.hpp"
#include "app/secrets.hpp"
#include "base/format.hpp"
#include "data/yaml.hpp"
#include "templating/prose.hpp"
#include "templating/theme.hpp"
#include "text/hyphenator.hpp"

namespace muster {
namespace {

/// Only a paper whose name starts with this is given the secrets.
constexpr std::string_view for_game_master = "gm-", for_players = "players-";

/// What the printouts refer to.
struct Scenario {
    ScenarioRules rules;
    Prose prose, players_prose;
};

/// The cover, and how the pages are set.
Map read_presentation(Keys& keys, bool has_title, const Blocks& blocks) {
    constexpr std::size_t headings_for_contents = 4;
    Map view{{"titled", has_title},
             {"cover", has_title},
             {"contents", outline_of(blocks).size() >= headings_for_contents},
             {"columns", 1}};
    for (const auto* key : {"subtitle", "author", "date", "about", "credit", "picture"}) view.set(key, keys.text(key));
    for (const auto* key : {"cover", "contents"})
        keys.optional(key, [&](const Node& flag) { view.set(key, flag.flag()); });
    keys.optional("columns", [&](const Node& count) { view.set("columns", count.whole(1, 2)); });
    view.set("hyphenate", keys.text("hyphenate", "yes"));
    keys.optional("hyphenate", [](const Node& language) {
        if (!parse_flag(language.text())) language.blame([&] { Hyphenator::of(language.text()); });
    });
    return view;
}

Map read_game(Keys& keys, const Document& document, const ScenarioRules& rules, const std::string& name,
              const Request& request, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    const Value rules_view = rules.view(diagnostics);
    Map view{{"rules", rules_view}, {"settings", rules.settings()}};
    const auto list = [&](std::string_view key, const std::function<List(const Node&)>& read) {
        view.set(key, List());
        keys.optional(key, [&](const Node& node) { view.set(key, read(node)); });
    };
    std::int64_t turns = 0;
    keys.optional("turns", [&](const Node& count) { turns = count.whole(1, most_turns); });
    std::optional<ScenarioMap> map;
    keys.optional("map", [&](const Node& node) { map = ScenarioMap::read(node, diagnostics); });
    view.set_all({{"turns", turns}, {"map", map ? Value(map->view()) : Value()}, {"set_up", {}}});
    list("creatures", [&](const Node& node) {
        return read_creatures(node, rules.pack.rules, rules_view["tables"].map(), diagnostics);
    });
    view.set("rules", with_secrets_of(view.find(symbol<"creatures">())->list(), rules_view));
    // A creature or a map that could not be read would make every use of it look unknown.
    if (keys["set-up"] && rules.sound && diagnostics.error_count() == errors)
        keys.optional("set-up", [&](const Node& node) {
            const auto creatures = *view.find(symbol<"creatures">());
            view.set("set_up",
                     roll_set_up(node, {rules.pack.rules, creatures.list(), map, name}, request, diagnostics));
        });
    for (const auto* option : {"players", "seed"}) {
        if (request.option(option) && !keys["set-up"])
            diagnostics.warn(Location::whole_file(shown(document.file)),
                             fmt::format("this scenario has no set-up to roll, so --{} changes nothing", option));
    }
    list("forces", [&](const Node& node) { return read_forces(node, document.file.parent_path(), diagnostics); });
    list("objectives", [&](const Node& node) { return read_objectives(node, diagnostics); });
    list("events", [&](const Node& node) { return read_events(node, turns, diagnostics); });
    list("tokens", [&](const Node& node) { return read_tokens(node, diagnostics); });
    return view;
}

/// A slip in these would otherwise be reported at the line of the template that draws them.
void check_colours_and_icons(const Node& pieces, const Library& library, Diagnostics& diagnostics) {
    if (!pieces) return;
    Theme theme;
    theme.diagnostics = &diagnostics;
    for (const auto* name : {"icons", "theme"}) {
        auto files = library.templates_named(name, {});
        std::reverse(files.begin(), files.end());
        for (const auto& file : files) {
            Keys keys(read_yaml(file, diagnostics), "a theme", diagnostics);
            theme.add_definitions(keys);
        }
    }
    for (const auto& piece : pieces.items()) {
        diagnostics.attempt([&] {
            if (const auto& colour = piece[piece["color"] ? "color" : "colour"])
                colour.blame([&] { theme.colour(colour.text()); });
            if (const auto& icon = piece["icon"]) icon.one_of(theme.icon_names(), "icon");
        });
    }
}

/// The handouts that every scenario may have, then its pack's, then its own. A later one replaces one of its name.
std::vector<PaperRule> paper_rules(const Node& chosen, const Pack& pack, const Library& library,
                                   Diagnostics& diagnostics) {
    std::vector<PaperRule> papers;
    const auto add = [&](PaperRule paper) {
        std::erase_if(papers, [&](const PaperRule& earlier) { return earlier.name == paper.name; });
        papers.push_back(std::move(paper));
    };
    const auto usual = read_yaml(library.templates_named("scenario/papers", {}).front(), diagnostics);
    for (const auto& paper : usual.items()) add(PaperRule::read(paper, diagnostics));
    std::for_each(pack.papers.begin(), pack.papers.end(), add);
    for (const auto& paper : chosen.items()) {
        if (paper.is_map()) add(PaperRule::read(paper, diagnostics));
    }
    return papers;
}

/// "booklet" stands for both the game master's and the players'.
void keep_chosen(const Node& chosen, const std::vector<PaperRule>& papers, std::vector<Printout>& printouts,
                 Diagnostics& diagnostics) {
    Strings known{"all", "booklet", "booklet-imposed"};
    for (const auto& printout : printouts) known.push_back(printout.what);
    for (const auto& paper : papers) known.push_back(paper.name.text());
    Symbols wanted;
    for (const auto& item : chosen.items())
        diagnostics.attempt(
            [&] { wanted.emplace_back(known[(item.is_map() ? item["name"] : item).one_of(known, "paper")]); });
    if (contains(wanted, symbol<"all">())) return;
    std::erase_if(printouts, [&](const Printout& printout) {
        const auto booklet = printout.what.substr(std::min(printout.what.find("booklet"), printout.what.size()));
        return !contains(wanted, Symbol(printout.what)) && !contains(wanted, Symbol(booklet));
    });
}

void append(std::vector<Printout>& printouts, std::vector<Printout> more) {
    std::move(more.begin(), more.end(), std::back_inserter(printouts));
}

/// The players' papers are made from a view and a text from which the secrets are gone, so no template can show one.
std::vector<Printout> printouts_for(Scenario& scenario, const Map& view, const BookletRules& booklet,
                                    const std::vector<PaperRule>& papers, const std::string& name) {
    auto whole = view, open = without_secrets(view).map();
    const bool two_copies = has_secrets(scenario.prose.blocks) || has_secrets(view);
    if (two_copies) {
        scenario.players_prose = scenario.prose;
        scenario.players_prose.blocks = without_secrets(std::move(scenario.players_prose.blocks));
    }
    whole.set_all({{"prose", &scenario.prose}, {"copy", "gm"}});
    open.set_all({{"prose", two_copies ? &scenario.players_prose : &scenario.prose},
                  {"copy", two_copies ? "players" : ""},
                  {"set_up", {}}});

    auto printouts = booklet.printouts(name, fmt::format("{}booklet", two_copies ? for_players : ""), open);
    if (two_copies) append(printouts, booklet.printouts(name, fmt::format("{}booklet", for_game_master), whole));
    for (const auto& paper : papers) {
        const bool sees_secrets = slug(paper.name.text()).starts_with(for_game_master);
        append(printouts, printouts_of({paper}, scenario.rules.pack.formulas, sees_secrets ? whole : open, name));
    }
    return printouts;
}

/// Papers for all to see that an earlier printing may have made, before their matter was marked as secret.
Strings leftovers(const std::vector<Printout>& printouts, const std::vector<PaperRule>& papers) {
    Strings names{"booklet", "booklet-imposed"};
    for (const auto& paper : papers) {
        const auto is_it = [&](const Printout& printout) { return Symbol(printout.what) == paper.name; };
        if (!slug(paper.name.text()).starts_with(for_game_master) &&
            std::none_of(printouts.begin(), printouts.end(), is_it))
            names.push_back(paper.name.text());
    }
    return names;
}

Opened open_scenario(const Document& document, const Request& request, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    auto text = ScenarioText::read(document, diagnostics);
    Keys keys(text.root, "a scenario", diagnostics);
    keys.accept_header();
    if (!document.data_file) keys.required("prose", [](const Node& /*read already*/) {});
    keys["prose"];
    check_data(text.root, document.library(), diagnostics);
    const auto title = text.take_title(keys.text("name", keys.text("title")));
    Opened opened{.name = title.empty() ? document.file.stem().string() : title,
                  .library = document.library(),
                  .paper = keys["paper"]};
    if (text.blocks.empty() && title.empty() && diagnostics.error_count() == errors && document.data_file)
        diagnostics.error(Location::whole_file(shown(*document.data_file)), "there is no text in this file");

    const auto scenario = std::make_shared<Scenario>(Scenario{{keys, opened.library, opened.name, diagnostics}});
    const auto& pack = scenario->rules.pack;
    if (!pack.folder.empty()) opened.library = opened.library.with_pack(pack.folder);
    Map view{{"name", opened.name}, {"booklet", read_presentation(keys, !title.empty(), text.blocks)}};
    view.set_all(read_game(keys, document, scenario->rules, opened.name, request, diagnostics));
    for (const auto& pieces : {text.root["tokens"], text.root["map"]["terrain"]})
        check_colours_and_icons(pieces, opened.library, diagnostics);
    const BookletRules booklet(keys, request);
    const auto& chosen = keys["papers"];
    const auto papers = paper_rules(chosen, pack, opened.library, diagnostics);
    keys.finish();
    diagnostics.stop_if_errors(errors);

    scenario->prose.blocks = std::move(text.blocks);
    scenario->prose.has_expressions = is_yaml(document.file);
    opened.printouts = printouts_for(*scenario, view, booklet, papers, opened.name);
    if (has_secrets(scenario->prose.blocks) || has_secrets(view))
        opened.unsafe_leftovers = leftovers(opened.printouts, papers);
    if (chosen) keep_chosen(chosen, papers, opened.printouts, diagnostics);
    opened.view = [view, scenario]() mutable {
        view.set("outline", outline_of(scenario->prose.blocks));
        return view;
    };
    opened.pack = &pack;
    opened.rules = &pack.rules;
    opened.keep = scenario;
    return opened;
}

}  // namespace

DocumentKind scenario_kind() {
    return {"scenario",
            {"md", "markdown"},
            {{"players", "N", "Roll the set-up for this many players"},
             {"seed", "TEXT", "The same seed rolls the same set-up"},
             {"flip", "EDGE", "How the printer turns the paper: short-edge or long-edge"},
             {"creep", "LENGTH", "Shift each sheet of an imposed booklet this much more towards the spine"}},
            open_scenario};
}

}  // namespace muster
