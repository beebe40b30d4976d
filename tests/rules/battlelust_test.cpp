// The BattleLust pack: companies, the generator, and papers that are true to size.
#include <cmath>
#include <set>

#include "base/format.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

void write_company(const Sandbox& box, std::string_view mani, std::string_view more = "") {
    box.write("force.yaml", fmt::format("kind: force\nrules: battlelust\nname: Band\nmani: [{}]\n{}", mani, more));
}

constexpr auto two_mani =
    "{troop: light foot, men: [{name: Abe, physique: 8}, {name: Ben, leader: yes, physique: 12}]}, "
    "{troop: heavy foot, men: [{name: Cal, leader: yes}, {name: Dan, physique: 13}]}";

/// The distances between the marks that a row of pixels crosses, in points.
std::vector<double> spacings(const Raster& page, double y) {
    std::vector<double> gaps;
    std::optional<int> last;
    bool in_mark = false;
    for (int x = 0; x < page.width; ++x) {
        const bool inked = page.at({(x + 0.5) / page.dots_a_point, y}).lightness() < 0.9;
        if (inked && !in_mark) {
            if (last) gaps.push_back((x - *last) / page.dots_a_point);
            last = x;
        }
        in_mark = inked;
    }
    return gaps;
}

/// The columns and rows in which a word stands on the first page, and their pitch.
std::string grid_of(const Pdf& pdf, std::string_view word) {
    std::set<double> across, down;
    for (const auto& found : pdf.find(word)) {
        if (found.page > 1) continue;
        across.insert(std::round(found.box.x * 10) / 10);
        down.insert(std::round(found.box.y * 10) / 10);
    }
    const auto pitch = [](const auto& places) {
        return (*places.rbegin() - *places.begin()) / static_cast<double>(places.size() - 1);
    };
    return fmt::format("{} × {}, {:.4g} × {:.4g} pt", across.size(), down.size(), pitch(across), pitch(down));
}

}  // namespace

TEST_CASE("battlelust: men share their manus's troop class, and override what differs") {
    const Sandbox box;
    write_company(
        box,
        "{troop: light foot, armour: ring, men: [{name: Abe, leader: yes, physique: 12, skills: {Spear: 90}}, "
        "Ben, {name: Cal, armour: none, weapons: [club], dodge: 99}, {name: Dan, troop: heavy horse}]}");
    const auto warriors = box.data()["warriors"];
    const auto figures = [&](std::size_t i) {
        const auto& man = warriors.list()[i];
        const auto& arm = man["arms"].list().front();
        return Value(List{man["number"], man["armour"], man["initiative"], man["move"], man["dodge"], arm["weapon"],
                          arm["skill"]})
            .text();
    };
    CHECK(figures(0) == "1, ring, 65, 9, 50, spear, 90");
    CHECK(figures(1) == "2, ring, 55, 9, 40, spear, 55");
    CHECK(figures(2) == "3, none, 55, 9, 99, club, 55");
    CHECK(figures(3) == "4, mail, 70, 18, 35, lance, 80");
}

TEST_CASE("battlelust: the three orders, and blanks to fill the wallet") {
    const Sandbox box;
    write_company(box, two_mani, "marching-order: [Cal]\nblanks: no");
    CHECK(box.data()["wallet"].text() == "3, 1, 2, 4");
    CHECK(box.data(". --set order=initiative")["wallet"].text() == "4, 2, 3, 1");
    CHECK(box.data(". --set order=manus")["wallet"].text() == "2, 1, 3, 4");
    CHECK(box.data(". --set blanks=yes")["wallet"].list().size() == 20);

    box.ok("print --set order=initiative --set blanks=yes --only wallet-cards --only company-sheet");
    const Pdf cards("output/band-wallet-cards.pdf");
    CHECK(cards.find("Grievous").size() == 20);
    CHECK(cards.word("Dan").box.x < cards.word("Ben").box.x);
    CHECK(cards.word("Dan").box.y < cards.word("Cal").box.y);
    CHECK_HAS(Pdf("output/band-company-sheet.pdf").text(), "4 Pocket 1 Dan 2 Pocket 2 Ben 3 Pocket 3 Cal");
}

TEST_CASE("battlelust: what a company may not be") {
    const Sandbox box;
    const auto refused = [&](std::string_view men, std::string_view more = "") {
        write_company(box, fmt::format("{{troop: light foot, men: [{}]}}", men), more);
        return box.fails("data");
    };
    const std::string chief = "{name: A, leader: yes}";
    CHECK_HAS(refused(chief), "Manus 1 has 1 man, and a manus has from 2 to 8");
    CHECK_HAS(refused(chief + ", B, C, D, E, F, G, H, I"), "has 9 men");
    CHECK_HAS(refused("A, B"), "Manus 1 has no leader");
    CHECK_HAS(refused(chief + ", {name: B, leader: yes}"), "is led by A already");
    CHECK_HAS(refused(chief + ", {name: B, physique: 7}"), "Physique is from 8 to 13, not 7");
    CHECK_HAS(refused(chief + ", {name: B, physique: 14}"), "not 14");
    CHECK_HAS(refused(chief + ", {name: B, skills: {mace: 50}}"), "B has a skill with the mace, but does not carry");
    CHECK_HAS(refused(chief + ", B", "formations: [{name: F, troop: light foot, companies: 51}]"),
              "20 to 50 companies");
    write_company(box,
                  "{troop: light foot, men: [{name: A, leader: yes, physique: 20, human: no}, B, C, D, E, F, G, H]}");
    CHECK(box.data()["warriors"].list().size() == 8);
    write_company(box, "");
    CHECK_HAS(box.fails("data"), "a company needs at least one manus");
}

TEST_CASE("battlelust: the generator is seeded, legal, and never overwrites") {
    const Sandbox box;
    box.ok("new force a --rules battlelust --seed 1297");
    box.ok("new force b --rules battlelust --seed 1297");
    box.ok("new force c --rules battlelust --seed 1298");
    CHECK(box.read("a/force.yaml") == box.read("b/force.yaml"));
    CHECK(box.data("a")["warriors"] != box.data("c")["warriors"]);
    CHECK_HAS(box.read("a/force.yaml"), "      - {name: Kenneth Gow, leader: true, physique: 12, skill: 84,");
    CHECK(box.data("a")["warriors"].list().size() == 20);
    CHECK_HAS(box.fails("new force a --rules battlelust --seed 5"), "this file exists already");
    CHECK(box.read("a/force.yaml") == box.read("b/force.yaml"));

    box.ok("new force big.yaml --rules battlelust --seed 2 welsh mani=12 men=8 troop=heavy-foot \"name=No: #1\"");
    const auto view = box.data("big.yaml");
    std::set<std::int64_t> physiques;
    for (const auto& man : view["warriors"].list()) physiques.insert(man["physique"].whole());
    CHECK(physiques == std::set<std::int64_t>{8, 9, 10, 11, 12, 13});
    CHECK(view["name"] == "No: #1");
    CHECK(view["warriors"].list().size() == 96);
    CHECK(view["wallet"].list().size() == 100);
    CHECK_HAS(box.run("data big.yaml").err, "needs more than one wallet");
    CHECK_HAS(box.fails("new force d --rules battlelust men=9"), "men=9");
}

TEST_CASE("battlelust: cards, counters and holes are true to size") {
    const Sandbox box;
    box.copy_example("stirling-bridge");
    box.ok("print stirling-bridge/wallace.yaml --paper letter");
    const Pdf business("output/wallaces-company-wallet-cards.pdf");
    CHECK(business.pages() == 2);
    CHECK(grid_of(business, "Kill") == "2 × 5, 252 × 144 pt");
    // The band of the first card starts where perforated stock does.
    const auto page = business.raster();
    CHECK(page.at({inches(0.75) + 2, inches(0.5) + 14}).lightness() < 0.5);
    CHECK(page.at({inches(0.75) - 2, inches(0.5) + 14}) == Colour::white());
    CHECK(page.at({inches(2), inches(0.5) - 2}) == Colour::white());

    const auto sheet = Pdf("output/wallaces-company-company-sheet.pdf").raster(1, 144);
    for (const double down : {1.25, 5.5, 9.75}) CHECK(sheet.at({millimetres(12), inches(down)}).lightness() < 0.9);

    const Pdf counters("output/wallaces-company-counters.pdf");
    const auto front = counters.find("William").front(), back = counters.find("William").back();
    CHECK(back.page == 2);
    CHECK(front.box.x + back.box.right() == Approx(inches(8.5)).margin(0.5));
    CHECK_HAS(grid_of(counters, "Scots"), ", 54 × 54 pt");
    CHECK_HAS(Pdf("output/wallaces-company-strategic-counters.pdf").text(2), "23 LF Lowland Levy Reduced");

    box.ok("print stirling-bridge/wallace.yaml --paper letter --set pockets=slide --only wallet-cards");
    const Pdf slides("output/wallaces-company-wallet-cards.pdf");
    CHECK(slides.pages() == 1);
    CHECK(grid_of(slides, "Kill") == "4 × 5, 144 × 144 pt");

    box.ok("print stirling-bridge/wallace.yaml --paper a4 --only company-sheet");
    const auto iso = Pdf("output/wallaces-company-company-sheet.pdf").raster(1, 144);
    for (const double down : {28.5, 108.5, 188.5, 268.5})
        CHECK(iso.at({millimetres(12), millimetres(down)}).lightness() < 0.9);
}

TEST_CASE("battlelust: hexes and squares are an inch across on either paper") {
    const Sandbox box;
    write_company(box, two_mani);
    for (const auto* paper : {"a4", "letter"}) {
        box.ok(fmt::format("print --only hex-paper --only squared-paper --paper {}", paper));
        const Pdf hexes("output/band-hex-paper.pdf");
        const auto squares = Pdf("output/band-squared-paper.pdf").raster(1, 144);
        CHECK(hexes.word("0103").box.y - hexes.word("0101").box.y == Approx(inches(1.73205)).margin(0.01));
        for (const auto& gaps :
             {spacings(hexes.raster(1, 144), hexes.word("0101").box.y + 32), spacings(squares, squares.ink().y + 36)}) {
            CHECK(gaps.size() == 7);
            for (const double gap : gaps) CHECK(gap == Approx(inches(1)).margin(0.5));
        }
    }
}

TEST_CASE("battlelust: the character sheet comes from the card's figures") {
    const Sandbox box;
    box.copy_example("stirling-bridge");
    box.ok("print stirling-bridge --paper letter --only character-sheet --only reference");
    const Pdf sheet("output/sir-marmaduke-character-sheet.pdf");
    CHECK(sheet.pages() == 1);
    CHECK_HAS(sheet.text(), "Lance 92 8 point 82");
    CHECK_HAS(sheet.text(), "Forearm 4 8 5 Minor, a spear's graze");
    CHECK_HAS(sheet.text(), "still to be given a location: minor");
    CHECK_HAS(Pdf("output/william-wallace-character-sheet.pdf").text(), "Claymore 95 8 edge");
    const Pdf reference("output/wallaces-company-reference.pdf");
    CHECK(reference.pages() == 1);
    CHECK_HAS(reference.text(), "Strategic Scotland the Brave A counter of 20 to 50 companies");
    CHECK_HAS(box.ok("roll skill level=70 --rules battlelust --rolled 70"), "D100 = 70: critical success");
}
