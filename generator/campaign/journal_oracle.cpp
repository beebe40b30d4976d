#include "campaign/journal_oracle.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "campaign/readers.hpp"

namespace muster {
namespace {

std::string chapter_of(std::string_view id) { return std::string(id.substr(0, id.find('/', id.find('/') + 1))); }

bool is_option(const Value& option, Symbol word) {
    const auto* holder = dynamic_cast<const Holder*>(option.record());
    return holder ? holder->identity->is_called(word) : option.name() == word;
}

}  // namespace

std::int64_t seeded_roll(const Campaign& campaign, const std::string& id, const Dice& dice) {
    Random random(campaign.seed, id);
    return dice.roll(random);
}

JournalOracle::JournalOracle(const Campaign& campaign, const Journal& journal, bool roll_missing,
                             Diagnostics& diagnostics)
    : campaign_(campaign),
      journal_(journal),
      roll_missing_(roll_missing),
      diagnostics_(diagnostics),
      used_(journal.answers().size()) {}

std::optional<Value> JournalOracle::understood(const Query& query, const Node& written, bool in_journal) {
    try {
        if (query.dice) return read_roll(*query.dice, written);
        if (!query.options) return written.text();
        const auto found = std::find_if(query.options->begin(), query.options->end(),
                                        [&](const Value& option) { return is_option(option, written.name()); });
        if (found != query.options->end()) return *found;
        Strings labels;
        for (const auto& option : *query.options) labels.push_back(option_label(option));
        written.fail(fmt::format("\"{}\" is not one of the options", written.text()), suggest(written.text(), labels));
    } catch (Fault& fault) {
        // A correction can change a later question. The journal's old answer then lapses, and it is asked again.
        const bool may_lapse = in_journal && (!query.dice || query.dice_may_change);
        if (may_lapse) {
            refused(written, fault.diagnostic);
            return std::nullopt;
        }
        if (in_journal) fault.diagnostic.hint += fmt::format("; take it back with \"muster undo DIR {}\"", query.id());
        diagnostics_.add(fault.diagnostic);
        return std::nullopt;
    }
}

std::optional<Value> JournalOracle::answer(const Query& query) {
    const auto id = query.id();
    std::optional<Value> answer;
    const auto standing = journal_.standing(id);
    const auto* journalled = standing.empty() ? nullptr : &journal_.answers()[standing.back()].value;
    if (journalled && (answer = understood(query, *journalled, true))) used_[standing.back()] = true;

    if (const auto written = campaign_.written_answers.find(id); written != campaign_.written_answers.end()) {
        used_from_files_.insert(id);
        auto from_file = understood(query, written->second, false);
        if (answer && from_file && !(*answer == *from_file)) {
            diagnostics_.add({written->second.where(),
                              fmt::format("this says {}, but the journal has {} for the same step",
                                          written->second.text(), journalled->text()),
                              fmt::format("delete it here, or take the journal's back with \"muster undo DIR {}\"", id),
                              {{journalled->where(), "the journal's entry"}}});
        }
        return from_file;
    }
    if (answer || !roll_missing_ || !query.dice) return answer;
    const auto roll = seeded_roll(campaign_, id, *query.dice);
    rolled.push_back({JournalLine::Kind::by_muster, id, std::to_string(roll)});
    return roll;
}

void JournalOracle::orders(const Query& query, const std::function<bool(const Node&)>& use) {
    for (const auto index : journal_.standing(query.id())) used_[index] = use(journal_.answers()[index].value);
}

void JournalOracle::refused(const Node& order, const Diagnostic& why) { refusals_.emplace_back(&order, why); }

std::vector<UnusedAnswer> JournalOracle::unused(const std::deque<UnitHistory>& units) const {
    std::unordered_set<std::string> unfinished;
    for (const auto& history : units) {
        auto battles = history.waiting;
        if (!history.chapters.back().settled) battles.push_back(history.chapters.back().battle);
        for (const auto* battle : battles)
            unfinished.insert(fmt::format("{}/{}", battle ? std::string_view(battle->identity.slug) : raising_slug,
                                          history.unit.identity->slug));
    }
    std::unordered_set<std::string_view> slugs{raising_slug};
    const auto fighters = fighters_by_unit(campaign_);
    for (const auto& battle : campaign_.battles) slugs.insert(battle.identity.slug);
    for (std::size_t i = 0; i < fighters.size(); ++i) {
        slugs.insert(campaign_.units[i].identity.slug);
        for (const auto* fighter : fighters[i]) slugs.insert(fighter->slug);
    }
    const auto unknown_in = [&](std::string_view id) {
        const auto parts = split(id.substr(0, id.find('.')), "/");
        for (const std::size_t named : {0, 1, 3}) {
            if (named < parts.size() && !slugs.contains(parts[named])) return parts[named];
        }
        return std::string_view();
    };
    std::vector<UnusedAnswer> found;
    for (std::size_t i = 0; i < used_.size(); ++i) {
        const auto& answer = journal_.answers()[i];
        if (used_[i] || answer.taken_back) continue;
        const auto refusal = std::find_if(refusals_.begin(), refusals_.end(),
                                          [&](const auto& entry) { return entry.first == &answer.value; });
        if (const auto stranger = unknown_in(answer.id); !stranger.empty())
            found.push_back(
                {answer.id, answer.value,
                 Diagnostic{
                     {}, fmt::format("nothing is called {0} now; if it was renamed, give it \"id: {0}\"", stranger)}});
        else if (refusal != refusals_.end())
            found.push_back({answer.id, answer.value, refusal->second});
        else if (!unfinished.contains(chapter_of(answer.id)))
            found.push_back({answer.id, answer.value});
    }
    const auto from_journal = std::ssize(found);
    for (const auto& [id, value] : campaign_.written_answers) {
        if (!used_from_files_.contains(id) && !unfinished.contains(chapter_of(id)))
            found.push_back({id, value, std::nullopt, false});
    }
    std::sort(found.begin() + from_journal, found.end(),
              [](const UnusedAnswer& a, const UnusedAnswer& b) { return a.id < b.id; });
    return found;
}

}  // namespace muster
