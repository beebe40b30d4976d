#include "app/resolve.hpp"

#include <algorithm>

#include "app/answers.hpp"
#include "app/changes.hpp"
#include "app/status.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

/// Ids are in lower case, but may be typed in any.
bool is_same_id(std::string_view typed, std::string_view id) { return typed == id || fold(typed) == fold(id); }

}  // namespace

Resolver::Resolver(const Path& path, Diagnostics& diagnostics) : diagnostics_(diagnostics), books_(path, diagnostics) {}

void Resolver::replay_books(bool roll_missing) {
    books_.outcome =
        replay(*books_.campaign, books_.journal,
               {.detail = tells_news ? Detail::history : Detail::totals, .roll_missing = roll_missing}, diagnostics_);
}

void Resolver::add(JournalLine line, std::vector<JournalLine>& lines) {
    books_.journal.assume(line);
    lines.push_back(std::move(line));
}

/// Takes the given answers to steps that are pending now, and replays. Returns whether there were any.
bool Resolver::take_given(std::vector<GivenAnswer>& answers, std::vector<JournalLine>& lines) {
    const auto first_new = lines.size();
    for (const auto* pending : books_.outcome.pending()) {
        const auto given = std::find_if(answers.begin(), answers.end(),
                                        [&](const GivenAnswer& answer) { return is_same_id(answer.id, pending->id); });
        if (given == answers.end()) continue;
        add(given->value ? answer_line(*books_.campaign, *pending, *given->value)
                         : rolled_line(*books_.campaign, *pending),
            lines);
        answers.erase(given);
    }
    if (lines.size() == first_new) return false;
    replay_books();
    for (const auto& unused : books_.outcome.unused) {
        const bool is_new = unused.refusal && unused.value.where().source() &&
                            unused.value.where().source()->name == Journal::assumed_source;
        if (!is_new) continue;
        auto fault = *unused.refusal;
        fault.where = Location::whole_file(std::string(Journal::assumed_source));
        fault.hint = fault.see_also.empty() ? fault.hint : "";
        throw Fault(std::move(fault));
    }
    return true;
}

void Resolver::refuse_leftover(const GivenAnswer& given) const {
    const auto& journal = books_.journal;
    if (const auto standing = journal.standing(lower_case(given.id)); !standing.empty()) {
        const auto& value = journal.answers()[standing.back()].value;
        if (!given.value || (value.is_scalar() && Value(value.text()) == to_value(Node::scalar(*given.value, {}))))
            return;
        fail({}, fmt::format("{} is answered already, with {}", given.id, yaml_flow(value)),
             fmt::format("to change that, first run \"muster undo DIR {}\"", given.id));
    }
    Strings ids;
    for (const auto* pending : books_.outcome.pending()) ids.push_back(pending->id);
    const auto near = nearest(given.id, ids);
    fail({}, fmt::format("no step is pending with the id \"{}\"", given.id),
         near.empty() ? "\"muster status\" lists the pending steps and their ids" : suggest(given.id, {near}));
}

std::vector<JournalLine> Resolver::answer(std::vector<GivenAnswer> answers, bool roll_the_rest) {
    const auto& folder = books_.campaign->folder;
    const FolderLock lock(folder);
    books_.journal.refresh(folder, diagnostics_);
    std::vector<JournalLine> lines;
    replay_books(roll_the_rest && answers.empty());
    // Where each unit's story has come to, so that what the answers add to it can be told.
    std::vector<std::pair<std::size_t, std::size_t>> told;
    for (const auto& history : books_.outcome.units)
        told.emplace_back(history.chapters.size() - 1, history.chapters.back().events.size());
    while (!answers.empty()) {
        if (take_given(answers, lines)) continue;
        // One round of dice at a time, because a given answer may be for a step that they lead to.
        const auto before = lines.size();
        for (const auto* pending : books_.outcome.pending()) {
            if (roll_the_rest && pending->dice) add(rolled_line(*books_.campaign, *pending), lines);
        }
        if (lines.size() == before) break;
        replay_books();
    }
    for (const auto& given : answers) refuse_leftover(given);
    if (roll_the_rest && !lines.empty()) replay_books(true);
    for (auto& line : books_.outcome.rolled) add(std::move(line), lines);

    books_.journal.append(folder, lines);
    news_.clear();
    for (std::size_t i = 0; i < told.size(); ++i) {
        const auto& chapters = books_.outcome.units[i].chapters;
        const auto& events = chapters[std::min(told[i].first, chapters.size() - 1)].events;
        for (auto next = told[i].second; next < events.size(); ++next) news_.push_back(events[next].text);
    }
    return lines;
}

std::string Resolver::conclude() {
    const auto changes = replay_and_compare(books_, true, diagnostics_);
    return changes + describe_holdups(books_.outcome);
}

std::string undo(const Path& path, const std::string& id, Diagnostics& diagnostics) {
    // Only the journal is read, so that an answer can be taken back whatever state the other files are in.
    const auto folder = find_document(path, {}, diagnostics, "campaign").file.parent_path();
    const FolderLock lock(folder);
    auto journal = Journal::read(folder, diagnostics);
    const auto& answers = journal.answers();
    const auto found = std::find_if(answers.rbegin(), answers.rend(), [&](const Journal::Answer& answer) {
        return !answer.taken_back && (id.empty() || is_same_id(id, answer.id));
    });
    if (found == answers.rend()) {
        Strings ids;
        for (const auto& answer : answers) {
            if (!answer.taken_back) ids.push_back(answer.id);
        }
        if (id.empty()) fail({}, "there is no answer to take back");
        fail({}, fmt::format("the journal has no standing answer with the id \"{}\"", id),
             nearest(id, ids).empty() ? "the ids are in journal.yaml" : suggest(id, ids));
    }
    const JournalLine line{JournalLine::Kind::undo, found->id};
    journal.append(folder, {&line, 1});
    return fmt::format("Took back {} = {}\n", found->id, yaml_flow(found->value));
}

}  // namespace muster
