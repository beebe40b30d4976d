// libFuzzer's entry. MUSTER_FUZZ names the target.
#include <cstdint>
#include <cstdlib>

#include "support/fuzz_targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const char* target = std::getenv("MUSTER_FUZZ");
    if (!target || !muster::fuzz_one(target, {reinterpret_cast<const char*>(data), size})) std::abort();
    return 0;
}
