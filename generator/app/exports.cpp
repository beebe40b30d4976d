#include "app/exports.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace muster {
namespace {

const Value& item(const Value& list, const Value& place) {
    return list.list()[static_cast<std::size_t>(place.whole() - 1)];
}

/// Quoted, and behind an apostrophe if a spreadsheet would run it.
std::string text_cell(const Value& value) {
    auto text = replace_all(printable(value.text()), "\n", " ");
    if (const auto lead = trim(text);
        !lead.empty() && std::string_view("=+-@").find(lead.front()) != std::string_view::npos)
        text.insert(0, "'");
    return fmt::format("\"{}\"", replace_all(text, "\"", "\"\""));
}

std::string side_text(const Value& side, const Value& unit, const std::string& currency) {
    const auto& row = item(unit["finance"], side["row"]);
    auto text = fmt::format("\n{} ({})\n", side["name"].text(), side["outcome"].text());
    for (const auto& event : row["events"].list()) text += fmt::format("- {}\n", event.text());
    if (!row["settled"].truthy()) return text + "- Not settled yet.\n";
    return text + fmt::format("- Treasury: {} {}{}.\n", row["balance"].text(), currency,
                              row["debt"].truthy() ? ", owing " + row["debt"].text() : "");
}

}  // namespace

std::string chronicle_text(const Map& view) {
    const Value campaign(view);
    auto text = fmt::format("{}: the chronicle\n", campaign["name"].text());
    for (const auto& battle : campaign["battles"].list()) {
        text += fmt::format("\n== Round {}: {}{} ==\n", battle["round"].text(), battle["name"].text(),
                            battle["date"].truthy() ? ", " + battle["date"].text() : "");
        if (battle["notes"].truthy()) text += battle["notes"].text() + "\n";
        for (const auto& side : battle["sides"].list())
            text += side_text(side, item(campaign["units"], side["unit"]), campaign["rules"]["currency"].text());
    }
    std::string roll;
    for (const auto& unit : campaign["units"].list()) {
        for (const auto& fighter : unit["former"].list()) {
            if (fighter["dead"].truthy())
                roll += fmt::format("- {} of {}: {}, {}\n", fighter["name"].text(), unit["name"].text(),
                                    fighter["fate"].text(), fighter["battle"].text());
        }
    }
    return printable(roll.empty() ? text : fmt::format("{}\n== The roll of the dead ==\n{}", text, roll));
}

std::string ledger_csv(const Map& view) {
    const Value campaign(view);
    const auto& columns = campaign["rules"]["ledger"].list();
    // The byte-order mark makes spreadsheets read the file as UTF-8.
    std::string csv = "\uFEFFUnit,Round,Battle,Column,For,Amount,Balance\r\n";
    for (const auto& unit : campaign["units"].list()) {
        Number balance;
        for (const auto& row : unit["finance"].list()) {
            for (const auto& entry : row["entries"].list()) {
                const auto& column = *std::find_if(columns.begin(), columns.end(), [&](const Value& known) {
                    return known["name"] == entry["column"];
                });
                const auto& amount = entry["amount"];
                const auto gain = amount.is_nothing()       ? Number()
                                  : column["cost"].truthy() ? -amount.number()
                                                            : amount.number();
                balance = balance + gain;
                csv += fmt::format("{},{},{},{},{},{},{}\r\n", text_cell(unit["name"]), row["round"].text(),
                                   text_cell(row["battle"]), text_cell(column["title"]), text_cell(entry["text"]),
                                   amount.is_nothing() ? "" : gain.to_string(), balance.to_string());
            }
        }
    }
    return csv;
}

}  // namespace muster
