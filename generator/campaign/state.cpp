#include "campaign/state.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {

void Holder::start_fields(Scope& scope, Symbol self) {
    const Scope::Block block(scope);
    scope.bind(self, this);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto& field = profile->fields[i];
        if (field.start && values[i].is_nothing())
            values[i] = blame(identity->where, [&] { return field.started(field.start.evaluate(scope)); });
    }
}

std::optional<Value> Holder::pack_field(Symbol name, Scope& scope) const {
    const auto index = static_cast<std::size_t>(std::find(profile->names.begin(), profile->names.end(), name) -
                                                profile->names.begin());
    if (index < values.size()) return values[index];
    if (index - values.size() < profile->formulas.size()) {
        const Value self(this);
        return scope.call(profile->formulas[index - values.size()], {&self, 1});
    }
    if (name == symbol<"name">()) return identity->name;
    if (name == symbol<"id">()) return identity->id;
    return std::nullopt;
}

Symbols Holder::with_pack_names(Symbols names) const {
    names.insert(names.end(), profile->names.begin(), profile->names.end());
    return names;
}

std::optional<Value> Fighter::field(Symbol name, Scope& scope) const {
    if (name == symbol<"place">()) return place;
    if (name == symbol<"equipment">()) return list_of(items);
    if (name == symbol<"fate">()) return fate.empty() ? Value() : fate;
    if (name == symbol<"replaced">()) return replaced;
    return pack_field(name, scope);
}

std::optional<Value> Loan::field(Symbol name, Scope& /*scope*/) const {
    if (name == symbol<"original">()) return original.coins();
    if (name == symbol<"outstanding">()) return outstanding.coins();
    if (name == symbol<"age">()) return age;
    return std::nullopt;
}

Unit::Unit(const UnitFacts& facts, const CampaignRules& rules)
    : Holder(facts.identity, rules.unit, facts.values, facts.stockpile), facts(&facts) {
    for (const auto& fighter : facts.fighters) enlist({fighter, rules.fighter}, nullptr);
    for (const auto& loan : facts.loans) loans.emplace_back(loan.original, loan.outstanding);
}

Value Unit::listed(const std::vector<std::size_t>& indexes) const {
    return list_of(indexes, [&](std::size_t index) { return &everyone[index]; });
}

std::optional<Value> Unit::field(Symbol name, Scope& scope) const {
    if (name == symbol<"fighters">())
        return listed_.value.is_nothing() ? listed_.value = listed(roster) : listed_.value;
    if (auto value = pack_field(name, scope)) return value;
    if (name == symbol<"departed">()) return departed.empty() ? Value() : listed(departed);
    if (name == symbol<"treasury">()) return treasury.coins();
    if (name == symbol<"debt">()) return debt().coins();
    if (name == symbol<"stockpile">()) return list_of(items);
    if (name == symbol<"vacant_places">()) return list_of(vacant_places());
    if (name == symbol<"disbanded">()) return disbanded;
    if (name == symbol<"battles">()) return battles;
    if (name == symbol<"player">()) return facts->player;
    List records;
    if (name == symbol<"loans">()) {
        for (const auto& loan : loans) {
            if (loan.outstanding > Money()) records.emplace_back(&loan);
        }
    } else if (name == symbol<"former">()) {
        for (const auto& fighter : everyone) {
            if (!fighter.fate.empty()) records.emplace_back(&fighter);
        }
    } else {
        return std::nullopt;
    }
    return records.empty() ? Value() : Value(std::move(records));
}

Money Unit::debt() const {
    Money total;
    for (const auto& loan : loans) total += loan.outstanding;
    return total;
}

std::vector<const Fighter*> Unit::fighters() const {
    std::vector<const Fighter*> present;
    present.reserve(roster.size());
    for (const auto index : roster) present.push_back(&everyone[index]);
    return present;
}

Fighter* Unit::find(Symbol name) {
    for (const auto index : roster) {
        if (everyone[index].identity->is_called(name)) return &everyone[index];
    }
    const auto found = std::find_if(everyone.rbegin(), everyone.rend(),
                                    [&](const Fighter& fighter) { return fighter.identity->is_called(name); });
    return found == everyone.rend() ? nullptr : &*found;
}

std::vector<int> Unit::vacant_places() const {
    std::vector<int> vacant;
    auto next = roster.begin();
    for (int place = 1; place <= places_; ++place) {
        if (next != roster.end() && everyone[*next].place == place)
            ++next;
        else
            vacant.push_back(place);
    }
    return vacant;
}

Fighter& Unit::enlist(Fighter recruit, Fighter* replaces) {
    const bool inherits_place = replaces && !replaces->fate.empty() && !replaces->replaced;
    recruit.place = inherits_place ? replaces->place : ++places_;
    if (inherits_place) replaces->replaced = true;
    roster.push_back(everyone.size());
    everyone.push_back(std::move(recruit));
    roster_changed();
    return everyone.back();
}

void Unit::remove(Fighter& fighter, Symbol fate, const Battle* battle) {
    const auto found =
        std::find_if(roster.begin(), roster.end(), [&](std::size_t index) { return &everyone[index] == &fighter; });
    if (found == roster.end()) fail({}, fmt::format("{} is not in the unit, so he cannot leave it", fighter.name()));
    if (fate.empty()) fail({}, "a fighter who leaves needs a fate");
    fighter.fate = fate;
    fighter.left_in = battle;
    departed.push_back(*found);
    roster.erase(found);
    roster_changed();
}

void Unit::move_up(Fighter& fighter, std::int64_t place) {
    if (place == fighter.place) return;
    const auto vacant = vacant_places();
    if (!fighter.fate.empty() || std::find(vacant.begin(), vacant.end(), place) == vacant.end())
        fail({}, fmt::format("{} cannot move to place {}, which is not vacant", fighter.name(), place));
    for (auto& other : everyone) {
        if (!other.fate.empty() && !other.replaced && other.place == place) other.place = fighter.place;
    }
    fighter.place = static_cast<int>(place);
    roster_changed();
}

void Unit::roster_changed() {
    std::sort(roster.begin(), roster.end(),
              [&](std::size_t a, std::size_t b) { return everyone[a].place < everyone[b].place; });
    listed_.value = {};
}

void Unit::begin_battle() {
    ++battles;
    for (auto& loan : loans) ++loan.age;
}

void Unit::clear_reports() {
    const auto clear = [](Holder& holder) {
        const auto& blanks = holder.profile->blank_report;
        std::copy(blanks.begin(), blanks.end(), holder.values.end() - std::ssize(blanks));
    };
    clear(*this);
    for (const auto* indexes : {&roster, &departed}) {
        for (const auto index : *indexes) {
            clear(everyone[index]);
            everyone[index].reported_at = nullptr;
        }
    }
    departed.clear();
    std::erase_if(loans, [](const Loan& loan) { return loan.outstanding == Money(); });
}

void move_items(const Symbols& items, Holder* from, Holder* to) {
    if (items.empty()) return;
    if (to && to->items.size() + items.size() > 10 * static_cast<std::size_t>(limits::copies_of_an_item))
        fail({},
             fmt::format("{} would have more than the limit of {} items", to->name(), 10 * limits::copies_of_an_item));
    if (from) {
        auto left = from->items;
        for (const auto item : items) {
            const auto found = std::find(left.begin(), left.end(), item);
            if (found == left.end()) {
                const auto owner =
                    dynamic_cast<const Unit*>(from) ? fmt::format("the stockpile of {}", from->name()) : from->name();
                fail({}, fmt::format("{} has no {}{}", owner, contains(from->items, item) ? "other " : "", item.text()),
                     fmt::format("at this point there is {}",
                                 from->items.empty() ? "nothing" : describe_items(from->items)));
            }
            left.erase(found);
        }
        from->items = std::move(left);
    }
    if (to) to->items.insert(to->items.end(), items.begin(), items.end());
}

std::string describe_items(const Symbols& items) {
    Strings parts;
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (std::find(items.begin(), item, *item) != item) continue;
        const auto count = std::count(item, items.end(), *item);
        parts.push_back(count == 1 ? item->text() : fmt::format("{} ×{}", item->text(), count));
    }
    return join(parts, ", ");
}

}  // namespace muster
