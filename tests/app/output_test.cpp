// What printing does to the files that are in the output folder already.
#include "base/format.hpp"
#include "base/random.hpp"
#include "support/league.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

void write_deck(const Sandbox& box, const std::string& folder, std::string_view cards) {
    box.write(folder + "/deck.yaml", fmt::format("kind: deck\nname: Spells\ndata: [{}]\n", cards));
}

std::string listing(const Sandbox& box) { return join(box.files_in("output"), " "); }

}  // namespace

TEST_CASE("Two documents of one name keep their own files, from run to run") {
    const Sandbox box;
    write_deck(box, "a", "{name: Fire}");
    write_deck(box, "b", "{name: Ice}");
    box.ok("print a");
    const auto second = box.run("print b");
    CHECK(second.out == "output/spells-2.pdf\n");
    CHECK_HAS(second.err, "this was printed from a/deck.yaml, so it is left alone");
    write_deck(box, "b", "{name: Frost}");
    box.ok("print");
    CHECK(listing(box) == "spells-2.pdf spells.pdf");
    CHECK_HAS(Pdf("output/spells.pdf").text(), "Fire");
    CHECK_HAS(Pdf("output/spells-2.pdf").text(), "Frost");
}

TEST_CASE("A document that has been moved keeps its files") {
    const Sandbox box;
    write_deck(box, "a", "{name: Fire}");
    box.ok("print a");
    std::filesystem::rename("a", "b");
    write_deck(box, "b", "{name: Ice}");
    CHECK(box.run("print b").err.empty());
    CHECK(listing(box) == "spells.pdf");
}

TEST_CASE("A file that a person made or changed is never replaced or removed") {
    const Sandbox box;
    write_deck(box, "a", "{name: Fire}");
    if (GENERATE(false, true)) box.ok("print a");
    const auto mine = (is_file("output/spells.pdf") ? box.read("output/spells.pdf") : "") + "% my notes\n";
    box.write("output/spells.pdf", mine);
    CHECK_HAS(box.run("print a").err, "the new one is spells-2.pdf");
    box.replace("a/deck.yaml", "Spells", "Charms");
    CHECK_HAS(box.run("print a").err, "Removed output/spells-2.pdf");
    CHECK(listing(box) == "charms.pdf spells.pdf");
    CHECK(box.read("output/spells.pdf") == mine);
}

TEST_CASE("A stale file that a person changed is pointed out") {
    const Sandbox box;
    write_deck(box, "a", "{name: Fire}");
    box.ok("print a");
    box.write("output/spells.pdf", "mine");
    box.replace("a/deck.yaml", "Spells", "Charms");
    CHECK_HAS(box.run("print a").err, "output/spells.pdf: warning: this is out of date");
    CHECK(box.read("output/spells.pdf") == "mine");
}

TEST_CASE("The pictures of cards that have left a deck go, and only those that differ count as changed") {
    const Sandbox box;
    write_deck(box, "a", "{name: Fire}, {name: Ice, text: Cold}, {name: Mud}");
    box.ok("print a");
    box.ok("print a --dpi 20");
    box.ok("print a --dpi 20 --card Mud");
    CHECK(listing(box) == "spells-chosen-mud.png spells-fire.png spells-ice.png spells-mud.png spells.pdf");
    write_deck(box, "a", "{name: Fire}, {name: Ice, text: Colder}");
    CHECK(box.ok("print a --dpi 20 --changed") == "output/spells-ice.png\n");
    std::filesystem::remove("output/spells-fire.png");
    CHECK(box.ok("print a --dpi 20 --changed") == "output/spells-fire.png\n");
    box.ok("print a --dpi 20");
    CHECK(listing(box) == "spells-fire.png spells-ice.png");
}

TEST_CASE("A partial printing has a name of its own, and leaves the current papers") {
    League league;
    league.raise("Lead");
    league.raise("Boss", "race: orc, type: regular, treasury: 1000", "V");
    league.fight();
    league.fight();
    league.ok("print");
    league.ok("print --night");
    const auto roster = league.read("output/u-roster.pdf"), pack = league.read("output/test-night-pack.pdf");
    CHECK_HAS(league.ok("print --round 1"), "output/u-roster-round-1.pdf");
    CHECK(league.ok("print --night --unit V") == "output/test-night-pack-v.pdf\n");
    CHECK(league.ok("print --night --only standings") == "output/test-night-pack-standings.pdf\n");
    league.replace("units/v.yaml", "1000", "900");
    CHECK(league.ok("print --night --changed") == "output/test-night-pack-changed.pdf\n");
    CHECK(league.read("output/u-roster.pdf") == roster);
    CHECK(league.read("output/test-night-pack.pdf") == pack);

    league.replace("units/u.yaml", "Lead", "Chief");
    league.ok("print --night --changed");
    CHECK(league.ok("print --night --changed").empty());
    CHECK_HAS(league.run("print").err, "Removed output/test-night-pack.pdf");
    CHECK(is_file("output/u-roster-round-1.pdf"));
}

TEST_CASE("What is gone counts as changed") {
    League league;
    league.raise("Lead");
    league.ok("print");
    std::filesystem::remove("output/u-finance.pdf");
    CHECK(league.ok("print --changed") == "output/u-finance.pdf\n");
    CHECK_HAS(league.ok("print --changed -o elsewhere"), "elsewhere/u-roster.pdf");

    write_deck(league, "a", "{name: Fire}, {name: Ice}");
    league.ok("print a");
    write_deck(league, "a", "{name: Fire}, {name: Mud}");
    league.ok("print a --changed");
    CHECK(Pdf("output/spells-changed.pdf").find("Fire").empty());
    CHECK(league.ok("print a --changed").empty());
    std::filesystem::remove("output/spells.pdf");
    league.ok("print a --changed");
    CHECK(Pdf("output/spells-changed.pdf").find("Fire").size() == 1);
}

TEST_CASE("Nothing is written after any fault") {
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: W}");
    SECTION("in the command") { league.fails("print --only roster,rooster"); }
    SECTION("in another document") {
        write_deck(league, "a", "");
        league.fails("print");
    }
    SECTION("that reading can go on after") {
        league.write("campaign.yaml", league.read("campaign.yaml") + "\nname: Again\n");
        for (const auto* command : {"print", "resolve --auto", "battle"})
            CHECK_HAS(league.fails(command), "given twice");
    }
    CHECK(shell("ls -A | grep -v '^a$'; ls battles").out == "battles\ncampaign.yaml\nunits\nb1.yaml\n");
}

TEST_CASE("A signal to stop leaves nothing behind, and the next run tidies up after a kill") {
    const Sandbox box;
    std::string cards = "name\n";
    for (int i = 0; i < 3000; ++i) cards += fmt::format("Card {}\n", i);
    box.write("cards.csv", cards);
    const auto stopped_by = [](const char* signal) {
        return shell(fmt::format("{} print cards.csv --png & until [ -e output/.muster-staging/3 ] || ! kill -0 $!; do "
                                 "sleep 0.01; done; kill -{} $!; wait $!",
                                 MUSTER_PROGRAM, signal))
            .status;
    };
    CHECK(stopped_by("TERM") == 128 + 15);
    CHECK(!is_folder("output"));
    CHECK(stopped_by("KILL") == 128 + 9);
    box.ok("print cards.csv --card 1");
    CHECK(shell("ls -A output | LC_ALL=C sort").out == ".printed.json\ncards-chosen.pdf\n");
}

TEST_CASE("A record from someone else cannot have files outside its folder removed") {
    const Sandbox box;
    write_deck(box, "a", "{name: Fire}");
    box.ok("print a");
    std::filesystem::copy("output/spells.pdf", "precious.pdf");
    box.write("output/.printed.json",
              replace_all(box.read("output/.printed.json"), "\"spells.pdf\"", "\"../precious.pdf\""));
    box.replace("a/deck.yaml", "Spells", "Charms");
    box.ok("print a");
    CHECK(is_file("precious.pdf"));
}

TEST_CASE("Files from before there was a record are recognised by what was remembered beside the document") {
    League league;
    league.raise("Lead");
    league.ok("print");
    std::filesystem::remove("output/.printed.json");
    league.write(".muster/printed-campaign-yaml.json",
                 fmt::format(R"({{"U roster pdf": "1", "Test ledger csv": "{}"}})",
                             stable_hash(league.read("output/test-ledger.csv"))));
    league.replace("units/u.yaml", "name: U", "name: W");
    const auto printed = league.run("print");
    CHECK(printed.err == "Removed output/u-roster.pdf, which is out of date.\n");
    CHECK_HAS(league.read("output/test-ledger.csv"), "\"W\"");
}

TEST_CASE("A new document is named after its folder") {
    const Sandbox box;
    box.ok("new campaign the-north_marches/");
    box.ok("new force 'no.yaml'");
    box.ok("new sheet 'Rota: #1'");
    CHECK(box.data("the-north_marches")["name"].text() == "The North Marches");
    CHECK(box.data("the-north_marches")["units"].list().at(0)["name"].text() == "The Black Band");
    CHECK(box.data("no.yaml")["name"].text() == "No");
    CHECK(box.data("'Rota: #1'")["name"].text() == "Rota: #1");
}
