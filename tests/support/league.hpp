// A small Dresda campaign, written a line at a time in the user's own format.
#pragma once
#include "support/sandbox.hpp"

namespace muster {

class League : public Sandbox {
public:
    /// `settings` are more lines for campaign.yaml.
    explicit League(std::string_view settings = "", std::string_view rules = "dresda");

    /// The unit "U". `fighters` is the inside of a YAML list, and `rest` the inside of a map.
    void raise(std::string_view fighters, std::string_view rest = "race: goblin, type: regular, treasury: 1000",
               const std::string& name = "U") const;
    /// Adds the battle "bN" in round N, where `report` is the inside of U's map. A report with no result is a win.
    void fight(std::string_view report = "");
    void answer(std::string_view id, std::string_view value) const;

    Value unit() const { return data()["units"].list().front(); }
    /// U's fighter of that name, or nothing.
    Value fighter(std::string_view name) const;
    Value fate(std::string_view name) const;
    /// A column of U's Finance Roster for the last battle.
    Value last(std::string_view column) const { return unit()["finance"].list().back()[column]; }
    List pending() const { return data()["pending"].list(); }
    /// The names of U's fighters, in roster order.
    std::string roster() const;

private:
    int rounds_ = 0;
};

/// One field of each item, with commas between.
std::string each(const Value& list, std::string_view field);

}  // namespace muster
