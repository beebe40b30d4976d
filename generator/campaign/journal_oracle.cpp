#include "campaign/journal_oracle.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "campaign/facts/readers.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

std::string chapter_of(std::string_view id) { return std::string(id.substr(0, id.find('/', id.find('/') + 1))); }

bool is_option(const Value& option, Symbol word) {
    const auto* holder = dynamic_cast<const Holder*>(option.record());
    return holder ? holder->identity->is_called(word) : option.name() == word;
}

std::string dice_of(const Query& query) { return query.dice_may_change ? query.dice->notation() : ""; }

std::string place_in_words(const Node& value) {
    const auto& where = value.where();
    return fmt::format("{} line {}", Path(where.source()->name).filename().string(), where.line());
}

/// Choosing one answer takes the others back.
void ask_which_stands(const Query& query, const std::vector<const Journal::Answer*>& rivals, Pending& pending) {
    const auto option_for = [&](const Journal::Answer* kept) {
        Option option{.label = !kept                     ? "neither"
                               : kept->value.is_scalar() ? kept->value.text()
                                                         : yaml_flow(kept->value)};
        auto after = pending.line.after;
        for (const auto* other : rivals) {
            if (other == kept) continue;
            option.lines.push_back({JournalLine::Kind::undo, other->id, yaml_flow(other->value)});
            after -= other->in_copy ? 0 : 1;
        }
        if (kept && kept->in_copy)
            option.lines.push_back(
                {.id = query.id, .value = yaml_flow(kept->value), .after = after, .dice = dice_of(query)});
        return option;
    };
    std::vector<Option> options;
    Strings sides;
    Diagnostic conflict{rivals.front()->value.where(), "", "\"muster resolve\" asks which stands"};
    for (const auto* rival : rivals) {
        options.push_back(option_for(rival));
        sides.push_back(fmt::format("{} has {}", place_in_words(rival->value), options.back().label));
        if (rival != rivals.front())
            conflict.see_also.push_back({rival->value.where(), "this is another answer to it"});
    }
    if (rivals.size() == 1) sides.emplace_back("the journal has no such answer");
    options.push_back(option_for(nullptr));
    conflict.message = fmt::format("there is a conflict over {}: {}", query.id, join_sentence(sides, "and"));

    pending.kind = Question::Kind::choice;
    pending.stake = fmt::format("{}{}There is a conflict: {}. Which stands?", pending.stake,
                                pending.stake.empty() ? "" : ". ", join_sentence(sides, "and"));
    pending.options = std::move(options);
    pending.dice.reset();
    pending.target = {};
    pending.conflict = std::move(conflict);
}

}  // namespace

JournalOracle::JournalOracle(const Campaign& campaign, const Journal& journal, bool roll_missing,
                             Diagnostics& diagnostics)
    : campaign_(campaign),
      journal_(journal),
      roll_missing_(roll_missing),
      diagnostics_(diagnostics),
      used_(journal.answers().size()),
      met_as_(used_.size()) {}

std::size_t JournalOracle::place_of(const Journal::Answer* answer) const {
    return static_cast<std::size_t>(answer - journal_.answers().data());
}

const LostNames& JournalOracle::lost_names() {
    return lost_names_ ? *lost_names_ : lost_names_.emplace(campaign_, journal_);
}

JournalOracle::Answers JournalOracle::standing(const Query& query) {
    auto answers = journal_.standing(query.id, query.counted_id, dice_of(query));
    for (const auto* answer : answers) {
        if (!answer->is_counted) continue;
        met_as_[place_of(answer)] = {
            .kind = JournalLine::Kind::move, .id = answer->id, .value = query.id, .dice = dice_of(query)};
        met_repeats_ = met_repeats_ || query.repeats;
    }
    return answers;
}

bool JournalOracle::are_in_conflict(const Query& query, Answers answers) {
    const auto in_copies = journal_.in_copies(query.id, query.counted_id);
    if (answers.size() < 2 && in_copies.empty()) return false;
    answers.insert(answers.end(), in_copies.begin(), in_copies.end());
    conflicts_[query.id] = std::move(answers);
    return true;
}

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
        if (in_journal) fault.diagnostic.hint += fmt::format("; take it back with \"muster undo DIR {}\"", query.id);
        diagnostics_.add(fault.diagnostic);
        return std::nullopt;
    }
}

const Node* JournalOracle::written_for(const Query& query) {
    const auto& written = campaign_.written_answers;
    if (written.empty()) return nullptr;
    const auto stem = query.counted_id.substr(0, query.counted_id.find('.'));
    const auto ending = StepId::parse(query.id).ending;
    if (const auto exact = written.find(stem + (ending.empty() ? ".1" : ending)); exact != written.end())
        return &exact->second;
    const auto listed = written.find(stem);
    if (listed == written.end()) return nullptr;
    const auto counted = query.counted_id.substr(stem.size());
    const auto times = counted.empty() ? 1 : std::stoul(counted.substr(1));
    if (times > listed->second.items().size()) return nullptr;
    if (ending != counted) out_of_step_.insert(&listed->second);
    return &listed->second.items()[times - 1];
}

JournalLine JournalOracle::line_for(const Query& query) const {
    JournalLine line{.id = query.id,
                     .after = journal_.standing(query.id, query.counted_id, dice_of(query)).size(),
                     .dice = dice_of(query)};
    if (!query.dice) return line;
    // The die depends on nothing else, so no other change can move it.
    Random random(campaign_.seed, journal_.was_format_1() ? query.counted_id : query.id);
    line.kind = JournalLine::Kind::by_muster;
    line.value = std::to_string(query.dice->roll(random));
    return line;
}

std::optional<Value> JournalOracle::answer(const Query& query) {
    const auto answers = standing(query);
    std::optional<Value> answer;
    Answers different;
    // The last answer replaces those that stood when it was given.
    for (auto i = answers.empty() ? 0 : std::min(answers.back()->after, answers.size() - 1); i < answers.size(); ++i) {
        const auto value = understood(query, answers[i]->value, true);
        used_[place_of(answers[i])] = value.has_value();
        if (!value || (answer && *answer == *value)) continue;
        different.push_back(answers[i]);
        answer = value;
    }
    if (are_in_conflict(query, different)) return std::nullopt;
    // If a correction has been taken back, the answer from before it applies again.
    for (auto older = answers.rbegin(); !answer && older != answers.rend(); ++older) {
        answer = understood(query, (*older)->value, true);
        used_[place_of(*older)] = answer.has_value();
        different = {*older};
    }

    if (const auto* written = written_for(query)) {
        used_from_files_.insert(written);
        auto from_file = understood(query, *written, false);
        if (answer && from_file && !(*answer == *from_file)) {
            const auto& journalled = different.front()->value;
            diagnostics_.add({written->where(),
                              fmt::format("this says {}, but the journal has {} for the same step", written->text(),
                                          journalled.text()),
                              fmt::format("delete it here, or take the journal's back with \"muster undo DIR {}\"",
                                          different.front()->id),
                              {{journalled.where(), "the journal's entry"}}});
        }
        return from_file;
    }
    if (answer || !roll_missing_ || !query.dice || lost_names().question_before(query)) return answer;
    return Number::parse(rolled.emplace_back(line_for(query)).value);
}

bool JournalOracle::orders(const Query& query, const std::function<bool(const Node&)>& use) {
    const auto answers = standing(query);
    // Orders follow each other, unless one was given without knowing of those above it.
    auto agreed = answers.size();
    for (std::size_t i = 0; i < answers.size(); ++i)
        agreed = answers[i]->after < i ? std::min(agreed, answers[i]->after) : agreed;
    for (const auto* copied : journal_.in_copies(query.id, query.counted_id)) agreed = std::min(agreed, copied->after);
    if (are_in_conflict(query, {answers.begin() + static_cast<std::ptrdiff_t>(agreed), answers.end()})) return false;
    if (!answers.empty() && lost_names().question_before(query)) return false;
    for (const auto* answer : answers) used_[place_of(answer)] = use(answer->value);
    return true;
}

void JournalOracle::review(const Query& query, Pending& pending) {
    pending.line = line_for(query);
    if (const auto conflict = conflicts_.find(query.id); conflict != conflicts_.end()) {
        ask_which_stands(query, conflict->second, pending);
    } else if (auto question = lost_names().question_before(query)) {
        pending = std::move(*question);
        asked_about_names_ = true;
    }
}

Upgrade JournalOracle::upgrade() const {
    Upgrade upgrade{.is_urgent = met_repeats_};
    List unmet;
    std::unordered_set<std::string_view> seen;
    for (std::size_t i = 0; i < met_as_.size(); ++i) {
        const auto& answer = journal_.answers()[i];
        if (!answer.is_counted || answer.taken_back || !seen.insert(answer.id).second) continue;
        if (const auto& move = met_as_[i]; move.id.empty())
            unmet.emplace_back(answer.id);
        else if (move.value != answer.id || !move.dice.empty() || !journal_.needs_upgrade())
            upgrade.lines.push_back(move);
    }
    if (journal_.needs_upgrade())
        upgrade.lines.push_back({JournalLine::Kind::upgrade, "", unmet.empty() ? "" : yaml_flow(unmet)});
    return upgrade;
}

void JournalOracle::refused(const Node& order, const Diagnostic& why) { refusals_.emplace_back(&order, why); }

std::vector<UnusedAnswer> JournalOracle::unused(const std::deque<UnitHistory>& units) {
    std::unordered_set<std::string> unfinished;
    for (const auto& history : units) {
        auto battles = history.waiting;
        if (!history.chapters.back().settled) battles.push_back(history.chapters.back().battle);
        for (const auto* battle : battles)
            unfinished.insert(fmt::format("{}/{}", battle ? std::string_view(battle->identity.slug) : raising_slug,
                                          history.unit.identity->slug));
    }
    std::vector<UnusedAnswer> found;
    for (std::size_t i = 0; i < used_.size(); ++i) {
        const auto& answer = journal_.answers()[i];
        if (used_[i] || answer.taken_back || answer.is_orphan || NameInIds::asked_about(answer.id)) continue;
        const auto refusal = std::find_if(refusals_.begin(), refusals_.end(),
                                          [&](const auto& entry) { return entry.first == &answer.value; });
        const auto lost = lost_names().unknown_in(StepId::parse(answer.id));
        if (lost && asked_about_names_) continue;
        if (lost)
            found.push_back(
                {answer.id, answer.value, Diagnostic{{}, fmt::format("nothing is called {} now", lost->slug)}});
        else if (refusal != refusals_.end())
            found.push_back({answer.id, answer.value, refusal->second});
        else if (!unfinished.contains(chapter_of(answer.id)))
            found.push_back({answer.id, answer.value});
    }
    report_unused_in_files(unfinished, found);
    return found;
}

void JournalOracle::report_unused_in_files(const std::unordered_set<std::string>& unfinished,
                                           std::vector<UnusedAnswer>& found) {
    const auto from_journal = std::ssize(found);
    for (const auto& [id, values] : campaign_.written_answers) {
        for (const auto& value : values.items()) {
            if (used_from_files_.contains(&value) || unfinished.contains(chapter_of(id))) continue;
            if (out_of_step_.contains(&values))
                diagnostics_.error(values.where(),
                                   "this lists more dice than are needed, and it is not the last that is spare",
                                   "delete the one whose roll no longer happens");
            found.push_back({id, value, std::nullopt, false});
        }
    }
    std::stable_sort(found.begin() + from_journal, found.end(),
                     [](const UnusedAnswer& a, const UnusedAnswer& b) { return a.id < b.id; });
}

}  // namespace muster
