#include "app/resolve.hpp"

#include <algorithm>

#include "app/answers.hpp"
#include "app/changes.hpp"
#include "app/documents.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

/// Ids are in lower case, but may be typed in any.
bool is_same_id(std::string_view typed, std::string_view id) { return typed == id || fold(typed) == fold(id); }

/// An id may be typed without its ending, or with the count of times that its step has been asked.
const Pending* pending_called(std::string_view typed, const std::vector<const Pending*>& pending,
                              const Journal& journal) {
    const auto find = [&](auto id_of) {
        const auto found = std::find_if(pending.begin(), pending.end(),
                                        [&](const Pending* step) { return is_same_id(typed, id_of(*step)); });
        return found == pending.end() ? nullptr : *found;
    };
    if (const auto* exact = find([](const Pending& step) { return step.id; })) return exact;
    const auto id = lower_case(typed);
    return journal.standing(id, id).empty() ? find([](const Pending& step) { return step.counted_id; }) : nullptr;
}

std::size_t answer_to_undo(const Journal& journal, const std::string& id) {
    const auto& answers = journal.answers();
    Strings ids;
    std::vector<std::size_t> of_that_step;
    for (auto i = answers.size(); i-- > 0;) {
        if (answers[i].taken_back) continue;
        if (id.empty() || is_same_id(id, answers[i].id)) return i;
        if (is_same_id(id, answers[i].written_id) ||
            is_same_id(id, answers[i].id.substr(0, answers[i].id.find_first_of(".+"))))
            of_that_step.push_back(i);
        ids.push_back(answers[i].id);
    }
    if (of_that_step.size() == 1) return of_that_step.front();
    if (id.empty()) fail({}, "there is no answer to take back");
    fail({}, fmt::format("the journal has no standing answer with the id \"{}\"", id),
         nearest(id, ids).empty() ? "the ids are in journal.yaml" : suggest(id, ids));
}

}  // namespace

Resolver::Resolver(const Path& path, Diagnostics& diagnostics)
    : diagnostics_(diagnostics), books_(find_books(path, diagnostics)) {}

void Resolver::replay_books(bool roll_missing) {
    books_.outcome =
        replay(*books_.campaign, books_.journal,
               {.detail = tells_news ? Detail::history : Detail::totals, .roll_missing = roll_missing}, diagnostics_);
}

void Resolver::add(JournalLine line, std::vector<JournalLine>& lines) {
    if (line.kind == JournalLine::Kind::by_person || line.kind == JournalLine::Kind::by_muster) {
        for (auto& reuse : books_.journal.reuses_in(line.id, line.value)) add(std::move(reuse), lines);
    }
    books_.journal.assume(line);
    lines.push_back(std::move(line));
}

/// Takes the given answers to steps that are pending now, and replays. Returns whether there were any.
bool Resolver::take_given(std::vector<GivenAnswer>& answers, std::vector<JournalLine>& lines) {
    const auto first_new = lines.size();
    auto pending = books_.outcome.pending();
    std::erase_if(answers, [&](const GivenAnswer& given) {
        const auto* step = pending_called(given.id, pending, books_.journal);
        if (!step || (!given.value && !step->dice)) return false;
        for (auto& line : given.value ? answer_lines(*books_.campaign, *step, *given.value) : std::vector{step->line})
            add(std::move(line), lines);
        std::erase(pending, step);
        return true;
    });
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
    if (const auto standing = journal.standing(lower_case(given.id), lower_case(given.id)); !standing.empty()) {
        const auto& value = standing.back()->value;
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
    const JournalLock lock(folder);
    books_.journal.refresh(folder, diagnostics_);
    std::vector<JournalLine> lines;
    std::vector<JournalLine> to_write;
    bool must_upgrade = false;
    const auto upgrade = [&] {
        must_upgrade = must_upgrade || books_.outcome.upgrade.is_urgent;
        for (auto& line : books_.outcome.upgrade.lines) add(std::move(line), to_write);
    };
    if (books_.journal.needs_upgrade()) {
        replay_books();
        upgrade();
    }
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
            if (roll_the_rest && pending->dice) add(pending->line, lines);
        }
        if (lines.size() == before) break;
        replay_books();
    }
    for (const auto& given : answers) refuse_leftover(given);
    if (roll_the_rest && !lines.empty()) replay_books(true);
    for (auto& line : books_.outcome.rolled) add(std::move(line), lines);

    to_write.insert(to_write.end(), lines.begin(), lines.end());
    // Answers of format 1 that a unit was held up before get their ids as it reaches them.
    upgrade();
    if (!lines.empty() || must_upgrade) books_.journal.append(folder, to_write);
    news_.clear();
    for (std::size_t i = 0; i < told.size(); ++i) {
        const auto& chapters = books_.outcome.units[i].chapters;
        const auto& events = chapters[std::min(told[i].first, chapters.size() - 1)].events;
        for (auto next = told[i].second; next < events.size(); ++next) news_.push_back(events[next].text);
    }
    std::erase_if(lines, [](const JournalLine& line) { return line.kind == JournalLine::Kind::reuse; });
    return lines;
}

std::vector<Change> Resolver::conclude() { return replay_and_compare(books_, true, diagnostics_); }

JournalLine undo(const Path& path, const std::string& id, Diagnostics& diagnostics) {
    const auto document = find_document(path, {}, diagnostics, "campaign");
    const auto folder = document.file.parent_path();
    const JournalLock lock(folder);
    const auto journal = Journal::read(folder, diagnostics);
    const auto index = answer_to_undo(journal, id);
    auto upgraded = journal;
    std::vector<JournalLine> lines;
    // Otherwise only the journal is read, so that an answer can be taken back whatever state the other files are in.
    if (journal.needs_upgrade()) {
        const auto campaign = Campaign::load(document.root, document.library(), diagnostics);
        Diagnostics in_answers;
        lines = replay(*campaign, journal, {.keep_going = true}, in_answers).upgrade.lines;
        for (const auto& line : lines) upgraded.assume(line);
    }
    const auto& answer = upgraded.answers()[index];
    lines.push_back({JournalLine::Kind::undo, answer.id, yaml_flow(answer.value)});
    journal.append(folder, lines);
    return lines.back();
}

}  // namespace muster
