#include "app/explain.hpp"

#include <algorithm>

#include "app/documents.hpp"
#include "base/format.hpp"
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

class Explainer {
public:
    Explainer(const Books& books, const Topic& topic)
        : books_(books), topic_(topic), columns_(books.campaign->rules().ledger) {}

    Explanation explain() {
        for (const auto& history : books_.outcome.units) {
            if (topic_.unit && topic_.unit != history.unit.identity) continue;
            if (!topic_.fighter.empty())
                explain_fighters(history);
            else
                for (const auto& chapter : history.chapters) explain_money(history, chapter);
        }
        if (found_.sums.empty() && found_.fighters.empty())
            fail({}, "nothing in the books matches that", "name a unit, a fighter or a battle to see all of its sums");
        return std::move(found_);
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
        ExplainedSums sums{history.unit.name(), title_of(chapter), chapter.settled};
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const bool wanted =
                topic_.column.value_or(column) == column && (!topic_.sum || is_the_sum(chapter.totals[column]));
            if (whole || wanted) add_column(chapter, column, sums);
        }
        if (whole)
            sums.balance = {&chapter == history.chapters.data() ? Money() : (&chapter - 1)->balance, chapter.balance,
                            chapter.totals};
        if (whole || !sums.columns.empty()) found_.sums.push_back(std::move(sums));
    }

    void add_column(const Chapter& chapter, std::size_t column, ExplainedSums& sums) const {
        std::vector<ExplainedLine> lines;
        for (const auto& entry : chapter.ledger) {
            if (entry.column == column)
                lines.push_back({entry.amount ? std::optional(as_printed(column, *entry.amount)) : std::nullopt,
                                 entry.text, entry.reason});
        }
        for (const auto& event : chapter.events) {
            if (event.column == column) lines.push_back({0, event.text, event.reason});
        }
        if (!lines.empty())
            sums.columns.push_back(
                {columns_[column].title, as_printed(column, chapter.totals[column]), std::move(lines)});
    }

    void explain_fighters(const UnitHistory& history) {
        UnitScope figures(*books_.campaign, rules_ahead(*books_.campaign, history), history.unit);
        for (const auto& fighter : history.unit.everyone) {
            if (!fighter.identity->is_called(topic_.fighter)) continue;
            const auto state = fighter.fate.empty() ? summary_of(fighter, figures.scope) : fighter.fate.text();
            ExplainedFighter explained{fighter.name(), history.unit.name(), state, fighter.identity->where};
            for (const auto& chapter : history.chapters) {
                auto lines = lines_about(*fighter.identity, chapter);
                if (is_wanted(chapter) && !lines.empty())
                    explained.history.emplace_back(title_of(chapter), std::move(lines));
            }
            found_.fighters.push_back(std::move(explained));
        }
    }

    std::vector<ExplainedLine> lines_about(const Identity& fighter, const Chapter& chapter) const {
        std::vector<ExplainedLine> lines;
        for (const auto& event : chapter.events) {
            if (event.fighter == &fighter) lines.push_back({{}, event.text, event.reason});
        }
        for (const auto& entry : chapter.ledger) {
            if (entry.fighter != &fighter || !entry.amount) continue;
            const auto amount = as_printed(entry.column, *entry.amount);
            lines.push_back(
                {amount, fmt::format("{}: {} for {}", columns_[entry.column].title, amount, entry.text), entry.reason});
        }
        return lines;
    }

    const Books& books_;
    const Topic& topic_;
    const std::vector<LedgerColumn>& columns_;
    Explanation found_;
};

}  // namespace

Explanation explain(const Path& path, const Strings& topics, Diagnostics& diagnostics) {
    auto books = find_books(path, diagnostics);
    books.outcome = replay(*books.campaign, books.journal, {.detail = Detail::reasons}, diagnostics);
    books.report_holdups(diagnostics, Severity::warning);
    Topic topic;
    for (const auto& word : topics) narrow(topic, word, books);
    return Explainer(books, topic).explain();
}

}  // namespace muster
