// One record of a force, whose formulas are worked out when they are first read.
#pragma once
#include "rules/force_rules.hpp"

namespace muster {

class ForceRecord final : public Record {
public:
    ForceRecord(const ForceRules& rules, const RecordType& type, Node node, const ForceRecord* parent,
                const ForceRecord* previous);
    // Values point at it.
    ForceRecord(const ForceRecord&) = delete;
    ForceRecord& operator=(const ForceRecord&) = delete;
    ~ForceRecord() = default;

    std::optional<Value> field(Symbol name, Scope& scope) const override;
    Symbols field_names() const override { return type.field_names(); }

    void set(std::size_t member, Value value) { slots_[member] = {std::move(value)}; }
    /// For a member whose fault has been reported. Whatever reads it is abandoned, so one slip gives one message.
    void spoil(std::size_t member) { slots_[member].spoilt = true; }

    void run_checks(Scope& scope, Diagnostics& diagnostics) const;
    /// As plain values. A field that refers to a record gives its name, and any other record is shown whole.
    Value view(Scope& scope) const;

    const RecordType& type;
    const Node node;
    /// What it has besides its members.
    Map given;

private:
    struct Slot {
        std::optional<Value> value;
        bool spoilt = false;
    };
    const Value& value_of(std::size_t member, Scope& scope) const;

    const ForceRules& rules_;
    const ForceRecord* previous_;
    /// One for each of ForceRules::surroundings.
    List surroundings_;
    mutable std::vector<Slot> slots_;
    mutable Value view_;
    mutable bool being_viewed_ = false;
};

}  // namespace muster
