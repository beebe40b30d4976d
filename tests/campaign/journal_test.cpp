// Answering, undoing, and the journal's survival.
#include "campaign/journal/journal.hpp"

#include "base/format.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

/// Ölrika's roll is pending, and so is Ned's.
void wound_two(League& league) {
    league.raise("Lead, Ölrika, Ned");
    league.fight("fighters: {Ölrika: W, Ned: 2W}");
}

}  // namespace

TEST_CASE("A typed die gives the same state as the same die rolled by Muster") {
    League league("seed: 7");
    wound_two(league);
    // Users' dice come from this generator, so these values may never change.
    CHECK(league.ok("resolve --auto") ==
          "b1/u/death-from-wounds/ölrika = 3\nb1/u/death-from-wounds/ned = 95\n\nNothing is pending.\n");
    CHECK_HAS(league.read("journal.yaml"), "by: muster}");
    const auto rolled = league.unit();
    std::filesystem::remove("journal.yaml");
    league.ok("resolve --answer b1/u/death-from-wounds/NED=95 --answer b1/u/death-from-wounds/ölrika=3");
    CHECK_LACKS(league.read("journal.yaml"), "by: muster}");
    CHECK(league.unit() == rolled);
}

TEST_CASE("An impossible die is refused wherever it is given, and 00 is 100") {
    League league;
    wound_two(league);
    for (const auto* value : {"101", "0", "-3", "4.5", "six"})
        CHECK_HAS(
            league.fails(fmt::format(
                "resolve --answer b1/u/death-from-wounds/ölrika=50 --answer b1/u/death-from-wounds/ned={}", value)),
            "a D100 cannot show");
    CHECK(!is_file("journal.yaml"));
    league.answer("b1/u/death-from-wounds/ned", "00");
    CHECK_HAS(league.read("journal.yaml"), "value: 100,");
    league.replace("journal.yaml", "100", "101");
    CHECK_HAS(league.fails("status"), "take it back with \"muster undo DIR b1/u/death-from-wounds/ned\"");
    league.ok("undo");
    league.replace("battles/b1.yaml", "Ned: 2W}", "Ned: 2W}, dice: {death-from-wounds: {Ned: 101}}");
    CHECK_HAS(league.fails("status"), "battles/b1.yaml:4:");
}

TEST_CASE("Resolving twice changes no byte, and with no terminal it never waits") {
    League league;
    wound_two(league);
    CHECK_HAS(league.ok("resolve"), "Ned has 2 wounds and dies on 20 or less");
    CHECK(!is_file("journal.yaml"));
    league.ok("resolve --auto --answer b1/u/death-from-wounds/ned=77");
    const auto journal = league.read("journal.yaml"), memory = league.read(".muster/resolved.json");
    league.ok("resolve --auto --answer b1/u/death-from-wounds/ned=77");
    CHECK(league.read("journal.yaml") == journal);
    CHECK(league.read(".muster/resolved.json") == memory);
    CHECK_HAS(league.fails("resolve --answer b1/u/death-from-wounds/ned=78"), "is answered already, with 77");
    CHECK_HAS(league.fails("resolve --answer b9/u/loyalty/ned=78"), "no step is pending with the id");
    CHECK_HAS(league.fails("resolve --answer 78"), "is not of the form ID=VALUE");
}

TEST_CASE("At a terminal, resolve can be left and resumed, and wages are paid once") {
    League league;
    wound_two(league);
    const auto first = league.run("resolve", "why\n200\n50\nquit\n");
    CHECK_HAS(first.err, "Ölrika has 1 wound and dies on 15 or less");
    CHECK_HAS(first.err, "lives only on a roll higher than his chance");
    CHECK_HAS(first.err, "it gives 1 to 100");
    CHECK_HAS(first.err, "> Ölrika lives");
    CHECK(each(league.pending(), "fighter") == "Ned");
    CHECK_HAS(league.run("resolve", "skip\n").out, "Pending:");
    CHECK_HAS(league.run("resolve", "\n").err, "Rolled ");
    CHECK(league.pending().empty());
    CHECK(league.unit()["treasury"] == 1000 - 57);
}

TEST_CASE("At a terminal, a short unit picks its ways to raise money by number or in words") {
    League league;
    league.raise("{name: Lead, equipment: sword}", "race: goblin, type: regular, treasury: 0");
    league.fight();
    const auto session = league.run("resolve", "1\nborrow 30\n");
    CHECK_HAS(session.err, "1.  sell sword from Lead  brings 5   (14 still short)");
    CHECK(league.unit()["treasury"] == 16);
}

TEST_CASE("Undo appends a retraction, of the last answer or of any by its id") {
    League league;
    wound_two(league);
    CHECK_HAS(league.fails("undo"), "there is no answer to take back");
    league.answer("b1/u/death-from-wounds/ölrika", "50");
    league.answer("b1/u/death-from-wounds/ned", "60");
    const auto before = league.read("journal.yaml");
    CHECK(league.ok("undo . b1/u/death-from-wounds/ölrika") == "Took back b1/u/death-from-wounds/ölrika = 50\n");
    CHECK(league.read("journal.yaml").starts_with(before));
    CHECK(each(league.pending(), "fighter") == "Ölrika");
    CHECK_HAS(league.fails("undo . b1/u/death-from-wounds/ted"), "did you mean \"b1/u/death-from-wounds/ned\"?");
    league.ok("undo");
    CHECK(league.pending().size() == 2);
}

TEST_CASE("A die in the battle's file that clashes with the journal shows both places") {
    League league;
    wound_two(league);
    league.answer("b1/u/death-from-wounds/ned", "60");
    league.replace("battles/b1.yaml", "Ned: 2W}",
                   "Ned: 2W}, dice: {death-from-wounds: {Ned: 060, Lead: 5, Ölrika: 50}}");
    CHECK_HAS(league.run("check").err, "no step needs this answer (b1/u/death-from-wounds/lead)");
    league.replace("battles/b1.yaml", "060", "61");
    const auto messages = league.fails("check");
    CHECK_HAS(messages, "error: this says 61, but the journal has 60");
    CHECK_HAS(messages, "journal.yaml:5:47: note:");
}

TEST_CASE("A journal that is cut short at any length keeps every whole answer, and can be added to") {
    const std::vector<JournalLine> lines{
        {JournalLine::Kind::by_person, "b1/u/step/ölrika", "57"},
        {JournalLine::Kind::by_person, "b1/u/shortfall", "{sell: {item: axe, from: \"Grim: the Elder\"}}"},
        {JournalLine::Kind::by_muster, "b1/u/step/ned", "100"}};
    const std::vector<JournalLine> more{{JournalLine::Kind::by_person, "b2/u/step/ned", "3"}};
    const auto whole = Journal().with(lines);
    for (std::size_t length = 0; length <= whole.size(); ++length) {
        const auto cut = whole.substr(0, length);
        CAPTURE(cut);
        std::size_t survivors = 0;
        for (auto end = whole.find("}\n"); end < length; end = whole.find("}\n", end + 1)) ++survivors;
        Diagnostics diagnostics;
        const auto journal = Journal::parse("journal.yaml", cut, diagnostics);
        REQUIRE(journal.answers().size() == survivors);
        for (std::size_t i = 0; i < survivors; ++i) CHECK(yaml_flow(journal.answers()[i].value) == lines[i].value);
        if (cut.ends_with("value: 10"))
            CHECK_HAS(render(diagnostics.all().at(0)), "run \"muster resolve\" to give that answer again");

        Diagnostics later;
        CHECK(Journal::parse("journal.yaml", journal.with(more), later).answers().size() == survivors + more.size());
        CHECK(later.all().empty());
    }
}

TEST_CASE("Several resolve processes at once lose nothing") {
    League league;
    Strings fighters, wounds, commands;
    for (int i = 1; i <= 12; ++i) {
        fighters.push_back(fmt::format("F{}", i));
        wounds.push_back(fmt::format("F{}: W", i));
        commands.push_back(
            fmt::format("{} resolve --answer b1/u/death-from-wounds/f{}={} &", MUSTER_PROGRAM, i, 50 + i));
    }
    league.raise(join(fighters, ", "));
    league.fight(fmt::format("fighters: {{{}}}", join(wounds, ", ")));
    CHECK(shell(join(commands, " ") + " wait").err.empty());
    Diagnostics diagnostics;
    CHECK(Journal::read(".", diagnostics).answers().size() == 12);
    CHECK(league.pending().empty());
}

TEST_CASE("A journal that cannot be written is left as it was") {
    League league;
    wound_two(league);
    league.answer("b1/u/death-from-wounds/ned", "60");
    const auto before = league.read("journal.yaml");
    const auto result = shell(fmt::format("trap '' XFSZ; ulimit -f 0; {} resolve --auto", MUSTER_PROGRAM));
    CHECK(result.status == 1);
    CHECK_HAS(result.err, "journal.yaml: error: cannot write it");
    CHECK(league.read("journal.yaml") == before);
    CHECK(shell("ls -A | grep -c muster-").out == "0\n");
}

TEST_CASE("A damaged or newer journal is refused, not guessed at") {
    const auto [text, message] = GENERATE(
        table<std::string, std::string>({{"format: 3\nentries:\n", "this is format 3"},
                                         {"entries: [{step: a, value: 1}]\n", "must come last in it, as a list"},
                                         {"entries:\n- {step: a}\n", "needs \"value\""}}));
    const League league;
    league.write("journal.yaml", text);
    CHECK_HAS(league.fails("resolve --auto"), message);
    CHECK(league.read("journal.yaml") == text);
}
