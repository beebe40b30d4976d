// `muster new`: a commented, working document to start from.
#pragma once
#include "printing/document.hpp"

namespace muster {

struct StartOptions {
    std::string kind;
    /// A folder or, for a document that is one file, that file.
    Path place;
    /// Chooses among the rule packs that can start that kind.
    std::string pack;
    /// A new one is picked if it is empty.
    std::string seed;
    /// For a pack's generator, each "name=value".
    Strings settings;
};

/// Copies a starter or runs the pack's generator, and returns the files that it made.
/// If any is there already, it makes none.
std::vector<Path> start_document(StartOptions options, Diagnostics& diagnostics);

}  // namespace muster
