#include "force/force_record.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/temporarily.hpp"

namespace muster {
namespace {

/// The value with each record in it replaced by its view, or by its name.
Value plain(const Value& value, bool by_name, Scope& scope) {
    return without_records(value, scope, [&](const Record& record) {
        return by_name ? record.field(symbol<"name">(), scope).value_or(Value())
                       : dynamic_cast<const ForceRecord&>(record).view(scope);
    });
}

}  // namespace

ForceRecord::ForceRecord(const ForceRules& rules, const RecordType& type, Node node, const ForceRecord* parent,
                         const ForceRecord* previous)
    : type(type),
      node(std::move(node)),
      rules_(rules),
      previous_(previous),
      surroundings_(parent ? parent->surroundings_ : List(rules.surroundings.size())),
      slots_(type.members.size()) {
    surroundings_[static_cast<std::size_t>(&type - rules.types.data())] = this;
    surroundings_.back() = previous ? Value(previous) : Value();
}

std::optional<Value> ForceRecord::field(Symbol name, Scope& scope) const {
    if (const auto member = type.member(name)) return value_of(*member, scope);
    const auto* value = given.find(name);
    return value ? std::optional(*value) : std::nullopt;
}

const Value& ForceRecord::value_of(std::size_t member, Scope& scope) const {
    auto& slot = slots_[member];
    if (slot.spoilt) throw AlreadyReported();
    if (slot.value) return *slot.value;
    // From the top of the list down, so that a long list does not nest as deep as it is long.
    std::vector<const ForceRecord*> waiting;
    for (const auto* earlier = previous_; type.members[member].runs && earlier && !earlier->slots_[member].value;
         earlier = earlier->previous_)
        waiting.push_back(earlier);
    std::for_each(waiting.rbegin(), waiting.rend(), [&](const auto* earlier) { earlier->value_of(member, scope); });
    const auto& wanted = type.members[member];
    const auto value = scope.call(wanted.formula, surroundings_);
    return slot.value.emplace(node.blame([&] { return wanted.field.started(value); }));
}

void ForceRecord::run_checks(Scope& scope, Diagnostics& diagnostics) const {
    const Scope::Block block(scope);
    for (std::size_t i = 0; i < surroundings_.size(); ++i) scope.bind(rules_.surroundings[i], surroundings_[i]);
    for (const auto& check : type.checks) diagnostics.attempt([&] { check.run(scope, node, diagnostics); });
}

Value ForceRecord::view(Scope& scope) const {
    if (view_.is_map()) return view_;
    if (being_viewed_)
        fail({}, fmt::format("this would show a {} inside itself", type.name.text()),
             "show its name instead, or move this from shows to formulas");
    const Temporarily viewing(being_viewed_, true);
    auto shown = given;
    for (std::size_t i = 0; i < type.members.size(); ++i) {
        const auto& member = type.members[i];
        if (!member.shown) continue;
        shown.add(member.field.name, blame(member.field.where, [&] {
                      return plain(value_of(i, scope), member.kind == Member::Kind::field, scope);
                  }));
    }
    return view_ = std::move(shown);
}

}  // namespace muster
