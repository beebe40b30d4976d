#include "app/roll.hpp"

#include <algorithm>
#include <random>

#include "app/documents.hpp"
#include "base/format.hpp"
#include "rules/pack.hpp"
#include "rules/settings_given.hpp"

namespace muster {
namespace {

/// A pack with the rules that are in force, and the document that it came with, if any.
struct Rollable {
    const Pack* pack;
    const Rulebook* rules;
    std::function<Value()> view;
    std::shared_ptr<void> keep;

    const NamedRoll* test(Symbol name) const {
        const auto found = std::find_if(pack->rolls.begin(), pack->rolls.end(),
                                        [&](const NamedRoll& roll) { return roll.name == name; });
        return found == pack->rolls.end() ? nullptr : &*found;
    }
    const Table* table(Symbol name) const {
        const auto* found = rules->table(name);
        return found && found->roll ? found : nullptr;
    }
};

Rollable from_document(const Path& path, const Request& request, Diagnostics& diagnostics) {
    const auto document = find_document(path, request, diagnostics);
    const auto opened = std::make_shared<Opened>(document.kind->open(document, request, diagnostics));
    if (!opened->pack)
        fail(Location::whole_file(shown(document.file)),
             fmt::format("a {} has no tables to roll on", document.kind->name));
    return {opened->pack, opened->rules, opened->view, opened};
}

Rollable from_pack(const std::string& name, Diagnostics& diagnostics) {
    const auto pack = std::make_shared<Pack>(Pack::load(Node::scalar(name, {}), Library("."), diagnostics));
    return {pack.get(), &pack->rules, nullptr, pack};
}

std::vector<Rollable> places_to_look(const RollOptions& options, Diagnostics& diagnostics) {
    if (!options.document.empty()) return {from_document(options.document, options.request, diagnostics)};
    if (!options.pack.empty()) return {from_pack(options.pack, diagnostics)};
    // In a document's own folder, its house rules must not be passed over.
    for (const auto* name : {"campaign.yaml", "scenario.yaml", "force.yaml"}) {
        if (is_file(name)) return {from_document(name, options.request, diagnostics)};
    }
    std::vector<Rollable> places;
    for (const auto& name : Library(".").pack_names()) places.push_back(from_pack(name, diagnostics));
    return places;
}

std::vector<RollOnOffer> on_offer(const std::vector<Rollable>& places) {
    std::vector<RollOnOffer> offers;
    for (const auto& place : places) {
        for (const auto& test : place.pack->rolls) {
            offers.push_back({test.name.text(), place.pack->name, test.about});
            for (const auto& field : test.takes) offers.back().takes.emplace_back(field.name.text(), field.about);
        }
        for (const auto& table : place.rules->tables()) {
            if (table.roll)
                offers.push_back(
                    {table.name.text(), place.pack->name, fmt::format("{} ({})", table.title, table.roll->notation())});
        }
    }
    return offers;
}

const Rollable& place_with(Symbol name, const std::vector<Rollable>& places) {
    const auto has_it = [&](const Rollable& place) { return place.test(name) || place.table(name); };
    if (std::count_if(places.begin(), places.end(), has_it) > 1)
        fail({}, fmt::format("several packs have \"{}\"", name.text()), "say which with --rules");
    if (const auto found = std::find_if(places.begin(), places.end(), has_it); found != places.end()) return *found;
    Strings known;
    for (const auto& offer : on_offer(places)) known.push_back(offer.name);
    fail({}, fmt::format("\"{}\" is not a roll of dice, a table or a test", name.text()),
         nearest(name.text(), known).empty()
             ? "dice are written like 2D6+1; \"muster roll\" alone lists the tables and tests"
             : suggest(name.text(), known));
}

TestResult take_test(const NamedRoll& test, const Rollable& place, const Strings& circumstances, DiceCup& cup,
                     int times, Diagnostics& diagnostics) {
    if (test.needs_document && !place.view)
        fail({}, fmt::format("the test \"{}\" needs a document", test.name.text()), "name its file with --in");
    auto values = place.rules->values();
    values.set("document", place.view ? place.view() : Value());
    auto scope = place.pack->scope(*place.rules);
    scope.values = &values;
    FieldReader reader({scope}, {}, diagnostics);
    for (const auto& [name, value] :
         read_given(circumstances, test.takes, reader, fmt::format("the test \"{}\"", test.name.text()), diagnostics))
        scope.bind(name, value);
    test.let.bind(scope);
    for (const auto& check : test.checks) {
        check.run(scope, {}, diagnostics);
        diagnostics.stop_if_errors();
    }
    return roll_test(test, scope, cup, times);
}

}  // namespace

RollResult roll(const RollOptions& options, Diagnostics& diagnostics) {
    if (options.words.empty()) return on_offer(places_to_look(options, diagnostics));
    DiceCup cup{Random(options.seed.empty() ? std::to_string(std::random_device()()) : options.seed, "roll")};
    if (!options.rolled.empty()) cup.rolled = Node::scalar(options.rolled, Location::whole_file("--rolled"));
    const int times =
        options.times.empty()
            ? 1
            : static_cast<int>(Node::scalar(options.times, Location::whole_file("--times")).whole(1, 10'000));
    if (const auto dice = Dice::try_parse(join(options.words, " "))) {
        DiceResult rolled{*dice};
        for (int i = 0; i < times && !options.odds; ++i) rolled.results.push_back(cup.roll(*dice));
        return rolled;
    }

    const Symbol name(options.words.front());
    const Strings circumstances(options.words.begin() + 1, options.words.end());
    const auto places = places_to_look(options, diagnostics);
    const auto& place = place_with(name, places);
    if (const auto* test = place.test(name))
        return take_test(*test, place, circumstances, cup, options.odds ? 0 : times, diagnostics);
    if (!circumstances.empty())
        fail({}, fmt::format("a table takes nothing more, such as \"{}\"", circumstances.front()));
    const auto& table = *place.table(name);
    if (options.odds) return TableResults{true, table_odds(table, *place.rules)};
    TableResults rolled;
    for (int i = 0; i < times; ++i) roll_table(table, *place.rules, cup, rolled.rows);
    return rolled;
}

}  // namespace muster
