#include "scenario/scenario_kind.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/yaml/yaml.hpp"
#include "papers/papers.hpp"
#include "rules/house_rules.hpp"
#include "scenario/booklet.hpp"
#include "scenario/parts.hpp"
#include "scenario/prose.hpp"
#include "scenario/rules.hpp"
#include "scenario/secrets.hpp"
#include "scenario/set_up.hpp"
#include "templating/press.hpp"
#include "templating/prose.hpp"
#include "templating/template.hpp"
#include "templating/theme.hpp"
#include "text/hyphenator.hpp"

namespace muster {
namespace {

/// Only a paper whose name starts with this is given the secrets.
constexpr std::string_view for_game_master = "gm-", for_players = "players-";

/// The scenario as the game master, or the players, have it. The printouts refer to it.
struct Copy {
    ScenarioRules rules;
    Prose prose;
    Map view;
};
using CopyPtr = std::shared_ptr<Copy>;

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

Map read_game(Keys& keys, const Path& folder, const ScenarioRules& rules, const std::string& name,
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

    // A creature or a map that could not be read would make every use of it look unknown.
    if (keys["set-up"] && rules.sound && diagnostics.error_count() == errors)
        keys.optional("set-up", [&](const Node& node) {
            const auto creatures = *view.find(symbol<"creatures">());
            view.set("set_up",
                     roll_set_up(node, {rules.pack.rules, creatures.list(), map, name}, request, diagnostics));
        });
    list("forces", [&](const Node& node) { return read_forces(node, folder, diagnostics); });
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

CopyPtr read_copy(const ScenarioInputs& inputs, Keys& keys, const Opened& opened, bool has_title,
                  const Request& request, Diagnostics& diagnostics) {
    auto copy = std::make_shared<Copy>(Copy{{inputs, keys, diagnostics}});
    copy->prose.blocks = inputs.prose;
    raise_headings(copy->prose.blocks);
    copy->view = {{"name", opened.name}, {"booklet", read_presentation(keys, has_title, inputs.prose)}};
    copy->view.set_all(
        read_game(keys, opened.library.document_folder(), copy->rules, opened.name, request, diagnostics));
    return copy;
}

/// Stands for any scenario's view. The starter has one of everything, to show the fields of what this one has none of.
Map specimen_for(const Map& view, const Opened& opened) {
    Diagnostics none;
    const auto root = read_yaml(shipped_folder() / "content" / "starters" / "scenario" / "scenario.yaml", none);
    Keys keys(root, "a scenario", none);
    auto specimen = view;
    const auto starter = read_copy({root}, keys, opened, true, {}, none);
    for (const auto& [name, sample] : starter->view) {
        if (const auto* own = view.find(name); own && !own->truthy() && !own->is_map()) specimen.set(name, sample);
    }
    return specimen_of(specimen);
}

/// `players` is null if there are no secrets.
void add_papers(const CopyPtr& whole, const CopyPtr& players, const BookletRules& booklet,
                const std::vector<PaperRule>& papers, bool is_checking, Opened& opened) {
    const auto view_of = [](const Copy& copy, const char* whose) {
        auto view = copy.view;
        view.set_all({{"prose", &copy.prose}, {"copy", whose}});
        return view;
    };
    const auto secret = view_of(*whole, "gm");
    const auto specimen = is_checking ? specimen_for(secret, opened) : Map();
    auto open = players ? view_of(*players, "players") : view_of(*whole, "");
    open.set("set_up", {});
    const auto add = [&](std::vector<Printout> printouts, bool sees_secrets) {
        for (auto& printout : printouts) {
            printout.must_be_current = players && !sees_secrets;
            opened.printouts.push_back(std::move(printout));
        }
    };

    add(booklet.printouts(opened.name, fmt::format("{}booklet", players ? for_players : ""), open), false);
    if (players) add(booklet.printouts(opened.name, fmt::format("{}booklet", for_game_master), secret), true);
    opened.name_checks.emplace_back(
        [name = booklet.template_name, specimen](Press& press) { press.load(name).check_names(specimen); });
    const auto& formulas = whole->rules.pack.formulas;
    for (const auto& paper : papers) {
        const bool sees_secrets = slug(paper.name.text()).starts_with(for_game_master);
        add(printouts_of({paper}, formulas, sees_secrets ? secret : open, opened.name), sees_secrets);
        opened.name_checks.emplace_back(
            [paper, &formulas, specimen](Press& press) { check_paper_names(paper, formulas, specimen, press); });
    }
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

    for (const auto* option : {"players", "seed"}) {
        if (request.option(option) && !keys["set-up"])
            diagnostics.warn(Location::whole_file(shown(document.file)),
                             fmt::format("this scenario has no set-up to roll, so --{} changes nothing", option));
    }

    const ScenarioInputs inputs{
        text.root, std::move(text.blocks),
        keys["rules"] ? Pack::load(keys["rules"], opened.library, diagnostics) : Pack{.name = opened.name},
        read_house_rules(keys["house-rules"], opened.library.document_folder(), diagnostics)};
    if (!inputs.pack.folder.empty()) opened.library = opened.library.with_pack(inputs.pack.folder);
    const auto whole = read_copy(inputs, keys, opened, !title.empty(), request, diagnostics);
    const auto& pack = whole->rules.pack;
    for (const auto& pieces : {text.root["tokens"], text.root["map"]["terrain"]})
        check_colours_and_icons(pieces, opened.library, diagnostics);
    const BookletRules booklet(keys, request);
    const auto& chosen = keys["papers"];
    const auto papers = paper_rules(chosen, pack, opened.library, diagnostics);
    keys.finish();
    diagnostics.stop_if_errors(errors);

    // The players' copy is read afresh from inputs that have no secrets in them, so no template can show one.
    CopyPtr players;
    if (const Secrets secrets(inputs, whole->view, pack.rules, diagnostics); secrets.any()) {
        const auto open = secrets.taken_from(inputs);
        Keys open_keys(open.root, "a scenario", diagnostics);
        players = read_copy(open, open_keys, opened, !title.empty(), request, diagnostics);
        players->prose.has_expressions = is_yaml(document.file);
        whole->view = secrets.marked_in(whole->view);
        diagnostics.stop_if_errors(errors);
    }
    whole->prose.has_expressions = is_yaml(document.file);
    add_papers(whole, players, booklet, papers, request.purpose == Request::Purpose::check, opened);
    if (chosen) keep_chosen(chosen, papers, opened.printouts, diagnostics);

    opened.view = [whole] {
        auto view = whole->view;
        view.set("outline", outline_of(whole->prose.blocks));
        return view;
    };
    if (players) {
        opened.unsafe_papers = {"booklet", "booklet-imposed"};
        for (const auto& paper : papers) opened.unsafe_papers.push_back(paper.name.text());
        for (const auto& part : document.data_file ? std::span<const Node>() : text.root["prose"].items()) {
            if (part.text().find('\n') == npos) opened.parts.push_back(document.data_path(part));
        }
    }
    opened.other_contents = hash_of(inputs.prose);
    opened.pack = &pack;
    opened.rules = &pack.rules;
    opened.keep = std::make_shared<std::pair<CopyPtr, CopyPtr>>(whole, players);
    return opened;
}

}  // namespace

Opened open_bare_scenario(const Pack& pack, const Library& library, Diagnostics& diagnostics) {
    Opened opened{.name = pack.name, .library = library};
    Keys none({}, "a scenario", diagnostics);
    const auto whole = read_copy({.pack = pack}, none, opened, true, {}, diagnostics);
    add_papers(whole, nullptr, BookletRules(none, {}), pack.papers, true, opened);
    opened.rules = &whole->rules.pack.rules;
    opened.keep = whole;
    return opened;
}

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
