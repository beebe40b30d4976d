// Campaigns as format 1 stored them. Every later release must open them with the same figures, so never edit them.
#include "data/yaml/json.hpp"
#include "support/sandbox.hpp"

using namespace muster;

namespace {

/// The view may gain keys, but must keep those that were frozen.
void check_keeps(const Value& view, const Value& frozen) {
    if (frozen.is_map()) {
        for (const auto& [key, value] : frozen.map()) {
            CAPTURE(key.text());
            check_keeps(view[key.text()], value);
        }
    } else if (frozen.is_list()) {
        REQUIRE(view.list().size() == frozen.list().size());
        for (std::size_t i = 0; i < frozen.list().size(); ++i) check_keeps(view.list()[i], frozen.list()[i]);
    } else {
        CHECK(to_json(view) == to_json(frozen));
    }
}

}  // namespace

TEST_CASE("A format-1 campaign opens with the figures that it was stored with") {
    const Sandbox box;
    const auto stored = source_folder() / "tests/frozen" / GENERATE("gorbage", "lanternfall");
    std::filesystem::copy(stored, ".", std::filesystem::copy_options::recursive);
    const auto frozen = parse_json(read_bytes(stored.string() + ".json")).value();
    check_keeps(box.data(), frozen);

    // So it does once its journal has been upgraded.
    const auto journal = box.read("journal.yaml");
    box.ok("undo");
    CHECK_HAS(box.read("journal.yaml"), "{format: 2}");
    box.replace("journal.yaml", "  - {undo:", "# ");
    check_keeps(box.data(), frozen);

    // Muster's own dice come out the same when they are rolled again.
    Strings kept;
    for (const auto line : split(journal, "\n")) {
        if (!line.ends_with("by: muster}")) kept.emplace_back(line);
    }
    box.write("journal.yaml", join(kept, "\n"));
    box.ok("resolve --auto");
    check_keeps(box.data(), frozen);
}
