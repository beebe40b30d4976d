// Counting work that is done on an expression's behalf, far from the scope that must pay for it.
#pragma once
#include <cstddef>

namespace muster {

/// Adds to this thread's count. Throws a Fault if the count passes the limit on steps before anyone takes it.
void note_work(std::size_t steps);
/// Returns the count, and starts it again.
std::size_t take_noted_work();
[[noreturn]] void too_much_work();

}  // namespace muster
