// The order of steps: repetition, conditions and questions.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/aftermath.hpp"
#include "rules/table_roll.hpp"

namespace muster {

using Kind = Question::Kind;

std::string Query::id() const {
    return step_id(battle ? std::string_view(battle->identity.slug) : raising_slug, unit->identity->slug, step,
                   fighter ? std::string_view(fighter->identity->slug) : "", occurrence);
}

std::string option_label(const Value& option) {
    const auto* holder = dynamic_cast<const Holder*>(option.record());
    return holder ? holder->name() : option.text();
}

Node option_value(const Value& option) {
    const auto* holder = dynamic_cast<const Holder*>(option.record());
    return Node::scalar(holder ? holder->identity->id.text() : option.text(), {});
}

Aftermath::Aftermath(const Circumstances& circumstances, Unit& unit, Chapter& chapter, Holdup& holdup)
    : given_(circumstances),
      unit_(unit),
      chapter_(chapter),
      holdup_(holdup),
      scope_(given_.campaign.pack.scope(given_.rules)),
      detail_(given_.detail) {
    scope_.record = this;
    chapter_.totals.resize(given_.campaign.rules().ledger.size());
}

std::optional<Value> Aftermath::field(Symbol name, Scope& /*scope*/) const {
    if (name == symbol<"unit">()) return &unit_;
    if (name == symbol<"missed_rounds">()) return given_.missed_rounds;
    if (name == symbol<"battle">()) {
        const auto* battle = given_.battle;
        return Map{{"name", battle ? Value(battle->identity.name) : Value()},
                   {"round", battle ? battle->round : Number()}};
    }
    if (name == symbol<"opponents">()) {
        if (given_.opponents.unsettled) throw Waiting{given_.opponents.unsettled};
        return given_.opponents.known;
    }
    if (name != symbol<"short">()) return std::nullopt;
    if (!settling_ || paying_) fail({}, "\"short\" is known only to the orders of a \"settle\" step");
    // A rehearsal leaves everything as it found it.
    return const_cast<Aftermath*>(this)->rehearse_bills();
}

bool Aftermath::guard(const Location& line, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (Fault& fault) {
        auto& found = fault.diagnostic;
        // A fault inside the pack's own expressions is shown with the user's line that led to it.
        if (found.where.source() && line.source() && found.where.source() != line.source())
            found.see_also.push_back({std::exchange(found.where, line), "the rule is here"});
        if (!found.where.source()) found.where = line;
        holdup_.faults.push_back(std::move(found));
        return given_.keep_going;
    }
}

bool Aftermath::run(const Steps& steps, const std::string& permit) {
    const Temporarily permitted(permit_, permit.empty() ? nullptr : &permit);
    auto flow = Flow::held;
    try {
        guard(line_in_hand(), [&] { flow = run_steps(steps); });
    } catch (const Waiting& waiting) {
        holdup_.waits_for = waiting.unit;
    }
    return flow != Flow::held;
}

Aftermath::Flow Aftermath::run_steps(const Steps& steps) {
    for (const auto& step : steps) {
        if (const auto flow = step.each ? run_each(step) : run_once(step); flow != Flow::on) return flow;
    }
    return Flow::on;
}

Aftermath::Flow Aftermath::run_each(const Step& step) {
    const auto items = step.each->items.evaluate(scope_);
    auto result = Flow::on;
    for (const auto& item : items.list()) {
        const Scope::Block block(scope_);
        scope_.bind(step.each->variable, item);
        const auto* fighter = dynamic_cast<const Fighter*>(item.record());
        const Temporarily about(subject_, fighter ? fighter : subject_);
        const auto flow = run_once(step);
        // One fighter's pending roll does not depend on another's, so all of them are asked for together.
        if (flow == Flow::ended || (flow == Flow::held && !fighter)) return result == Flow::held ? result : flow;
        if (flow == Flow::held) result = flow;
    }
    return result;
}

Aftermath::Flow Aftermath::run_once(const Step& step) {
    if (++steps_run_ > limits::steps_in_a_battle)
        fail(step.where,
             fmt::format("the rules take more than the limit of {} steps for one battle", limits::steps_in_a_battle));
    const Scope::Block block(scope_);
    for (const auto& [name, value] : step.bindings) scope_.bind(name, value.evaluate(scope_));
    if (!step.when.holds(scope_)) return run_steps(step.otherwise);
    return step.question.kind == Kind::none ? run_body(step) : ask_and_run(step);
}

Aftermath::Flow Aftermath::run_body(const Step& step) {
    for (const auto& effect : step.effects) {
        if (const auto flow = apply(effect, step); flow != Flow::on) return flow;
    }
    return run_steps(step.then);
}

/// Asks for a table's dice as steps, and runs a step's body for each row that comes up.
class Aftermath::TableSteps final : public TableRoller {
public:
    TableSteps(Aftermath& aftermath, const Step& step) : aftermath_(aftermath), step_(step) {}
    Flow flow = Flow::held;

    std::optional<std::int64_t> roll(const Dice& dice, const Table& table, Purpose purpose, const Row* row) override {
        auto query = aftermath_.query(Kind::roll, step_name(table, purpose));
        query.dice = &dice;
        query.dice_may_change = row != nullptr;
        const auto answer = aftermath_.ask(query, step_, [&] {
            const auto& who = aftermath_.subject_ ? aftermath_.subject_->name() : aftermath_.unit_.name();
            if (row)
                return fmt::format("{}: {}. {}", who, row->cells.front().value.text(),
                                   purpose == Purpose::amount ? "How many?" : "How many more rolls?");
            const bool is_first = first_ && step_.question.stake;
            return is_first ? step_.question.stake.typeset(aftermath_.scope_)
                            : fmt::format("{} rolls on {}", who, table.title);
        });
        first_ = false;
        if (!answer) flow = Flow::held;
        return answer ? std::optional(answer->whole()) : std::nullopt;
    }

    bool use(const TableResult& result) override {
        auto& scope = aftermath_.scope_;
        const Scope::Block block(scope);
        scope.bind(symbol<"roll">(), result.roll);
        scope.bind(symbol<"row">(), result.table.row_value(result.row));
        scope.bind(symbol<"amount">(), result.amount ? Value(*result.amount) : Value());
        const bool was_present = aftermath_.subject_ && aftermath_.subject_->fate.empty();
        flow = aftermath_.run_body(step_);
        // A fighter whom one result has killed rolls no more.
        return flow == Flow::on && (!was_present || aftermath_.subject_->fate.empty());
    }

private:
    Aftermath& aftermath_;
    const Step& step_;
    bool first_ = true;
};

Aftermath::Flow Aftermath::ask_and_run(const Step& step) {
    const auto& question = step.question;
    if (question.target) scope_.bind(symbol<"target">(), question.target.evaluate(scope_));
    const auto source = question.source.evaluate(scope_);
    if (question.kind == Kind::table) {
        TableSteps roller(*this, step);
        roll_on(given_.rules.roll_table(source.name(), question.source.where()), given_.rules, roller);
        return roller.flow;
    }
    if (question.kind == Kind::choice && source.list().empty())
        fail(question.source.where(), "this choice has no options",
             "give the step a \"when\" that rules this case out");
    auto asked = query(question.kind, step.name);
    if (question.dice) asked.dice = &*question.dice;
    if (question.kind == Kind::choice) asked.options = &source.list();
    auto answer = ask(asked, step, [&] { return question.stake.typeset(scope_); });
    if (!answer) return Flow::held;
    scope_.bind(question.kind == Kind::roll     ? symbol<"roll">()
                : question.kind == Kind::choice ? symbol<"choice">()
                                                : symbol<"answer">(),
                std::move(*answer));
    return run_body(step);
}

Query Aftermath::query(Kind kind, Symbol step) {
    asked_.push_back({step, subject_});
    const auto times = std::count_if(asked_.begin(), asked_.end(), [&](const Asked& earlier) {
        return earlier.step == step && earlier.fighter == subject_;
    });
    if (times > limits::rolls_on_one_table)
        fail({}, fmt::format("the step \"{}\" is asked more than {} times", step.text(), limits::rolls_on_one_table));
    return {kind, step, given_.battle, &unit_, subject_, static_cast<int>(times)};
}

std::optional<Value> Aftermath::ask(const Query& query, const Step& step, const std::function<std::string()>& stake) {
    auto answer = given_.oracle.answer(query);
    if (answer && detail_ == Detail::reasons) {
        const auto text = fmt::format("{}: {} {}", stake(), query.dice ? "rolled" : "chose", option_label(*answer));
        chapter_.events.push_back(
            {Event::Kind::explained, text, subject_ ? subject_->identity : nullptr, {step.rule, {line_in_hand()}}});
    }
    if (answer) return answer;
    auto& pending = add_pending(query, step);
    if (!given_.describe_pending) return std::nullopt;
    pending.stake = stake();
    if (step.question.target)
        pending.target =
            blame(step.question.target.where(), [&] { return scope_.bound(symbol<"target">())->number(); });
    for (const auto& option : query.options ? *query.options : List())
        pending.options.push_back({option_label(option), option_value(option)});
    return std::nullopt;
}

Pending& Aftermath::add_pending(const Query& query, const Step& step) {
    return holdup_.pending.emplace_back(Pending{given_.describe_pending ? query.id() : "",
                                                query.kind,
                                                Symbol(slug(query.step.text())),
                                                given_.battle,
                                                unit_.identity,
                                                subject_ ? subject_->identity : nullptr,
                                                query.dice ? std::optional(*query.dice) : std::nullopt,
                                                {},
                                                "",
                                                step.rule});
}

}  // namespace muster
