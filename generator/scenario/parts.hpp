// A scenario's data, read into its view.
#pragma once
#include "data/keys.hpp"
#include "printing/document.hpp"
#include "rules/rulebook.hpp"

namespace muster {

inline constexpr int most_turns = 200, most_tokens = 500;
inline constexpr std::size_t most_in_a_list = 500;

/// Calls `use` with the key's value, and then with that of the command-line option of the same name.
void read_setting(Keys& keys, const Request& request, std::string_view name,
                  const std::function<void(const Node&)>& use);
/// Takes `name`, `about` and `secret`, which everything in a scenario's lists has.
Map read_named(Keys& keys);
/// Reads each item of the list with `read(item's keys, item)`, and reports two of one name.
List read_each(const Node& list, std::string_view what, Diagnostics& diagnostics,
               const std::function<Map(Keys&, const Node&)>& read);
/// The place of the item that the node names. Throws if there is none.
std::size_t place_of(const Node& name, const List& items, std::string_view what);

/// A force is written out, or is a unit of a campaign as it now stands. `folder` is the scenario's.
List read_forces(const Node& forces, const Path& folder, Diagnostics& diagnostics);
/// `tables` are the views of the rules' tables.
List read_creatures(const Node& creatures, const Rulebook& rules, const Map& tables, Diagnostics& diagnostics);
List read_objectives(const Node& objectives, Diagnostics& diagnostics);
List read_events(const Node& events, std::int64_t turns, Diagnostics& diagnostics);
List read_tokens(const Node& tokens, Diagnostics& diagnostics);

/// Reports each `picture` that is missing, and each mark of secrecy that has slipped into a text or among the rows of a
/// table, where it would hide nothing.
void check_data(const Node& data, const Library& library, Diagnostics& diagnostics);

}  // namespace muster
