// What the fuzzer feeds, shared with the test that replays what it has found.
#pragma once
#include <string_view>

namespace muster {

/// Gives the bytes to the named reader, in the working folder. It may refuse them, but must not crash or hang.
/// Returns whether there is such a target.
bool fuzz_one(std::string_view target, std::string_view bytes);

}  // namespace muster
