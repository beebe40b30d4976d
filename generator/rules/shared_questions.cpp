// Finding the steps that can ask the same thing, so that each has dice of its own whether or not the other applies.
#include <algorithm>

#include "base/format.hpp"
#include "rules/campaign_rules.hpp"
#include "rules/table_roll.hpp"

namespace muster {
namespace {

class QuestionFinder {
public:
    QuestionFinder(CampaignRules& campaign, const Rulebook& rules) : campaign_(campaign), rules_(rules) {}

    /// Marks the steps, and returns all that they can ask.
    Symbols mark(Steps& steps) {
        Symbols earlier;
        for (auto& step : steps) {
            step.shared_questions.clear();
            step.id_part =
                step.name.empty() ? fmt::format("step-{}", &step - steps.data() + 1) : slug(step.name.text());
            const auto asked = asked_by(step);
            step.asks = !asked.empty();
            for (const auto question : asked)
                (contains(earlier, question) ? step.shared_questions : earlier).push_back(question);
        }
        return earlier;
    }

private:
    Symbols asked_by(Step& step) {
        Symbols asked;
        const auto add = [&](const Symbols& more) {
            std::copy_if(more.begin(), more.end(), std::back_inserter(asked),
                         [&](Symbol name) { return !contains(asked, name); });
        };
        if (step.question.kind == Question::Kind::table) {
            for (const auto* table : tables_for(step.question, rules_)) {
                for (const auto purpose :
                     {TableRoller::Purpose::row, TableRoller::Purpose::amount, TableRoller::Purpose::times})
                    add({step_name(*table, purpose)});
            }
        } else if (step.question.kind != Question::Kind::none) {
            add({step.name});
        }
        for (const auto& effect : step.effects) {
            if (effect.verb == Effect::Verb::settle) add({step.name});
            for (auto& [name, procedure] : campaign_.procedures) {
                const auto is_it = [name = name](const Node& run) { return run.name() == name; };
                if (effect.verb == Effect::Verb::run && std::any_of(effect.names.begin(), effect.names.end(), is_it))
                    add(mark(procedure));
            }
        }
        add(mark(step.then));
        add(mark(step.otherwise));
        return asked;
    }

    CampaignRules& campaign_;
    const Rulebook& rules_;
};

}  // namespace

std::vector<const Table*> tables_for(const Question& question, const Rulebook& rules) {
    if (Scope none; question.source.is_constant()) return rules.tables_from(question.source.evaluate(none).name());
    std::vector<const Table*> tables;
    for (const auto& table : rules.tables()) {
        if (table.roll) tables.push_back(&table);
    }
    return tables;
}

void CampaignRules::find_shared_questions(const Rulebook& published) {
    QuestionFinder finder(*this, published);
    for (auto* steps : {&raising, &after_battle, &when_absent}) finder.mark(*steps);
    for (auto& kind : orders) finder.mark(kind.steps);
}

}  // namespace muster
