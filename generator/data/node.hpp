// Located values: what a file says, with the place where it says it.
#pragma once
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/length.hpp"
#include "base/number.hpp"
#include "base/symbol.hpp"

namespace muster {

struct NodeEntry;

/// An immutable scalar, list or map; cheap to copy. Scalars stay text until a reader that knows their type asks,
/// so a fighter can be named "No" or "007". Each conversion throws a Fault at the node when it does not apply.
class Node {
public:
    enum class Kind { empty, scalar, list, map };

    /// Empty, and nowhere: what a map gives for a key that it lacks.
    Node() = default;
    static Node nothing(Location where);
    static Node scalar(std::string text, Location where, bool quoted = false);
    static Node list(std::vector<Node> items, Location where);
    static Node map(std::vector<NodeEntry> entries, Location where);

    /// A map of one entry, for what is written in short: "Ned" for {name: Ned}.
    Node under(Symbol key) const;

    Kind kind() const;
    bool is_scalar() const { return kind() == Kind::scalar; }
    bool is_list() const { return kind() == Kind::list; }
    bool is_map() const { return kind() == Kind::map; }
    explicit operator bool() const { return kind() != Kind::empty; }
    const Location& where() const;
    /// Whether it was written in quotes, and so is text even if it looks like a number.
    bool quoted() const;

    const std::string& text() const;
    /// Text that is not blank, trimmed.
    Symbol name() const;
    Number number() const;
    Number number(std::int64_t least, std::int64_t most) const;
    std::int64_t whole(std::int64_t least = -limits::largest_number, std::int64_t most = limits::largest_number) const;
    /// Yes, no, true, false, on or off.
    bool flag() const;
    Points length() const;
    /// The index of this word among `words`, which are each a `what`.
    std::size_t one_of(const Strings& words, std::string_view what) const;

    /// The items of a list. Any other value is a list of one, and an empty node a list of none.
    std::span<const Node> items() const;
    /// The entries of a map, in order. An empty node has none.
    std::span<const NodeEntry> entries() const;
    /// The value under a key, or an empty node; the same if this is not a map.
    const Node& operator[](Symbol key) const;
    const Node& operator[](std::string_view key) const { return (*this)[Symbol(key)]; }

    [[noreturn]] void fail(std::string message, std::string hint = "") const;

    /// Returns `convert()`, and blames this node for any fault in it that has no place of its own.
    template <class Convert>
    auto blame(Convert&& convert) const {
        return muster::blame(where(), convert);
    }

private:
    struct Content;
    explicit Node(Content content);
    [[noreturn]] void expected(std::string_view what) const;
    std::shared_ptr<const Content> content_;
};

struct NodeEntry {
    Symbol name;
    Node key;
    Node value;
};

/// Yes, no, true, false, on or off, in any letter case.
std::optional<bool> parse_flag(std::string_view text);

}  // namespace muster
