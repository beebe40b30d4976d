// Any campaign's unit as wallet cards.
#include "support/pdf.hpp"

using namespace muster;

TEST_CASE("wallet: a unit's fighters print as they stand now, and only on request") {
    const Sandbox box;
    box.copy_example("gorbage");
    box.ok("print gorbage --only wallet");
    const auto text = Pdf("output/gorbages-goblins-wallet.pdf").text();
    const auto fighters = box.data("gorbage")["units"].list().front()["fighters"];
    for (const auto& fighter : fighters.list()) {
        CHECK_HAS(text, fighter["name"].text());
        CHECK_HAS(text, fighter["summary"].text());
    }
    CHECK_HAS(text, "Shield, leather armour, hand-and-a-half sword, pony");
    CHECK_LACKS(text, "Pervurtz");
    CHECK_LACKS(box.ok("print gorbage -o usual"), "wallet");

    box.copy_example("lanternfall");
    box.ok("print lanternfall --only wallet");
    CHECK_HAS(Pdf("output/the-moths-wallet.pdf").text(), "1 Ermine Captain");
}
