#include "templating/press.hpp"

#include "data/yaml/yaml.hpp"
#include "templating/template.hpp"

namespace muster {

Press::Press(Library library, PressSettings settings, Diagnostics& diagnostics)
    : library(std::move(library)),
      settings(std::move(settings)),
      diagnostics(diagnostics),
      fonts(this->library.font_folders()) {}

Press::~Press() = default;

const Template& Press::load(const Node& name) {
    auto& loaded = templates_[name.is_map() ? name.where().describe() : fold(name.text())];
    if (!loaded)
        loaded = std::make_unique<Template>(
            name.is_map() ? name : file(library.templates_named(name.text(), name.where()).front()), *this);
    return *loaded;
}

const Node& Press::file(const Path& path) {
    const auto found = files_.find(path);
    return found != files_.end() ? found->second : files_.emplace(path, read_yaml(path, diagnostics)).first->second;
}

std::shared_ptr<const Picture> Press::picture(std::string_view name, const Location& named_at) {
    if (const auto found = pictures_by_name_.find(name); found != pictures_by_name_.end()) return found->second;
    const auto path = library.asset(name, named_at);
    auto& picture = pictures_[path];
    if (!picture) picture = settings.load_picture(path, named_at, fonts);
    return pictures_by_name_.emplace(name, picture).first->second;
}

}  // namespace muster
