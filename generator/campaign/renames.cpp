#include "campaign/renames.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "campaign/facts/readers.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

using Sort = NameInIds::Sort;

std::vector<NameInIds> names_in(const StepId& id) {
    std::vector<NameInIds> names{{Sort::battle, id.battle}, {Sort::unit, id.unit}};
    if (!id.fighter.empty()) names.push_back({Sort::fighter, id.fighter, id.unit});
    return names;
}

bool is_like(const std::string& a, const std::string& b) { return !nearest(a, {b}).empty(); }

Pending renaming_question(const NameInIds& old, const Query& query, const std::vector<const Identity*>& candidates) {
    Pending question{.id = old.question_id(),
                     .kind = Question::Kind::choice,
                     .step = symbol<"renamed">(),
                     .battle = query.battle,
                     .unit = query.unit->identity,
                     .fighter = old.sort == Sort::fighter ? candidates.front() : nullptr};
    question.stake = fmt::format("The journal has answers for the {} {}, which no file has now. Was that renamed {}?",
                                 split(question.id, "/")[1], old.slug, candidates.front()->name.text());
    question.rule = "If it was, its dice stay with it under the new name. If not, the new name gets dice of its own.";
    for (const auto* candidate : candidates) {
        const auto& name = candidate->name.text();
        const JournalLine line{.id = question.id,
                               .value = fmt::format("{{to: {}}}", yaml_scalar(candidate->id.text()))};
        question.options.push_back({.label = "yes, " + name, .lines = {line}, .also = {name, candidate->slug}});
    }
    // With no sign of which it is, a bare yes would be a guess.
    if (old.sort != Sort::fighter || query.fighter || candidates.size() == 1 ||
        is_like(old.slug, candidates.front()->slug))
        question.options.front().also.emplace_back("yes");
    else
        question.stake = question.stake.substr(0, question.stake.rfind("Was that renamed")) + "Was that renamed?";
    question.options.push_back({.label = "no", .lines = {{.id = question.id, .value = "no"}}});
    return question;
}

}  // namespace

LostNames::LostNames(const Campaign& campaign, const Journal& journal)
    : campaign_(campaign), fighters_(fighters_by_unit(campaign)) {
    const auto know = [&](const NameInIds& name) { known_.insert(name.question_id()); };
    know({Sort::battle, std::string(raising_slug)});
    for (const auto* battles : {&campaign.battles, &campaign.coming}) {
        for (const auto& battle : *battles) know({Sort::battle, battle.identity.slug});
    }
    for (std::size_t i = 0; i < campaign.units.size(); ++i) {
        const auto& unit = campaign.units[i].identity.slug;
        know({Sort::unit, unit});
        for (const auto* fighter : fighters_[i]) know({Sort::fighter, fighter->slug, unit});
    }
    for (std::size_t place = 0; place < journal.answers().size(); ++place) {
        const auto& answer = journal.answers()[place];
        if (answer.taken_back || answer.is_orphan || NameInIds::asked_about(answer.id)) continue;
        const auto id = StepId::parse(answer.id);
        add_answer(id, place);
        for (const auto& order : answer.value.is_map() ? answer.value.entries() : std::span<const NodeEntry>())
            add_order(order, id, place);
    }
    // A fighter can be looked for only once it is known which unit is his.
    std::stable_sort(lost_.begin(), lost_.end(),
                     [](const Lost& a, const Lost& b) { return a.name.sort < b.name.sort; });
    for (auto& lost : lost_) find_candidates(lost);
}

void LostNames::add_order(const NodeEntry& order, StepId id, std::size_t place) {
    const auto* kind = campaign_.rules().order(order.name);
    if (!kind) return;
    // Whoever is hired at the prompt is in no file.
    if (const auto& name = order.value.is_map() ? order.value["name"] : order.value; kind->recruits && name.is_scalar())
        known_.insert(NameInIds{Sort::fighter, slug(name.text()), id.unit}.question_id());
    for (const auto& field : kind->takes) {
        const auto& name = order.value.is_scalar() && &field == kind->takes.data() && !kind->recruits
                               ? order.value
                               : order.value[field.name];
        if (!field.names_a_fighter() || !name.is_scalar()) continue;
        id.fighter = slug(name.text());
        add_answer(id, place);
    }
}

void LostNames::add_answer(const StepId& id, std::size_t place) {
    for (const auto& name : names_in(id)) {
        const auto key = name.question_id();
        first_answer_.try_emplace(key, place);
        if (known_.contains(key)) continue;
        auto lost = std::find_if(lost_.begin(), lost_.end(), [&](const Lost& other) {
            return other.name.sort == name.sort && other.name.is_in(id);
        });
        if (lost == lost_.end()) lost = lost_.insert(lost, {name});
        lost->answers.push_back(id);
        lost->last = place;
    }
}

bool LostNames::is_new(const NameInIds& name, std::size_t place) const {
    const auto first = first_answer_.find(name.question_id());
    return first == first_answer_.end() || first->second > place;
}

void LostNames::find_candidates(Lost& lost) const {
    const auto sort = lost.name.sort;
    const auto could_be = [&](const NameInIds& had, const Identity& now) {
        return had.slug == now.slug || !known_.contains(had.question_id());
    };
    const auto consider = [&](const Identity& identity, std::size_t since) {
        if (is_new({sort, identity.slug, lost.name.unit}, since) &&
            std::find(lost.candidates.begin(), lost.candidates.end(), &identity) == lost.candidates.end())
            lost.candidates.push_back(&identity);
    };
    for (std::size_t i = 0; i < campaign_.units.size(); ++i) {
        const auto& unit = campaign_.units[i].identity;
        if (sort == Sort::unit) consider(unit, npos);
        for (const auto* fighter : fighters_[i]) {
            if (sort == Sort::fighter && unit.slug == lost.name.unit) consider(*fighter, lost.last);
        }
    }
    for (const auto& battle : campaign_.battles) {
        for (const auto& report : battle.reports) {
            const auto is_its = [&](const StepId& id) {
                return could_be({Sort::unit, id.unit}, campaign_.units[report.unit].identity);
            };
            if (sort == Sort::battle && std::any_of(lost.answers.begin(), lost.answers.end(), is_its))
                consider(battle.identity, npos);
        }
    }
}

std::optional<Pending> LostNames::question_before(const Query& query) const {
    const auto asked = StepId::parse(query.id);
    const Lost* best = nullptr;
    int best_signs = -1;
    std::vector<const Identity*> candidates;
    for (const auto& lost : lost_) {
        const auto sort = lost.name.sort;
        if (best && best->name.sort != sort) break;
        const auto* now = sort == Sort::unit     ? query.unit->identity
                          : sort == Sort::battle ? (query.battle ? &query.battle->identity : nullptr)
                                                 : (query.fighter ? query.fighter->identity : nullptr);
        // A step that is about no one fighter may still have been answered with an order that names one.
        if (sort == Sort::fighter && !now && !lost.candidates.empty() && lost.name.unit == asked.unit) {
            const auto alike = std::find_if(lost.candidates.begin(), lost.candidates.end(), [&](const Identity* other) {
                return is_like(lost.name.slug, other->slug);
            });
            now = alike == lost.candidates.end() ? lost.candidates.front() : *alike;
        }
        const auto found = std::find(lost.candidates.begin(), lost.candidates.end(), now);
        if (found == lost.candidates.end()) continue;
        const bool answers_this = std::any_of(lost.answers.begin(), lost.answers.end(), [&](const StepId& id) {
            return id.step == asked.step &&
                   (sort == Sort::battle ? id.fighter == asked.fighter : id.battle == asked.battle);
        });
        // Most fighters have had no dice, so having none is no sign of a new name.
        const int signs = (is_like(lost.name.slug, now->slug) ? 2 : 0) + (answers_this ? 1 : 0);
        if (signs <= best_signs || (sort == Sort::fighter && (query.fighter ? signs == 0 : !answers_this))) continue;
        best = &lost;
        best_signs = signs;
        candidates = lost.candidates;
        std::stable_partition(candidates.begin(), candidates.end(),
                              [&](const Identity* other) { return other == now; });
    }
    return best ? std::optional(renaming_question(best->name, query, candidates)) : std::nullopt;
}

std::optional<NameInIds> LostNames::unknown_in(const StepId& id) const {
    for (const auto& name : names_in(id)) {
        if (!known_.contains(name.question_id())) return name;
    }
    return std::nullopt;
}

}  // namespace muster
