#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "intake/file_group.hpp"
#include "intake/project_folders.hpp"
#include "support/files.hpp"

namespace judge::intake {
namespace {

struct Supplier {
  const OwnFile* file = nullptr;
  std::set<std::string> names{};  // What it defines of all that the tests use.
  bool is_named = false;          // The tests import or include it.
};
using Suppliers = std::vector<Supplier>;

Supplier supplier_of(const OwnFile& file, const HandInRules& rules) {
  const auto is_used = [&](const std::string& name) { return rules.used_names.contains(name); };
  Supplier supplier{.file = &file, .names = rules.used_in(file)};
  const std::string stem = fs::path{file.path}.stem();
  supplier.is_named = is_c_or_cpp(file.family) ? is_used(name_of(file.path)) ||
                                                     is_used(stem + ".h") || is_used(stem + ".hpp")
                                               : is_used(stem) && !supplier.names.empty();
  return supplier;
}

bool clash(const Supplier& one, const Supplier& other) {
  const bool link = is_c_or_cpp(one.file->family) && is_c_or_cpp(other.file->family);
  if (one.file->family != other.file->family && !link) return true;
  if (one.is_named && other.is_named) return false;
  return std::ranges::any_of(one.names,
                             [&](const auto& name) { return other.names.contains(name); });
}

// Each list of files that can be built together. No two of a list define the same thing.
std::vector<Suppliers> combinations(const Suppliers& suppliers, bool alone) {
  std::vector<Suppliers> lists;
  std::set<const OwnFile*> placed;
  for (const Supplier& first : suppliers) {
    const auto gives_way = [&](const Supplier& other) {
      return other.is_named && other.file->family == first.file->family && clash(first, other);
    };
    if (placed.contains(first.file) || (!alone && std::ranges::any_of(suppliers, gives_way))) {
      continue;
    }
    Suppliers& list = lists.emplace_back(Suppliers{first});
    for (const Supplier& other : suppliers) {
      const auto clashes = [&](const Supplier& taken) { return clash(taken, other); };
      if (alone || other.file == first.file || std::ranges::any_of(list, clashes)) continue;
      list.push_back(other);
      placed.insert(other.file);
    }
  }
  return lists;
}

// Importing shapes.circle runs shapes/__init__.py first.
void add_package_files(std::vector<std::string>& starts, const OwnFile& file,
                       const std::string& start, const GroupSearch& search) {
  for (const std::string& folder : folders_around(file.path)) {
    const std::string path = folder + "__init__.py";
    if (folder.size() > start.size() && search.version.files.contains(path)) starts.push_back(path);
  }
}

template <typename Test>
void leave_out_unless_all(Suppliers& suppliers, const Test& is_left_out) {
  if (!std::ranges::all_of(suppliers, is_left_out)) std::erase_if(suppliers, is_left_out);
}

}  // namespace

std::vector<FileGroup> definition_groups(const GroupSearch& search) {
  const HandInRules& rules = search.rules;
  Suppliers suppliers;
  for (const auto& [path, file] : search.own) {
    if (file->is_code()) suppliers.push_back(supplier_of(*file, rules));
  }
  leave_out_unless_all(suppliers, [&](const Supplier& one) { return rules.replaces(*one.file); });
  leave_out_unless_all(suppliers,
                       [](const Supplier& one) { return one.file->outline.uses_test_framework; });
  const auto is_unused = [](const Supplier& one) { return one.names.empty() && !one.is_named; };
  const bool none_is_used = std::ranges::all_of(suppliers, is_unused);
  leave_out_unless_all(suppliers, is_unused);
  // A second main would keep the driver from linking.
  leave_out_unless_all(suppliers, [&](const Supplier& one) {
    return rules.has_driver && is_c_or_cpp(one.file->family) && one.file->is_program() &&
           !one.is_named;
  });
  if (none_is_used) {
    leave_out_unless_all(suppliers, [](const Supplier& one) { return one.file->is_header; });
  }
  std::ranges::stable_sort(suppliers, std::greater{}, [&](const Supplier& one) {
    return std::tuple{one.file->is_source, one.is_named,
                      !search.version.is_from_earlier_attempt(*one.file), one.names.size()};
  });

  std::map<std::string, Suppliers> by_folder;
  for (const Supplier& one : suppliers) {
    by_folder[project_folder(rules.folder_for(*one.file))].push_back(one);
  }
  std::vector<FileGroup> groups;
  for (const auto& [folder, neighbours] : by_folder) {
    const bool alone = none_is_used || search.may_be_several_students;
    for (const Suppliers& list : combinations(neighbours, alone)) {
      std::vector<std::string> starts;
      starts.reserve(list.size());
      for (const Supplier& one : list) starts.push_back(one.file->path);
      const std::string start = rules.folder_for(*list.front().file);
      for (const Supplier& one : list) add_package_files(starts, *one.file, start, search);
      std::ranges::move(search.groups_from(starts, start), std::back_inserter(groups));
    }
  }
  return groups;
}

}  // namespace judge::intake
