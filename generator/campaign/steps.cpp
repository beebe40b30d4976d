// The order of steps: repetition, conditions and questions.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/aftermath.hpp"
#include "rules/table_roll.hpp"

namespace muster {

using Kind = Question::Kind;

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
    if (name == symbol<"opponents">() || name == symbol<"allies">()) {
        if (given_.opponents.unsettled) throw Waiting{given_.opponents.unsettled};
        return name == symbol<"allies">() ? given_.opponents.allies : given_.opponents.known;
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
        const auto& pack = given_.campaign.pack.folder;
        const bool in_pack = found.where.source() && is_within_folder(found.where.source()->name, pack);
        if (in_pack) holdup_.faults_in_pack.push_back(found);
        // A shipped pack is not the user's to mend, so there the line that led to the fault comes first.
        if (in_pack && !is_shipped(found.where))
            found.see_also.push_back({line, "this is a mistake in the rule pack, which was met here"});
        else if (in_pack && line.source())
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
        const IdPath::Block inside(path_);
        if (!step.shared_questions.empty()) path_.add(step.id_part, &step.shared_questions);
        if (const auto flow = step.repetition.each ? run_each(step) : run_once(step); flow != Flow::on) return flow;
    }
    return Flow::on;
}

Aftermath::Flow Aftermath::run_each(const Step& step) {
    const auto& loop = *step.repetition.each;
    const auto listed = loop.items.evaluate(scope_);
    const auto& items = *blame(loop.items.where(), [&] { return &listed.list(); });
    auto result = Flow::on;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Scope::Block block(scope_);
        scope_.bind(loop.variable, items[i]);
        const auto* fighter = dynamic_cast<const Fighter*>(items[i].record());
        const Temporarily about(subject_, fighter ? fighter : subject_);
        const IdPath::Block inside(path_);
        if (step.asks && given_.describe_pending)
            fighter ? path_.add(fighter->identity->slug) : path_.add_turn(items, i);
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
    if (!step.repetition.applies(scope_)) return run_steps(step.otherwise);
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
    TableSteps(Aftermath& aftermath, const Step& step)
        : aftermath_(aftermath), step_(step), path_sizes_{aftermath.path_.size()} {}
    Flow flow = Flow::held;

    std::optional<std::int64_t> roll(const Request& request) override {
        const auto& table = request.table;
        const auto purpose = request.purpose;
        const auto* row = request.row;
        auto& path = aftermath_.path_;
        go_to(request.depth + (row ? 1 : 0));
        if (request.repeat > 0) path.add(std::to_string(request.repeat));
        auto query = aftermath_.query(Kind::roll, step_name(table, purpose));
        if (!row) path_sizes_.push_back(path.size());
        query.dice = &request.dice;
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
        go_to(result.depth + 1);
        scope.bind(symbol<"roll">(), result.roll);
        scope.bind(symbol<"row">(), result.table.row_value(result.row));
        scope.bind(symbol<"amount">(), result.amount ? Value(*result.amount) : Value());
        const bool was_present = aftermath_.subject_ && aftermath_.subject_->fate.empty();
        flow = aftermath_.run_body(step_);
        // A fighter whom one result has killed rolls no more.
        return flow == Flow::on && (!was_present || aftermath_.subject_->fate.empty());
    }

private:
    /// Leaves the id's path as it is inside that many rolls.
    void go_to(int depth) {
        path_sizes_.resize(static_cast<std::size_t>(depth) + 1);
        aftermath_.path_.cut_to(path_sizes_.back());
    }

    Aftermath& aftermath_;
    const Step& step_;
    std::vector<std::size_t> path_sizes_;
    bool first_ = true;
};

Aftermath::Flow Aftermath::ask_and_run(const Step& step) {
    const auto& question = step.question;
    const IdPath::Block inside(path_);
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
    Query query{kind, step, given_.battle, &unit_, subject_};
    if (!given_.describe_pending) return query;
    StepId id{given_.battle ? given_.battle->identity.slug : std::string(raising_slug), unit_.identity->slug,
              slug(step.text()), subject_ ? subject_->identity->slug : ""};
    query.counted_id = id.text();
    const int times = ++times_asked_[query.counted_id];
    if (times > limits::rolls_on_one_table)
        fail({}, fmt::format("the step \"{}\" is asked more than {} times", step.text(), limits::rolls_on_one_table));
    if (times > 1) query.counted_id += fmt::format(".{}", times);

    if (!subject_ && recruit_) query.fighter = recruit_;
    if (query.fighter) id.fighter = query.fighter->identity->slug;
    id.ending = path_.claim_ending(step, id.fighter);
    query.id = id.text();
    query.repeats = path_.repeats(id.fighter);
    return query;
}

std::optional<Value> Aftermath::ask(const Query& query, const Step& step, const std::function<std::string()>& stake) {
    auto answer = given_.oracle.answer(query);
    if (answer && detail_ == Detail::reasons) {
        const auto text = fmt::format("{}: {} {}", stake(), query.dice ? "rolled" : "chose", option_label(*answer));
        chapter_.events.push_back(
            {Event::Kind::explained, text, subject_ ? subject_->identity : nullptr, {step.rule, {line_in_hand()}}});
    }
    if (answer) return answer;
    auto pending = pending_for(query, step);
    if (given_.describe_pending) {
        pending.stake = stake();
        if (step.question.target)
            pending.target =
                blame(step.question.target.where(), [&] { return scope_.bound(symbol<"target">())->number(); });
        for (const auto& option : query.options ? *query.options : List())
            pending.options.push_back({option_label(option), option_value(option)});
    }
    hold_up(query, std::move(pending));
    return std::nullopt;
}

Pending Aftermath::pending_for(const Query& query, const Step& step) const {
    return {.id = query.id,
            .kind = query.kind,
            .step = Symbol(slug(query.step.text())),
            .battle = given_.battle,
            .unit = unit_.identity,
            .fighter = subject_ ? subject_->identity : nullptr,
            .dice = query.dice ? std::optional(*query.dice) : std::nullopt,
            .rule = step.rule,
            .counted_id = query.counted_id};
}

void Aftermath::hold_up(const Query& query, Pending pending) {
    given_.oracle.review(query, pending);
    // One question about a name can stand before many steps.
    if (holdup_.pending.empty() || holdup_.pending.back().id != pending.id)
        holdup_.pending.push_back(std::move(pending));
}

}  // namespace muster
