#include "rules/force_rules.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

Member read_field(const NodeEntry& entry, Diagnostics& diagnostics) {
    Member member{Member::Kind::field, {}, entry.value["refers-to"], entry.value["per"]};
    auto common = entry;
    if (entry.value.is_map()) {
        std::vector<NodeEntry> rest(entry.value.entries().begin(), entry.value.entries().end());
        std::erase_if(rest, [](const NodeEntry& key) {
            return key.name == symbol<"refers-to">() || key.name == symbol<"per">();
        });
        common.value = Node::map(std::move(rest), entry.value.where());
    }
    member.field = Field::read(common, diagnostics);
    if (member.record_type && member.field.type != Field::Type::texts) member.field.type = Field::Type::text;
    if (member.field.names_a_fighter())
        entry.key.fail("only a campaign has fighters", "a field names another record with \"refers-to\"");
    member.formula.body = member.field.start;
    return member;
}

RecordType read_type(Symbol name, Keys& keys, const Symbols& surroundings, Diagnostics& diagnostics) {
    RecordType type{name};
    const auto add = [&](Member member) {
        const auto& field = member.field;
        if (contains(type.field_names(), field.name))
            fail(field.where, fmt::format("{} has a \"{}\" already", name.text(), field.name.text()));
        member.formula = {field.name, surroundings, member.formula.body, field.where};
        const auto used = member.formula.body.names_used();
        member.runs = std::any_of(used.begin(), used.end(),
                                  [&](const NameUse& use) { return use.path.front() == surroundings.back(); });
        type.members.push_back(std::move(member));
    };
    keys.each_entry("fields", [&](const NodeEntry& entry) { add(read_field(entry, diagnostics)); });
    keys.each_entry("lists", [&](const NodeEntry& entry) {
        add({Member::Kind::list, {entry.name, entry.key.where()}, entry.value});
    });
    for (const bool shown : {false, true}) {
        keys.each_entry(shown ? "shows" : "formulas", [&](const NodeEntry& entry) {
            add({.kind = Member::Kind::formula,
                 .field = {entry.name, entry.key.where()},
                 .formula = {.body = Expression(entry.value)},
                 .shown = shown});
        });
    }
    keys.each_item("checks", [&](const Node& check) { type.checks.push_back(Check::read(check, diagnostics)); });
    return type;
}

void check_targets(const Member& member, const ForceRules& force, const Rulebook& rules) {
    const bool is_list = member.kind == Member::Kind::list;
    Strings known;
    for (const auto& type : std::span(force.types).subspan(1)) {
        if (is_list || type.member(symbol<"name">())) known.push_back(type.name.text());
    }
    if (is_list || member.record_type)
        blame(member.field.where,
              [&] { member.record_type.one_of(known, is_list ? "type of record" : "type of named record"); });
    for (const auto& table : rules.tables()) known.push_back(table.name.text());
    if (member.per) member.per.one_of(known, "table or type of named record");
}

/// Types may hold or name each other in a circle.
constexpr int specimen_depth = 4;

Value record_specimen(const RecordType* type, const ForceRules& force, int depth) {
    if (!type || depth == 0) return {};
    auto fields = specimen_with(type->field_names());
    for (const auto& member : type->members) {
        if (!member.record_type.is_scalar() || member.per) continue;
        const auto other = record_specimen(force.type(Symbol(member.record_type.text())), force, depth - 1);
        const bool is_list = member.kind == Member::Kind::list || member.field.type == Field::Type::texts;
        fields.set(member.field.name, is_list ? List{other} : other);
    }
    return fields;
}

}  // namespace

std::optional<std::size_t> RecordType::member(Symbol wanted) const {
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (members[i].field.name == wanted) return i;
    }
    return std::nullopt;
}

Symbols RecordType::field_names() const {
    auto names = name == symbol<"force">() ? Symbols{symbol<"name">(), symbol<"enemy">(), symbol<"rules">()}
                                           : Symbols{symbol<"place">()};
    for (const auto& member : members) names.push_back(member.field.name);
    return names;
}

ForceRules ForceRules::read(const Node& node, Diagnostics& diagnostics) {
    ForceRules force;
    Keys keys(node, "the rules for a force", diagnostics);
    force.surroundings.push_back(symbol<"force">());
    keys.each_entry("records", [&](const NodeEntry& entry) {
        if (contains({symbol<"force">(), symbol<"previous">(), symbol<"every">()}, entry.name))
            entry.key.fail(fmt::format("a type of record cannot be named \"{}\"", entry.name.text()));
        force.surroundings.push_back(entry.name);
    });
    force.surroundings.push_back(symbol<"previous">());

    force.types.push_back(read_type(symbol<"force">(), keys, force.surroundings, diagnostics));
    keys.each_entry("records", [&](const NodeEntry& entry) {
        Keys inner(entry.value, "a type of record", diagnostics);
        force.types.push_back(read_type(entry.name, inner, force.surroundings, diagnostics));
        inner.finish();
    });
    keys.optional("has-enemy", [&](const Node& flag) { force.has_enemy = flag.flag(); });
    keys.optional("generator",
                  [&](const Node& recipe) { force.generator = ForceGenerator::read(recipe, diagnostics); });
    keys.finish();
    return force;
}

void ForceRules::check(const Rulebook& rules, const NameCheck& names, const Scope& scope,
                       Diagnostics& diagnostics) const {
    if (generator) generator->check(names, scope, diagnostics);

    auto inside = names;
    Map every;
    for (const auto& type : types) {
        const auto specimen = record_specimen(&type, *this, specimen_depth);
        inside.declare(type.name, specimen);
        every.add(type.name, List{specimen});
    }
    inside.declare_global(symbol<"every">(), every);
    for (const auto& type : types) {
        inside.declare(symbol<"previous">(), item_specimen(*every.find(type.name)));
        for (const auto& member : type.members) {
            diagnostics.attempt([&] { check_targets(member, *this, rules); });
            check_choices(member.field, names, scope, diagnostics);
            NameCheck(inside).check(member.formula.body);
        }
        for (const auto& check : type.checks) check.check_names(inside);
    }
}

Map ForceRules::specimen() const { return record_specimen(types.data(), *this, specimen_depth).map(); }

const RecordType* ForceRules::type(Symbol name) const {
    const auto found =
        std::find_if(types.begin(), types.end(), [&](const RecordType& type) { return type.name == name; });
    return found == types.end() ? nullptr : &*found;
}

}  // namespace muster
