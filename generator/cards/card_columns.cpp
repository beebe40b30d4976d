#include "cards/card_columns.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/format.hpp"

namespace muster {
namespace {

bool is_named(const CardColumn& column, std::string_view name) { return column.key == Symbol(name); }

/// Gives each column to at most one purpose.
class Sorter {
public:
    Sorter(std::vector<CardColumn> columns, const std::vector<DeckCard>& cards)
        : left(std::move(columns)), cards_(cards) {
        std::erase_if(left, [&](const CardColumn& column) { return all_cells(column, [](auto) { return false; }); });
    }

    /// Whether every cell that is not blank passes the test.
    bool all_cells(const CardColumn& column, const std::function<bool(std::string_view)>& test) const {
        return std::all_of(cards_.begin(), cards_.end(), [&](const DeckCard& card) {
            const auto* cell = card.record.map().find(column.key);
            if (!cell || cell->is_nothing()) return true;
            if (cell->is_text()) return cell->text_ref().empty() || test(cell->text_ref());
            return test(cell->is_list() || cell->is_map() ? "more than a figure" : cell->text());
        });
    }

    /// The first column that passes the test.
    Value take_if(const std::function<bool(const CardColumn&)>& test) {
        const auto found = std::find_if(left.begin(), left.end(), test);
        if (found == left.end()) return "";
        const auto key = found->key;
        left.erase(found);
        return key;
    }

    /// The column with the earliest of these names, if its cells pass the test.
    Value take(std::string_view names, const std::function<bool(std::string_view)>& test = nullptr) {
        for (const auto name : split(names, ",")) {
            auto key = take_if(
                [&](const CardColumn& column) { return is_named(column, name) && (!test || all_cells(column, test)); });
            if (key.truthy()) return key;
        }
        return "";
    }

    std::vector<CardColumn> left;

private:
    const std::vector<DeckCard>& cards_;
};

auto no_longer_than(std::size_t most) {
    return [most](std::string_view cell) {
        return count_characters(cell) <= most && cell.find('\n') == std::string_view::npos;
    };
}

/// The different cells of a column, if there are few enough to be worth telling apart by colour.
List few_values(const Value& key, const std::vector<DeckCard>& cards) {
    constexpr std::size_t most = 30;
    Symbols values;
    for (const auto& card : cards) {
        const auto* cell = key.truthy() ? card.record.map().find(key.name()) : nullptr;
        if (!cell || cell->is_map() || !cell->truthy()) continue;
        if (const auto value = cell->name(); !contains(values, value)) values.push_back(value);
        if (values.size() > most) return {};
    }
    return list_of(values);
}

}  // namespace

bool is_colour(std::string_view cell) {
    static const auto names =
        split("black white grey gray silver red orange yellow gold green teal blue navy purple pink brown", " ");
    return Colour::parse(cell) || std::find(names.begin(), names.end(), fold(cell)) != names.end();
}

bool is_picture_name(std::string_view name) {
    const auto dot = name.rfind('.');
    const auto extension = dot == std::string_view::npos ? "" : fold(name.substr(dot + 1));
    return extension == "png" || extension == "jpg" || extension == "jpeg" || extension == "svg";
}

Symbol quantity_column(const std::vector<CardColumn>& columns, const Node& named) {
    Strings labels, found;
    for (const auto& column : columns) {
        labels.push_back(column.label);
        if (named && column.key == named.name()) return column.key;
        for (const auto* usual : {"qty", "quantity", "count", "copies", "number-of-copies", "no-of-copies"}) {
            if (slug(column.label) == usual) found.push_back(column.label);
        }
    }
    if (named && named.name() == symbol<"none">()) return {};
    if (named) named.fail(fmt::format("there is no column named \"{}\"", named.text()), suggest(named.text(), labels));
    if (found.size() > 1)
        fail({}, fmt::format("the columns {} could each be the number of copies", join_sentence(found, "and")),
             fmt::format("rename one, or say which in a deck document, as in \"quantity: {}\"", found.front()));
    return found.empty() ? Symbol() : Symbol(found.front());
}

Map describe_columns(std::vector<CardColumn> columns, const std::vector<DeckCard>& cards) {
    constexpr std::size_t longest_cost = 3, longest_figure = 6, longest_line = 60, longest_title = 100;
    Sorter sorter(std::move(columns), cards);
    const auto is_short = [&](const CardColumn& column) {
        return sorter.all_cells(column, no_longer_than(longest_figure));
    };
    const auto is_line = [&](const CardColumn& column) {
        return sorter.all_cells(column, no_longer_than(longest_line));
    };
    Map roles{
        {"title", sorter.take("name, title, card name, card title, card, heading")},
        {"body", sorter.take("text, description, body, rules, rules text, card text, effect, ability")},
        {"flavour", sorter.take("flavour, flavor, flavour text, flavor text, quote")},
        {"kind", sorter.take("type, kind, category, card type, class, suit, faction", no_longer_than(longest_line))},
        {"cost", sorter.take("cost, price, points", no_longer_than(longest_cost))},
        {"colour", sorter.take("colour, color", is_colour)},
        {"picture", sorter.take("picture, image, art, illustration, photo", is_picture_name)}};
    // In another language, or with no usual names, the first line of words is the title and the first prose the body.
    if (!roles.find(symbol<"title">())->truthy())
        roles.set("title", sorter.take_if([&](const CardColumn& column) {
            return sorter.all_cells(column, no_longer_than(longest_title)) &&
                   !sorter.all_cells(column, [](auto cell) { return Number::parse(cell).has_value(); });
        }));
    if (!roles.find(symbol<"body">())->truthy()) roles.set("body", sorter.take_if(std::not_fn(is_line)));
    roles.set("kinds", few_values(*roles.find(symbol<"kind">()), cards));

    List figures, notes;
    for (const auto& column : sorter.left)
        (is_short(column) ? figures : notes).emplace_back(Map{{"key", column.key}, {"label", column.label}});
    roles.set("figures", std::move(figures));
    roles.set("notes", std::move(notes));
    return roles;
}

std::vector<CardColumn> columns_of(const std::vector<DeckCard>& cards) {
    std::vector<CardColumn> columns;
    std::unordered_set<Symbol> seen;
    for (const auto& card : cards) {
        for (const auto& entry : card.record.map()) {
            if (seen.insert(entry.first).second) columns.push_back({entry.first, entry.first.text()});
        }
    }
    return columns;
}

}  // namespace muster
