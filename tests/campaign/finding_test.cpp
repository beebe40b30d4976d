// Which files are a campaign's battles, and in what order.
#include "base/format.hpp"
#include "campaign/facts/typed_date.hpp"
#include "support/league.hpp"

using namespace muster;

TEST_CASE("What is plainly a battle or a unit is read, whatever it is called") {
    const std::string file = GENERATE("battles/09.ymal", "battles/09.txt", "battles/09.yaml.txt", "battles/09 St. Mary",
                                      "battles/09", "battles/#9 ford.yaml", "battle/09.yaml", "Batles/09.yaml");
    CAPTURE(file);
    const League league;
    league.write("unit/u.txt", "name: U\nrace: orc\ntype: regular\ntreasury: 100\nfighters: [Ned]");
    league.write(file, "name: Ford\nround: 1\nunits: {U: {result: won, reward: 30}}");
    for (const auto* aside : {"battles/old.yaml~", "battles/old.yaml.bak", "_aside/old.yaml"})
        league.write(aside, "name: Old\nround: 2\nunits: {U: won}");
    league.write("battles/photo.jpg", "\xFF\xD8\xFF");
    CHECK(league.run("check").err.empty());
    CHECK(league.unit()["treasury"] == 106);
}

TEST_CASE("What cannot be read as a battle is named") {
    const auto [file, start, is_fault] =
        GENERATE(table<std::string, std::string, bool>({{"battles/09.yaml.rtf", "{\\rtf1 ", true},
                                                        {"battles/09.rtf", "{\\rtf1 ", true},
                                                        {"09.yaml", "", true},
                                                        {"units/09.txt", "", true},
                                                        {"games/09.yaml", "", false}}));
    League league;
    league.raise("Lead");
    league.write(file, start + "name: Ford\nround: 1\nunits: {U: won}");
    CHECK_HAS(league.run("status").err, file + ": warning: this file is not read");
    CHECK(league.run("check").status == (is_fault ? 1 : 0));
}

TEST_CASE("Dates are put in order only when they can mean one thing") {
    for (const auto& [earlier, later] :
         std::vector<std::pair<std::string, std::string>>{{"2027-03-09", "2027-03-14"},
                                                          {"9 March", "March 14th"},
                                                          {"Sun, 28 Feb 2027", "1 mars 2027"},
                                                          {"28 December", "4 January"},
                                                          {"9.3.27", "2.4.27"},
                                                          {"14/3/2027", "2/4/2027"},
                                                          {"3/14/2027", "4/2/2027"},
                                                          {"3/4", "3/5"},
                                                          {"1 Nov 2026", "1 Oct 2027"},
                                                          {"2027-03-14 9:30", "2027-03-14T20:00"},
                                                          {"14 March, 11 am", "14 March, 1pm"},
                                                          {"mardi 2 février", "3 février"}}) {
        CAPTURE(earlier, later);
        CHECK(is_earlier(earlier, later));
        CHECK(!is_earlier(later, earlier));
    }
    for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{
             {"3/4/2027", "4/3/2027"}, {"14 March", "14 March 9:00"}, {"Easter", "1 May"}, {"", ""}})
        CHECK((!is_earlier(one, other) && !is_earlier(other, one)));
}

TEST_CASE("A unit's battles of one round go by their dates, or get a warning") {
    const League league;
    league.raise("Lead, Ned");
    league.write("battles/a.yaml",
                 "name: Later\nround: 1\ndate: 21 March\nunits: {U: {result: won, fighters: {Ned: killed}}}");
    league.write("battles/b.yaml",
                 "name: Sooner\nround: 1\ndate: 7 March\nunits: {U: {result: won, fighters: {Ned: routed}}}");
    CHECK(league.run("check").err.empty());
    CHECK(each(league.data()["battles"], "name") == "Sooner, Later");
    league.replace("battles/b.yaml", "date: 7 March", "");
    CHECK_HAS(league.run("status").err, "U fights twice in round 1, and nothing says which battle came first");
}

TEST_CASE("A name or text that loses its end to a comment gets a warning") {
    const auto [line, warns] = GENERATE(table<std::string, bool>({{"notes: Played on table #2, at last", true},
                                                                  {"notes: #2 table", true},
                                                                  {"date: Week #one", true},
                                                                  {"notes: \"On #2\" #fine", false},
                                                                  {"notes: Fine # a comment", false},
                                                                  {"notes: C#", false}}));
    CAPTURE(line);
    const League league;
    league.raise("Lead");
    league.write("battles/a.yaml", "name: Ford\nround: 1 #first\nunits:\n  U: won #just\n" + line);
    const auto messages = league.run("check").err;
    CHECK(messages.empty() != warns);
    if (warns) CHECK_HAS(messages, "if it is part of the text, write \"");
}
