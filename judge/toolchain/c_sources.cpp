#include "toolchain/c_sources.hpp"

#include <algorithm>
#include <set>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/imports.hpp"
#include "syntax/main_function.hpp"
#include "toolchain/source_file.hpp"

namespace judge::toolchain {
namespace {

using IncludeGraph = std::map<fs::path, std::vector<fs::path>>;

IncludeGraph include_graph(const SourceFiles& code, const Words& folders, syntax::Family family) {
  IncludeGraph graph;
  for (const auto& [name, file] : code) {
    Words places{name.parent_path()};
    places.insert(places.end(), folders.begin(), folders.end());
    auto& found = graph[name];
    for (const auto& token : syntax::scan(file.text, family)) {
      const auto included = syntax::included_name(token);
      if (!included) continue;
      for (const fs::path place : places) {
        const fs::path path = (place / *included).lexically_normal();
        if (!code.contains(path)) continue;
        found.push_back(path);
        break;
      }
    }
  }
  return graph;
}

std::set<fs::path> reached_from(const fs::path& source, const IncludeGraph& graph) {
  std::set<fs::path> reached{source};
  for (std::vector<fs::path> open{source}; !open.empty();) {
    const auto& included = graph.at(open.back());
    open.pop_back();
    for (const auto& file : included) {
      if (reached.insert(file).second) open.push_back(file);
    }
  }
  return reached;
}

}  // namespace

Words include_folders(const SourceFiles& code, const FileSet& provided) {
  Words folders{""};
  for (const bool of_provided : {true, false}) {
    for (const auto& [name, file] : code) {
      if (!is_header(name) || *name.begin() == "..") continue;
      if ((provided.find(name) != nullptr) != of_provided) continue;
      for (fs::path folder = name.parent_path(); std::ranges::count(folders, folder.string()) == 0;
           folder = folder.parent_path()) {
        folders.push_back(folder);
      }
    }
  }
  return folders;
}

std::set<std::string> folders_of_angled_includes(const SourceFiles& code, const Words& folders,
                                                 syntax::Family family) {
  std::set<std::string> found;
  for (const auto& [name, file] : code) {
    for (const auto& token : syntax::scan(file.text, family)) {
      const auto included = syntax::included_name(token);
      if (!included || !contains(token.text, "<" + std::string{*included})) continue;
      for (const fs::path folder : folders) {
        if (code.contains((folder / *included).lexically_normal())) found.insert(folder);
      }
    }
  }
  return found;
}

Words not_included(Words sources, const SourceFiles& code, const Words& folders,
                   syntax::Family family) {
  const IncludeGraph graph = include_graph(code, folders, family);
  for (const std::string& source : Words{sources}) {
    // Of two sources that include each other, the first stays.
    if (std::ranges::count(sources, source) == 0) continue;
    const auto reached = reached_from(source, graph);
    std::erase_if(sources,
                  [&](const auto& other) { return other != source && reached.contains(other); });
  }
  return sources;
}

void set_main_aside(std::string& text, syntax::Family family, bool is_included) {
  if (!syntax::has_main(text, family)) return;
  if (!is_included) {
    // The linker prefers any other main to a weak one. It stays main, so it needs no `return`.
    text += "\n#pragma weak main\n";
    return;
  }
  const auto tokens = syntax::scan(text, family);
  std::string renamed;
  std::size_t copied = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (!tokens[at].is({"main"}) || !tokens[at + 1].is({"("})) continue;
    renamed.append(text, copied, tokens[at].offset - copied).append(unused_main);
    copied = tokens[at].end();
  }
  text = renamed.append(text, copied);
}

}  // namespace judge::toolchain
