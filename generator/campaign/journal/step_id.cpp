#include "campaign/journal/step_id.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace muster {
namespace {

/// Empty if the item has nothing to be known by.
std::string word_for(const Value& item) {
    if (item.is_map()) return word_for(item["name"].is_nothing() ? item["item"] : item["name"]);
    return item.is_text() || item.is_number() ? item.text() : "";
}

}  // namespace

StepId StepId::parse(std::string_view id) {
    const auto stem = id.substr(0, id.find_first_of(".+"));
    auto parts = split(stem, "/");
    parts.resize(4);
    return {std::string(parts[0]), std::string(parts[1]), std::string(parts[2]), std::string(parts[3]),
            std::string(id.substr(stem.size()))};
}

std::string StepId::text() const {
    return fmt::format("{}/{}/{}{}{}{}", battle, unit, step, fighter.empty() ? "" : "/", fighter, ending);
}

void IdPath::add_turn(const List& items, std::size_t index) {
    const auto word = word_for(items[index]);
    if (word.empty()) return add(std::to_string(index + 1));
    add(slug(word));
    if (items[index] == Value(index + 1)) return;
    const auto is_alike = [&](const Value& other) { return word_for(other) == word; };
    const auto earlier = std::count_if(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(index), is_alike);
    if (earlier > 0) parts_.back().text += fmt::format("-{}", earlier + 1);
}

std::string IdPath::ending(Symbol step, std::string_view fighter) const {
    std::string text;
    // Ones at the end are left out, so that what is asked just once has no ending.
    std::size_t needed = 0;
    for (const auto& part : parts_) {
        if (part.text == fighter || (part.only_for && !contains(*part.only_for, step))) continue;
        if (part.text.starts_with('+'))
            text.resize(needed);
        else
            text += '.';
        text += part.text;
        if (part.text != "1") needed = text.size();
    }
    return text.substr(0, needed);
}

std::string IdPath::claim_ending(Symbol step, std::string_view fighter) {
    const auto times = ++times_asked_[fmt::format("{}/{}{}", slug(step.text()), fighter, ending(step, fighter))];
    if (times > 1) add(fmt::format("+{}", times));
    return ending(step, fighter);
}

bool IdPath::repeats(std::string_view fighter) const {
    return std::any_of(parts_.begin(), parts_.end(), [&](const Part& part) { return part.text != fighter; });
}

}  // namespace muster
