// Where cards land on paper, measured in the PDFs.
#include <algorithm>

#include "base/format.hpp"
#include "support/deck.hpp"

namespace muster {
namespace {

/// The front has its word near its top left corner and the back near its top right, so that each lies over the other
/// only if the back is both in the right place and the right way up.
const std::string two_sides = R"(
template: {body: [{text: $(name), width: 40, align: centre, left: 10, top: 20}]}
back: {body: [{text: $(behind), width: 40, align: centre, right: 10, top: 20}]}
)";
const std::string black_cards = "template: {fill: black, body: []}\nruler: no\n";

bool is_dark(const Raster& page, Point at) { return page.at(at).lightness() < 0.5; }

}  // namespace

TEST_CASE("each back covers its front, upright, however the paper is turned and flipped") {
    const DeckBox box;
    for (const bool landscape : {false, true}) {
        for (const bool short_edge : {false, true}) {
            CAPTURE(landscape, short_edge);
            box.deck(fmt::format("{}orientation: {}\nflip: {}-edge", two_sides, landscape ? "landscape" : "portrait",
                                 short_edge ? "short" : "long"),
                     numbered_cards(7));
            const auto pdf = box.print();
            REQUIRE(pdf.pages() == 2);
            const auto [width, height] = pdf.size();
            CHECK((width > height) == landscape);
            CHECK_HAS(pdf.source(), short_edge ? "DuplexFlipShortEdge" : "DuplexFlipLongEdge");
            const bool sideways = landscape == short_edge;
            for (int i = 1; i <= 7; ++i) {
                const auto front = middle_of(pdf.word(fmt::format("F{}", i))),
                           back = middle_of(pdf.word(fmt::format("B{}", i)));
                CHECK_NEAR(sideways ? width - back.x : back.x, front.x, 0.2);
                CHECK_NEAR(sideways ? back.y : height - back.y, front.y, 0.2);
            }
        }
    }
}

TEST_CASE("backs lie only behind the cards that have them") {
    const DeckBox box;
    box.write("templates/rear.yaml", "body: [{text: back-of-$(name), align: centre}]");
    const auto* settings = "template: {body: [{text: $(name), align: centre}]}\nback: $(back)";
    box.deck(settings, "name,back\nA,\nB,\nC,\nD,\nE,rear\nF,rear\nG,rear\n");
    const auto pdf = box.print();
    CHECK(pdf.text(2) == "back-of-E back-of-F back-of-G");
    CHECK_NEAR(pdf.size().width - middle_of(pdf.word("back-of-G")).x, middle_of(pdf.word("G")).x, 0.2);
    CHECK_NEAR(pdf.word("back-of-G").box.y, pdf.word("G").box.y, 0.2);

    SECTION("a sheet with none still gets its blank side, to keep the rest in step") {
        box.deck(settings, "name,qty,back\nA,9,\nB,1,rear\n");
        CHECK(box.print().word("back-of-B").page == 4);
    }
    SECTION("no backs at all means no blank pages") {
        box.deck(settings, "name,back\nA,\nB,none\n");
        CHECK(box.print().pages() == 1);
    }
}

TEST_CASE("a back offset moves the backs by exactly that, and the fronts not at all") {
    const DeckBox box;
    box.deck(two_sides, numbered_cards(5));
    const auto before = box.print();
    box.deck(two_sides + "back-offset: [+1.5 mm, -2mm]", numbered_cards(5));
    const auto after = box.print();
    const auto moved = after.word("B5").box.origin() - before.word("B5").box.origin();
    CHECK_NEAR(moved.x, millimetres(1.5), 0.02);
    CHECK_NEAR(moved.y, millimetres(-2), 0.02);
    CHECK(after.word("F5").box.origin() == before.word("F5").box.origin());
}

TEST_CASE("the calibration page's scales count from the middle of the sheet") {
    const DeckBox box;
    box.deck("flip: short-edge\nback-offset: [1.5mm, -2mm]", numbered_cards(1));
    const auto pdf = box.print("--only calibration");
    REQUIRE(pdf.pages() == 2);
    CHECK_HAS(pdf.text(1), "flipping on the short edge");
    CHECK_HAS(pdf.text(2), "now has [1.5mm, −2mm]");
    const auto one = middle_of(pdf.find("+5").at(0)), other = middle_of(pdf.find("+5").at(1));
    CHECK_NEAR(std::max(one.x, other.x), pdf.size().width / 2 + millimetres(5), 0.2);
    CHECK_NEAR(std::max(one.y, other.y), pdf.size().height / 2 + millimetres(5), 1);
    CHECK(is_dark(pdf.raster(1, 300), {pdf.size().width / 2, pdf.size().height / 2 - 80}));
}

TEST_CASE("in the fold-over layout the two faces mirror each other about the fold") {
    const DeckBox box;
    for (const bool sideways : {true, false}) {
        box.deck(two_sides + "layout: fold\norientation: portrait\ncard: " + (sideways ? "business" : "[2.5in, 5in]"),
                 numbered_cards(3));
        const auto pdf = box.print("--paper letter");
        REQUIRE(pdf.pages() == 1);
        for (int i = 1; i <= 3; ++i) {
            const auto front = middle_of(pdf.word(fmt::format("F{}", i))),
                       back = middle_of(pdf.word(fmt::format("B{}", i)));
            CHECK_NEAR(sideways ? 612 - back.x : back.x, front.x, 0.2);
            CHECK_NEAR(sideways ? back.y : 792 - back.y, front.y, 0.2);
        }
    }
}

TEST_CASE("at nine a sheet, 8, 9, 10 and 18 cards take 1, 1, 2 and 2 sheets") {
    const DeckBox box;
    for (const auto& [cards, sheets] : {std::pair{8, 1}, {9, 1}, {10, 2}, {18, 2}}) {
        box.deck("", numbered_cards(cards));
        CHECK(box.print().pages() == sheets);
    }
}

TEST_CASE("an exact fit keeps its last row and column") {
    const DeckBox box;
    for (const auto* size : {"poker", "[2.5in, 3.5in]", "[63.5mm, 88.9mm]", "63.5 mm x 88.9 mm"}) {
        box.deck(fmt::format("card: {}", size), numbered_cards(9));
        const auto pdf = box.print("--paper letter");
        CHECK(pdf.pages() == 1);
        const auto ink = pdf.raster(1, 288).ink();
        CHECK(std::min({ink.x, ink.y, 612 - ink.right(), 792 - ink.bottom()}) >= 17.5);
    }
}

TEST_CASE("a poker card is 180 × 252 points on either paper") {
    const DeckBox box;
    box.deck(black_cards + "marks: none", numbered_cards(1));
    for (const auto* paper : {"a4", "letter"}) {
        const auto ink = box.print(fmt::format("--paper {}", paper)).raster(1, 288).ink();
        CHECK_NEAR(ink.width, 180, 0.5);
        CHECK_NEAR(ink.height, 252, 0.5);
    }
    CHECK(box.print("--paper letter").size() == Size{612, 792});
}

TEST_CASE("presets have their sizes, and can be turned") {
    const DeckBox box;
    for (const auto& [name, size] : {std::pair{"Bridge", Size{162, 252}},
                                     {"tarot metric", {millimetres(70), millimetres(120)}},
                                     {"mini landscape", {180, 126}},
                                     {"counter", {72, 72}}}) {
        box.deck(fmt::format("card: {}\nlayout: single", name), numbered_cards(1));
        const auto found = box.print().size();
        CHECK_NEAR(found.width, size.width, 0.01);
        CHECK_NEAR(found.height, size.height, 0.01);
    }
}

TEST_CASE("bleed shrinks the grid, fills run on into it, and nothing overlaps") {
    const DeckBox box;
    box.deck(R"(
bleed: 1/8 in
marks: none
ruler: no
template: {fill: $(name), body: [{left: -60, top: 100, width: 100, height: 20, fill: $(name)}]})",
             "name,qty\nblack,1\nyellow,8\n");
    const auto pdf = box.print("--paper letter");
    CHECK(pdf.pages() == 2);
    const auto page = pdf.raster(1, 144);
    const auto ink = page.ink();
    CHECK_NEAR(ink.width, 3 * 198, 1);
    CHECK_NEAR(ink.height, 2 * 270, 1);
    CHECK(is_dark(page, {ink.x + 196, ink.y + 119}));
    CHECK(!is_dark(page, {ink.x + 200, ink.y + 119}));
    CHECK(is_dark(page, {ink.x + 1, ink.y + 268}));
}

TEST_CASE("crop marks show against black cards, and survive the first cut") {
    const DeckBox box;
    box.deck(black_cards + "bleed: 3mm\norientation: portrait\ngrid: [2, 2]", numbered_cards(4));
    const auto pdf = box.print();
    const auto page = pdf.raster(1, 600);
    const Point cut{pdf.size().width / 2 + millimetres(3), pdf.size().height / 2 + millimetres(3)};
    // Two points inside the card, which is what is left once the strip has been cut off.
    CHECK(!is_dark(page, cut + Point{2, 0.35}));
    CHECK(!is_dark(page, cut + Point{0.35, 2}));
    CHECK(is_dark(page, cut + Point{20, 0.35}));
    CHECK(is_dark(page, {cut.x, cut.y + 252 + millimetres(3 + 3)}));
}

TEST_CASE("a stated grid starts at its stated margins, with lines along every cut") {
    const DeckBox box;
    box.deck("card: business\ngrid: 2 x 5\nmargin: [0.5in, 0.75in]\nmarks: lines\ntemplate: {body: [$(name)]}",
             numbered_cards(11));
    const auto pdf = box.print("--paper letter");
    CHECK(pdf.word("F11").page == 2);
    CHECK_NEAR(pdf.word("F10").box.x, inches(0.75 + 3.5), 0.05);
    CHECK_NEAR(pdf.word("F10").box.y - pdf.word("F1").box.y, inches(8), 0.05);
    CHECK(is_dark(pdf.raster(1, 600), {inches(2), inches(2.5)}));
}

TEST_CASE("each sheet says whose it is, and has a ruler") {
    const DeckBox box;
    box.deck("name: Marsh Events", numbered_cards(10));
    for (const auto* paper : {"a4", "letter"})
        CHECK_HAS(box.print(fmt::format("--paper {}", paper)).text(2), "Marsh Events · sheet 2 50 mm 1 in");
}

TEST_CASE("for a print shop, each side has a page with trim and bleed boxes") {
    const DeckBox box;
    box.deck(two_sides + "bleed: 9pt", "name,behind,qty\nF,B,2\n");
    const auto pdf = box.print("--layout single");
    CHECK(pdf.text() == "F B F B");
    CHECK(pdf.size(4) == Size{198, 270});
    const auto boxes = shell("pdfinfo -box output/deck-single.pdf | tr -s ' '").out;
    CHECK_HAS(boxes, "TrimBox: 9.00 9.00 189.00 261.00");
    CHECK_HAS(boxes, "BleedBox: 0.00 0.00 198.00 270.00");
}

TEST_CASE("each card gets a PNG of its own, whatever it is called") {
    const DeckBox box;
    box.deck("back: cards/back", "name,qty\nAmbush,3\nAmbush,1\nA/B,1\n../up,1\n");
    box.ok("print deck.yaml --png");
    CHECK(box.files_in("output") ==
          Strings{"deck-a-b.png", "deck-ambush-2.png", "deck-ambush.png", "deck-back.png", "deck-up.png"});
    CHECK(png_pixels("output/deck-a-b.png") == Size{750, 1050});
    box.ok("print deck.yaml --layout png --dpi 72");
    CHECK(png_pixels("output/deck-a-b.png") == Size{180, 252});
    CHECK(box.ok("print deck.yaml --layout sheets --png --dpi 20") == "output/deck-001.png\noutput/deck-002.png\n");
}

TEST_CASE("Tabletop Simulator gets sheets of 10 × 7 with the last slot free") {
    const DeckBox box;
    for (const auto& [cards, sheets] : {std::pair{69, 1U}, {70, 2U}, {139, 3U}}) {
        box.deck(black_cards, fmt::format("name,qty\nA,{}\n", cards));
        CHECK(split(box.ok("print deck.yaml --layout tabletop"), "\n").size() == sheets);
    }
    CHECK(png_pixels("output/deck-tabletop-1.png") == Size{4090, 4011});

    box.write("look.yaml", R"(
        kind: sheet
        template:
          page: {size: [100, 98], margin: 0}
          body: [{image: output/deck-tabletop-1.png, height: 98}]
    )");
    box.ok("print look.yaml");
    const auto sheet = Pdf("output/look.pdf").raster();
    CHECK(is_dark(sheet, {85, 91}));
    CHECK(!is_dark(sheet, {95, 91}));
}

TEST_CASE("settings that cannot work are refused at their line") {
    const DeckBox box;
    for (const auto& [setting, message] : {
             std::pair{"card: pokre", "did you mean \"poker\"?"},
             {"card: [63, 88]", "this size has no unit"},
             {"card: [2, 88mm]", "at least 5 mm each way"},
             {"card: [1in, 2in, 3in]", "a card's size is a width and a height"},
             {"card: [300mm, 400mm]", "a card of 300 × 400 mm does not fit on paper of 210 × 297 mm"},
             {"grid: [5, 5]", "5 × 5 cards of 63.5 × 88.9 mm do not fit"},
             {"grid: 3", "expected two values here"},
             {"gap: -1mm", "a size cannot be negative"},
             {"bleed: 3in", "a bleed can be at most 1/2 in"},
             {"bleeed: 3mm", "did you mean \"bleed\"?"},
             {"template: nowhere", "there is no template named \"nowhere\""},
         }) {
        box.deck(setting, numbered_cards(1));
        const auto errors = box.fails("print deck.yaml");
        CHECK_HAS(errors, "deck.yaml:3:");
        CHECK_HAS(errors, message);
    }
    box.deck("layout: single", "name,qty\nA,5001\n");
    CHECK_HAS(box.fails("check deck.yaml"), "longer than the limit of 5000 pages");
    CHECK(box.files_in("output").empty());
}

}  // namespace muster
