// The fuzzer's starting points, and every input on which it has found a crash or a hang.
#include "support/fuzz_targets.hpp"
#include "support/sandbox.hpp"

using namespace muster;

TEST_CASE("Each input in the corpus is read or refused") {
    const Sandbox box;
    for (const auto& target : list_folder(source_folder() / "tests/fuzz/corpus")) {
        for (const auto& input : list_folder(target)) {
            CAPTURE(input.string());
            CHECK(fuzz_one(target.filename().string(), read_bytes(input)));
        }
    }
}
