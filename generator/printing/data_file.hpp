// A document's data, from whatever sort of file holds it.
#pragma once
#include "data/keys.hpp"
#include "printing/document.hpp"

namespace muster {

/// Takes the document's `data`, which is a file's name or the data itself, and the keys that say how to read the file.
/// A table gives a list of maps: see `records_of`.
Node read_data(const Document& document, Keys& keys, Diagnostics& diagnostics);

}  // namespace muster
