#include "cards/deck_kind.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "cards/card_choice.hpp"
#include "cards/card_columns.hpp"
#include "cards/card_maker.hpp"
#include "data/tables/grid.hpp"
#include "expr/expression.hpp"
#include "expr/specimen.hpp"
#include "printing/data_file.hpp"

namespace muster {
namespace {

using Layout = DeckSettings::Layout;

/// A YAML file may hold the list itself, or have it under `cards` as `muster data` does.
std::span<const Node> rows_of(const Node& data) {
    const auto& list = data.is_map() && data.entries().size() == 1 && data["cards"] ? data["cards"] : data;
    if (list && !list.is_list()) list.fail("a deck's data is a list of cards", "start each card with a dash");
    for (const auto& row : list.items()) {
        if (!row.is_map()) row.fail("a card is written as \"key: value\" pairs", "as in \"- name: Ambush\"");
    }
    return list.items();
}

std::vector<CardColumn> columns_in(std::span<const Node> rows) {
    std::vector<CardColumn> columns;
    for (const auto& row : rows) {
        for (std::size_t i = 0; const auto& entry : row.entries()) {
            const auto is_it = [&](const CardColumn& column) { return column.key == entry.name; };
            const bool in_usual_place = i < columns.size() && is_it(columns[i++]);
            if (!in_usual_place && std::none_of(columns.begin(), columns.end(), is_it))
                columns.push_back({Symbol(lower_case(entry.name.text())), entry.key.text()});
        }
        if (columns.size() > limits::named_columns || columns.size() * rows.size() > limits::values_in_a_file)
            row.fail(fmt::format("this list has more than the limit of {} columns or {} cells", limits::named_columns,
                                 limits::values_in_a_file));
    }
    return columns;
}

/// Every record has every column, and a cell is the text that was typed.
Value record_of(const Node& row, const std::vector<CardColumn>& columns) {
    Map record;
    record.reserve(columns.size());
    const auto entries = row.entries();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto key = columns[i].key;
        const auto& cell = i < entries.size() && entries[i].name == key ? entries[i].value : row[key];
        record.add(key, !cell ? Value("") : cell.is_scalar() ? Value(cell.text()) : to_value(cell));
    }
    return record;
}

/// Rows that a spreadsheet has for its own reader, and that would be printed as cards.
void warn_of_odd_rows(std::span<const Node> rows, Diagnostics& diagnostics) {
    const auto count = [](const Node& row, auto test) {
        return std::count_if(row.entries().begin(), row.entries().end(), [&](const NodeEntry& entry) {
            return entry.value.is_scalar() && !entry.value.text().empty() && test(entry.value.text());
        });
    };
    const auto is_total = [](const std::string& cell) { return fold(cell) == "total" || fold(cell) == "totals"; };
    const auto is_number = [](const std::string& cell) { return Number::parse(cell).has_value(); };
    const auto is_words = [&](const std::string& cell) { return !is_number(cell); };
    const auto is_long = [](const std::string& cell) { return cell.size() > 8; };
    if (rows.size() < 3) return;
    if (count(rows.back(), is_total) == 1 && count(rows.back(), is_words) == 1)
        diagnostics.warn(rows.back().where(), "this looks like a row of totals, but it is printed as a card",
                         "delete it, or move it to another sheet");
    const auto stands_over_numbers = [&](const NodeEntry& entry) {
        const auto& below = rows[1][entry.name];
        return entry.value.is_scalar() &&
               (entry.value.text().empty() || (below.is_scalar() && is_number(below.text())));
    };
    const auto first = rows.front().entries();
    if (count(rows.front(), is_number) + count(rows.front(), is_long) == 0 &&
        std::all_of(first.begin(), first.end(), stands_over_numbers))
        diagnostics.warn(rows.front().where(), "this looks like a row of units, but it is printed as a card",
                         "delete it, or put the units in the header");
}

/// One slip in a column of colours turns the whole column into text.
void warn_of_odd_colour(std::span<const Node> rows, const Deck& deck, Diagnostics& diagnostics) {
    if (deck.settings.front || deck.columns.find(symbol<"colour">())->truthy()) return;
    Node odd;
    int lead = 0;
    for (const auto& row : rows) {
        const auto& cell = row[row[symbol<"color">()] ? symbol<"color">() : symbol<"colour">()];
        if (!cell.is_scalar() || cell.text().empty()) continue;
        lead += is_colour(cell.text()) ? 1 : -1;
        if (!odd && !is_colour(cell.text())) odd = cell;
    }
    if (odd && lead > 0)
        diagnostics.warn(odd.where(),
                         fmt::format("\"{}\" is not a colour, so its column is printed as text", odd.text()),
                         "write a name such as teal, or a code such as #24589e");
}

/// A list that has come without any of its pictures is still worth printing, with their names in their place.
void do_without_absent_pictures(const Library& library, std::span<const Node> rows, Deck& deck,
                                Diagnostics& diagnostics) {
    const auto key = *deck.columns.find(symbol<"picture">());
    if (!key.truthy() || deck.settings.front) return;
    Node first;
    for (const auto& row : rows) {
        const auto& cell = row[key.name()];
        if (!cell || cell.text().empty()) continue;
        bool found = false;
        Diagnostics().attempt([&] { found = is_file(library.asset(cell.text(), cell.where())); });
        if (found) return;
        if (!first) first = cell;
    }
    diagnostics.warn(
        first.where(),
        fmt::format("none of the pictures in the column \"{}\" is there, so their names are printed instead",
                    key.text()),
        "they are looked for from the document's folder");
    auto notes = deck.columns.find(symbol<"notes">())->list();
    notes.emplace_back(Map{{"key", key}, {"label", key}});
    deck.columns.set("notes", std::move(notes));
    deck.columns.set("picture", "");
}

void add_cards(const Node& data, Deck& deck, Diagnostics& diagnostics) {
    const auto rows = rows_of(data);
    if (rows.empty()) data.fail("there are no cards in this list", "each row under the header is a card");
    auto columns = columns_in(rows);
    const auto quantity = blame(data.where(), [&] { return quantity_column(columns, deck.settings.quantity); });
    warn_of_odd_rows(rows, diagnostics);
    deck.cards.reserve(rows.size());
    for (const auto& row : rows) deck.add(record_of(row, columns), row, quantity, diagnostics);

    // Columns that steer the printing are not shown on the default card.
    Symbols steering{quantity};
    for (const auto& side : {deck.settings.front, deck.settings.back}) {
        for (const auto& use : (side.is_scalar() ? Expression::interpolated(side) : Expression()).names_used())
            steering.push_back(use.path.back());
    }
    std::erase_if(columns, [&](const CardColumn& column) { return contains(steering, column.key); });
    deck.columns = describe_columns(std::move(columns), deck.cards);
    warn_of_odd_colour(rows, deck, diagnostics);
}

Opened open_deck(const Document& document, const Request& request, Diagnostics& diagnostics) {
    Keys keys(document.root, "a deck", diagnostics);
    keys.accept_header();
    const auto deck = std::make_shared<Deck>(Deck{.name = keys.text("name", document.file.stem().string())});
    Opened opened{.name = deck->name, .library = document.library(), .paper = keys["paper"]};
    deck->settings = DeckSettings::read(keys, request.option("layout"));
    if (request.as_png && !request.option("layout") && deck->settings.layout != Layout::tabletop)
        deck->settings.layout = Layout::png;
    if (!document.data_file) keys.required("data", [](const Node&) {});
    diagnostics.attempt([&] {
        const auto data = read_data(document, keys, diagnostics);
        if (!data && !document.data_file && !keys["data"]) return;
        add_cards(data, *deck, diagnostics);
        if (request.purpose != Request::Purpose::view)
            do_without_absent_pictures(opened.library, rows_of(data), *deck, diagnostics);
    });
    keys.finish_or_stop();

    opened.view = [deck] {
        return Map{{"cards", list_of(deck->cards, [](const DeckCard& card) { return card.record; })}};
    };
    const auto chosen = request.option("card");
    if (chosen) choose_cards(chosen, *deck, diagnostics);
    if (chosen) opened.selection = {"chosen"};
    const auto layout = deck->settings.layout;
    // A PNG that has not changed is left alone as any page is.
    if (request.purpose == Request::Purpose::print && (layout != Layout::png || chosen))
        deck->tallies = std::make_shared<Tallies>();
    opened.printouts = {deck_printout(deck, deck->name, ""), calibration_printout(deck)};
    if (layout == Layout::tabletop || (request.option("layout") && layout != Layout::sheets && layout != Layout::png))
        opened.printouts.front().form = DeckSettings::layout_names()[static_cast<std::size_t>(layout)];
    opened.name_checks.emplace_back([deck](Press& press) {
        CardMaker(*deck, press).check_names(specimen_of(list_of(deck->cards, std::mem_fn(&DeckCard::record))));
    });
    return opened;
}

}  // namespace

DocumentKind deck_kind() {
    return {"deck",
            {"csv", "tsv", "xlsx", "ods"},
            {{"card", "NAME", "Print only this card, by name or by number, or a run such as 4-9 (repeatable)"},
             {"layout", "WAY", "How to lay the cards out: " + join_sentence(DeckSettings::layout_names(), "or")}},
            open_deck};
}

}  // namespace muster
