// `muster roll`: dice, a pack's table or one of its tests, rolled or with their exact odds.
#pragma once
#include <variant>

#include "app/roll_results.hpp"
#include "printing/document.hpp"

namespace muster {

struct RollOptions {
    /// Dice, or the name of a table or a test, and then the test's circumstances. With none, it lists what there is.
    Strings words;
    /// Where to look: a document, with its house rules, or a pack by name. With neither, the document in the present
    /// folder and then every shipped pack are searched.
    std::string document, pack;
    bool odds = false;
    std::string seed, times;
    /// A die that was rolled at the table, to look up instead.
    std::string rolled;
    /// For the document.
    Request request;
};

/// A table or test that could be rolled.
struct RollOnOffer {
    std::string name, pack, about;
    /// Each circumstance, with what it is.
    std::vector<std::pair<std::string, std::string>> takes;
};

/// With no results, it is the dice's odds that were asked for.
struct DiceResult {
    Dice dice;
    std::vector<std::int64_t> results;
};

struct TableResults {
    bool are_odds = false;
    std::vector<RowResult> rows;
};

using RollResult = std::variant<std::vector<RollOnOffer>, DiceResult, TableResults, TestResult>;

RollResult roll(const RollOptions& options, Diagnostics& diagnostics);

}  // namespace muster
