// The installed program, away from the checkout.
#include "base/format.hpp"
#include "support/pdf.hpp"

using namespace muster;

TEST_CASE("An installed tree works from any folder after it has been moved") {
    const Sandbox box;
    const auto installed = shell(fmt::format("cmake --install '{}' --prefix first && mv first moved",
                                             Path(MUSTER_PROGRAM).parent_path().string()));
    REQUIRE(installed.status == 0);
    CHECK(shell("find moved -type l").out.empty());
    CHECK(is_file("moved/share/man/man1/muster.1"));
    // A theme that only the moved tree has shows whose files are read.
    box.replace("moved/share/muster/templates/theme.yaml", "Page $(page) of", "Leaf $(page) of");
    const auto used = shell(
        "mkdir away && ln -s ../moved/bin/muster away && cd away && ./muster new campaign c && ./muster new deck d && "
        "./muster print . && ./muster print ../moved/share/muster/content/examples");
    CAPTURE(used.err);
    REQUIRE(used.status == 0);
    CHECK_HAS(Pdf("away/output/the-red-company-roster.pdf").text(), "Leaf 1 of 1");

    CHECK_HAS(shell("cp moved/bin/muster away/alone && away/alone print away/c").err, "Muster's own files are missing");
}

TEST_CASE("Messages have colour only on a terminal, and not under NO_COLOR") {
    const Sandbox box;
    const auto on_terminal = [](const char* settings) {
        return shell(fmt::format("TERM=xterm {} script -qc '{} print nowhere' /dev/null", settings, MUSTER_PROGRAM))
            .out;
    };
    CHECK_HAS(on_terminal("NO_COLOR="), "\x1b[1;31merror");
    CHECK_LACKS(on_terminal("NO_COLOR=1"), "\x1b");
    CHECK_LACKS(shell(MUSTER_PROGRAM " print nowhere").err, "\x1b");
}
