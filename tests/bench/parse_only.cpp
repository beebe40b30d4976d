// What yaml-cpp alone takes to parse some files: the yardstick for `muster status`.
#include <yaml-cpp/yaml.h>

int main(int count, char** files) {
    std::size_t entries = 0;
    for (int i = 1; i < count; ++i) entries += YAML::LoadFile(files[i]).size();
    return entries > 0 ? 0 : 1;
}
