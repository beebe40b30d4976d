// Picture files into things that can be drawn.
#pragma once
#include "base/files.hpp"
#include "layout/frame.hpp"

namespace muster {

/// Throws a Fault at `named_at` if the file is missing, too large or not a picture.
std::shared_ptr<const Picture> load_picture(const Path& file, const Location& named_at);

}  // namespace muster
