// PNG, JPEG and SVG on cards.
#include "base/format.hpp"
#include "support/deck.hpp"

namespace muster {
namespace {

using namespace std::string_literals;

std::string svg_of(std::string_view shapes) {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>)", shapes);
}

class PictureBox : public DeckBox {
public:
    /// Each is twice as wide as it is tall, and blue with a red top left quarter.
    PictureBox() {
        write("flag.svg", svg_of(R"(<path d="M0 0H20V10H0" fill="#00f"/><path d="M0 0H10V5H0" fill="#f00"/>)"));
        deck("card: [200pt, 100pt]\nlayout: single\ntemplate: flag.svg", "name\nA\n");
        print();
        shell("for kind in png jpeg; do pdftoppm -r 72 -singlefile -$kind output/deck.pdf flag; done");
    }

    void show(std::string_view list, std::string_view settings = "height: 100%") const {
        deck(fmt::format("card: [100pt, 100pt]\nlayout: single\ntemplate: {{body: [{{image: $(art), {}}}]}}", settings),
             fmt::format("name,art\n{}\n", list));
    }
};

char shade(const Raster& page, Point at) {
    const auto colour = page.at(at);
    return colour.green > 200 ? 'w' : colour.red > 200 ? 'r' : colour.blue > 200 ? 'b' : '?';
}

std::string images_in(std::string_view pdf) { return shell(fmt::format("pdfimages -list {} | tail -n +3", pdf)).out; }

}  // namespace

TEST_CASE("each kind of picture is contained or covers, is clipped, and goes grey") {
    const PictureBox box;
    for (const auto* row : {"A,flag.svg", "A,flag.png", "A,FLAG.jpg"}) {
        CAPTURE(row);
        box.show(row);
        const auto contained = box.print().raster();
        CHECK(std::string{shade(contained, {25, 10}), shade(contained, {25, 35}), shade(contained, {75, 35})} == "wrb");
        const auto grey = box.print("--mono").raster().at({25, 35});
        CHECK((grey.red == grey.blue && grey.red > 40 && grey.red < 120));
        box.show(row, "height: 100%, fit: cover, radius: 30");
        const auto covering = box.print().raster();
        CHECK(std::string{shade(covering, {2, 2}), shade(covering, {25, 10}), shade(covering, {25, 90})} == "wrb");
    }
}

TEST_CASE("a picture that covers to the card's edge runs on into the bleed") {
    const PictureBox box;
    box.deck("layout: single\nbleed: 3mm\ntemplate: flag.png", "name\nA\n");
    CHECK(shade(box.print().raster(), {2, 2}) == 'r');
}

TEST_CASE("a JPEG is embedded as it is, a repeated picture once, and an SVG stays vector") {
    const PictureBox box;
    box.show("A,flag.jpg\nB,flag.svg\nC,./flag.jpg\nD,flag.png\nE,flag.png");
    box.print();
    const auto bytes = box.read("output/deck.pdf"), jpeg = box.read("flag.jpg");
    REQUIRE(bytes.find(jpeg) != std::string::npos);
    CHECK(bytes.find(jpeg) == bytes.rfind(jpeg));
    CHECK(shell("grep -ac '/Subtype /Image' output/deck.pdf").out == "2\n");
    CHECK(split(images_in("output/deck.pdf"), "\n").size() == 4);
}

TEST_CASE("a photograph is turned as its EXIF orientation says") {
    const PictureBox box;
    const std::vector<Point> red_corner{{25, 37}, {75, 37}, {75, 62}, {25, 62}, {37, 25}, {62, 25}, {62, 75}, {37, 75}};
    std::string list;
    for (char turn = 1; turn <= 8; ++turn) {
        const auto exif = "\xFF\xE1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + turn +
                          std::string(6, '\0');
        write_file(fmt::format("{:d}.jpg", turn), box.read("flag.jpg").insert(2, exif));
        list += fmt::format("A,{:d}.jpg\n", turn);
    }
    box.show(list);
    const auto pdf = box.print();
    for (std::size_t i = 0; i < red_corner.size(); ++i) {
        CAPTURE(i);
        CHECK(shade(pdf.raster(static_cast<int>(i + 1)), red_corner[i]) == 'r');
    }
}

TEST_CASE("twelve cards with twelve pictures each get their own") {
    const PictureBox box;
    std::string list;
    for (int i = 1; i <= 12; ++i) {
        box.write(fmt::format("art/{}.svg", i),
                  svg_of(fmt::format(R"svg(<path d="M0 0H20V10H0" fill="rgb({},0,0)"/>)svg", 20 * i)));
        list += fmt::format("A,art\\{}.svg\n", i);
    }
    box.show(list);
    const auto pdf = box.print();
    for (int i = 1; i <= 12; ++i) CHECK_NEAR(pdf.raster(i).at({50, 50}).red, 20 * i, 1);
}

TEST_CASE("a picture that cannot be used is an error that names its card") {
    const PictureBox box;
    auto huge = box.read("flag.png");
    write_file("cut.png", huge.substr(0, 60));
    write_file("huge.png", huge.replace(16, 8, "\0\0\x70\0\0\0\x70\0"s));
    const auto jpeg = box.read("flag.jpg");
    write_file("cut.jpg", jpeg.substr(0, jpeg.size() - 100));
    box.write("note.png", "not a picture");
    box.write("bad.svg", "<svg><g></svg>");
    box.write("sizeless.svg", R"(<svg xmlns="http://www.w3.org/2000/svg"/>)");
    box.write("linked.svg", svg_of(R"(<image width="20" height="10" href="flag.png"/>)"));
    for (const auto& [file, message] : {
             std::pair{"missing.png", "cannot read missing.png"},
             {"../flag.png", "is outside the document's folder"},
             {"cut.png", "it is damaged"},
             {"cut.jpg", "its end is missing"},
             {"huge.png", "at 28672 × 28672 pixels it is past the limit"},
             {"note.png", "is not a PNG, JPEG or SVG picture"},
             {"bad.svg", "cannot use the picture bad.svg"},
             {"sizeless.svg", "neither a viewBox nor a width"},
             {"linked.svg", "it draws on \"flag.png\", and an SVG may use nothing outside itself"},
         }) {
        box.show(fmt::format("Fine,flag.png\nPikes,{}", file));
        const auto errors = box.fails("print deck.yaml");
        CHECK_HAS(errors, "cards.csv:3:1: error: card \"Pikes\"");
        CHECK_HAS(errors, message);
    }
}

TEST_CASE("an SVG cannot load a style sheet from beside it") {
    const PictureBox box;
    box.write("red.css", "path { fill: #f00 !important }");
    box.write("styled.svg", svg_of(R"(<style>@import "red.css";</style><path d="M0 0H20V10H0" fill="#00f"/>)"));
    box.show("A,styled.svg");
    CHECK(shade(box.print().raster(), {50, 50}) == 'b');
}

TEST_CASE("the default card shows a picture column, or its names if no picture is there") {
    const PictureBox box;
    box.deck("", "name,image\nA,flag.jpg\n");
    box.print();
    CHECK_HAS(images_in("output/deck.pdf"), "jpeg");
    box.deck("", "name,image\nA,flag.jpg\nB,lost.png\n");
    CHECK_HAS(box.fails("print deck.yaml"), "card \"B\": cannot read lost.png");
    box.deck("", "name,image\nB,lost.png\n");
    CHECK_HAS(box.run("print deck.yaml").err, "warning: none of the pictures in the column \"image\" is there");
    CHECK_HAS(Pdf("output/deck.pdf").text(), "lost.png");
}

TEST_CASE("a picture that is cut short, has no size or holds no pixels is called damaged") {
    const PictureBox box;
    const auto png = box.read("flag.png"), jpeg = box.read("flag.jpg");
    for (const auto& bytes : {png.substr(0, 18), png.substr(0, 16) + std::string(8, '\0'),
                              jpeg.substr(0, jpeg.find("\xFF\xC4")) + "\xFF\xD9"}) {
        box.write("broken.png", bytes);
        box.show("A,broken.png");
        CHECK_HAS(box.fails("print deck.yaml"), "cannot use the picture broken.png: it is damaged");
    }
}

TEST_CASE("text in an SVG is set in real fonts, the bundled ones among them") {
    const PictureBox box;
    box.show("A,hill.svg");
    const auto ems_of_text = [&](const char* family) {
        box.write("hill.svg",
                  svg_of(fmt::format(R"(<text y="6" font-size="4" font-family="{}">iiiii</text>)", family)));
        return box.print().raster().ink().width / 20;
    };
    CHECK_NEAR(ems_of_text("Source Code Pro"), 2.8, 0.15);
    CHECK_NEAR(ems_of_text("Vollkorn"), 1.45, 0.2);
    CHECK_NEAR(ems_of_text("No Such Font"), 1.3, 0.3);
}

}  // namespace muster
