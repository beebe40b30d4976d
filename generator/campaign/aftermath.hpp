// Carrying out a pack's steps for one unit and one battle.
#pragma once
#include "base/temporarily.hpp"
#include "campaign/chapter.hpp"
#include "campaign/oracle.hpp"

namespace muster {

/// What keeps a unit from going on.
struct Holdup {
    std::vector<Pending> pending;
    /// Lines that break a rule.
    std::vector<Diagnostic> faults;
    /// Those of them that arose in the pack's own expressions, at the pack's lines.
    std::vector<Diagnostic> faults_in_pack;
    /// Another unit, which must be settled first.
    const Identity* waits_for = nullptr;

    explicit operator bool() const { return !pending.empty() || !faults.empty() || waits_for; }
};

struct Opponents {
    /// What the pack lets it know of its enemies, and of its own side.
    List known, allies;
    /// One who is held up in an earlier battle, so that nothing is known of him yet.
    const Identity* unsettled = nullptr;
};

struct Circumstances {
    const Campaign& campaign;
    const Rulebook& rules;
    Oracle& oracle;
    Detail detail = Detail::totals;
    /// Whether to pass over a line that breaks a rule, in order to find more of them.
    bool keep_going = false;
    /// Whether to work out ids, what is at stake and what the options are, which a simulation has no use for.
    bool describe_pending = true;
    /// Null while the unit is being raised.
    const Battle* battle = nullptr;
    const Report* report = nullptr;
    Opponents opponents;
    int missed_rounds = 0;
    /// In a simulation: whom `enlist` takes on when it names nobody.
    const FighterFacts* stand_in = nullptr;
};

/// Its parts are in steps.cpp, effects.cpp, orders.cpp and settle.cpp. It is also the Record of the names that steps
/// see.
class Aftermath final : public Record {
public:
    Aftermath(const Circumstances& circumstances, Unit& unit, Chapter& chapter, Holdup& holdup);

    /// Each of these returns whether the unit may go on. A Fault in any of them is recorded in the holdup.
    bool run(const Steps& steps, const std::string& permit = "");
    /// Reports the orders that no step took.
    bool check_orders_taken();

    /// Changes the treasury, and writes it in the ledger.
    void book(std::size_t column, std::optional<Money> amount, const std::string& text, const Location& line);
    void tell(std::string text, const Identity* fighter, const Location& line);
    /// The fighter of that name, who must be in the unit now.
    Fighter& present(const Mention& mention);
    /// Runs `work`, and records a Fault as a line that breaks a rule. Returns whether the unit may go on.
    bool guard(const Location& line, const std::function<void()>& work);

    Scope& scope() { return scope_; }
    std::optional<Value> field(Symbol name, Scope& scope) const override;
    Symbols field_names() const override { return engine_names().globals; }

private:
    enum class Flow { on, held, ended };
    class TableSteps;
    /// Thrown out of an expression that needs another unit's state.
    struct Waiting {
        const Identity* unit;
    };
    Flow run_steps(const Steps& steps);
    Flow run_each(const Step& step);
    Flow run_once(const Step& step);
    Flow run_body(const Step& step);
    Flow ask_and_run(const Step& step);
    Query query(Question::Kind kind, Symbol step);
    std::optional<Value> ask(const Query& query, const Step& step, const std::function<std::string()>& stake);
    Pending pending_for(const Query& query, const Step& step) const;
    void hold_up(const Query& query, Pending pending);

    Flow apply(const Effect& effect, const Step& step);
    void assign(const Effect& effect, const Step& step);
    void transact(const Effect& effect, const Step& step);
    Money repay(Money amount, const Loan* only);
    void enlist(const Effect& effect);
    Flow refuse(const Effect& effect, const Step& step);
    Reason reason(const Step& step, const Effect& effect) const;
    const Location& line_in_hand() const;
    template <class Kind>
    Kind* record_of(const Expression& expression, std::string_view what);

    Flow run_orders(const std::vector<Node>& kinds);
    Flow carry_out(const Order& order);
    Value resolve(const Field& field, const Value& value, const Location& where);

    Flow settle(const Effect& effect, const Step& step);
    /// Pays the bills and takes the payments back. Gives `total`, and what is lacking after each named bill.
    Map rehearse_bills();
    Money shortfall() { return Money(rehearse_bills().find(symbol<"total">())->whole()); }
    void describe_shortfall(const Effect& effect, const Step& step, Pending& pending);
    bool use_journalled(const Node& written, const Effect& effect);
    std::vector<Option> offers(const Effect& effect, Money lacking);
    std::optional<Option> try_offer(const OrderKind& kind, Map arguments, Money lacking) const;
    std::pair<Money, Money> rehearse(const Order& order) const;

    const Circumstances& given_;
    Unit& unit_;
    Chapter& chapter_;
    Holdup& holdup_;
    Scope scope_;
    Detail detail_;
    /// The fighter whom the steps in hand are about.
    const Fighter* subject_ = nullptr;
    const Order* order_ = nullptr;
    Fighter* recruit_ = nullptr;
    const std::string* permit_ = nullptr;
    /// The `settle` in hand, and whether its bills are being paid just now.
    const Effect* settling_ = nullptr;
    bool paying_ = false;
    IdPath path_;
    /// How often each step has been asked, by its id without an ending.
    StringMap<int> times_asked_;
    std::vector<const Order*> taken_;
    std::size_t steps_run_ = 0;
};

}  // namespace muster
