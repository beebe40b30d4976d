// The second game, which leans on everything in the engine that Dresda does not.
#include "base/format.hpp"
#include "support/league.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

struct Warband : League {
    explicit Warband(std::string_view rest = "treasury: 100") : League("", "lanternfall") {
        raise("{name: Lead, class: captain, xp: 9}, {name: Ned, class: blade, equipment: sword}", std::string(rest));
    }
    void lose(std::string_view report) { fight(fmt::format("result: lost, {}", report)); }
};

}  // namespace

TEST_CASE("A mauling rolls D3 more times on the table of wounds, and each changes the stat line") {
    Warband band;
    band.lose("fighters: {Ned: down}");
    CHECK_HAS(band.fails("resolve --answer b1/u/injuries/ned=17"), "with each digit from 1 to 6");
    band.answer("b1/u/injuries/ned", "15");
    CHECK(band.pending().at(0)["dice"] == "D3");
    band.answer("b1/u/injuries-times/ned", "3");
    for (const auto& [id, roll] : {std::pair("wounds/ned", "1"), {"wounds/ned.2", "1"}, {"wounds/ned.3", "2"}})
        band.answer(std::string("b1/u/") + id, roll);
    CHECK(band.pending().empty());
    CHECK(band.fighter("Ned")["summary"] == "Blade, M4 F1 S0 N2 H2, 1 xp");
    CHECK(band.fighter("Ned")["scars"].text() == "Lame, Lame, Crushed hand");
}

TEST_CASE("A fighter who misses D3 games earns nothing from them, and cannot be reported in one") {
    Warband band;
    band.lose("fighters: {Ned: down}, dice: {injuries: {Ned: 31}, injuries-amount: {Ned: 2}}");
    CHECK(band.fighter("Ned")["misses"] == 2);
    band.lose("");
    CHECK(band.fighter("Ned")["misses"] == 1);
    CHECK(band.fighter("Ned")["xp"] == 1);
    band.lose("fighters: {Ned: 1K}");
    CHECK_HAS(band.fails("check"), "Ned had to miss this game");
}

TEST_CASE("Several thresholds passed at once give an advance each, with a choice after the roll") {
    Warband band;
    band.lose("fighters: {Ned: 5K}, dice: {advances: {Ned: [7, 5, 2]}}");
    CHECK(band.pending().at(0)["options"].text() == "fight, shoot");
    CHECK_HAS(band.fails("resolve --answer b1/u/advance-choice/ned=move"), "unknown option \"move\"");
    band.answer("b1/u/advance-choice/ned.2", "shoot");
    band.answer("b1/u/advance-choice/ned.3", "night eyes");
    CHECK(band.fighter("Ned")["summary"] == "Blade, M6 F2 S1 N3 H2, 6 xp");
    CHECK(band.fighter("Ned")["skills"].text() == "Night eyes");

    SECTION("and a choice that a corrected roll no longer offers is asked for again") {
        band.replace("battles/b1.yaml", "[7, 5, 2]", "[7, 8, 2]");
        CHECK(band.pending().at(0)["options"].text() == "move, health");
        CHECK_HAS(band.ok("status"), "\"shoot\" is not one of the options");
    }
}

TEST_CASE("The underdog's bonus comes from the enemy's rating before the game") {
    const Warband band;
    band.raise("{name: Boss, class: captain, xp: 36}", "treasury: 100", "V");
    band.write("battles/b1.yaml",
               "name: b1\nround: 1\nunits: {U: {result: drawn, dice: {advances: {Lead: 7, Ned: 7}}}, V: drawn}");
    CHECK(each(band.data()["units"], "rating") == "25, 42");

    band.write("battles/b0.yaml", "name: b0\nround: 0\nunits: {V: {result: lost, fighters: {Boss: down}}}");
    CHECK_HAS(band.ok("status"), "U is waiting for V");
}

TEST_CASE("Loot follows nested tables with dice amounts, and glimmer sells by a two-way table") {
    Warband band("treasury: 0, glimmer: 1");
    band.lose(
        "caches: 3, orders: [sell-glimmer: 3], dice: {loot: [6, 5, 1], strongroom: [2, 4], strongroom-amount: [25, 4], "
        "finds: 6, loot-amount: 7}");
    const auto unit = band.unit();
    CHECK(unit["glimmer"] == 1 + 4 - 3);
    CHECK(unit["stockpile"].text() == "pistol");
    CHECK(unit["treasury"] == 25 + 7 + 70 - 6);
}

TEST_CASE("The game master's free-text ruling is journalled as text, whatever is in it") {
    Warband band;
    band.lose("fighters: {Ned: down}, dice: {injuries: {Ned: 35}}");
    band.ok("resolve --auto");
    CHECK(band.pending().at(0)["kind"] == "text");
    CHECK_HAS(band.fails("resolve --answer b1/u/the-watch/ned="), "the answer is empty");
    const std::string ruling = "Fine: 10 {crowns}, \"or else\" # $(1 + 1)\nnull";
    band.answer("b1/u/the-watch/ned", ruling);
    CHECK_HAS(band.last("events").text(), "The game master ruled: " + ruling);
}

TEST_CASE("The Lanternfall example is settled, and prints") {
    const Sandbox box;
    box.copy_example("lanternfall");
    const auto checked = box.run("check lanternfall");
    CHECK(checked.err.empty());
    box.ok("print lanternfall --paper letter");
    CHECK_HAS(Pdf("output/the-moths-roster.pdf").text(), "Lame, Night terrors");
    CHECK(Pdf("output/the-shards-of-vesk-reference.pdf").pages() == 1);
}
