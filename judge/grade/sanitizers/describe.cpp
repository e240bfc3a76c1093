#include "grade/sanitizers/describe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "grade/sanitizers/source_line.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

// If a report contains `sign`, its fault is described with `words`.
struct Phrase {
  std::string_view sign;
  std::string_view words;
};

constexpr std::array fault_phrases{
    Phrase{"division by zero", "divides by zero"},
    Phrase{"AddressSanitizer: FPE", "divides by zero"},
    Phrase{"null pointer", "uses a null pointer"},
    Phrase{"address points to the zero page", "uses a null pointer"},
    Phrase{"without returning a value", "is in a function that ends without returning a value"},
    Phrase{"variable length array bound", "declares an array whose size is zero or negative"},
    Phrase{"not a valid value for type", "reads a variable that was never given a proper value"},
    Phrase{"a past-the-end iterator", "uses end() as if it were an element"},
    Phrase{"singular iterator",
           "uses an iterator that is no longer valid, as after an insertion or an erasure"},
    Phrase{"irreflexive",
           "sorts with a comparison that is true for equal elements: use < and not <="},
    Phrase{"are not partitioned", "does a binary search in a range that is not sorted"},
    Phrase{"std::bad_alloc", "asks for more memory than there is"},
    Phrase{"std::length_error", "asks for a container of a negative or enormous size"},
    Phrase{"requested allocation size", "asks for more memory than there is"},
    Phrase{"double-free", "frees memory that was already freed"},
    Phrase{"not malloc()-ed", "frees memory that did not come from malloc or new"},
    Phrase{"alloc-dealloc-mismatch",
           "frees memory the wrong way: free goes with malloc, delete with new and delete[] with "
           "new[]"},
    Phrase{"new-delete-type-mismatch",
           "deletes an object as another type, as when a base class has no virtual destructor"},
    Phrase{"stack-use-after-", "uses a local variable that no longer exists"},
    Phrase{"param-overlap", "copies between places that overlap"},
    Phrase{"AddressSanitizer: SEGV",
           "uses memory that is not the program's, through a bad pointer or index"},
};

std::string elements(std::string_view count) {
  return count == "0" ? "is empty"
                      : fmt::format("has {} element{}", count, count == "1" ? "" : "s");
}

// An index of -1 reaches the library as 2^64 - 1.
std::string signed_index(std::string_view index) {
  if (index.size() != 20 || !std::ranges::all_of(index, is_digit)) return std::string{index};
  unsigned long long value = 0;
  for (const char digit : index) value = value * 10 + static_cast<unsigned>(digit - '0');
  return std::to_string(static_cast<long long>(value));
}

// Returns the last candidate if all of them index the same array, and otherwise nothing.
std::optional<Subscript> only_array(const std::vector<Subscript>& candidates) {
  const auto is_alike = [&](const Subscript& other) { return other.array == candidates[0].array; };
  if (candidates.empty() || !std::ranges::all_of(candidates, is_alike)) return {};
  return candidates.back();
}

std::string bad_index(const std::optional<Subscript>& subscript, std::string_view kind,
                      std::string_view index, std::string_view size) {
  if (!subscript) {
    return fmt::format("uses index {} of {} that {}", signed_index(index), kind, elements(size));
  }
  return fmt::format("{} {}[{}], which {}", subscript->written ? "writes" : "reads",
                     subscript->array, signed_index(index), elements(size));
}

// UBSan says "index 10 out of bounds for type 'int [10][12]'". Its column is that of one of the
// subscript's brackets.
std::string bad_array_index(const Fault& fault, std::string_view error) {
  auto candidates = subscripts_in(fault.code);
  auto pointed_at = candidates;
  std::erase_if(pointed_at, [&](const Subscript& subscript) {
    return subscript.open + 1 != fault.column && subscript.close + 1 != fault.column;
  });
  const auto subscript = only_array(pointed_at.empty() ? candidates : pointed_at);
  const std::string_view index = between(error, "index ", " ");
  const std::string_view size = between(between(error, "type '", "'"), "[", "]");
  if (parse_integer(size)) return bad_index(subscript, "an array", index, size);
  return fmt::format("uses index {}, which is outside {}", index,
                     subscript ? subscript->array : "its array");
}

// The standard library reports no column, so the container is picked out by its element type.
std::string bad_container_index(const Fault& fault) {
  const std::string_view element = between(fault.report, "_Tp = ", ";");
  const bool is_nested =
      contains(element, "vector") || contains(element, "string") || contains(element, "array");
  auto candidates = subscripts_in(fault.code);
  const syntax::Code source{fault.source, syntax::Family::cpp};
  std::erase_if(candidates, [&](const Subscript& s) { return is_plain_array(source, s.array); });
  if (!only_array(candidates)) {
    std::erase_if(candidates, [&](const Subscript& s) {
      return is_nested ? !s.continues : fault.code.substr(s.close).starts_with("][");
    });
  }
  return bad_index(only_array(candidates), "a container",
                   between(fault.report, "out-of-bounds index ", ","),
                   between(fault.report, "only holds ", " "));
}

std::string empty_container(const Fault& fault) {
  // The outermost of the library's frames is the call that the student wrote.
  std::string_view method;
  std::size_t outermost = 0;
  for (const std::string_view name : {"front", "back", "top", "pop", "pop_back", "pop_front"}) {
    const std::size_t at = fault.report.rfind(fmt::format("::{}()", name));
    if (at != std::string_view::npos && at >= outermost) {
      method = name;
      outermost = at;
    }
  }
  if (method.empty()) return "takes an element from an empty container";
  const std::string receiver = receiver_of(fault.code, method);
  return receiver.empty() ? fmt::format("calls {}() on an empty container", method)
                          : fmt::format("calls {0}.{1}() when {0} is empty", receiver, method);
}

std::string_view access_of(const Fault& fault) {
  return contains(fault.report, "WRITE of size") ? "writes" : "reads";
}

std::string stray_access(const Fault& fault) {
  const std::string_view report = fault.report;
  const std::string_view where = between(report, " is located ", "\n");
  const bool before = contains(where, "to the left of") || contains(where, "bytes before") ||
                      contains(report, "underflows this variable");
  std::string object{between(where, "global variable '", "'")};
  if (const auto mark = report.find("<== Memory access"); mark != std::string_view::npos) {
    object = between(report.substr(report.rfind('\n', mark) + 1), "'", "'");
  }
  if (const auto end = where.find("-byte region"); end != std::string_view::npos) {
    const std::size_t start = where.rfind(' ', end) + 1;
    const std::string_view size = where.substr(start, end - start);
    object = fmt::format("a block of {} byte{} from malloc or new", size, size == "1" ? "" : "s");
  }
  if (object.empty() || object.starts_with('<') || object.starts_with('*')) object = "an array";
  return fmt::format("{} {} of {}", access_of(fault), before ? "before the start" : "past the end",
                     object);
}

std::optional<std::string> undefined_behaviour(const Fault& fault, std::string_view error) {
  if (contains(error, "out of bounds for type")) return bad_array_index(fault, error);
  if (contains(error, "cannot be represented in type")) {
    std::string_view sum = error.substr(0, error.find(" cannot be"));
    if (sum.starts_with("signed integer overflow: ")) sum.remove_prefix(sum.find(':') + 2);
    return fmt::format("overflows: {} does not fit in {}", sum, between(error, "in type '", "'"));
  }
  if (error.starts_with("shift exponent ")) {
    return fmt::format("shifts by {} bits, which its type does not allow",
                       between(error, "exponent ", " "));
  }
  return {};
}

std::optional<std::string> library_check(const Fault& fault) {
  const std::string_view report = fault.report;
  if (contains(report, "out-of-bounds index ")) return bad_container_index(fault);
  if (contains(report, "empty container") || contains(report, "empty()' failed")) {
    return empty_container(fault);
  }
  if (contains(report, "std::out_of_range") && contains(report, "__n (which is ")) {
    const std::string receiver = receiver_of(fault.code, "at");
    return fmt::format("calls at({}) on {}, which {}",
                       signed_index(between(report, "__n (which is ", ")")),
                       receiver.empty() ? "a container" : receiver,
                       elements(between(between(report, ") >= ", "\n"), "(which is ", ")")));
  }
  const std::string_view heading = report.substr(0, report.find('\n'));
  if (contains(heading, "operator[]") && contains(heading, "Assertion '")) {
    const auto subscript = only_array(subscripts_in(fault.code));
    const char* kind = contains(heading, "basic_string.h") ? "a string" : "a container";
    return fmt::format("uses an index outside {}", subscript ? subscript->array : kind);
  }
  return {};
}

std::optional<std::string> memory_error(const Fault& fault) {
  const std::string_view kind = between(fault.report, "ERROR: AddressSanitizer: ", " ");
  if (kind == "stack-overflow") {
    return fault.frames > 8 ? "overflows the stack: the recursion is endless or too deep"
                            : "overflows the stack: its local variables are too large";
  }
  if (kind == "heap-use-after-free") {
    if (fault.freed_at.empty()) return fmt::format("{} memory that was freed", access_of(fault));
    return fmt::format("{} memory that {} freed", access_of(fault), fault.freed_at);
  }
  if (contains(kind, "buffer-overflow") || contains(kind, "buffer-underflow"))
    return stray_access(fault);
  return {};
}

}  // namespace

std::string_view between(std::string_view text, std::string_view opening,
                         std::string_view closing) {
  const std::size_t at = text.find(opening);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + opening.size());
  return text.substr(0, text.find(closing));
}

std::string describe_fault(const Fault& fault) {
  const std::string_view report = fault.report;
  const std::string_view error = between(report, ": runtime error: ", "\n");
  if (auto words = undefined_behaviour(fault, error)) return *words;
  if (auto words = library_check(fault)) return *words;
  if (auto words = memory_error(fault)) return *words;
  for (const Phrase& phrase : fault_phrases) {
    if (contains(report, phrase.sign)) return std::string{phrase.words};
  }
  if (!error.empty()) return fmt::format("has undefined behaviour: {}", error);
  if (const auto test = between(report, "Assertion `", "' failed"); !test.empty()) {
    return fmt::format("asserts {}, which is false", test);
  }
  if (const auto type = between(report, "throwing an instance of '", "'"); !type.empty()) {
    return fmt::format("throws {}, and nothing catches it", type);
  }
  if (const auto misuse = between(report, "\nError: ", ".\n"); !misuse.empty()) {
    return fmt::format("misuses the standard library: {}", misuse);
  }
  return "crashes the program";
}

}  // namespace judge::grade
