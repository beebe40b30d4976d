// What a correction has changed since the campaign was last resolved.
#pragma once
#include "campaign/books.hpp"

namespace muster {

/// Replays the books, and returns what has changed since they were last resolved and which answers are no longer used.
/// With `remember`, the state that it finds is what the next report compares with.
std::string replay_and_compare(Books& books, bool remember, Diagnostics& diagnostics);

}  // namespace muster
