// Finding the documents that a path names.
#pragma once
#include "campaign/books.hpp"
#include "printing/document.hpp"

namespace muster {

const std::vector<DocumentKind>& document_kinds();

/// The document that a file is, or every one under a folder: there, only YAML files with a `kind` count.
/// Throws if there is none. Rule packs and templates are not documents, but `others` gets the path of each that is met.
std::vector<Document> find_documents(const Path& path, const Request& request, Diagnostics& diagnostics,
                                     std::vector<Path>* others = nullptr);
/// Throws unless there is exactly one, of that kind if one is named. One in the folder itself hides those below it.
Document find_document(const Path& path, const Request& request, Diagnostics& diagnostics, std::string_view kind = "");

/// The campaign that the path names, not yet replayed.
Books find_books(const Path& path, Diagnostics& diagnostics);

}  // namespace muster
