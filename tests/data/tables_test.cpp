// Lists as people save them: CSV, TSV, XLSX and ODS.
#include "base/format.hpp"
#include "data/tables/number_format.hpp"
#include "support/deck.hpp"
#include "support/zip.hpp"

namespace muster {
namespace {

using namespace std::string_literals;

/// Each card's cells, with bars between them and a line for each card.
std::string cells_in(const DeckBox& box, std::string_view arguments) {
    const auto view = box.data(arguments);
    Strings rows;
    for (const auto& card : view["cards"].list()) {
        Strings cells;
        for (const auto& [key, cell] : card.map()) cells.push_back(key.text() + "=" + cell.text());
        rows.push_back(join(cells, "|"));
    }
    return join(rows, "\n");
}

std::string text_cell(std::string_view place, std::string_view text) {
    return fmt::format(R"(<c r="{}" t="inlineStr"><is><t>{}</t></is></c>)", place, text);
}

/// Cells can have the styles 1 to 6, and the shared string 0.
std::string xlsx(const std::vector<std::pair<std::string, std::string>>& sheets) {
    const std::string start = R"(<?xml version="1.0"?>)";
    std::map<std::string, std::string> parts{
        {"xl/text.xml", start + "<sst><si><r><t>Fish &amp;</t></r><r><t> chips</t></r><rPh><t>no</t></rPh></si></sst>"},
        {"xl/styles.xml", start + R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="+0;\-0;0"/>
            <numFmt numFmtId="165" formatCode="000"/><numFmt numFmtId="166" formatCode="#,##0.0&quot; kg&quot;"/></numFmts>
            <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/>
            <xf numFmtId="2"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>)"}};
    std::string listed,
        links =
            R"(<Relationship Id="t" Type="a/sharedStrings" Target="text.xml"/><Relationship Id="s" Type="a/styles" Target="/xl/styles.xml"/>)";
    for (const auto& [name, rows] : sheets) {
        listed += fmt::format(R"(<sheet name="{0}" r:id="{0}"/>)", name);
        links += fmt::format(R"(<Relationship Id="{0}" Type="a/worksheet" Target="{0}.xml"/>)", name);
        parts[fmt::format("xl/{}.xml", name)] =
            fmt::format("{}<worksheet><sheetData>{}</sheetData></worksheet>", start, rows);
    }
    parts["xl/workbook.xml"] = start + "<workbook><sheets>" + listed + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = start + "<Relationships>" + links + "</Relationships>";
    return zipped(parts);
}

std::string ods(std::string_view rows) {
    return zipped({{"content.xml",
                    fmt::format(R"(<?xml version="1.0"?><o:doc><t:table t:name="One">{}</t:table></o:doc>)", rows)}});
}

const std::string name_row = "<row>" + text_cell("A1", "Name") + "</row>";

}  // namespace

TEST_CASE("a list gives the same cards however it was saved") {
    const DeckBox box;
    for (const auto& saved : {
             "qty,name,text\n2,Hârn,\"a, b\"\n1,Gun,5\" gun\n"s,
             "\uFEFFqty,name,text\r\n2,Hârn,\"a, b\"\r\n1,Gun,\"5\"\" gun\""s,
             "qty;name;text\r2;Hârn;a, b\r1;Gun;5\" gun\r"s,
             "qty\tname\ttext\n2\tHârn\ta, b\n1\tGun\t5\" gun\n"s,
             "sep=|\nqty|name|text\n2|Hârn|a, b\n1|Gun|5\" gun\n"s,
             " QTY , Name,Text \n2, Ha\u0302rn , \"a, b\" \n   \n,,\n1,Gun,5\" gun\n\n"s,
             "My cards\n\nqty,name,text\n2,Hârn,\"a, b\"\n1,Gun,5\" gun\n"s,
             "My cards,,\nqty,name,text\n2,Hârn,\"a, b\"\n1,Gun,5\" gun\n"s,
             "Saved,today\nBy,me\n\nqty,name,text\n2,Hârn,\"a, b\"\n1,Gun,5\" gun\n"s,
             fmt::format(",qty,name,text{0}\n,2,Hârn,\"a, b\"{0}\n,1,Gun,5\" gun{0}", std::string(2000, ',')),
         }) {
        CAPTURE(saved);
        write_file("cards.CSV", saved);
        CHECK(cells_in(box, "cards.CSV") == "qty=2|name=Hârn|text=a, b\nqty=1|name=Gun|text=5\" gun");
    }
    write_file("wide.tsv", "\xFF\xFEn\0\t\0m\0\n\0\xE2\0\t\0,\0\n\0"s);
    CHECK(cells_in(box, "wide.tsv") == "n=â|m=,");
    write_file("lines.csv", "a,b\n\"one\n\ntwo\",007\n\"\",x\ny,");
    CHECK(cells_in(box, "lines.csv") == "a=one\n\ntwo|b=007\na=|b=x\na=y|b=");
}

TEST_CASE("what is ambiguous in a list is named, at its place") {
    const DeckBox box;
    for (const auto& [saved, message] : {
             std::pair{"name,text\nA,one, two\n", "cards.csv:2:8: error: this row has 3 cells, but the header names 2"},
             {"name,cost,text\nA,one\n", "cards.csv:2:1: error: this row has only 2 of the table's 3 cells"},
             {"name,,text\nA,1,one\n", "cards.csv:2:3: error: this is in column B, which has no name"},
             {"name,Cost,cost\nA,1,2\n", "cards.csv:1:11: error: two columns are named \"cost\""},
             {"Ambush,3\nRally,2\n", "seems to have no header: \"3\" looks like data"},
             {"Ambush,Event\nRally,Event\n", "seems to have no header: \"Event\""},
             {"name,text\nA,\"open\nB,two\n", "cards.csv:2:3: error: this cell opens a quote"},
             {"name,text\nA,\"Halt\" he said\n", "cards.csv:2:3: error: this cell opens a quote"},
             {"name,cost\nA,#DIV/0!\n", "holds the spreadsheet error #DIV/0!"},
             {"name\nH\xE2rn\n", "encoding: windows-1252"},
             {"\n,,\n", "this file is empty"},
         }) {
        write_file("cards.csv", saved);
        CHECK_HAS(box.fails("data cards.csv"), message);
    }
    box.write("cards.csv", "Saved,today\n\nnom,prix,poids\nA,1,2\n");
    CHECK_HAS(box.run("data cards.csv").err, "cards.csv:3:1: warning: this row is taken as the header");
    std::string wide = "name";
    for (int i = 0; i < 1000; ++i) wide += fmt::format(",c{}", i);
    box.write("cards.csv", wide);
    CHECK_HAS(box.fails("data cards.csv"), "more than the limit of 1000 columns");
}

TEST_CASE("a document says how to read an awkward list") {
    const DeckBox box;
    box.deck("encoding: cp850\ncolumns: [name, '', Year]", "P\x82ricl\x8As;skip;-495\n");
    CHECK(cells_in(box, "deck.yaml") == "name=Périclès|year=-495");
    box.deck("header: none", "A,1\n");
    CHECK(cells_in(box, "deck.yaml") == "a=A|b=1");
    box.deck("header: 2", "Who,When\nx,2024\nA,1\n");
    CHECK(cells_in(box, "deck.yaml") == "x=A|2024=1");
    box.deck("separator: tab", "question\nWho, me?\n");
    CHECK(cells_in(box, "deck.yaml") == "question=Who, me?");
    for (const auto& [setting, message] : {std::pair{"header: 9", "row 9 of cards.csv is empty"},
                                           {"columns: [name]", "add its name to \"columns\""},
                                           {"sheet: One", "\"sheet\" does not apply to a file of text"}}) {
        box.deck(setting, "name,cost\nA,1\n");
        CHECK_HAS(box.fails("data deck.yaml"), message);
    }
    CHECK_HAS(box.fails("data deck.yaml --data old.xls"), "save it as .csv, .tsv, .xlsx, .ods or .yaml");
}

TEST_CASE("a sheet reads the same files, as rows") {
    const DeckBox box;
    box.write("players.csv", "Player;Army\nAda;Orcs\n");
    box.write("list.yaml",
              "kind: sheet\ndata: players.csv\ntemplate: {body: [{each: row in rows, text: $(row.player) leads "
              "$(row.army)}]}");
    box.ok("print list.yaml");
    CHECK(Pdf("output/list.pdf").text() == "Ada leads Orcs");
}

TEST_CASE("an XLSX cell gives its stored value, much as its format shows it") {
    const DeckBox box;
    for (const auto& [cell, shown] : {
             std::pair{R"(t="s"><v>0</v>)", "Fish & chips"},
             {"><f>0.1+0.2</f><v>0.30000000000000004</v>", "0.3"},
             {R"(t="str"><f>NOSUCH()</f><v>kept</v>)", "kept"},
             {R"(t="b"><v>1</v>)", "TRUE"},
             {R"(s="1"><v>0.25</v>)", "25%"},
             {R"(s="2"><v>45322</v>)", "2024-01-31"},
             {R"(s="3"><v>1.005</v>)", "1.01"},
             {R"(s="4"><v>2</v>)", "+2"},
             {R"(s="4"><v>-2</v>)", "-2"},
             {R"(s="5"><v>7</v>)", "007"},
             {R"(s="6"><v>-1250</v>)", "-1250.0 kg"},
         }) {
        write_file("cards.xlsx",
                   xlsx({{"Cards", fmt::format(R"({}<row r="4"><c r="A4" {}</c></row>)", name_row, cell)}}));
        CHECK(cells_in(box, "cards.xlsx") == "name="s + shown);
    }
}

TEST_CASE("a workbook's sheet is named, or else is the first with a table") {
    const DeckBox box;
    write_file("book.xlsx", xlsx({{"Notes", "<row>" + text_cell("A1", "Read me") + "</row>"},
                                  {"Units", name_row + "<row>" + text_cell("A2", "Pikes") + "</row>"},
                                  {"Spells", name_row + "<row>" + text_cell("A2", "Fog") + "</row>"},
                                  {"Stray", name_row + R"(<row r="7">)" + text_cell("AB7", "lost") + "</row>"},
                                  {"Fresh", name_row + R"(<row><c r="A2"><f>1+1</f></c></row>)"}}));
    CHECK(cells_in(box, "book.xlsx") == "name=Pikes");
    CHECK_HAS(box.run("data book.xlsx").err, "so the sheet \"Units\" is read");
    box.write("deck.yaml", "kind: deck\ndata: book.xlsx\nsheet: spells");
    CHECK(cells_in(box, "deck.yaml") == "name=Fog");
    for (const auto& [sheet, message] : {std::pair{"Spels", "did you mean \"Spells\"?"},
                                         {"Stray\nheader: 1", "book.xlsx[Stray]:7:1: error: this is in column AB"},
                                         {"Fresh", "the formula in A2 of the sheet \"Fresh\" has no stored value"}}) {
        box.write("deck.yaml", "kind: deck\ndata: book.xlsx\nsheet: "s + sheet);
        CHECK_HAS(box.fails("data deck.yaml"), message);
    }
}

TEST_CASE("an ODS cell gives the text that is shown, without its comment") {
    const DeckBox box;
    write_file("cards.ods", ods(R"(
        <t:table-row><t:table-cell><x:p>Name</x:p></t:table-cell><t:table-cell><x:p>A</x:p></t:table-cell>
          <t:table-cell><x:p>B</x:p></t:table-cell><t:table-cell t:number-columns-repeated="16000"/></t:table-row>
        <t:table-row t:number-rows-repeated="2">
          <t:table-cell><o:annotation><x:p>aside</x:p></o:annotation><x:p>a<x:s x:c="2"/><x:span>b</x:span></x:p><x:p>c</x:p></t:table-cell>
          <t:table-cell t:number-columns-repeated="2" t:formula="of:=1/2" o:value="0.5"><x:p>50%</x:p></t:table-cell></t:table-row>
        <t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="16000"/></t:table-row>)"));
    CHECK(cells_in(box, "cards.ods") == "name=a  b\nc|a=50%|b=50%\nname=a  b\nc|a=50%|b=50%");
}

TEST_CASE("a damaged or outsize workbook is refused by name") {
    const DeckBox box;
    const auto good = xlsx({{"Cards", name_row}});
    const auto vast = xlsx(std::vector(130, std::pair("Blank"s, std::string(1 << 20, ' '))));
    for (
        const auto& [bytes, message] : {
            std::pair{"name,text\n"s, "not an XLSX or ODS workbook"},
            {good.substr(0, good.size() / 2), "not an XLSX or ODS workbook"},
            {zipped({{"other.txt", "text"}}), "not an XLSX or ODS workbook"},
            {xlsx({{"Cards", R"(<row><c t="s"><v>9</v></c></row>)"}}), "or it is damaged"},
            {vast, "larger than the limit of 128 MiB"},
            {replace_all(good, "Name", "Game"), "or it is damaged"},
            {zipped({{"content.xml", "<a b=\"\xF0"}}), "or it is damaged"},
            {zipped({{"content.xml", "<!DOCTYPE a><a><table/></a>"}}), "or it is damaged"},
            {zipped({{"content.xml", replace_all(std::string(99, '<'), "<", "<table>")}}), "or it is damaged"},
            {ods(R"(<t:table-row t:number-rows-repeated="999999"><t:table-cell t:number-columns-repeated="999"><x:p>a</x:p></t:table-cell></t:table-row>)"),
             "more than the limit of 16 MiB of text"},
        }) {
        write_file("cards.xlsx", bytes);
        const auto errors = box.fails("data cards.xlsx");
        CHECK_HAS(errors, "cards.xlsx: error");
        CHECK_HAS(errors, message);
    }
}

TEST_CASE("a date before 1900 is the day that the spreadsheet shows, on either side of the calendar's reform") {
    for (const auto& [serial, date] : {std::pair{-30876.0, "1815-06-18"},
                                       {-115858, "1582-10-15"},
                                       {-115859, "1582-10-04"},
                                       {-304318, "1066-10-14"},
                                       {-0.25, "1899-12-29"},
                                       {-693595, "1-01-01"}})
        CHECK(formatted_number(serial, "d mmm yyyy", false) == date);
}

TEST_CASE("a dated title, a page of notes and a repeated header are all passed over") {
    const DeckBox box;
    box.write("cards.csv", "Border War,Updated,May,\n,,,\nQty.,Name,Text,Cost\n3,Pike,Hold,1\nQty.,Name,Text,Cost\n");
    CHECK(cells_in(box, "cards.csv") == "qty.=3|name=Pike|text=Hold|cost=1");
    CHECK(Pdf(trim(box.ok("print cards.csv"))).find("Pike").size() == 3);

    const auto pair = "<row>" + text_cell("A", "Version") + text_cell("B", "3") + "</row>";
    write_file("book.xlsx", xlsx({{"Notes", "<row>" + text_cell("A1", "Playtest") + "</row>" + pair + pair},
                                  {"Units", name_row + "<row>" + text_cell("A2", "Pikes") + "</row>"}}));
    CHECK(cells_in(box, "book.xlsx") == "name=Pikes");
}

}  // namespace muster
