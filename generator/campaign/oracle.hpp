// Where replay gets its dice and decisions, and what it says when there is none yet.
#pragma once
#include "campaign/journal/journal.hpp"
#include "campaign/state.hpp"

namespace muster {

/// A question as replay meets it.
struct Query {
    Question::Kind kind;
    Symbol step;
    const Battle* battle;
    const Unit* unit;
    const Fighter* fighter;
    /// Both are blank where no journal is kept. The second counts the times that the step has been asked, as
    /// format 1 did, where the first follows what it belongs to.
    std::string id, counted_id;
    /// Whether those two could ever differ.
    bool repeats = false;
    const Dice* dice = nullptr;
    const List* options = nullptr;
    /// Whether the dice depend on an earlier roll, so that a correction can change them.
    bool dice_may_change = false;
};

struct Pending;

class Oracle {
public:
    /// A roll's result, one of the options, or a text; nothing if it is still pending.
    virtual std::optional<Value> answer(const Query& query) = 0;
    /// Offers the orders that were given to meet a shortfall, oldest first. `use` says whether it took each.
    /// Returns false, having offered none, if they are in doubt.
    virtual bool orders(const Query& /*query*/, const std::function<bool(const Node&)>& /*use*/) { return true; }
    /// May turn a step that is pending into the question that must be settled before it.
    virtual void review(const Query& /*query*/, Pending& /*pending*/) {}
    /// Told why one of those orders could not be used.
    virtual void refused(const Node& /*order*/, const Diagnostic& /*why*/) {}

protected:
    ~Oracle() = default;
};

/// An option is text, a number, or a fighter, who goes by his name.
std::string option_label(const Value& option);
/// The same, but with a fighter by his id, which is how the journal must know him.
Node option_value(const Value& option);

struct Option {
    /// What to type to choose it.
    std::string label;
    /// What the journal keeps for it: a word, a fighter's id, or an order.
    Node value;
    /// For a way to raise money: what it brings in, and what would still be lacking.
    Money raises, still_short;
    /// Whether it lessens the bills instead of adding to the treasury.
    bool is_saving = false;
    /// Whether having more makes more fall due, such as a loan that whoever can must repay.
    bool adds_bills = false;
    /// If there are any, choosing it adds these to the journal in place of its value.
    std::vector<JournalLine> lines;
    /// Other words that choose it.
    Strings also;
};

struct Pending {
    std::string id;
    /// A roll, a choice or a text.
    Question::Kind kind;
    Symbol step;
    const Battle* battle;
    const Identity *unit, *fighter;
    std::optional<Dice> dice;
    Value target;
    std::string stake, rule;
    std::vector<Option> options;
    /// What the unit lacks, if this is a shortfall. Any order of `order_kinds` answers one, not just the options.
    std::optional<Money> shortfall;
    Symbols order_kinds;
    /// As in its Query.
    std::string counted_id;
    /// The line that Muster adds if it is asked to roll; or else all of the line but its value.
    JournalLine line;
    /// Set if it asks which of several answers stands.
    std::optional<Diagnostic> conflict;
};

}  // namespace muster
