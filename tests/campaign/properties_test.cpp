// What must hold for any campaign, tried on seeded random ones.
#include <map>

#include "base/format.hpp"
#include "base/random.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

/// Plays random legal battles, keeping its own count of the money and items that come and go.
class Player {
public:
    explicit Player(int seed) : league(fmt::format("seed: {}", seed)), random_(static_cast<std::uint64_t>(seed)) {
        league.raise(
            "{name: A, status: veteran, progress: 3, equipment: sword}, {name: B, equipment: [axe, shield]}, {name: C, "
            "mount: pony}, D, E, F, G",
            "race: goblin, type: regular, treasury: 300, stockpile: [bow]");
    }

    void fight() {
        const auto unit = league.unit();
        Strings marks, orders;
        for (const auto& fighter : unit["fighters"].list()) {
            const auto name = fighter["name"].text();
            const int luck = random_.die(16);
            if (luck <= 4)
                marks.push_back(name + ": " +
                                Strings{"killed", "2W", "routed", "rested"}[static_cast<std::size_t>(luck - 1)]);
            if (luck == 5 && fighter["equipment"].truthy() && name != first_name(unit) && marks.empty())
                orders.push_back(
                    fmt::format("stow: {{item: {}, from: {}}}", fighter["equipment"].list()[0].text(), name));
        }
        if (random_.die(2) == 1) orders.push_back(fmt::format("borrow: {}", random_.die(200)));
        orders.push_back(fmt::format("{{hire: {{name: R{}, equipment: spear}}, permit: Test}}", ++recruits_));
        const int reward = random_.die(400) - 100;
        league.fight(fmt::format("result: {}, reward: {}, captured: helmet, fighters: {{{}}}, orders: [{}]",
                                 random_.die(2) == 1 ? "won" : "lost", reward, join(marks, ", "), join(orders, ", ")));
        settle();
    }

    League league;

private:
    static std::string first_name(const Value& unit) { return unit["fighters"].list()[0]["name"].text(); }

    void settle() {
        for (league.ok("resolve --auto"); !league.pending().empty(); league.ok("resolve --auto")) {
            const auto step = league.pending().front();
            const auto& options = step["options"].list();
            const auto choice =
                options[static_cast<std::size_t>(random_.die(static_cast<int>(options.size())) - 1)].text();
            league.answer(step["id"].text(), choice == "disband" ? options.front().text() : choice);
        }
    }

    Random random_;
    int recruits_ = 0;
};

int count_in(const Value& list, std::string_view item) {
    int count = 0;
    for (const auto& held : list.list()) count += held.text() == item ? 1 : 0;
    return count;
}

}  // namespace

TEST_CASE("Money is conserved: every coin in the treasury and the debt is in the ledger") {
    Player player(GENERATE(range(1, 7)));
    for (int battle = 0;
         battle < 6 && !player.league.unit()["held_up"].truthy() && !player.league.unit()["disbanded"].truthy();
         ++battle)
        player.fight();
    const auto unit = player.league.unit();
    REQUIRE(unit["finance"].list().size() > 1);
    std::int64_t balance = 0, debt = 0;
    for (const auto& row : unit["finance"].list()) {
        std::map<std::string, std::int64_t> columns;
        for (const auto& entry : row["entries"].list()) {
            const auto amount = entry["amount"].is_nothing() ? 0 : entry["amount"].whole();
            columns[entry["column"].text()] += amount;
            if (entry["column"] == "loans" && !entry["text"].text().starts_with("Interest")) debt += amount;
        }
        for (const auto* column : {"gained", "unit_cost", "additional", "loans"}) CHECK(row[column] == columns[column]);
        balance += columns["gained"] - columns["unit_cost"] - columns["additional"] + columns["loans"];
        CHECK(row["balance"] == balance);
        CHECK(row["debt"] == debt);
    }
    CHECK(unit["treasury"] == balance);
}

TEST_CASE("Replay is deterministic, and does not depend on what Muster remembers") {
    Player player(GENERATE(range(11, 14)));
    for (int battle = 0; battle < 3; ++battle) player.fight();
    const auto first = player.league.ok("data");
    std::filesystem::remove_all(".muster");
    CHECK(player.league.ok("data") == first);
    CHECK(shell(MUSTER_PROGRAM " data").out == first);
}

TEST_CASE("Moving items about changes neither the treasury nor the number of each") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 9))));
    League league;
    league.raise("{name: A, equipment: [axe, axe, bow]}, {name: B, equipment: [bow, mail]}",
                 "race: goblin, type: regular, treasury: 500, stockpile: [axe, mail]");
    const Strings holders{"", "A", "B", "New"};
    std::vector<std::pair<std::string, std::size_t>> items{{"axe", 1},  {"axe", 1}, {"bow", 1}, {"bow", 2},
                                                           {"mail", 2}, {"axe", 0}, {"mail", 0}};
    Strings orders{"hire: New"};
    for (int move = 0; move < 30; ++move) {
        auto& [item, holder] = items[static_cast<std::size_t>(random.die(7) - 1)];
        const auto next = (holder + static_cast<std::size_t>(random.die(3))) % holders.size();
        const auto from = holder == 0 ? "" : ", from: " + holders[holder];
        orders.push_back(next == 0 ? fmt::format("stow: {{item: {}{}}}", item, from)
                                   : fmt::format("give: {{item: {}{}, to: {}}}", item, from, holders[next]));
        holder = next;
    }
    league.fight(fmt::format("orders: [{}]", join(orders, ", ")));
    const auto unit = league.unit();
    CHECK(unit["treasury"] == 500 - 38 - 19);
    for (std::size_t holder = 0; holder < holders.size(); ++holder) {
        const auto held = holder == 0 ? unit["stockpile"] : unit["fighters"].list().at(holder - 1)["equipment"];
        for (const std::string item : {"axe", "bow", "mail"})
            CHECK(count_in(held, item) == std::count(items.begin(), items.end(), std::pair(item, holder)));
    }
}

TEST_CASE("Items are conserved: each one is held, or left by a way that the books record") {
    Player player(GENERATE(range(21, 27)));
    for (int battle = 0;
         battle < 5 && !player.league.unit()["held_up"].truthy() && !player.league.unit()["disbanded"].truthy();
         ++battle)
        player.fight();
    const auto unit = player.league.unit();
    std::size_t came = 5, held = unit["stockpile"].list().size(), went = 0;
    for (const auto* people : {"fighters", "former"}) {
        for (const auto& fighter : unit[people].list()) held += fighter["equipment"].list().size();
    }
    for (const auto& row : unit["finance"].list()) {
        for (const auto& entry : row["entries"].list()) {
            const auto text = entry["text"].text();
            came += text.starts_with("Captured") || text.starts_with("Spear for") ? 1 : 0;
            went += text.starts_with("Sold") || text.starts_with("Lenders seized") ? 1
                    : text.starts_with("Lost with")                                ? split(text, ",").size()
                                                                                   : 0;
        }
    }
    CHECK(came == held + went);
}
