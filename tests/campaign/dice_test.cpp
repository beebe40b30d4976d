// No die is lost, moved or rolled again: not by a correction, a new name or a merge.
#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

constexpr std::string_view death = "b1/u/death-from-wounds/ned";

/// Ned has died on a real 1.
struct Bereaved : League {
    Bereaved() {
        raise("Lead, Ned, Ted");
        raise("Boss", "race: orc, type: regular, treasury: 1000", "V");
        fight("fighters: {Ned: W}");
        answer(death, "1");
    }
    void change(std::string_view from, std::string_view to) const {
        for (const auto* file : {"units/u.yaml", "battles/b1.yaml"}) write(file, replace_all(read(file), from, to));
    }
    std::string fates() const { return each(unit()["former"], "fate"); }
};

std::string line_for(std::string_view id, std::string_view value) {
    return fmt::format("  - {{step: {}, value: {}, by: person}}\n", id, value);
}

}  // namespace

TEST_CASE("A new name holds its dice until it is said whether it was renamed") {
    const auto [from, to, question] =
        GENERATE(table<std::string, std::string, std::string>({{"Ned", "Edward", "_renamed/fighter/u/ned"},
                                                               {"b1", "The Ford", "_renamed/battle/b1"},
                                                               {"U", "The Reds", "_renamed/unit/u"}}));
    const Bereaved league;
    const auto journal = league.read("journal.yaml");
    league.change(from, to);
    league.ok("resolve --auto");
    CHECK(league.read("journal.yaml") == journal);
    REQUIRE(each(league.pending(), "id") == question);

    SECTION("it was") {
        CHECK_LACKS(league.ok(fmt::format("resolve --answer '{}={}'", question, GENERATE(true, false) ? "yes" : to)),
                    "no longer");
        CHECK(league.fates() == "died of wounds");
        CHECK_LACKS(league.ok("status"), "no longer");
        league.ok("undo");
        CHECK(each(league.pending(), "id") == question);
    }
    SECTION("it was, and then back again") {
        league.run("resolve", "y\n");
        league.change(to, from);
        league.run("resolve", "y\n");
        CHECK(league.fates() == "died of wounds");
    }
    SECTION("it was not") {
        league.answer(question, "no");
        CHECK(each(league.pending(), "kind") == "roll");
        league.ok("resolve --auto");
        CHECK(league.pending().empty());
    }
}

TEST_CASE("A battle, its unit and a fighter can all be renamed at once") {
    const Bereaved league;
    for (const auto& [from, to] : {std::pair{"Ned", "Edward"}, {"b1", "Ford"}, {"U", "Reds"}}) league.change(from, to);
    league.run("resolve", "1\n1\n1\n");
    CHECK(league.fates() == "died of wounds");
    CHECK(league.pending().empty());
}

TEST_CASE("Taking a fighter out of the files holds up no other battle's dice") {
    Bereaved league;
    league.replace("units/u.yaml", "Ned, ", "");
    league.replace("battles/b1.yaml", "Ned: W", "");
    league.fight("fighters: {Lead: W}");
    CHECK(each(league.pending(), "id") == "b2/u/death-from-wounds/lead");
}

TEST_CASE("A renamed fighter is renamed in the journal's decisions too") {
    League league;
    league.raise("Lead, {name: Ned, equipment: [mail]}", "race: goblin, type: regular, treasury: 20");
    league.fight("fighters: {Ned: W}");
    league.answer(death, "99");
    league.answer("b1/u/shortfall", "sell mail from Ned");
    for (const auto* file : {"units/u.yaml", "battles/b1.yaml"}) league.replace(file, "Ned", "Edward");
    league.answer("_renamed/fighter/u/ned", "yes");
    CHECK(league.pending().empty());
    CHECK(league.unit()["treasury"] == 2);
}

TEST_CASE("A cache keeps its dice when the one before it is corrected, in a journal of either format") {
    League league("", "lanternfall");
    league.raise("{name: Ann, class: linkboy}", "treasury: 100");
    league.fight("result: lost, caches: 2");
    league.write("journal.yaml", fmt::format("format: {}\nentries:\n{}{}{}{}", GENERATE(1, 2),
                                             line_for("b1/u/loot", "1"), line_for("b1/u/loot-amount", "3"),
                                             line_for("b1/u/loot.2", "2"), line_for("b1/u/loot-amount.2", "12")));
    league.ok("undo . b1/u/loot");
    league.ok("resolve --answer b1/u/loot=5 --answer b1/u/finds=1");
    CHECK(league.unit()["treasury"] == 109);
}

TEST_CASE("A list of dice in a file is refused if a correction has put it out of step") {
    League league("", "lanternfall");
    league.raise("{name: Ann, class: linkboy}", "treasury: 100");
    league.fight("result: lost, caches: 2, dice: {loot: [5, 2], finds: 1, loot-amount: [3, 12]}");
    CHECK_HAS(league.fails("status"), "it is not the last that is spare");
    league.replace("battles/b1.yaml", "loot-amount: [3, 12]", "loot-amount.2: 12");
    CHECK(league.unit()["treasury"] == 109);
}

TEST_CASE("Ids follow items, orders, repeats and steps, and not what else was asked") {
    League league("", "mine");
    league.write("rules/mine/pack.yaml", R"(
        kind: rules
        name: Mine
        tables:
          luck: {roll: D6, columns: [result, then, times], rows: {1-4: Plain, 5: [Again, luck], 6: [Twice, luck, 2]}}
        campaign:
          items: "['axe', 'bow']"
          ledger: {cash: {}}
          unit: {report: {result: {one-of: [won, lost]}}}
          orders:
            seek: {takes: {item: item, bid: number}, do: {step: search, roll: D6}}
          after-a-battle:
            - {when: unit.result == 'won', roll-on: luck}
            - {step: parting, roll-on: luck}
            - {each: fighter in unit.fighters, do: {each: item in fighter.equipment, step: wear, roll: D6}}
            - orders: [seek]
    )");
    league.raise("{name: Ned, equipment: [axe, bow, axe]}", "treasury: 0");
    league.fight("orders: [seek: {item: axe, bid: 3}, seek: bow, seek: axe]");
    Strings asked;
    for (const auto* die : {"6", "5", "1", "1", "1", "1", "1", "1", "1", "1", "1"})
        league.answer(asked.emplace_back(league.pending().at(0)["id"].text()), die);
    CHECK(replace_all(join(asked, " "), "b1/u/", "") ==
          "luck luck+2 luck+2+2 luck.2 luck.parting wear/ned.axe wear/ned.bow wear/ned.axe-2 search.seek.axe "
          "search.seek.bow search.seek.axe+2");
    league.replace("battles/b1.yaml", "won", "lost");
    league.replace("battles/b1.yaml", "seek: {item: axe, bid: 3}, ", "");
    league.replace("units/u.yaml", "[axe, ", "[");
    CHECK(league.pending().empty());
    CHECK_LACKS(league.ok("status"), "parting =");
}

TEST_CASE("A journal of format 1 is upgraded by adding lines, once, even while a unit is held up") {
    const Sandbox box;
    std::filesystem::copy(source_folder() / "tests/frozen/lanternfall", ".", std::filesystem::copy_options::recursive);
    const auto books = box.ok("data"), stored = box.read("journal.yaml");
    const bool is_held_up = GENERATE(false, true);
    const auto battle = box.read("battles/02-the-drowned-market.yaml");
    if (is_held_up) box.replace("battles/02-the-drowned-market.yaml", "    result: ", "    balance: -1\n    result: ");
    box.ok("resolve --auto");
    box.write("battles/02-the-drowned-market.yaml", battle);
    box.ok("resolve --auto");
    const auto upgraded = box.read("journal.yaml");
    CHECK(upgraded.starts_with(stored));
    CHECK_HAS(upgraded, "now: bellfounders-yard/the-tallow-street-company/strongroom.2.2}");
    CHECK(box.ok("data") == books);
    box.ok("resolve --auto");
    CHECK(box.read("journal.yaml") == upgraded);
}

TEST_CASE("Two answers to one step are a conflict, however they came together") {
    const Bereaved league;
    const auto own = line_for(death, "1"), other = line_for(death, "99");
    const auto heading = replace_all(league.read("journal.yaml"), own, "");
    const auto way = GENERATE(0, 1, 2, 3);
    CAPTURE(way);
    if (way == 0) league.write("journal.yaml", heading + own + other);
    if (way == 1) league.write("journal.yaml", "entries:\n" + own + other);
    if (way == 2)
        league.write("journal.yaml",
                     heading + "<<<<<<< HEAD\n" + own + "||||||| base\n=======\n" + other + ">>>>>>> theirs\n");
    if (way == 3) league.write("journal (Sam's conflicted copy 2027-01-04).yaml", heading + other);

    const auto journal = league.read("journal.yaml");
    const auto status = league.ok("resolve --auto");
    CHECK(league.read("journal.yaml") == journal);
    for (const auto* shown : {"There is a conflict", "has 1 and", "has 99"}) CHECK_HAS(status, shown);
    CHECK(league.data()["units"].list().at(1)["held_up"].list().empty());
    CHECK_HAS(league.fails("check"), "conflict over b1/u/death-from-wounds/ned");

    const std::string kept = GENERATE("1", "99");
    league.answer(death, kept);
    CHECK(league.pending().empty());
    CHECK(league.fates() == (kept == "1" ? "died of wounds" : ""));
    league.ok("check");
}

TEST_CASE("Both sides of a merge may give one answer, and may each take one back") {
    const Bereaved league;
    const auto before = league.read("journal.yaml");
    league.write("journal.yaml", before + line_for(death, "1"));
    CHECK(league.pending().empty());

    const auto undo = fmt::format("  - {{undo: {}, value: 1}}\n", death);
    league.write("journal.yaml", before + undo + line_for(death, "50") + undo + line_for(death, "60"));
    CHECK(league.pending().at(0)["options"].text() == "50, 60, neither");
}

TEST_CASE("An answer that is only in a copy of the journal is not rolled again") {
    const Bereaved league;
    std::filesystem::rename("journal.yaml", "journal.sync-conflict-20270104-120000-ABC.yaml");
    CHECK_HAS(league.run("resolve --auto").err, "with an answer that the journal lacks");
    league.answer(death, "1");
    CHECK(league.fates() == "died of wounds");
    CHECK_HAS(league.run("status").err, "has nothing that the journal lacks");
}

TEST_CASE("Two ways of meeting one shortfall are a conflict, but two in turn are not") {
    League league;
    league.raise("Lead", "race: goblin, type: regular, treasury: 0");
    league.fight();
    league.answer("b1/u/shortfall", "borrow 9");
    league.answer("b1/u/shortfall", "borrow 10");
    CHECK(league.unit()["debt"] == 19);
    league.write("journal.yaml", league.read("journal.yaml") + line_for("b1/u/shortfall", "{borrow: {amount: 50}}"));
    CHECK_HAS(league.ok("status"), "There is a conflict");
    league.run("resolve", "3\n");
    CHECK(league.unit()["debt"] == 50);
}

TEST_CASE("Two versions of a battle hold up the units that they differ on") {
    const Bereaved league;
    const auto report = [](int reward) { return fmt::format("  U: {{result: won, reward: {}}}\n", reward); };
    const std::string start = "name: b1\nround: 1\nunits:\n  V: lost\n",
                      copy = GENERATE("", "b1 (conflicted copy).yaml", "b1 2.yaml");
    league.write(
        "battles/b1.yaml",
        start + (copy.empty() ? "<<<<<<< HEAD\n" + report(10) + "=======\n" + report(20) + ">>>>>>> b\n" : report(10)));
    if (!copy.empty()) league.write("battles/" + copy, start + report(20));
    const auto status = league.ok("status");
    for (const auto* shown : {"one has 10 here, and the other has 20", "held up at b1", "settled after b1"})
        CHECK_HAS(status, shown);
    league.fails("check");
}

TEST_CASE("A conflict in any other file is named") {
    const Bereaved league;
    SECTION("a unit") {
        league.write("units/u_conflict-20270104.yaml", replace_all(league.read("units/u.yaml"), "1000", "900"));
        CHECK_HAS(league.fails("check"), "one has 1000 here, and the other has 900");
    }
    SECTION("a document") {
        league.write("campaign (conflicted copy).yaml", league.read("campaign.yaml"));
        CHECK_HAS(league.fails("print"), "this is a sync program's copy");
    }
    SECTION("marks") {
        league.write("campaign.yaml",
                     league.read("campaign.yaml") + "\n<<<<<<< a\npaper: a4\n=======\npaper: letter\n>>>>>>> b\n");
        const auto messages = league.fails("status");
        for (const auto* shown : {"a merge has left a conflict", "paper: a4", "paper: letter"})
            CHECK_HAS(messages, shown);
    }
}

TEST_CASE("A journal that is a link is written through, and one that leads nowhere is not taken for empty") {
    const Bereaved league;
    league.write("_shared/books.yaml", league.read("journal.yaml"));
    std::filesystem::remove("journal.yaml");
    std::filesystem::create_symlink("_shared/books.yaml", "journal.yaml");
    league.ok("undo");
    CHECK(std::filesystem::is_symlink("journal.yaml"));
    CHECK_HAS(league.read("_shared/books.yaml"), "{undo: ");
    league.write("_shared/books (conflicted copy).yaml", "entries:\n" + line_for(death, "7"));
    CHECK_HAS(league.ok("status"), "has 7");
    std::filesystem::remove("_shared/books.yaml");
    CHECK_HAS(league.fails("resolve --auto"), "a link to a file that is not there");
}

TEST_CASE("Answers from the other side of a merge follow a renaming, until something else takes the old name") {
    Bereaved league;
    const auto before = league.read("journal.yaml");
    league.change("b1", "Ford");
    league.answer("_renamed/battle/b1", "yes");
    const auto theirs = fmt::format("  - {{undo: {}, value: 1}}\n", death) + line_for(death, "88");
    if (GENERATE(false, true)) {
        league.write("journal.yaml", league.read("journal.yaml") + theirs);
    } else {
        league.write("journal.yaml.conflict1", before + theirs);
        league.answer("ford/u/death-from-wounds/ned", "88");
        std::filesystem::remove("journal.yaml.conflict1");
    }
    CHECK(league.pending().empty());
    CHECK(league.fates().empty());

    league.write("battles/new.yaml", "name: b1\nround: 2\nunits: {U: {result: won, fighters: {Ned: W}}}");
    league.answer(death, "2");
    CHECK(league.pending().empty());
    CHECK(each(league.unit()["former"], "battle") == "b1");
}

TEST_CASE("An amount is kept for the dice that it was rolled on") {
    League league("", "lanternfall");
    league.raise("{name: Ann, class: linkboy}", "treasury: 100");
    league.fight("result: lost, caches: 1");
    if (GENERATE(false, true))
        league.write("journal.yaml", "entries:\n" + line_for("b1/u/loot", "1") + line_for("b1/u/loot-amount", "3"));
    else
        league.ok("resolve --answer b1/u/loot=1 --answer b1/u/loot-amount=3");
    league.ok("undo . b1/u/loot");
    league.answer("b1/u/loot", "3");
    CHECK(league.pending().at(0)["dice"] == "D3");
    league.answer("b1/u/loot-amount", "2");
    league.ok("undo . b1/u/loot");
    league.answer("b1/u/loot", "1");
    CHECK(league.unit()["treasury"] == 100);
}

TEST_CASE("A fighter who is only in a decision is asked about too") {
    League league;
    league.raise("Lead, {name: Ned, equipment: [mail]}", "race: goblin, type: regular, treasury: 20");
    league.fight();
    league.answer("b1/u/shortfall", "sell mail from Ned");
    league.replace("units/u.yaml", "Ned", "Zoe");
    league.fails("resolve --answer _renamed/fighter/u/ned=yes");
    const bool was_renamed = GENERATE(true, false);
    league.answer("_renamed/fighter/u/ned", was_renamed ? "Zoe" : "no");
    CHECK(each(league.pending(), "id") == (was_renamed ? "" : "b1/u/shortfall"));
}
