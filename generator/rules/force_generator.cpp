#include "rules/force_generator.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/format.hpp"
#include "data/yaml/yaml.hpp"
#include "rules/force_rules.hpp"

namespace muster {
namespace {

using Source = Recipe::Source;

Recipe read_recipe(const Node& node, Keys& keys, Diagnostics& diagnostics) {
    Recipe recipe{node.where(), Repetition::read(keys)};
    for (const auto& [key, source] : {std::pair{"roll", Source::roll}, {"deal", Source::deal}}) {
        keys.each_entry(key, [&, source = source](const NodeEntry& entry) {
            recipe.bindings.push_back(
                {source, entry.name,
                 source == Source::roll ? Expression::interpolated(entry.value) : Expression(entry.value)});
        });
    }
    keys.required("write", [](const Node& /*lines*/) {});
    keys.each_entry("write", [&](const NodeEntry& entry) {
        auto& line = recipe.lines.emplace_back(Recipe::Line{entry.name});
        if (entry.value.is_scalar()) {
            line.value = Expression::interpolated(entry.value);
            return;
        }
        for (const auto& item : entry.value.items()) {
            Keys inner(item, "a recipe", diagnostics);
            line.recipes.push_back(read_recipe(item, inner, diagnostics));
            inner.finish();
        }
    });
    return recipe;
}

void check_recipe(const Recipe& recipe, NameCheck names) {
    recipe.repetition.check_each(names);
    for (const auto& binding : recipe.bindings) names.declare(binding.name, item_specimen(names.check(binding.value)));
    recipe.repetition.check_applies(names);
    for (const auto& line : recipe.lines) {
        names.check(line.value);
        for (const auto& inner : line.recipes) check_recipe(inner, names);
    }
}

class Maker {
public:
    Maker(Scope& scope, Random& random) : scope_(scope), random_(random) {}

    /// A record whose name is taken is made afresh. Nothing if the recipe's `when` does not hold.
    Value make(const Recipe& recipe) {
        if (++records_ > limits::records_in_a_force)
            fail(recipe.where, fmt::format("this makes more than the limit of {} records", limits::records_in_a_force));
        constexpr int most_tries = 100;
        for (int tries = 0; tries < most_tries; ++tries) {
            const Scope::Block block(scope_);
            for (const auto& binding : recipe.bindings)
                scope_.bind(binding.name, blame(binding.value.where(), [&] { return value_of(binding); }));
            if (!recipe.repetition.applies(scope_)) return {};
            if (claim_name(recipe)) return write(recipe);
        }
        fail(recipe.where, "this recipe has run out of different names", "give it more names to deal");
    }

private:
    Value value_of(const Recipe::Binding& binding) {
        auto value = binding.value.evaluate(scope_);
        if (binding.source == Source::roll) return Dice::parse(value.text()).roll(random_);

        auto& pile = piles_[value.text()];
        if (pile.empty()) pile = value.list();
        if (pile.empty()) fail({}, "there is nothing here to deal from");
        const auto drawn = pile.begin() + random_.die(static_cast<int>(pile.size())) - 1;
        value = *drawn;
        pile.erase(drawn);
        return value;
    }

    bool claim_name(const Recipe& recipe) {
        return std::all_of(recipe.lines.begin(), recipe.lines.end(), [&](const Recipe::Line& line) {
            return line.key != symbol<"name">() || names_[&recipe].insert(Symbol(line.value.text(scope_))).second;
        });
    }

    Map write(const Recipe& recipe) {
        Map record;
        for (const auto& line : recipe.lines) {
            auto value = line.value ? line.value.evaluate(scope_) : make_all(line.recipes);
            if (!value.is_nothing()) record.add(line.key, std::move(value));
        }
        return record;
    }

    Value make_all(const std::vector<Recipe>& recipes) {
        List records;
        for (const auto& recipe : recipes) {
            recipe.repetition.for_each(scope_, [&] {
                if (auto record = make(recipe); !record.is_nothing()) records.push_back(std::move(record));
            });
        }
        return records;
    }

    Scope& scope_;
    Random& random_;
    std::size_t records_ = 0;
    /// What is left of each list that has been dealt from.
    std::unordered_map<std::string, List> piles_;
    std::unordered_map<const Recipe*, std::unordered_set<Symbol>> names_;
};

bool is_list_of_records(const Map::Entry& entry) {
    return entry.second.is_list() && entry.second.truthy() && entry.second.list().front().is_map();
}

/// A record that holds no others takes one line, so that the file reads like a roster.
Strings block_yaml(const Map& record) {
    Strings lines;
    for (const auto& entry : record) {
        lines.push_back(yaml_scalar(entry.first.text()) + ":");
        if (!is_list_of_records(entry)) {
            lines.back() += " " + yaml_flow(entry.second);
            continue;
        }
        for (const auto& item : entry.second.list()) {
            const bool nests = std::any_of(item.map().begin(), item.map().end(), is_list_of_records);
            const auto inner = nests ? block_yaml(item.map()) : Strings{yaml_flow(item)};
            for (const auto& line : inner) lines.push_back((&line == inner.data() ? "  - " : "    ") + line);
        }
    }
    return lines;
}

}  // namespace

ForceGenerator ForceGenerator::read(const Node& node, Diagnostics& diagnostics) {
    ForceGenerator generator;
    Keys keys(node, "a generator", diagnostics);
    keys.each_entry("takes",
                    [&](const NodeEntry& field) { generator.takes.push_back(Field::read(field, diagnostics)); });
    generator.comment = keys.text("comment");
    generator.recipe = read_recipe(node, keys, diagnostics);
    if (const auto& repeated = node[node["each"] ? "each" : "when"]) repeated.fail("a generator makes one force");
    keys.finish();
    return generator;
}

void ForceGenerator::check(NameCheck names, const Scope& scope, Diagnostics& diagnostics) const {
    names.declare(symbol<"given">(), specimen_with(names_of(takes)));
    for (const auto& field : takes) check_choices(field, names, scope, diagnostics);
    check_recipe(recipe, std::move(names));
}

std::string ForceGenerator::generate(std::string_view pack, const std::string& made_by, Scope& scope,
                                     Random& random) const {
    Map force{{"kind", "force"}, {"format", limits::newest_format}, {"rules", std::string(pack)}};
    force.set_all(Maker(scope, random).make(recipe).map());
    const auto heading = printable(made_by + (comment.empty() ? "" : "\n") + comment);
    const auto commented = replace_all(replace_all(heading, "\n", "\n# "), "# \n", "#\n");
    return fmt::format("# {}\n{}\n", commented, join(block_yaml(force), "\n"));
}

}  // namespace muster
