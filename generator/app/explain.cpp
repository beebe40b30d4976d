#include "app/explain.hpp"

#include <algorithm>
#include <set>

#include "app/documents.hpp"
#include "base/format.hpp"
#include "base/text_table.hpp"
#include "campaign/books.hpp"
#include "campaign/view.hpp"

namespace muster {
namespace {

struct Topic {
    const Identity* unit = nullptr;
    const Battle* battle = nullptr;
    Symbol fighter;
    std::optional<std::size_t> column;
    std::optional<Money> sum;
};

void narrow(Topic& topic, const std::string& word, const Books& books) {
    const Symbol name(word);
    const auto& campaign = *books.campaign;
    Strings known;
    const auto is = [&](const Identity& identity) {
        known.push_back(identity.name.text());
        return identity.is_called(name) || identity.slug == slug(word);
    };
    for (const auto& unit : campaign.units) {
        if (is(unit.identity) && !topic.unit) return void(topic.unit = &unit.identity);
    }
    for (const auto& battle : campaign.battles) {
        if (is(battle.identity) && !topic.battle) return void(topic.battle = &battle);
    }
    for (const auto& history : books.outcome.units) {
        for (const auto& fighter : history.unit.everyone) {
            if (is(*fighter.identity)) return void(topic.fighter = fighter.identity->name);
        }
    }
    const auto& ledger = campaign.rules().ledger;
    for (std::size_t i = 0; i < ledger.size(); ++i) {
        known.push_back(ledger[i].title);
        if (ledger[i].name == name || Symbol(ledger[i].title) == name) return void(topic.column = i);
    }
    const auto sum = Number::parse(word);
    if (!sum || !sum->is_whole())
        fail({}, fmt::format("\"{}\" is not a unit, fighter, battle, ledger column or sum", word),
             nearest(word, known).empty() ? "" : suggest(word, known));
    topic.sum = Money(std::abs(sum->floor()));
}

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

class Explainer {
public:
    Explainer(const Books& books, const Topic& topic)
        : books_(books), topic_(topic), columns_(books.campaign->rules().ledger) {}

    std::string text() {
        for (const auto& history : books_.outcome.units) {
            if (topic_.unit && topic_.unit != history.unit.identity) continue;
            if (!topic_.fighter.empty())
                explain_fighters(history);
            else
                for (const auto& chapter : history.chapters) explain_money(history, chapter);
        }
        if (text_.empty())
            fail({}, "nothing in the books matches that", "name a unit, a fighter or a battle to see all of its sums");
        return text_ + citations_.list();
    }

private:
    static std::string title_of(const Chapter& chapter) {
        return chapter.battle ? fmt::format("{} (round {})", chapter.battle->identity.name.text(),
                                            chapter.battle->round.to_string())
                              : "raising the unit";
    }
    bool is_wanted(const Chapter& chapter) const { return !topic_.battle || topic_.battle == chapter.battle; }
    bool is_the_sum(Money amount) const { return topic_.sum && std::max(amount, -amount) == *topic_.sum; }
    std::int64_t as_printed(std::size_t column, Money gain) const {
        return (columns_[column].is_cost ? -gain : gain).coins();
    }

    void explain_money(const UnitHistory& history, const Chapter& chapter) {
        if (!is_wanted(chapter)) return;
        const bool whole = !topic_.column && (!topic_.sum || is_the_sum(chapter.balance));
        std::string lines;
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const bool wanted =
                topic_.column.value_or(column) == column && (!topic_.sum || is_the_sum(chapter.totals[column]));
            if (whole || wanted) lines += column_text(chapter, column);
        }
        if (whole) lines += balance_text(history, chapter);
        if (!lines.empty())
            text_ += fmt::format("{}, {}{}\n{}\n", history.unit.name(), title_of(chapter),
                                 chapter.settled ? "" : ", not settled yet", lines);
    }

    std::string column_text(const Chapter& chapter, std::size_t column) {
        std::vector<Strings> rows;
        for (const auto& entry : chapter.ledger) {
            if (entry.column != column) continue;
            rows.push_back({entry.amount ? std::to_string(as_printed(column, *entry.amount)) : "", entry.text,
                            citations_.cite(entry.reason), working(entry.reason), brief(entry.reason.lines.front())});
        }
        for (const auto& event : chapter.events) {
            if (event.column == column)
                rows.push_back({"0", event.text, citations_.cite(event.reason), "", brief(event.reason.lines.front())});
        }
        return rows.empty()
                   ? ""
                   : fmt::format("  {}: {}\n{}", columns_[column].title, as_printed(column, chapter.totals[column]),
                                 text_table(rows, "rllll", "    "));
    }

    static std::string balance_text(const UnitHistory& history, const Chapter& chapter) {
        auto sum = std::to_string(&chapter == history.chapters.data() ? 0 : (&chapter - 1)->balance.coins());
        for (const auto total : chapter.totals) {
            if (total != Money()) sum += fmt::format(" {} {}", total < Money() ? '-' : '+', std::abs(total.coins()));
        }
        return fmt::format("  Balance: {} = {}\n", sum, chapter.balance.coins());
    }

    void explain_fighters(const UnitHistory& history) {
        UnitScope figures(*books_.campaign, rules_ahead(*books_.campaign, history), history.unit);
        for (const auto& fighter : history.unit.everyone) {
            if (!fighter.identity->is_called(topic_.fighter)) continue;
            text_ += fmt::format("{} of {}: {}\n  joined at {}\n", fighter.name(), history.unit.name(),
                                 fighter.fate.empty() ? summary_of(fighter, figures.scope) : fighter.fate.text(),
                                 brief(fighter.identity->where));
            for (const auto& chapter : history.chapters) {
                if (is_wanted(chapter)) explain_fighter(*fighter.identity, chapter);
            }
            text_ += "\n";
        }
    }

    void explain_fighter(const Identity& fighter, const Chapter& chapter) {
        std::vector<Strings> rows;
        std::set<std::string> lines;
        const auto add = [&](std::string what, const Reason& reason) {
            rows.push_back({std::move(what) + " " + citations_.cite(reason)});
            lines.insert(brief(reason.lines.front()));
        };
        for (const auto& event : chapter.events) {
            if (event.fighter == &fighter) add(event.text, event.reason);
        }
        for (const auto& entry : chapter.ledger) {
            if (entry.fighter == &fighter && entry.amount)
                add(fmt::format("{}: {} for {}", columns_[entry.column].title, as_printed(entry.column, *entry.amount),
                                entry.text),
                    entry.reason);
        }
        if (!rows.empty())
            text_ += fmt::format("  {}, from {}\n{}", capitalised(title_of(chapter)),
                                 join({lines.begin(), lines.end()}, " and "), text_table(rows, "l", "    "));
    }

    const Books& books_;
    const Topic& topic_;
    const std::vector<LedgerColumn>& columns_;
    Citations citations_;
    std::string text_;
};

}  // namespace

std::string explain(const Path& path, const Strings& topics, Diagnostics& diagnostics) {
    auto books = find_books(path, diagnostics);
    books.outcome = replay(*books.campaign, books.journal, {.detail = Detail::reasons}, diagnostics);
    books.report_holdups(diagnostics, Severity::warning);
    Topic topic;
    for (const auto& word : topics) narrow(topic, word, books);
    return Explainer(books, topic).text();
}

}  // namespace muster
