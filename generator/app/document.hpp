// Documents, and what every kind of document offers: a view, and things to print.
#pragma once
#include <functional>
#include <map>

#include "base/library.hpp"
#include "data/node.hpp"
#include "data/value.hpp"
#include "layout/frame.hpp"
#include "render/pdf.hpp"

namespace muster {

class Press;
class Rulebook;
struct DocumentKind;
struct Pack;

struct Document {
    Path file;
    /// For a bare data file, a map with only `kind`; the file itself is then `data_file`.
    Node root;
    const DocumentKind* kind;
    /// Set for a bare data file, and by --data.
    std::optional<Path> data_file;

    Library library() const { return Library(file.parent_path()); }
    /// The file to read data from: `data_file`, or else the one that the node names.
    Path data_path(const Node& named) const;
};

/// A command-line option that belongs to one kind of document.
struct KindOption {
    std::string name;
    /// Empty for a flag.
    std::string value_name;
    std::string help;
};

/// What the user asked of the documents.
struct Request {
    enum class Purpose { print, view, check };
    Purpose purpose = Purpose::view;
    std::optional<Path> data_file;
    /// Whether only what has changed since the last printing is wanted.
    bool only_changed = false;
    /// Whether pictures are wanted instead of PDFs.
    bool as_png = false;
    /// The kinds' own options that were given, by name. Each has a value for each time that it was given.
    std::map<std::string, Strings, std::less<>> options;

    /// The option's values as a list, or its one value, or an empty node. A flag's value is "yes".
    Node option(std::string_view name) const;
};

/// One file's worth of print. Its functions may run on any thread, and more than once.
struct Printout {
    /// Whose it is and what it is, which together name the file.
    std::string owner, what;
    /// Sends its pages to the sink.
    std::function<void(Press&, const PageSink&)> pages;
    std::string title;
    Duplex duplex = Duplex::unspecified;
    /// Whether it is printed only when --only names it.
    bool on_request = false;
    bool in_night_pack = false;

    /// If set, it is this text instead of pages, in a file with this extension.
    std::function<std::string()> text;
    std::string extension = "pdf";
    /// If set, its pages are always written as PNG, at this many dots an inch.
    std::optional<double> png_dots;
    /// Whether it leaves out by itself the pages that have not changed, when only changes are wanted.
    bool picks_own_changes = false;
};

/// A document that has been read. The printouts may refer to whatever `keep` holds.
struct Opened {
    std::string name;
    /// What `muster data` prints.
    std::function<Value()> view;
    std::vector<Printout> printouts;
    /// Where its templates and fonts are looked for.
    Library library;
    /// Its own choice of paper, which --paper overrides.
    Node paper;
    /// Its rules, if it has any, for `muster roll`.
    const Pack* pack = nullptr;
    const Rulebook* rules = nullptr;
    /// Called once its files are written.
    std::function<void()> printed;
    std::shared_ptr<void> keep;
    /// Papers that it no longer prints, and whose old files would give a secret away. Printing removes them.
    Strings unsafe_leftovers;
};

struct DocumentKind {
    std::string name;
    /// Of the data files that are documents of this kind by themselves, when they are named on the command line.
    Strings bare_extensions;
    std::vector<KindOption> options;
    /// Throws a Fault, or AlreadyReported, if the document cannot be used.
    Opened (*open)(const Document& document, const Request& request, Diagnostics& diagnostics);
};

const std::vector<DocumentKind>& document_kinds();

/// The document that a file is, or every one under a folder: there, only YAML files with a `kind` count.
/// Throws if there is none. Rule packs and templates are not documents, but `others` gets the path of each that is met.
std::vector<Document> find_documents(const Path& path, const Request& request, Diagnostics& diagnostics,
                                     std::vector<Path>* others = nullptr);
/// Throws unless there is exactly one, of that kind if one is named. One in the folder itself hides those below it.
Document find_document(const Path& path, const Request& request, Diagnostics& diagnostics, std::string_view kind = "");

}  // namespace muster
