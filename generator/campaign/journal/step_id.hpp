// The ids under which the journal keeps answers. Journals store them, so how they are made may never change.
#pragma once
#include "base/string_map.hpp"
#include "base/symbol.hpp"
#include "data/value.hpp"

namespace muster {

/// What stands for the battle in the id of a step of raising a unit.
inline constexpr std::string_view raising_slug = "_raising";

/// "battle/unit/step", then "/fighter" if it is about one, and then its ending.
struct StepId {
    static StepId parse(std::string_view id);
    std::string text() const;

    std::string battle, unit, step, fighter;
    /// What else it belongs to, such as ".2" for the second turn of a loop. It is empty for the first.
    std::string ending;
};

/// The loops, orders and rolls that the step in hand is inside. An id's ending is made from these and never from
/// what else has been asked, so no correction elsewhere can hand one step's die to another.
class IdPath {
public:
    /// Takes away, when it ends, the parts that were added since it began.
    class Block {
    public:
        explicit Block(IdPath& path) : path_(path), size_(path.size()) {}
        Block(const Block&) = delete;
        Block& operator=(const Block&) = delete;
        ~Block() { path_.cut_to(size_); }

    private:
        IdPath& path_;
        std::size_t size_;
    };

    /// With `only_for`, it shows only in the ids of those steps.
    void add(std::string part, const Symbols* only_for = nullptr) { parts_.push_back({std::move(part), only_for}); }
    /// For a turn of a loop over anything but fighters: its number or word, or else its place in the list.
    void add_turn(const List& items, std::size_t index);
    /// The ending for a step that is being asked. If it has been asked with that ending already, "+2" or the like
    /// is added to the path.
    std::string claim_ending(Symbol step, std::string_view fighter);

    std::size_t size() const { return parts_.size(); }
    void cut_to(std::size_t size) { parts_.resize(size); }
    /// Whether a step that is asked here could also be asked with another ending.
    bool repeats(std::string_view fighter) const;

private:
    struct Part {
        std::string text;
        const Symbols* only_for = nullptr;
    };
    std::string ending(Symbol step, std::string_view fighter) const;

    std::vector<Part> parts_;
    StringMap<int> times_asked_;
};

}  // namespace muster
