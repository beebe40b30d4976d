// What the commands that take any document have in common.
#pragma once
#include "cli/command.hpp"
#include "printing/document.hpp"

namespace muster {

/// The parameters, followed by --data and every kind's own options.
std::vector<Parameter> with_document_options(std::vector<Parameter> parameters);
Request request_from(const Arguments& arguments, Request::Purpose purpose);

}  // namespace muster
