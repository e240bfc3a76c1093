#include "intake/owners.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "intake/archive.hpp"
#include "intake/archive_reader.hpp"
#include "intake/layout.hpp"
#include "intake/lms_claims.hpp"
#include "intake/plain_folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// A folder or archive that was named on the command line.
struct Root {
  fs::path path{};  // Absolute.
  PlainRoot plain{};
  std::vector<Claim> claims{};
  bool is_class = false;  // For certain, however few its students are.
};

// Its own name, then those of the folders around it.
std::vector<std::string> names_upward(const fs::path& path) {
  std::vector<std::string> names;
  for (const fs::path& part : path.relative_path()) names.push_back(decode_name(part.string()));
  std::ranges::reverse(names);
  if (names.empty()) names.emplace_back("/");
  return names;
}

fs::path absolute_of(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

void claim_by_folders(Root& root, const ProblemNames& problems) {
  std::vector<Claim*> claims;
  std::vector<const FoundFile*> files;
  for (Claim& claim : root.claims) {
    if (!claim.student.id.empty()) continue;
    claims.push_back(&claim);
    files.push_back(&claim.file);
  }
  const auto owners = find_plain_owners(files, root.plain, problems);
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const auto& owner = owners[i];
    if (!owner) continue;
    Claim& claim = *claims[i];
    claim.student.id = owner->id;
    const std::size_t clue = claim.file.parts.size() - 1 - owner->part;
    claim.named_by_file = clue == 0 && !is_archive_name(claim.file_name);
    if (!owner->whole) continue;
    claim.outer_clues.push_back(claim.clues[clue]);
    claim.clues.erase(claim.clues.begin() + static_cast<std::ptrdiff_t>(clue));
  }
}

// As in "cs101_coins_s001.cpp", where the owner seemed to be "cs101".
void claim_by_roster_inside_name(Claim& claim, const Roster& roster) {
  const auto fits = [&](const std::string& name) {
    return !name.empty() && roster.find({.id = name}).places.size() == 1;
  };
  const auto names = stems_upward(claim.file.parts);
  const auto found = std::find_if(names.rbegin(), names.rend(), fits);
  if (found != names.rend() && !fits(claim.student.id)) claim.student.id = *found;
}

// Where most of the owners found are strangers to the roster, they were folders of another kind,
// such as sections, and the roster says which part of each path is the student.
void claim_by_roster(Root& root, const Roster& roster) {
  const auto is_listed = [&](const std::string& id) { return roster.find({.id = id}).certain; };
  std::set<std::string> owners;
  for (const Claim& claim : root.claims) {
    if (claim.file.is_source()) owners.insert(claim.student.id);
  }
  if (static_cast<std::size_t>(std::ranges::count_if(owners, is_listed)) * 2 >= owners.size()) {
    return;
  }
  for (Claim& claim : root.claims) {
    auto names = stems_upward(claim.file.parts);
    names.push_back(root.plain.name);
    const auto listed = std::find_if(names.rbegin(), names.rend(), is_listed);
    if (listed == names.rend()) {
      claim_by_roster_inside_name(claim, roster);
      continue;
    }
    claim.student.id = *listed;
    claim.named_by_file = false;
    claim.clues = names;
    std::erase(claim.clues, *listed);
  }
}

// A course's sample submissions are no class: two that differ only in language both count.
void claim_samples(Root& root) {
  std::map<fs::path, int> stems;
  std::vector<std::pair<Claim*, fs::path>> samples;
  for (Claim& claim : root.claims) {
    const fs::path file = root.path / join(claim.file.parts, "/");
    const fs::path folder = file.parent_path();
    const fs::path course = folder.parent_path().parent_path();
    std::error_code error;
    if (!claim.file.is_source() || folder.parent_path().filename() != "submissions" ||
        !fs::is_directory(course / "problems" / folder.filename(), error)) {
      continue;
    }
    samples.emplace_back(&claim, folder / file.stem());
    ++stems[samples.back().second];
  }
  for (const auto& [claim, stem] : samples) {
    claim->student = {.id = stems[stem] > 1 ? claim->file_name : stem.filename().string()};
    claim->clues = {stem.parent_path().filename().string()};
    claim->always_graded = true;
    root.is_class = true;
  }
}

void adopt_layout(Claim& claim, const LayoutMatch& match) {
  claim.student = {.id = match.student, .name = match.name};
  std::erase(claim.clues, match.student);
  if (!match.problem.empty()) claim.clues = {match.problem};
}

// The pattern may start at the root's own name, or below folders that a zip put around it all.
void claim_by_layout(Root& root, const Layout& layout, const ProblemNames& problems) {
  const auto match = [&](const Claim& claim, std::size_t skipped) -> std::optional<LayoutMatch> {
    std::vector<std::string> parts{root.plain.name};
    parts.insert(parts.end(), claim.file.parts.begin(), claim.file.parts.end());
    if (skipped >= parts.size()) return std::nullopt;
    parts.erase(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(skipped));
    return layout.match(join(parts, "/"), problems);
  };
  std::size_t best = 1;
  std::size_t most = 0;
  for (const std::size_t skipped : {1, 0, 2, 3}) {
    std::set<std::string> students;
    std::set<std::string> wrappers;
    for (const Claim& claim : root.claims) {
      if (!claim.file.is_source()) continue;
      if (const auto found = match(claim, skipped)) students.insert(found->student);
      if (skipped > 1 && claim.file.parts.size() >= skipped) {
        wrappers.insert(claim.file.parts[0] + '/' + claim.file.parts[skipped - 2]);
      }
    }
    if (wrappers.size() > 1 || students.size() <= most) continue;
    best = skipped;
    most = students.size();
  }
  for (Claim& claim : root.claims) {
    if (const auto found = match(claim, best)) {
      adopt_layout(claim, *found);
      claim.named_by_file = found->student == without_extension(claim.file_name);
    } else if (claim.file.is_source()) {
      claim.file.refusal = "its path does not fit --layout";
    }
  }
  root.is_class = true;
}

Root open_root(const fs::path& path, const Options& options, const ProblemNames& problems,
               const Roster& roster) {
  Root root{.path = absolute_of(path)};
  auto outer = names_upward(root.path);
  root.plain.archive = !fs::is_directory(path);
  if (root.plain.archive) outer[0] = std::string{without_extension(outer[0])};
  root.plain.name = outer[0];
  const std::vector<FoundFile> files = find_files(path, options);
  for (const FoundFile& file : files) {
    root.claims.push_back({.file = file,
                           .file_name = file.parts.back(),
                           .clues = stems_upward(file.parts),
                           .outer_clues = outer});
  }
  if (options.layout) {
    claim_by_layout(root, Layout{*options.layout}, problems);
    return root;
  }
  root.is_class = claim_by_lms(root.claims, files);
  if (!options.student) claim_by_folders(root, problems);
  if (!root.is_class && !options.student) claim_by_roster(root, roster);
  claim_samples(root);
  return root;
}

bool holds_one_student(const Root& root) {
  std::set<std::string> owners;
  for (const Claim& claim : root.claims) {
    if (claim.file.is_source() && !claim.student.id.empty()) owners.insert(claim.student.id);
  }
  return !root.is_class && owners.size() <= 1;
}

// `whole`: the root is one student's, as with `judge grade class/*`. Otherwise only the files
// whose paths name nobody are called by its name.
void claim_by_root(Root& root, bool whole) {
  const std::string name = names_upward(root.path)[0];
  const auto lms = LmsNames{}.read(name);
  const bool own_lms =
      lms && !root.is_class && (whole || lms->student.lms != "canvas" || holds_one_student(root));
  for (Claim& claim : root.claims) {
    if (own_lms) {
      std::vector<std::string> parts{name};
      parts.insert(parts.end(), claim.file.parts.begin(), claim.file.parts.end());
      std::erase(claim.outer_clues, root.plain.name);
      adopt_lms_name(claim, *lms, parts, 0);
    } else if (whole) {
      claim.student = {.id = root.plain.name};
      claim.named_by_file = false;
      claim.clues = stems_upward(claim.file.parts);
    } else if (claim.student.id.empty() && claim.file.is_source()) {
      claim.student.id = root.plain.name;
    }
  }
}

Blob named_content(const fs::path& path) {
  if (fs::is_regular_file(path)) return Blob::from_file(path);
  // A pipe can be read only once. The grader refuses a source long before this size.
  constexpr std::size_t enough = 16 << 20;
  const Descriptor pipe = open_for_reading(path);
  std::string bytes(enough, '\0');
  std::size_t size = 0;
  while (const std::size_t count = read_some(pipe.get(), std::span{bytes}.subspan(size))) {
    size += count;
  }
  return Blob::from_text(bytes.substr(0, size));
}

Claim claim_named_file(const fs::path& path, const Options& options, const ProblemNames& problems,
                       const Roster& roster) {
  const auto names = names_upward(absolute_of(path));
  const std::vector<std::string> parts{names.rbegin(), names.rend()};
  Claim claim{.file = {.path = path.string(), .parts = parts, .content = named_content(path)},
              .file_name = names[0],
              .clues = stems_upward(parts),
              .on_command_line = true,
              .always_graded = true};
  const std::size_t last = parts.size() - 1;
  if (options.layout) {
    const Layout layout{"**/" + *options.layout};
    if (const auto found = layout.match(path.lexically_normal().string(), problems)) {
      adopt_layout(claim, *found);
    }
  } else if (const auto lms = LmsNames{}.read(names[0]);
             lms && (lms->student.lms != "canvas" || lms->upload >= 100)) {
    adopt_lms_name(claim, *lms, parts, last);
  } else if (const auto folder = last > 0 ? LmsNames{}.read(names[1]) : std::nullopt;
             folder && folder->student.lms == "moodle") {
    adopt_lms_name(claim, *folder, parts, last - 1);
  } else {
    const auto listed = std::ranges::find_if(
        claim.clues, [&](const std::string& name) { return roster.find({.id = name}).certain; });
    if (listed != claim.clues.end()) claim.student.id = *listed;
  }
  return claim;
}

void check_readable(const fs::path& path) {
  std::error_code error;
  if (!fs::exists(path, error)) {
    throw UserError{{path}, "no such file or folder", "check the path for typos"};
  }
  if (::access(path.c_str(), R_OK) != 0) {
    throw UserError{{path}, "cannot be read", "check its permissions"};
  }
}

}  // namespace

std::vector<Claim> gather_claims(const Options& options, const ProblemNames& problems,
                                 const Roster& roster) {
  std::vector<Claim> claims;
  std::vector<Root> roots;
  std::set<fs::path> seen;
  for (const fs::path& path : options.paths) {
    check_readable(path);
    if (!seen.insert(absolute_of(path)).second) continue;
    if (fs::is_directory(path) || is_archive_name(path.filename().string())) {
      roots.push_back(open_root(path, options, problems, roster));
    } else {
      claims.push_back(claim_named_file(path, options, problems, roster));
    }
  }
  const auto personal = std::ranges::count_if(roots, [&](const Root& root) {
    return holds_one_student(root) && !problems.is_name(root.plain.name);
  });
  const bool roots_are_students =
      roots.size() > 1 && static_cast<std::size_t>(personal) * 2 > roots.size();
  for (Root& root : roots) {
    claim_by_root(root, roots_are_students && !root.is_class);
    std::ranges::move(root.claims, std::back_inserter(claims));
  }
  for (Claim& claim : claims) {
    if (!options.student) break;
    claim.student.id = *options.student;
    claim.named_by_file = false;
  }
  return claims;
}

}  // namespace judge::intake
