#include "cli/explanation_text.hpp"

#include <algorithm>
#include <set>

#include "base/format.hpp"
#include "base/text_table.hpp"

namespace muster {
namespace {

std::string brief(const Location& where) {
    return where.has_line() ? fmt::format("{}:{}", where.source()->name, where.line()) : where.describe();
}

std::string working(const Reason& reason) {
    Strings parts;
    for (const auto& [name, value] : reason.readings) {
        // Table cells, settings and what is true of a fighter tell the story. His other fields only lead to those
        // cells.
        const bool is_flag = value.kind() == Value::Kind::flag;
        const bool tells =
            is_flag ? value.truthy() : name.find('[') != std::string::npos || name.find('.') == std::string::npos;
        const auto part = is_flag ? name : fmt::format("{} = {}", name, value.text());
        if (tells && std::find(parts.begin(), parts.end(), part) == parts.end()) parts.push_back(part);
    }
    return join(parts, ", ");
}

/// Numbers each rule as it is first cited, and lists them at the end.
class Citations {
public:
    std::string cite(const Reason& reason) {
        if (reason.rule.empty()) return "";
        const auto found =
            std::find_if(rules_.begin(), rules_.end(), [&](const Reason* known) { return known->rule == reason.rule; });
        const auto number = found - rules_.begin() + 1;
        if (found == rules_.end()) rules_.push_back(&reason);
        return fmt::format("[{}]", number);
    }
    std::string list() const {
        std::string text;
        for (std::size_t i = 0; i < rules_.size(); ++i) text += fmt::format("[{}] {}\n", i + 1, rules_[i]->rule);
        return text;
    }

private:
    std::vector<const Reason*> rules_;
};

std::string sums_text(const ExplainedSums& sums, Citations& citations) {
    auto text = fmt::format("{}, {}{}\n", sums.unit, sums.occasion, sums.settled ? "" : ", not settled yet");
    for (const auto& column : sums.columns) {
        std::vector<Strings> rows;
        rows.reserve(column.lines.size());
        for (const auto& [amount, what, reason] : column.lines)
            rows.push_back({amount ? std::to_string(*amount) : "", what, citations.cite(reason), working(reason),
                            brief(reason.lines.front())});
        text += fmt::format("  {}: {}\n{}", column.title, column.total, text_table(rows, "rllll", "    "));
    }
    if (!sums.balance) return text + "\n";
    text += fmt::format("  Balance: {}", sums.balance->before.coins());
    for (const auto gain : sums.balance->gains) {
        if (gain != Money()) text += fmt::format(" {} {}", gain < Money() ? '-' : '+', std::abs(gain.coins()));
    }
    return fmt::format("{} = {}\n\n", text, sums.balance->after.coins());
}

std::string fighter_text(const ExplainedFighter& fighter, Citations& citations) {
    auto text = fmt::format("{} of {}: {}\n  joined at {}\n", fighter.name, fighter.unit, fighter.state,
                            brief(fighter.joined_at));
    for (const auto& [occasion, lines] : fighter.history) {
        std::vector<Strings> rows;
        std::set<std::string> places;
        for (const auto& line : lines) {
            rows.push_back({line.text + " " + citations.cite(line.reason)});
            places.insert(brief(line.reason.lines.front()));
        }
        text += fmt::format("  {}, from {}\n{}", capitalised(occasion), join({places.begin(), places.end()}, " and "),
                            text_table(rows, "l", "    "));
    }
    return text + "\n";
}

}  // namespace

std::string explanation_text(const Explanation& explanation) {
    Citations citations;
    std::string text;
    for (const auto& sums : explanation.sums) text += sums_text(sums, citations);
    for (const auto& fighter : explanation.fighters) text += fighter_text(fighter, citations);
    return text + citations.list();
}

}  // namespace muster
