// What each entry of a journal does to the answers that stand.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/journal/journal.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

const Strings& sort_words() {
    static const Strings words{"battle", "unit", "fighter"};
    return words;
}
constexpr std::string_view renamed_slug = "_renamed";

/// An answer with each mention of the fighter changed.
Node with_name(const Node& value, const std::string& old_slug, const std::string& name) {
    if (value.is_scalar()) return slug(value.text()) == old_slug ? Node::scalar(name, value.where()) : value;
    if (!value.is_map()) return value;
    std::vector<NodeEntry> entries(value.entries().begin(), value.entries().end());
    for (auto& entry : entries) entry.value = with_name(entry.value, old_slug, name);
    return Node::map(std::move(entries), value.where());
}

/// Returns whether the answer had the name.
bool give_new_name(Journal::Answer& answer, const NameInIds& name, const std::string& to) {
    auto id = StepId::parse(answer.id);
    if (id.battle == renamed_slug) return false;
    const bool is_in_id = name.is_in(id);
    if (is_in_id)
        (name.sort == NameInIds::Sort::battle ? id.battle
         : name.sort == NameInIds::Sort::unit ? id.unit
                                              : id.fighter) = slug(to);
    const auto before = std::pair(answer.id, yaml_flow(answer.value));
    if (name.sort == NameInIds::Sort::fighter && id.unit == name.unit && !Number::parse(name.slug)) {
        id.ending = replace_all(id.ending + ".", "." + name.slug + ".", "." + slug(to) + ".");
        id.ending.pop_back();
        answer.value = with_name(answer.value, name.slug, to);
    }
    if (!id.step.empty()) answer.id = id.text();
    return std::pair(answer.id, yaml_flow(answer.value)) != before;
}

}  // namespace

std::optional<NameInIds> NameInIds::asked_about(std::string_view id) {
    if (!id.starts_with(renamed_slug)) return std::nullopt;
    const auto parts = split(id, "/");
    const auto sort =
        parts.size() < 3 ? sort_words().end() : std::find(sort_words().begin(), sort_words().end(), parts[1]);
    if (sort == sort_words().end()) return std::nullopt;
    return NameInIds{static_cast<Sort>(sort - sort_words().begin()), std::string(parts.back()),
                     parts.size() > 3 ? std::string(parts[2]) : ""};
}

std::string NameInIds::question_id() const {
    return fmt::format("{}/{}/{}{}{}", renamed_slug, sort_words()[static_cast<std::size_t>(sort)], unit,
                       unit.empty() ? "" : "/", slug);
}

bool NameInIds::is_in(const StepId& id) const {
    return sort == Sort::battle ? id.battle == slug
           : sort == Sort::unit ? id.unit == slug
                                : id.unit == unit && id.fighter == slug;
}

void Journal::add(const Node& entry, int format, Diagnostics& diagnostics) {
    Keys keys(entry, "a journal entry", diagnostics);
    if (const auto& undone = keys[symbol<"undo">()]) {
        Answer meant{.id = undone.text(), .value = keys[symbol<"value">()]};
        follow_renamings(meant);
        take_back(meant.id, meant.value);
    } else if (const auto& reused = keys[symbol<"reused">()]) {
        std::erase_if(renamings_, [&](std::size_t renaming) { return answers_[renaming].id == reused.text(); });
    } else if (const auto& was = keys[symbol<"was">()]) {
        keys.required("now", [&](const Node& id) {
            const auto indexes = standing_[was.text()];
            const auto latest = indexes.empty() ? 0 : indexes.back();
            for (const auto index : indexes) {
                if (!std::exchange(answers_[index].is_counted, false)) continue;
                change_id(index, id.text());
                if (index == latest) answers_[index].dice = keys.text("dice");
            }
        });
        keys["dice"];
    } else if (keys[symbol<"format">()]) {
        keys.accept_header(newest_format);
        upgrade(keys["except"]);
    } else {
        Answer answer{.is_counted = format < newest_format};
        keys.required("step", [&](const Node& id) { answer.id = answer.written_id = id.text(); });
        keys.required("value", [&](const Node& value) { answer.value = value; });
        if (const auto& after = keys[symbol<"after">()]) answer.after = static_cast<std::size_t>(after.whole(0));
        if (const auto& dice = keys[symbol<"dice">()]) answer.dice = dice.text();
        keys.optional("by", [&](const Node& who) {
            if (who.text() != "muster") who.one_of({"person", "muster"}, "roller");
        });
        if (keys.finish()) add_answer(std::move(answer));
        return;
    }
    keys.finish();
}

void Journal::add_answer(Answer answer) {
    const auto renamed = NameInIds::asked_about(answer.id);
    // The other side of a merge may not have known of a renaming.
    auto as_it_was = follow_renamings(answer);
    // Format 1 did not say what an order came after, so its orders are taken to follow each other.
    if (answer.is_counted && answer.value.is_map()) answer.after = standing_[answer.id].size();
    // Both sides of a merge may have given the same answer.
    if (const auto others = standing(answer.id, "", answer.dice); !answer.is_counted && answer.after < others.size()) {
        const auto& first = *others[answer.after];
        const bool has_ended =
            renamed && std::find(renamings_.begin(), renamings_.end(), &first - answers_.data()) == renamings_.end();
        if (!has_ended && yaml_flow(first.value) == yaml_flow(answer.value)) return;
    }
    for (auto& [renaming, before] : as_it_was) renamed_[renaming].emplace_back(answers_.size(), std::move(before));
    if (renamed) rename(*renamed, answer.value["to"]);
    standing_[answer.id].push_back(answers_.size());
    answers_.push_back(std::move(answer));
}

void Journal::take_back(const std::string& id, const Node& value) {
    auto& standing = standing_[id];
    const auto found = std::find_if(standing.rbegin(), standing.rend(), [&](std::size_t index) {
        return !value || yaml_flow(answers_[index].value) == yaml_flow(value);
    });
    if (found == standing.rend()) {
        turned_down_.emplace_back(id, yaml_flow(value));
        return;
    }
    const auto index = *found;
    answers_[index].taken_back = true;
    std::erase(standing, index);
    std::erase(renamings_, index);
    for (const auto& [changed, before] : std::exchange(renamed_[index], {})) {
        change_id(changed, before.id);
        answers_[changed].value = before.value;
        answers_[changed].is_orphan = before.is_orphan;
    }
}

void Journal::upgrade(const Node& still_counted) {
    // Each side of a merge may have done it.
    if (std::exchange(format_, newest_format) == newest_format) return;
    StringMap<bool> excepted;
    for (const auto& id : still_counted.items()) excepted[id.text()] = true;
    for (auto& answer : answers_) answer.is_counted = answer.is_counted && excepted.contains(answer.id);
}

void Journal::change_id(std::size_t answer, std::string id) {
    if (std::erase(standing_[answers_[answer].id], answer) > 0) {
        auto& standing = standing_[id];
        standing.insert(std::upper_bound(standing.begin(), standing.end(), answer), answer);
    }
    answers_[answer].id = std::move(id);
}

void Journal::rename(const NameInIds& name, const Node& to) {
    auto& changed = renamed_[answers_.size()];
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        auto renamed = answers_[i];
        if (!give_new_name(renamed, name, to ? to.text() : "gone " + name.slug)) continue;
        changed.emplace_back(i, answers_[i]);
        answers_[i].is_orphan = !to;
        if (!to) continue;
        answers_[i].value = renamed.value;
        change_id(i, renamed.id);
    }
    if (!to) return;
    const auto taken = NameInIds{name.sort, slug(to.text()), name.unit}.question_id();
    std::erase_if(renamings_, [&](std::size_t renaming) { return answers_[renaming].id == taken; });
    renamings_.push_back(answers_.size());
}

std::vector<std::pair<std::size_t, Journal::Answer>> Journal::follow_renamings(Answer& answer) const {
    std::vector<std::pair<std::size_t, Answer>> applied;
    for (const auto renaming : renamings_) {
        auto before = answer;
        if (give_new_name(answer, *NameInIds::asked_about(answers_[renaming].id),
                          answers_[renaming].value["to"].text()))
            applied.emplace_back(renaming, std::move(before));
    }
    return applied;
}

std::vector<JournalLine> Journal::reuses_in(std::string_view id, std::string_view value) const {
    std::vector<JournalLine> lines;
    if (renamings_.empty()) return lines;
    Diagnostics none;
    Answer answer{.id = std::string(id), .value = parse_yaml(make_source("", std::string(value)), none)};
    for (const auto renaming : renamings_) {
        if (auto copy = answer;
            give_new_name(copy, *NameInIds::asked_about(answers_[renaming].id), answers_[renaming].value["to"].text()))
            lines.push_back({JournalLine::Kind::reuse, answers_[renaming].id});
    }
    return lines;
}

std::vector<const Journal::Answer*> Journal::standing(std::string_view id, std::string_view counted_id,
                                                      std::string_view dice) const {
    std::vector<const Answer*> found;
    for (const bool counted : {true, false}) {
        const auto indexes = standing_.find(counted ? counted_id : id);
        if (indexes == standing_.end()) continue;
        for (const auto index : indexes->second) {
            const auto& answer = answers_[index];
            if (answer.is_counted == counted && (dice.empty() || answer.dice.empty() || answer.dice == dice))
                found.push_back(&answer);
        }
    }
    return found;
}

bool Journal::has_had(const Answer& answer) const {
    const auto value = yaml_flow(answer.value);
    const auto is_it = [&](const Answer& own) {
        return (own.id == answer.id || own.written_id == answer.written_id) && yaml_flow(own.value) == value;
    };
    const auto standing = this->standing(answer.id, answer.id);
    return std::any_of(standing.begin(), standing.end(), [&](const Answer* own) { return is_it(*own); }) ||
           std::any_of(answers_.begin(), answers_.end(), is_it) ||
           std::find(turned_down_.begin(), turned_down_.end(), std::pair(answer.id, value)) != turned_down_.end();
}

std::vector<const Journal::Answer*> Journal::in_copies(std::string_view id, std::string_view counted_id) const {
    std::vector<const Answer*> found;
    for (const auto& answer : in_copies_) {
        if (answer.id == (answer.is_counted ? counted_id : id) && !has_had(answer)) found.push_back(&answer);
    }
    return found;
}

}  // namespace muster
