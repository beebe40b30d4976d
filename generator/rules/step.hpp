// Steps: the ordered rules of a campaign, as read from a pack. The campaign stage carries them out.
#pragma once
#include "data/keys.hpp"
#include "expr/dice.hpp"
#include "expr/expression.hpp"
#include "expr/repetition.hpp"

namespace muster {

struct Step;
using Steps = std::vector<Step>;

/// "fighter.wounds: 0", or "fighter[row.stat]: -1".
struct Assignment {
    Expression owner;
    /// Gives the field's name.
    Expression field;
    Expression value;
};

/// One change to the state. docs/rule-packs.md says what each verb does with its arguments.
struct Effect {
    enum class Verb {
        refuse,
        set,
        add,
        gain,
        pay,
        borrow,
        repay,
        note,
        tell,
        why,
        move,
        leave,
        enlist,
        place,
        disband,
        orders,
        settle,
        run
    };
    Verb verb;
    Location where;
    /// In the order of the verb's keys in step.cpp. Any may be absent.
    std::vector<Expression> arguments;
    std::vector<Assignment> assignments;
    /// The ledger's column, the kinds of order, or the procedure.
    std::vector<Node> names;
    /// What `settle` pays.
    Steps bills;
};

/// A roll or a decision that a step waits for.
struct Question {
    enum class Kind { none, roll, table, choice, text };
    Kind kind = Kind::none;
    std::optional<Dice> dice;
    /// The table's name, or the list of options.
    Expression source;
    Expression target;
    /// What is at stake, for whoever must answer.
    Expression stake;
};

struct Step {
    /// A step that asks a question needs a name, which becomes part of the question's id.
    Symbol name;
    Location where;
    /// The rule in words, or that of the nearest step around it.
    std::string rule;
    Repetition repetition;
    Question question;
    std::vector<Effect> effects;
    Steps then, otherwise;
    /// Whether it, or any step inside it, asks a question.
    bool asks = false;
    /// What it can ask that an earlier step of its list can ask too, and the word by which ids tell the two apart.
    Symbols shared_questions;
    std::string id_part;
};

Steps read_steps(const Node& list, const std::string& rule, Diagnostics& diagnostics);

}  // namespace muster
